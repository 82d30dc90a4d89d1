import { cached, obtain, Table } from "../tally.ts";
import { type Expression, sitesOf } from "../top-down/expression.ts";
import { placeOf, symbolOf } from "../top-down/rule.ts";
import { ArgumentTypes, fillerOf, overlap } from "../top-down/types.ts";

/** How likely an unseen combination of well-known symbols is to make sense, against one with a rare symbol. */
const UNSEEN = 0.12;
const REPEATED = 0.02;
/** Types that overlap by the inverse of this count as the same. */
const LENIENCY = 4;

/** For each variable of a form, the argument places that it stands in, with their predicates. */
function usesOf(root: Expression): { head: string; place: string }[][] {
  const uses = new Map<Expression | string, { head: string; place: string }[]>();
  const visit = (node: Expression, binders: readonly Expression[]) => {
    const { head, args } = node.rule;
    const inner = args[0] === "declaration" ? [node, ...binders] : binders;
    for (const [index, arg] of args.entries()) {
      const variable = typeof arg === "number" ? inner[arg] : typeof arg === "object" && arg.isVariable && arg.leaf;
      if (variable) obtain(uses, variable, () => []).push({ head, place: placeOf(head, index) });
    }
    for (const child of node.children) visit(child, inner);
  };
  visit(root, []);
  return [...uses.values()];
}

/** Judges a made form by the induced types of its arguments and its variables. */
export class Plausibility {
  readonly types: ArgumentTypes;
  /** How often two places hold the same variable. */
  readonly #partners = new Table();
  /** What else is said of the things that stand in a place. For a rare predicate, what is said of its partners'. */
  readonly #profiles = new Table();
  readonly #kinship = new Map<string, number>();
  readonly #knownDoubts = cached((root: Expression) => this.#doubts(root));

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

  /** From 0 to 1: the chance of the least likely thing that `after` says and `before` did not. */
  of(after: Expression, before: Expression): number {
    const earlier = this.#knownDoubts(before);
    return Math.min(1, ...[...this.#doubts(after)].map(([claim, chance]) => (earlier.has(claim) ? 1 : chance)));
  }

  #doubts(root: Expression): Map<string, number> {
    const doubts = new Map<string, number>();
    for (const { node, parent, place } of sitesOf(root)) {
      const filler = fillerOf(node.rule);
      // A predicate in a shape that it was never seen in has its sibling's word for it.
      if (this.types.hasSeen(place, filler) || !this.types.knowsPlace(place)) continue;
      if (this.types.placesOf(filler).length === 0) continue;
      const hasRare = this.isRare(symbolOf(node.rule)) || (parent !== undefined && this.isRare(parent.node.rule.head));
      doubts.set(`${place}\t${filler}`, Math.min(1, LENIENCY * this.types.fit(place, filler)) * (hasRare ? 1 : UNSEEN));
    }
    for (const uses of usesOf(root)) {
      for (const [index, a] of uses.entries()) {
        for (const b of uses.slice(0, index)) {
          const chance = this.#together(a.place, b.place, this.isRare(a.head) || this.isRare(b.head));
          if (chance < 1) doubts.set([a.place, b.place].sort().join("\t"), chance);
        }
      }
    }
    return doubts;
  }

  #together(a: string, b: string, hasRare: boolean): number {
    const seen = this.#partners.get(a, b);
    if (a === b) return Math.max(REPEATED, seen / (this.#profiles.get(a, a) || Infinity));
    if (seen > 0) return 1;
    if (this.#profiles.row(a).size === 0 || this.#profiles.row(b).size === 0) return hasRare ? 1 : UNSEEN;
    const kinship = obtain(this.#kinship, `${a}\t${b}`, () => overlap(this.#profiles, a, b));
    return Math.min(1, LENIENCY * kinship) ** 2 * (hasRare ? 1 : UNSEEN);
  }
}
