import { bestOf, cached, getOrCreate, tally } from "../tally.ts";
import { type Expression, pointersUnder, type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isConjunction, type Rule, symbolOf } from "../top-down/rule.ts";
import { conjunctsOf, isConjunct } from "./phrases.ts";

/** A node of an example's form, together with that example. */
export interface Occurrence {
  readonly sample: Sample;
  readonly site: Site;
}

/** A symbol with at most this many occurrences is rare, so unseen uses of it are not penalised as implausible. */
const RARE = 4;

/** The examples, indexed by symbol and by argument position. */
export class Corpus {
  readonly occurrences: readonly Occurrence[];
  /** The rules that join and negate conjuncts, if the examples have them. */
  readonly conjunction: Rule | undefined;
  readonly negation: Rule | undefined;
  readonly #bySymbol = new Map<string, Occurrence[]>();
  readonly #frequencies = new Map<string, number>();
  readonly #byPlace = new Map<string, Occurrence[]>();

  constructor(
    readonly samples: readonly Sample[],

    private readonly taught: ReadonlySet<string>,
  ) {
    this.occurrences = samples.flatMap((sample) => sitesOf(sample.root).map((site) => ({ sample, site })));
    for (const occurrence of this.occurrences) {
      getOrCreate(this.#bySymbol, symbolOf(occurrence.site.node.rule), () => []).push(occurrence);
      getOrCreate(this.#byPlace, occurrence.site.place, () => []).push(occurrence);
    }
    for (const { words } of samples) for (const { key } of words) tally(this.#frequencies, key);
    const rules = this.occurrences.map(({ site }) => site.node.rule);
    this.conjunction = rules.find(isConjunction);
    this.negation = rules.find(({ role, args }) => role === "not" && args.length === 1 && args[0] === "hole");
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

  frequencyOf(key: string): number {
    return this.#frequencies.get(key) ?? 0;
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
}
