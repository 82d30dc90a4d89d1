import type { Random } from "@espalier/tensor";
import { childLists, type Sentence, type Word } from "@espalier/trees";
import { QUESTION_GRAMMAR } from "./question-grammar.ts";

type Entry = Pick<Word, "form" | "lemma" | "upos" | "xpos" | "feats">;

interface Node extends Entry {
  form: string;
  head?: Node;
  deprel?: string;
}

/** Words in order. One of them has no head yet. */
type Phrase = Node[];

const REQUEST_SHARE = 0.08;
const OPTIONAL_SHARE = 0.4;
/** How often a noun stands in for a verb, so that the parser learns to tell from the structure. */
const NOUN_AS_VERB_SHARE = 0.2;
const PLURAL_PRESENT = "Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin";

/** Classes that are spelled like a larger one. */
const DERIVED_CLASSES: Readonly<Record<string, readonly [source: string, xpos: string, feats: string]>> = {
  VBP: ["VB", "VBP", PLURAL_PRESENT],
  "VBP:intransitive": ["VB:intransitive", "VBP", PLURAL_PRESENT],
  "VB:imperative": ["VB", "VB", "Mood=Imp|VerbForm=Fin"],
  "VBN:perfect": ["VBN", "VBN", "Tense=Past|VerbForm=Part"],
};

/** Parsed questions from `QUESTION_GRAMMAR`, filled with the words of a treebank. */
export function generateQuestions(treebank: readonly Sentence[], count: number, random: Random): Sentence[] {
  const lexicon = new Lexicon(treebank, random);

  const expand = (symbol: string, relation: string): Phrase => {
    if (symbol.startsWith("<")) return lexicon.openClass(symbol.slice(1, -1));
    if (symbol.includes("/")) return [lexicon.literal(symbol, relation)];
    const items = random
      .pick(QUESTION_GRAMMAR[symbol])
      .split(" ")
      .filter((item) => !item.startsWith("?") || random.next() < OPTIONAL_SHARE)
      .map((item) => {
        const [, deprel, target, symbol] = /^\??(?:([a-z:]+)(?:>(\d))?=)?(.+)$/.exec(item) as RegExpExecArray;
        const phrase = expand(symbol, deprel ?? relation);
        return { deprel, target, phrase, top: phrase.find((node) => !node.head) as Node };
      });
    for (const { deprel, target, top } of items) {
      const governor = target ? items[Number(target) - 1] : items.find((item) => !item.deprel);
      if (deprel) Object.assign(top, { deprel, head: governor?.top });
    }
    return items.flatMap(({ phrase }) => phrase);
  };

  return Array.from({ length: count }, () => {
    const isRequest = random.next() < REQUEST_SHARE;
    const nodes = expand(isRequest ? "Request" : "Question", "root");
    const head = nodes.find((node) => !node.head);
    nodes.push({ ...lexicon.literal(isRequest ? "./." : "?/.", "punct"), head, deprel: "punct" });
    nodes[0].form = nodes[0].form.replace(/^./, (initial) => initial.toUpperCase());
    return sentenceOf(nodes, random.next() < 0.5);
  });
}

function sentenceOf(nodes: Phrase, opensDocument: boolean): Sentence {
  const words = nodes.map(({ form, lemma, upos, xpos, feats, head, deprel = "root" }, at): Word => {
    const misc = at === nodes.length - 2 ? "SpaceAfter=No" : "_";
    return {
      id: at + 1,
      form,
      lemma,
      upos,
      xpos,
      feats,
      head: head ? nodes.indexOf(head) + 1 : 0,
      deprel,
      deps: "_",
      misc,
    };
  });
  const multiwordTokens = words
    .filter(({ xpos }) => xpos === "POS")
    .map(({ id, form }) => ({ first: id - 1, last: id, form: words[id - 2].form + form, feats: "_", misc: "_" }));
  return { comments: opensDocument ? ["# newdoc"] : [], words, multiwordTokens, emptyNodes: [] };
}

class Lexicon {
  /** Every occurrence, by `form/XPOS`. */
  readonly #occurrences = new Map<string, Word[]>();
  /** The phrases of each open class, each once. */
  readonly #classes = new Map<string, (readonly Word[])[]>();
  readonly #classified = new Set<string>();

  constructor(
    treebank: readonly Sentence[],
    private readonly random: Random,
  ) {
    for (const sentence of treebank) {
      const children = childLists(sentence);
      for (const word of sentence.words) {
        if (/Typo|Abbr|Style|Foreign/.test(word.feats)) continue;
        const key = `${word.form.toLowerCase()}/${word.xpos}`;
        if (!this.#occurrences.get(key)?.push(word)) this.#occurrences.set(key, [word]);
        this.#classify(
          word,
          children[word.id].map((id) => sentence.words[id - 1]),
        );
      }
    }
  }

  #classify(word: Word, children: readonly Word[]): void {
    const add = (name: string, words: readonly Word[]) => {
      const key = [name, ...words.map(({ form }) => form)].join(" ");
      if (this.#classified.has(key)) return;
      this.#classified.add(key);
      if (!this.#classes.get(name)?.push(words)) this.#classes.set(name, [words]);
    };
    const has = (deprel: string) => children.some((child) => child.deprel === deprel);
    if (word.upos === "PROPN" && /^(nsubj|obj|obl|nmod)$/.test(word.deprel) && !has("det")) {
      const name = [word, ...children.filter(({ deprel }) => deprel === "flat" || deprel === "compound")];
      if (name.every(({ form, xpos }) => xpos === "NNP" && /^[A-Z][a-z]+$/.test(form)) && name.length < 3) {
        add(
          "NAME",
          name.toSorted((a, b) => a.id - b.id),
        );
      }
    } else if (word.upos === "NUM" && /^(\d+|two|three|five|ten)$/.test(word.form)) add("CD", [word]);
    else if (!/^[a-z]{3,}$/.test(word.form) || /^(more|most|less|least|fewer|many|much)$/.test(word.form)) return;
    else if (word.upos === "NOUN" || word.upos === "ADJ") add(word.xpos, [word]);
    else if (word.upos === "VERB" && !/Imp|Sub/.test(word.feats) && !has("compound:prt")) {
      const isTransitive = word.xpos === "VBN" ? has("nsubj:pass") : has("obj");
      if (isTransitive) add(word.xpos, [word]);
      if (!isTransitive && has("obl") && has("nsubj")) add(`${word.xpos}:intransitive`, [word]);
    }
  }

  openClass(name: string): Phrase {
    const draw = (name: string) => this.random.pick(this.#classes.get(name) ?? []);
    if (name in DERIVED_CLASSES) {
      const [source, xpos, feats] = DERIVED_CLASSES[name];
      return [{ ...this.openClass(source)[0], xpos, feats }];
    }
    const words = draw(name);
    if ((name === "VB" || name === "VBZ") && this.random.next() < NOUN_AS_VERB_SHARE) {
      const [{ form, lemma }] = draw(name === "VB" ? "NN" : "NNS");
      if (form === lemma || form === `${lemma}s`) return [{ ...entryOf(words[0]), form, lemma }];
    }
    const nodes: Phrase = words.map(entryOf);
    words.forEach(({ head, deprel }, at) => {
      Object.assign(nodes[at], words.length > 1 && { head: nodes[words.findIndex(({ id }) => id === head)], deprel });
    });
    return nodes;
  }

  /** A word as the treebank most often annotates it, in this relation where it has that. */
  literal(symbol: string, relation: string): Node {
    const [forms, xpos, pattern = ""] = symbol.split("/");
    const form = this.random.pick(forms.split("|"));
    const isAuxiliary = /^(aux|cop)/.test(relation);
    const fitting = (this.#occurrences.get(`${form}/${xpos}`) ?? []).filter(
      ({ feats, upos }) => feats.includes(pattern) && (upos === "AUX") === isAuxiliary,
    );
    const inRelation = fitting.filter(({ deprel }) => deprel === relation);
    const counts = new Map<string, number>();
    for (const word of (inRelation.length > 0 ? inRelation : fitting).slice(0, 50)) {
      const entry = JSON.stringify({ ...entryOf(word), form });
      counts.set(entry, (counts.get(entry) ?? 0) + 1);
    }
    if (counts.size === 0) throw new Error(`The treebank has no ${form}/${xpos} with "${pattern}" as ${relation}.`);
    return JSON.parse([...counts].sort(([, a], [, b]) => b - a)[0][0]);
  }
}

function entryOf({ form, lemma, upos, xpos, feats }: Word): Entry {
  return { form, lemma, upos, xpos, feats };
}
