import { cached, getOrCreate, PairCounts } from "../tally.ts";
import { type Expression, sitesOf } from "../top-down/expression.ts";
import { placeOf, symbolOf } from "../top-down/rule.ts";
import { ArgumentTypes, fillerOf, overlap } from "../top-down/types.ts";

/** The plausibility of an unseen combination of common symbols, relative to one that involves a rare symbol. */
const UNSEEN = 0.12;
const REPEATED = 0.02;
/** Multiplies the overlap of two argument types, so that an overlap of 1 / LENIENCY counts as the same type. */
const LENIENCY = 4;

export interface Substitution {
  readonly symbol: string;
  readonly sibling: string;
}

/** A combination that no example has: a filler in an argument place, or two places that share a variable. */
interface Novelty {
  readonly kind: "place" | "partner";
  /** The symbols involved in the combination. */
  readonly symbols: readonly string[];
  readonly chance: number;
}

/** For each variable of a form, the argument places that it stands in, with their predicates. */
function usesOf(root: Expression): { head: string; place: string }[][] {
  const uses = new Map<Expression | string, { head: string; place: string }[]>();
  const visit = (node: Expression, binders: readonly Expression[]) => {
    const { head, args } = node.rule;
    const inner = args[0] === "declaration" ? [node, ...binders] : binders;
    for (const [index, arg] of args.entries()) {
      const variable = typeof arg === "number" ? inner[arg] : typeof arg === "object" && arg.isVariable && arg.leaf;
      if (variable) getOrCreate(uses, variable, () => []).push({ head, place: placeOf(head, index) });
    }
    for (const child of node.children) visit(child, inner);
  };
  visit(root, []);
  return [...uses.values()];
}

/** Scores how plausible a synthesised form is, by the induced types of its arguments and its variables. */
export class Plausibility {
  readonly types: ArgumentTypes;
  /** How often two argument positions hold the same variable. */
  readonly #partners = new PairCounts();
  /**
   * For each argument position, the positions that its variables also fill. Rare predicates borrow common ones' counts.
   */
  readonly #profiles = new PairCounts();
  readonly #kinship = new Map<string, number>();
  readonly #knownNovelties = cached((root: Expression) => this.#novelties(root));

  constructor(
    roots: readonly Expression[],
    private readonly isRare: (symbol: string) => boolean,
  ) {
    this.types = ArgumentTypes.learn(roots);
    const variables = roots.flatMap(usesOf);
    for (const uses of variables) {
      for (const a of uses) for (const b of uses) if (a !== b) this.#partners.add(a.place, b.place);
      for (const a of uses) for (const b of uses) if (!isRare(a.head)) this.#profiles.add(a.place, b.place);
    }
    for (const uses of variables) {
      for (const rare of uses.filter(({ head }) => isRare(head))) {
        for (const { place } of uses.filter(({ head }) => !isRare(head))) {
          const total = this.#profiles.total(place);
          for (const [other, count] of this.#profiles.row(place)) this.#profiles.add(rare.place, other, count / total);
        }
      }
    }
  }

  /**
   * A form's plausibility, from 0 to 1: that of the least likely combination that it has and its sources lack. A symbol
   * that was just substituted for a similar one is allowed wherever that one is.
   */
  of(made: Expression, sources: readonly Expression[], substitution?: Substitution): number {
    const earlier = sources.map(this.#knownNovelties);
    const isVouched = ({ kind, symbols }: Novelty) =>
      substitution !== undefined &&
      symbols.includes(substitution.symbol) &&
      (kind === "place" || (kind === "partner" && this.#sharesPartners(substitution)));
    const open = [...this.#novelties(made)].filter(
      ([claim, novelty]) => !earlier.some((novelties) => novelties.has(claim)) && !isVouched(novelty),
    );
    return Math.min(1, ...open.map(([, { chance }]) => chance));
  }

  /**
   * Whether most of the positions that share a variable with the symbol also share one with the predicate it replaces.
   */
  #sharesPartners({ symbol, sibling }: Substitution): boolean {
    const partners = [...this.#partners.row(placeOf(symbol, 0)).keys()];
    const shared = partners.filter((place) => this.#partners.get(placeOf(sibling, 0), place) > 0);
    return 2 * shared.length > partners.length;
  }

  #novelties(root: Expression): Map<string, Novelty> {
    const { types, isRare } = this;
    const novelties = new Map<string, Novelty>();
    for (const { node, parent, place } of sitesOf(root)) {
      const filler = fillerOf(node.rule);
      if (types.hasSeen(place, filler)) continue;
      const [symbol, above] = [symbolOf(node.rule), parent?.node.rule.head ?? ""];
      const chance =
        Math.min(1, LENIENCY * types.fit(place, filler)) * (isRare(symbol) || (parent && isRare(above)) ? 1 : UNSEEN);
      novelties.set(`${place}\t${filler}`, {
        kind: "place",
        symbols: types.knowsPlace(place) ? [symbol] : [above],
        chance,
      });
    }
    for (const uses of usesOf(root)) {
      for (const [index, a] of uses.entries()) {
        for (const b of uses.slice(0, index)) {
          const chance = this.#together(a.place, b.place, isRare(a.head) || isRare(b.head));
          const symbols = a.place === b.place ? [] : [a.head, b.head];
          if (chance < 1) novelties.set([a.place, b.place].sort().join("\t"), { kind: "partner", symbols, chance });
        }
      }
    }
    return novelties;
  }

  #together(a: string, b: string, hasRare: boolean): number {
    const seen = this.#partners.get(a, b);
    if (a === b) return Math.max(REPEATED, seen / (this.#profiles.get(a, a) || Infinity));
    if (seen > 0) return 1;
    if (this.#profiles.row(a).size === 0 || this.#profiles.row(b).size === 0) return hasRare ? 1 : UNSEEN;
    const kinship = getOrCreate(this.#kinship, `${a}\t${b}`, () => overlap(this.#profiles, a, b));
    return Math.min(1, LENIENCY * kinship) ** 2 * (hasRare ? 1 : UNSEEN);
  }
}
