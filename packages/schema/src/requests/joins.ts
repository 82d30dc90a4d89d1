// The tree of joins that connects the tables of a request.
import type { Kind, Link } from "../predicates/world.ts";

/** One use of a table. Each but the first is joined to an earlier one. */
export interface Node {
  readonly kind: Kind;
  readonly join?: {
    readonly to: Node;
    readonly link: Link /** Whether this node has the foreign key. */;
    readonly isChild: boolean;
  };
  /** Set on the things in a role, which other words should not be taken to mean. */
  readonly isApart?: boolean;
}

/** A link, as it is walked from one node to the next. */
export interface Step {
  readonly link: Link;
  readonly to: Node;
  /** Whether it leads to one thing, and not to many. */
  readonly isToOne: boolean;
}

export function stepsFrom(node: Node, nodes: readonly Node[]): Step[] {
  const down = nodes.flatMap((to) =>
    to.join?.to === node ? { link: to.join.link, to, isToOne: !to.join.isChild } : [],
  );
  return node.join ? [{ link: node.join.link, to: node.join.to, isToOne: node.join.isChild }, ...down] : down;
}

export function pathBetween(from: Node, to: Node): Step[] {
  if (from === to) return [];
  const depth = ({ join }: Node): number => (join ? 1 + depth(join.to) : 0);
  if (from.join && depth(from) >= depth(to)) {
    return [{ link: from.join.link, to: from.join.to, isToOne: from.join.isChild }, ...pathBetween(from.join.to, to)];
  }
  const join = to.join as NonNullable<Node["join"]>;
  return [...pathBetween(from, join.to), { link: join.link, to, isToOne: !join.isChild }];
}

interface Hop {
  readonly cost: number;
  /** The first link on the way. The goal has none. */
  readonly link?: Link;
}

/** The cheapest ways between tables. */
export class Routes {
  readonly #towards = new Map<Kind, Map<Kind, Hop>>();

  constructor(private readonly costOf: (link: Link) => number) {}

  /** The nodes that lead from a tree to a new one of `kind`, which is the last; nothing, if no links lead there. */
  extend(nodes: readonly Node[], kind: Kind): { added: Node[]; cost: number } | undefined {
    if (nodes.length === 0) return { added: [{ kind }], cost: 0 };
    const hops = this.#hopsTo(kind);
    const distance = (node: Node) =>
      node.kind === kind ? Infinity : (hops.get(node.kind)?.cost ?? Infinity) + (node.isApart ? 0.1 : 0);
    let last = nodes.reduce((nearest, node) => (distance(node) < distance(nearest) ? node : nearest));
    const cost = distance(last);
    if (!Number.isFinite(cost)) return undefined;
    const added: Node[] = [];
    for (let link = hops.get(last.kind)?.link; link; link = hops.get(last.kind)?.link) {
      const isChild = link.to === last.kind;
      last = { kind: isChild ? link.from : link.to, join: { to: last, link, isChild } };
      added.push(last);
    }
    return { added, cost };
  }

  #hopsTo(goal: Kind): Map<Kind, Hop> {
    const known = this.#towards.get(goal);
    if (known) return known;
    const hops = new Map<Kind, Hop>([[goal, { cost: 0 }]]);
    const waiting = [goal];
    for (const kind of waiting) {
      for (const link of kind.links) {
        const other = link.from === kind ? link.to : link.from;
        const cost = (hops.get(kind) as Hop).cost + this.costOf(link);
        if (cost >= (hops.get(other)?.cost ?? Infinity)) continue;
        hops.set(other, { cost, link });
        waiting.push(other);
      }
    }
    this.#towards.set(goal, hops);
    return hops;
  }
}
