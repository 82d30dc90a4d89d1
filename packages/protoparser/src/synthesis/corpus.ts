import type { Random } from "@espalier/tensor";
import { isFunctionWord } from "@espalier/text";
import { piecesOf } from "../lexicon/spelling.ts";
import type { Word } from "../names/index.ts";
import type { Language } from "../system.ts";
import { bestOf, cached, obtain } from "../tally.ts";
import { type Expression, pointersUnder, type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isConjunction, isLexical, type Rule, symbolOf } from "../top-down/rule.ts";
import { conjunctsOf, isConjunct } from "./phrases.ts";
import { pickWeighted } from "./weighted.ts";

/** A node of an example. */
export interface Occurrence {
  readonly sample: Sample;
  readonly site: Site;
}

/** A symbol with so few examples is given the benefit of the doubt. */
const RARE = 4;
const COMMON = 120;

/** The examples, indexed by what is in them. */
export class Corpus {
  readonly occurrences: readonly Occurrence[];
  /** The rule that joins conjuncts, if the examples have any. */
  readonly conjunction: Rule | undefined;
  readonly #bySymbol = new Map<string, Occurrence[]>();
  readonly #byPlace = new Map<string, Occurrence[]>();
  readonly #wordings = new Map<string, { words: readonly Word[]; count: number }[]>();

  constructor(
    readonly samples: readonly Sample[],
    private readonly language: Language,
    private readonly taught: ReadonlySet<string>,
  ) {
    this.occurrences = samples.flatMap((sample) => sitesOf(sample.root).map((site) => ({ sample, site })));
    for (const occurrence of this.occurrences) {
      obtain(this.#bySymbol, symbolOf(occurrence.site.node.rule), () => []).push(occurrence);
      obtain(this.#byPlace, occurrence.site.place, () => []).push(occurrence);
    }
    this.conjunction = this.occurrences.find(({ site }) => isConjunction(site.node.rule))?.site.node.rule;
  }

  get symbols(): string[] {
    return [...this.#bySymbol.keys()];
  }

  of(symbol: string): readonly Occurrence[] {
    return this.#bySymbol.get(symbol) ?? [];
  }

  at(place: string): readonly Occurrence[] {
    return this.#byPlace.get(place) ?? [];
  }

  isRare(symbol: string): boolean {
    return this.taught.has(symbol) || this.of(symbol).length <= RARE;
  }

  /** The conjunct that the others modify, such as "flights" in "cheap flights to Rome". */
  readonly headOf = cached((node: Expression): Expression | undefined => {
    const nouns = conjunctsOf(node).filter((conjunct) => pointersUnder(conjunct).length === 0);
    return bestOf(nouns, ({ rule }) => this.of(symbolOf(rule)).length / (rule.args.length || 1) ** 2);
  });

  isModifier(site: Site): boolean {
    return isConjunct(site) && this.headOf((site.parent as Site).node) !== site.node;
  }

  /** Words that mean the symbol and nothing else, from one of its examples. Rare wordings get more than their share. */
  wording(symbol: string, random: Random): Word[] | undefined {
    const wordings = obtain(this.#wordings, symbol, () => this.#findWordings(symbol));
    return pickWeighted(wordings, ({ count }) => count ** 0.4, random)?.words.map((word) => ({ ...word }));
  }

  /** Some or all of the words in the symbol's own name. */
  nameWording(symbol: string, random: Random): Word[] {
    const { notation, names } = this.language;
    const pieces = piecesOf(symbol, notation).filter((piece) => !isFunctionWord(piece));
    const said = pieces.length > 1 && random.next() < 0.5 ? [random.pick(pieces)] : pieces;
    return names.read(said.join(" ")).filter((word) => !word.required);
  }

  #findWordings(symbol: string) {
    const wordings = new Map<string, { words: readonly Word[]; count: number }>();
    for (const { sample, site } of this.of(symbol)) {
      if (!isLexical(site.node.rule) || site.node.cues.length === 0) continue;
      // Two rare symbols that share a word cannot be told apart yet, so each may have it.
      const others = sitesOf(sample.root).filter(
        ({ node }) => node.rule.head !== symbol && !(this.isRare(symbol) && this.isRare(node.rule.head)),
      );
      const words = site.node.cues.filter((word) => !others.some(({ node }) => node.cues.includes(word)));
      if (words.length > 0) obtain(wordings, words.map(({ key }) => key).join(), () => ({ words, count: 0 })).count++;
    }
    // Among many examples, a wording that occurs once is more often a slip of alignment.
    const isCommon = this.of(symbol).length > COMMON;
    return [...wordings.values()].filter(
      ({ words, count }) => count > 1 || this.isRare(symbol) || (!isCommon && words.length === 1),
    );
  }
}
