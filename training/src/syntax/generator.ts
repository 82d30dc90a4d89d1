/** Made-up documents with their trees, from two grammars and the words and sentences of a treebank. */
import type { Random } from "@espalier/tensor";
import type { Sentence } from "@espalier/trees";
import type { Grammar } from "./grammar.ts";
import type { Lexicon } from "./lexicon.ts";
import { capitalised, type Node, type Phrase, phraseOf, sentenceOf, topOf } from "./nodes.ts";
import { QUESTION_GRAMMAR } from "./question-grammar.ts";
import { STATEMENT_GRAMMAR } from "./statement-grammar.ts";

const GRAMMAR: Grammar = {
  ...QUESTION_GRAMMAR,
  ...STATEMENT_GRAMMAR,
  Query: [...Array(11).fill("Question punct=<?>"), "Request punct=<.>"],
};

/** The sentences of each kind of document. `¶` starts a paragraph. */
const DOCUMENTS = [
  "Query",
  "Query Query",
  "Query Query",
  "Query Query Query",
  "Query Query Query",
  "Statement Statement",
  "Statement <RENAMED> Statement",
  "<SENTENCE> Statement Statement",
  "<RENAMED> Statement Statement",
  "Statement Statement <RENAMED>",
  "Turn ¶Turn",
  "Headline ¶Byline ¶<RENAMED>",
].map((document) => document.split(" "));

const OPTIONAL_SHARE = 0.4;
const TITLE_CASE_SHARE = 0.4;
const LONGEST_BORROWED = 22;
const LONGEST_REMARK = 10;

export class Generator {
  readonly #sentences: readonly Sentence[];
  readonly #remarks: readonly Sentence[];
  readonly #aboutSomeone: readonly Sentence[];

  constructor(
    treebank: readonly Sentence[],
    private readonly lexicon: Lexicon,
    private readonly random: Random,
  ) {
    this.#sentences = treebank.filter(({ words }) => {
      const hasSubject = words.some(({ deprel }) => deprel === "nsubj");
      return hasSubject && words.length <= LONGEST_BORROWED && /^[.?!]$/.test(words[words.length - 1].form);
    });
    this.#remarks = treebank.filter(({ words }) => words.length <= LONGEST_REMARK && /^\p{L}/u.test(words[0].form));
    this.#aboutSomeone = this.#sentences.filter((sentence) => personalSubject(phraseOf(sentence)) >= 0);
  }

  documents(count: number, kinds: readonly (readonly string[])[] = DOCUMENTS): Sentence[] {
    return Array.from({ length: count }, () => this.random.pick(kinds)).flatMap((symbols) =>
      symbols.map((symbol, at) => {
        const nodes = this.#expand(symbol.replace("¶", ""), "root");
        const inTitleCase = symbol === "Headline" && this.random.next() < TITLE_CASE_SHARE;
        for (const node of nodes) if (inTitleCase && node.upos !== "ADP") node.form = capitalised(node.form);
        nodes[0].form = capitalised(nodes[0].form);
        return sentenceOf(nodes, at === 0 ? "newdoc" : symbol.startsWith("¶") ? "newpar" : undefined);
      }),
    );
  }

  #expand(symbol: string, relation: string): Phrase {
    if (symbol === "<SENTENCE>") return phraseOf(this.random.pick(this.#sentences));
    if (symbol === "<REMARK>") return phraseOf(this.random.pick(this.#remarks));
    if (symbol === "<RENAMED>") return this.#renamed(phraseOf(this.random.pick(this.#aboutSomeone)));
    if (symbol.startsWith("<")) return this.lexicon.openClass(symbol.slice(1, -1));
    if (symbol.includes("/")) return [this.lexicon.literal(symbol, relation)];
    const items = this.random
      .pick(GRAMMAR[symbol])
      .split(" ")
      .filter((item) => !item.startsWith("?") || this.random.next() < OPTIONAL_SHARE)
      .map((item) => {
        const [, deprel, target, symbol] = /^\??(?:([a-z:]+)(?:>(\d))?=)?(.+)$/.exec(item) as RegExpExecArray;
        const phrase = this.#expand(symbol, deprel ?? relation);
        if (symbol === "Said") phrase[0].form = capitalised(phrase[0].form);
        return { deprel, target, phrase, top: topOf(phrase) };
      });
    for (const { deprel, target, top, phrase } of items) {
      const governor = (target ? items[Number(target) - 1] : items.find((item) => !item.deprel))?.top;
      if (!deprel || !governor) continue;
      if (deprel === "nsubj" && governor.xpos === "VBD" && isPlural(phrase, top)) {
        governor.feats = governor.feats.replace("Sing", "Plur");
      }
      // The last mark of a sentence hangs from its root, also when a speaker's label comes before it.
      const last = phrase[phrase.length - 1];
      if (deprel === "parataxis" && last.head === top) last.head = governor;
      Object.assign(top, { deprel, head: governor });
    }
    return items.flatMap(({ phrase }) => phrase);
  }

  #renamed(nodes: Phrase): Phrase {
    const at = personalSubject(nodes);
    const name = this.#expand("Person", "nsubj");
    Object.assign(topOf(name), { head: nodes[at].head, deprel: nodes[at].deprel });
    return nodes.toSpliced(at, 1, ...name);
  }
}

function isPlural(phrase: Phrase, top: Node): boolean {
  return top.feats.includes("Plur") || phrase.some(({ head, deprel }) => head === top && deprel === "conj");
}

/** Where a sentence has "he" or "she" as a subject by itself, or -1. */
function personalSubject(nodes: Phrase): number {
  return nodes.findIndex((node, at) => {
    const standsAlone = !node.noSpaceAfter && !nodes[at + 1]?.isClitic && nodes.every(({ head }) => head !== node);
    return /^s?he$/i.test(node.form) && node.deprel?.startsWith("nsubj") && standsAlone;
  });
}
