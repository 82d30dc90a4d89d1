// The ways in which a form fails to account for its utterance.
import { type Notation, nodesOf } from "@espalier/lf";
import { fold, isNegation, tokenise } from "@espalier/text";
import { placeThroughVariable } from "../names/constant-types.ts";
import type { Word } from "../names/index.ts";
import {
  constantsOf,
  cuesOf,
  EDGE,
  isContent,
  negationPhrase,
  type ReadExample,
  symbolsOf,
  typeCue,
  type WordEvidence,
} from "./evidence.ts";

export interface Evidence {
  readonly words: ReadonlyMap<string, WordEvidence>;
  readonly spoken: ReadonlySet<string>;
  readonly named: ReadonlySet<string>;
  readonly wordless: ReadonlySet<string>;
  readonly nameOdds: number;
}

export interface Doubts {
  /** The words that carry meaning, known or not. */
  readonly content: readonly Word[];
  /** Those that no example has, and that the form does not copy. */
  readonly unknown: readonly Word[];
  /** Those of the unknown that stand where names do. */
  readonly strangers: readonly Word[];
  /** Names, numbers and negations that the form leaves out. */
  readonly unused: readonly Word[];
  /** Names and numbers that the form has and the utterance has not. */
  readonly invented: readonly string[];
  /** How many names stand, by way of a variable, in the place that defines another type than theirs. */
  readonly misplaced: number;
  /** Symbols that usually have a word of their own, and here have none. */
  readonly unsupported: readonly string[];
  /** Words that come without the symbols that they imply. */
  readonly unexplained: readonly Word[];
  /** How many other readings its names have that nothing tells apart. */
  readonly rivals: number;
  /** Whether any word speaks for any part of the form. */
  readonly grounded: boolean;
}

export function isUnknown(word: Word, evidence: Evidence): boolean {
  return word.names.length === 0 && !word.required && !evidence.words.has(word.key);
}

export function findDoubts(example: ReadExample, evidence: Evidence, notation: Notation): Doubts {
  const { words, term } = example;
  const constants = constantsOf(term);
  const texts = [...constants].filter((label) => notation.quotesUtterance || /^["']/.test(label));
  const copied = new Set(texts.flatMap((label) => tokenise(notation.symbol(label).name).map(({ text }) => fold(text))));
  const isCopied = ({ text }: Word) => tokenise(text).every((token) => copied.has(fold(token.text)));
  const chosen = words.map(({ names }) => names.find(({ constant }) => constants.has(constant)));
  const symbols = symbolsOf(example).filter((symbol) => !notation.quotesUtterance || !constants.has(symbol));
  const has = (symbol: string) => symbols.includes(symbol) || constants.has(symbol);
  const suggested = new Set(cuesOf(words).flatMap((cue) => evidence.words.get(cue)?.suggests ?? []));

  const content = words.filter(isContent);
  const unknown = content.filter((word) => isUnknown(word, evidence) && !isCopied(word));
  let spareNots = nodesOf(term).filter(({ role }) => role === "not").length;
  const isHeeded = (word: Word, at: number) => {
    if (notation.quotesUtterance) return isCopied(word);
    if (word.required) return chosen[at] !== undefined || isCopied(word);
    if (chosen[at] || !isNegation(word.text) || word.key === "nor" || isCopied(word) || spareNots-- > 0) return true;
    // Without a `not` of its own, a negation must have the effect that the examples give it.
    const phrase = evidence.words.get(negationPhrase(words, at));
    const implied = evidence.words.get(word.key)?.implies ?? [];
    return phrase?.suggests.every(has) || (implied.length > 0 && implied.every(has));
  };
  return {
    content,
    unknown,
    strangers: unknown.filter((word) => standsAsName(words, words.indexOf(word), evidence)),
    unused: words.filter((word, at) => !isHeeded(word, at)),
    invented: symbols.filter((symbol) => evidence.named.has(symbol)),
    misplaced: countMisplaced(example, evidence, notation),
    unsupported: symbols.filter((symbol) => evidence.spoken.has(symbol) && !suggested.has(symbol)),
    unexplained: content.filter(({ key }) => !(evidence.words.get(key)?.implies.every(has) ?? true)),
    rivals: chosen.reduce((readings, name) => readings * (1 + (name?.rivals?.length ?? 0)), 1) - 1,
    grounded:
      (symbols.length > 0 && symbols.every((symbol) => evidence.wordless.has(symbol))) ||
      chosen.some(Boolean) ||
      content.some((word) => !isUnknown(word, evidence)),
  };
}

/** The decoder types each argument by its own predicate, so it cannot see what a variable carries to another. */
function countMisplaced({ words, term }: ReadExample, evidence: Evidence, notation: Notation): number {
  if (!notation.bareConjunction) return 0;
  const nodes = nodesOf(term);
  const candidates = words.flatMap(({ names }) => names);
  return nodes.filter((goal) => {
    const types = candidates.flatMap(({ constant, type }) => (constant === goal.children[1]?.label ? type : []));
    const place = types.length > 0 && placeThroughVariable(goal, nodes);
    return place && evidence.words.has(typeCue(place)) && !types.includes(place);
  }).length;
}

function standsAsName(words: readonly Word[], at: number, evidence: Evidence): boolean {
  const isCapitalised = ({ text }: Word) => /^\p{Lu}/u.test(text);
  if (at > 0 && isCapitalised(words[at]) && words.some(({ text }) => /^\p{Ll}/u.test(text))) return true;
  const [before, after]: (Word | undefined)[] = [words[at - 1], words[at + 1]];
  // Two unknown words in a row are a name, or a phrase too long to pass over.
  if ([before, after].some((word) => word && isUnknown(word, evidence) && isContent(word))) return true;
  const odds = (word: Word | undefined, side: number) => evidence.words.get(word?.key ?? EDGE)?.nameOdds[side] ?? 0;
  return evidence.nameOdds + odds(before, 0) + odds(after, 1) > 0;
}

/** The share of its content words that an utterance may have unknown. */
const MOST_UNKNOWN = 0.5;

/** Why the form must not be given, however sure the network is. */
export function objectionTo(doubts: Doubts): string | undefined {
  const { content, unknown, strangers, unused, invented, unsupported, grounded } = doubts;
  const quoted = (words: readonly Word[]) => words.map(({ text }) => `"${text}"`).join(", ");
  const unknownWords = `unknown word${unknown.length > 1 ? "s" : ""}: ${quoted(unknown)}`;
  if (unknown.length > MOST_UNKNOWN * content.length) return unknownWords;
  if (!grounded) return "none of these words asks for anything that the parser knows";
  if (strangers.length > 0) return `unknown name or phrase: ${quoted(strangers)}`;
  // The network has filled the place of a word that it does not know with a guess.
  if (unknown.length > 0 && unsupported.length > 0) return unknownWords;
  if (invented.length > 0) return `the best form has ${invented.join(", ")}, which no word names`;
  return unused.length > 0 ? `the best form makes no use of ${quoted(unused)}` : undefined;
}
