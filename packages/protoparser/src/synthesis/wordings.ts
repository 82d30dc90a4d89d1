import type { Random } from "@espalier/tensor";
import { isFunctionWord } from "@espalier/text";
import { piecesOf } from "../lexicon/spelling.ts";
import type { Word } from "../names/index.ts";
import type { ParserContext } from "../system.ts";
import { getOrCreate, memoised } from "../tally.ts";
import { sitesOf } from "../top-down/expression.ts";
import type { Corpus } from "./corpus.ts";
import { pickWeighted } from "./weighted.ts";

/** A wording is kept if it expresses the symbol in at least this share of the occurrences of its rarest word. */
const LEAST_SHARE = 0.25;
/** The exponent on a wording's count when sampling. Being below 1, it gives rare wordings more than their share. */
const FLATTENING = 0.4;
/** The chance of keeping each of a rare symbol's words, since one example does not show which of them matter. */
const KEEP = 0.7;
const SUPERLATIVE = /^(\p{L}{2,}?)(?:([bdgmnpt])\2|(\p{L}))est$/u;

interface Wording {
  readonly words: readonly Word[];
  count: number;
}

/** Samples words that express a symbol. Each method returns fresh `Word` objects, or none if it finds no wording. */
export class Wordings {
  readonly #seen = memoised((symbol) => this.#find(symbol));
  readonly #read = memoised((text) => {
    const words = this.language.names.read(text).filter((word) => !word.required);
    return this.language.vectors?.read(words) ?? words;
  });

  constructor(
    private readonly corpus: Corpus,
    private readonly language: ParserContext,
    private readonly random: Random,
  ) {}

  /** Words that meant the symbol, and nothing else, in one of its examples. */
  seen(symbol: string): Word[] {
    const { random } = this;
    const { words = [] } = pickWeighted(this.#seen(symbol), ({ count }) => count ** FLATTENING, random) ?? {};
    const kept = this.corpus.isRare(symbol) ? words.filter(() => random.next() < KEEP) : words;
    return (kept.length > 0 ? kept : words).map((word) => ({ ...word }));
  }

  /** Some or all of the words in the symbol's own name. */
  named(symbol: string): Word[] {
    const pieces = piecesOf(symbol, this.language.notation).filter((piece) => !isFunctionWord(piece));
    return this.#wordsOf(pieces.length > 1 && this.random.next() < 0.5 ? this.random.pick(pieces) : pieces.join(" "));
  }

  /** The plain adjective of a superlative that implies the symbol: "biggest city" gives "big", as in "how big". */
  implied(symbol: string): Word[] {
    const { node, parent } = this.random.pick(this.corpus.of(symbol)).site;
    if (!parent || node.cues.some((word) => this.#isOnlyCue(word, symbol))) return [];
    const cues = node.cues.length > 0 || this.random.next() < 0.4 ? parent.node.cues : this.seen(parent.node.rule.head);
    const [, start, doubled, last] = cues.map(({ key }) => SUPERLATIVE.exec(key)).find(Boolean) ?? [];
    return start === undefined ? [] : this.#wordsOf(start + (doubled ?? last));
  }

  #isOnlyCue(word: Word, symbol: string): boolean {
    return this.corpus.of(symbol).some(({ sample }) => {
      const holders = sitesOf(sample.root).filter(({ node }) => node.cues.includes(word));
      return holders.length > 0 && holders.every(({ node }) => node.rule.head === symbol);
    });
  }

  #wordsOf(text: string): Word[] {
    return this.#read(text).map((word) => ({ ...word }));
  }

  #find(symbol: string): Wording[] {
    const { corpus } = this;
    const isRare = corpus.isRare(symbol);
    const wordings = new Map<string, Wording>();
    for (const { sample, site } of corpus.of(symbol)) {
      // Two rare symbols that share a word cannot be told apart yet, so each may have it.
      const others = sitesOf(sample.root).filter(
        ({ node }) => node.rule.head !== symbol && !(isRare && corpus.isRare(node.rule.head)),
      );
      const words = site.node.cues.filter((word) => !others.some(({ node }) => node.cues.includes(word)));
      if (words.length > 0)
        getOrCreate(wordings, words.map(({ key }) => key).join(), () => ({ words, count: 0 })).count++;
    }
    const occurrences = (words: readonly Word[]) => Math.min(...words.map(({ key }) => corpus.frequencyOf(key)));
    return [...wordings.values()].filter(({ words, count }) => isRare || count >= LEAST_SHARE * occurrences(words));
  }
}
