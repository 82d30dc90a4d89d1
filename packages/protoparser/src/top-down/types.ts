import { cached, getOrCreate, PairCounts, type PairCountsData } from "../tally.ts";
import { type Expression, sitesOf } from "./expression.ts";
import { type Rule, symbolOf } from "./rule.ts";

/** The key of a rule as an argument: its symbol and arity, since one name may be both a function and a relation. */
export const fillerOf = cached((rule: Rule) => `${symbolOf(rule)}/${rule.args.length}`);

/** How alike two rows are, from 0 to 1: the mass that they share, once each sums to 1. */
export function overlap(table: PairCounts, a: string, b: string): number {
  const [totalA, totalB] = [table.total(a), table.total(b)];
  let shared = 0;
  for (const [column, count] of table.row(a)) shared += Math.min(count / totalA, table.get(b, column) / totalB || 0);
  return shared;
}

/** Argument types, induced from the examples: two argument positions are alike to the extent that their fillers are. */
export class ArgumentTypes {
  readonly #fillers: PairCounts;
  readonly #places = new PairCounts();
  readonly #fits = new Map<string, number>();

  constructor(data: PairCountsData) {
    this.#fillers = new PairCounts(data);
    for (const [place, fillers] of data) for (const [filler, count] of fillers) this.#places.add(filler, place, count);
  }

  static learn(roots: readonly Expression[], earlier?: PairCountsData): ArgumentTypes {
    const fillers = new PairCounts(earlier);
    for (const { node, place } of roots.flatMap(sitesOf)) fillers.add(place, fillerOf(node.rule));
    return new ArgumentTypes(fillers.toJSON());
  }

  knowsPlace(place: string): boolean {
    return this.#fillers.row(place).size > 0;
  }

  placesOf(filler: string): string[] {
    return [...this.#places.row(filler).keys()];
  }

  hasSeen(place: string, filler: string): boolean {
    return this.#fillers.get(place, filler) > 0;
  }

  /** The share of this argument position's occurrences in which it has this filler. */
  share(place: string, filler: string): number {
    return this.#fillers.get(place, filler) / (this.#fillers.total(place) || 1);
  }

  /** 1 if the filler was seen in this place; otherwise how much the place resembles one where it was. */
  fit(place: string, filler: string): number {
    return getOrCreate(this.#fits, `${place}\t${filler}`, () =>
      Math.max(0, ...this.placesOf(filler).map((other) => overlap(this.#fillers, place, other))),
    );
  }

  toJSON(): PairCountsData {
    return this.#fillers.toJSON();
  }
}
