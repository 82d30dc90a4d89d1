/** The measures of the CoNLL 2018 shared task, which align a system's words with the gold words by their characters. */
import { InputError } from "@espalier/io";
import type { Sentence, Span, Word } from "@espalier/trees";
import { composed, SPACE } from "./characters.ts";
import { writtenTokens } from "./written-tokens.ts";

export const MEASURES = [
  ...(["tokens", "sentences", "words", "upos", "xpos", "ufeats", "alltags", "lemmas"] as const),
  ...(["uas", "las", "clas", "mlas", "blex"] as const),
] as const;

/** F1 scores, as percentages. */
export type Scores = Record<(typeof MEASURES)[number], number>;

const SPACES = new RegExp(`[${SPACE}]`, "g");
const setOf = (names: string) => new Set(names.split(" "));
const CONTENT_RELATIONS = setOf(
  "nsubj obj iobj csubj ccomp xcomp obl vocative expl dislocated advcl advmod discourse nmod appos nummod acl amod " +
    "conj fixed flat compound list parataxis orphan goeswith reparandum root dep",
);
const FUNCTION_RELATIONS = setOf("aux cop mark det clf case cc");
const UNIVERSAL_FEATURES = setOf(
  "PronType NumType Poss Reflex Foreign Abbr Gender Animacy Number Case Definite Degree VerbForm Mood Tense Aspect " +
    "Voice Evident Polarity Person Polite",
);

/** A word, with the span of its token in the text without spaces. */
interface Node extends Span {
  readonly word: Word;
  readonly inMultiword: boolean;
  readonly relation: string;
  readonly features: string;
  readonly functionWords: Node[];
  head?: Node;
}

interface Layout {
  text: string;
  readonly tokens: Span[];
  readonly sentences: Span[];
  readonly nodes: Node[];
}

export function scoreTrees(goldSentences: readonly Sentence[], systemSentences: readonly Sentence[]): Scores {
  const [gold, system] = [goldSentences, systemSentences].map(layOut);
  requireSameText(gold.text, system.text);
  const goldOf = align(gold.nodes, system.nodes);

  type Test = (gold: Node, system: Node) => boolean;
  const measure = (tests: readonly Test[], counts = (_: Node) => true) => {
    const right = [...goldOf].filter(([s, g]) => counts(g) && tests.every((test) => test(g, s)));
    return f1(right.length, gold.nodes.filter(counts).length, system.nodes.filter(counts).length);
  };
  const isContent = (node: Node) => CONTENT_RELATIONS.has(node.relation);
  const upos: Test = (g, s) => g.word.upos === s.word.upos;
  const xpos: Test = (g, s) => g.word.xpos === s.word.xpos;
  const features: Test = (g, s) => g.features === s.features;
  const lemma: Test = (g, s) => g.word.lemma === "_" || g.word.lemma === s.word.lemma;
  const head: Test = (g, s) => (s.head ? g.head !== undefined && g.head === goldOf.get(s.head) : !g.head);
  const relation: Test = (g, s) => g.relation === s.relation;
  const functionWords: Test = (g, s) =>
    g.functionWords.length === s.functionWords.length &&
    s.functionWords.every((child, at) => {
      const twin = g.functionWords[at];
      return goldOf.get(child) === twin && [relation, upos, features].every((test) => test(twin, child));
    });

  return {
    tokens: spanScore(gold.tokens, system.tokens),
    sentences: spanScore(gold.sentences, system.sentences),
    words: measure([]),
    upos: measure([upos]),
    xpos: measure([xpos]),
    ufeats: measure([features]),
    alltags: measure([upos, xpos, features]),
    lemmas: measure([lemma]),
    uas: measure([head]),
    las: measure([head, relation]),
    clas: measure([head, relation], isContent),
    mlas: measure([head, relation, upos, features, functionWords], isContent),
    blex: measure([head, relation, lemma], isContent),
  };
}

function layOut(sentences: readonly Sentence[]): Layout {
  const layout: Layout = { text: "", tokens: [], sentences: [], nodes: [] };
  for (const sentence of sentences) {
    const sentenceStart = layout.text.length;
    const nodes = writtenTokens(sentence).flatMap(({ form, words }) => {
      const start = layout.text.length;
      layout.text += composed(form).replace(SPACES, "");
      const span = { start, end: layout.text.length };
      layout.tokens.push(span);
      return words.map((word) => nodeOf(word, span, words.length > 1));
    });
    for (const node of nodes) {
      node.head = nodes[node.word.head - 1];
      if (FUNCTION_RELATIONS.has(node.relation)) node.head?.functionWords.push(node);
      layout.nodes.push(node);
    }
    layout.sentences.push({ start: sentenceStart, end: layout.text.length });
  }
  return layout;
}

function nodeOf(word: Word, { start, end }: Span, inMultiword: boolean): Node {
  const features = word.feats.split("|").filter((feature) => UNIVERSAL_FEATURES.has(feature.split("=")[0]));
  const relation = word.deprel.split(":")[0];
  return { start, end, word, inMultiword, relation, features: features.sort().join("|"), functionWords: [] };
}

function requireSameText(gold: string, system: string): void {
  if (gold === system) return;
  let at = 0;
  while (gold[at] === system[at]) at++;
  const [expected, found] = [gold, system].map((text) => JSON.stringify(text.slice(at, at + 20)));
  throw new InputError(`the texts differ: the gold trees go on with ${expected}, and the others with ${found}.`, {
    remedy: "Score trees of the same text.",
  });
}

/** Aligns the system's words with the gold words. Returns a map from each aligned system word to its gold word. */
function align(gold: readonly Node[], system: readonly Node[]): Map<Node, Node> {
  const goldOf = new Map<Node, Node>();
  let g = 0;
  let s = 0;
  while (g < gold.length && s < system.length) {
    if (!gold[g].inMultiword && !system[s].inMultiword) {
      if (gold[g].start === system[s].start && gold[g].end === system[s].end) goldOf.set(system[s++], gold[g++]);
      else if (gold[g].start <= system[s].start) g++;
      else s++;
      continue;
    }
    // Find the shortest span of text that splits no multiword token, in the gold words or the system's.
    let end = (gold[g].inMultiword ? gold[g] : system[s]).end;
    if (!system[s].inMultiword && system[s].start < gold[g].start) s++;
    else if (!gold[g].inMultiword && gold[g].start < system[s].start) g++;
    const [firstGold, firstSystem] = [g, s];
    const isInside = (node?: Node) => node !== undefined && (node.inMultiword ? node.start < end : node.end <= end);
    while (isInside(gold[g]) || isInside(system[s])) {
      const takesGold = g < gold.length && (s >= system.length || gold[g].start <= system[s].start);
      const node = takesGold ? gold[g++] : system[s++];
      if (node.inMultiword) end = Math.max(end, node.end);
    }
    alignByForm(gold.slice(firstGold, g), system.slice(firstSystem, s), goldOf);
  }
  return goldOf;
}

/** Pairs the words of a longest common subsequence, breaking ties as the official scorer does. */
function alignByForm(gold: readonly Node[], system: readonly Node[], goldOf: Map<Node, Node>): void {
  const same = (g: number, s: number) => gold[g].word.form.toLowerCase() === system[s].word.form.toLowerCase();
  const common = Array.from({ length: gold.length + 1 }, () => new Uint32Array(system.length + 1));
  for (let g = gold.length - 1; g >= 0; g--) {
    for (let s = system.length - 1; s >= 0; s--) {
      common[g][s] = same(g, s) ? common[g + 1][s + 1] + 1 : Math.max(common[g + 1][s], common[g][s + 1]);
    }
  }
  for (let g = 0, s = 0; g < gold.length && s < system.length; ) {
    if (same(g, s)) goldOf.set(system[s++], gold[g++]);
    else if (common[g][s] === common[g + 1][s]) g++;
    else s++;
  }
}

function spanScore(gold: readonly Span[], system: readonly Span[]): number {
  const endOf = new Map(gold.map(({ start, end }) => [start, end]));
  return f1(system.filter(({ start, end }) => endOf.get(start) === end).length, gold.length, system.length);
}

function f1(right: number, gold: number, system: number): number {
  return gold + system === 0 ? 0 : (200 * right) / (gold + system);
}
