// Plans joins: connects the tables that a query mentions by the cheapest paths along foreign keys.
//   customers, products  ->  customers <- orders <- order_items -> products
import { InputError } from "@espalier/io";
import type { Table } from "@espalier/schema";
import { printValue } from "./form.ts";
import type { KeyGraph, Step } from "./keys.ts";

/**
 * A table as a query mentions it. The planner finds the path to `anchor`, and any `via` or `back` gives the `steps`
 * from there to `table`.
 */
export interface Place {
  readonly anchor: Table;
  readonly steps: readonly Step[];
  readonly table: Table;
}

export const placeOf = (table: Table): Place => ({ anchor: table, steps: [], table });

/** One occurrence of a table in a query's joins. Nodes form a tree, and a FROM clause may start at any of them. */
export interface JoinNode {
  readonly table: Table;
  readonly origin?: { readonly node: JoinNode; readonly step: Step };
  /** The nodes that to-one steps lead to. Such a step always finds the same row, so every path shares them. */
  readonly referred: Map<Step, JoinNode>;
}

export interface Hop {
  readonly near: JoinNode;
  readonly step: Step;
  readonly far: JoinNode;
}

export function hopsBetween(from: JoinNode, to: JoinNode): Hop[] {
  const ancestry = (far: JoinNode): Hop[] =>
    far.origin ? [...ancestry(far.origin.node), { near: far.origin.node, step: far.origin.step, far }] : [];
  const [up, down] = [ancestry(from), ancestry(to)];
  const shared = up.filter(({ far }, index) => down[index]?.far === far).length;
  const back = up.slice(shared).map(({ near, step, far }) => ({ near: far, step: step.reverse, far: near }));
  return [...back.reverse(), ...down.slice(shared)];
}

export const isToOne = (from: JoinNode, to: JoinNode) => hopsBetween(from, to).every(({ step }) => step.isToOne);

/** The node among these, or between them, from which the others take the fewest to-many steps. */
export function finestOf(nodes: readonly JoinNode[]): JoinNode {
  const distinct = [...new Set(nodes)];
  const between = distinct.flatMap((node) => hopsBetween(distinct[0], node).map(({ far }) => far));
  const spread = (from: JoinNode) =>
    new Set(distinct.flatMap((to) => hopsBetween(from, to).flatMap(({ step, far }) => (step.isToOne ? [] : far)))).size;
  return [...distinct, ...between].reduce((best, node) => (spread(node) < spread(best) ? node : best));
}

/** The costs by which join paths are compared. They are whole numbers, so that a tie is exact. */
const COST = {
  step: 1000,
  /** The cost of a step that the query already takes. */
  taken: 100,
  /**
   * Added for joining two rows through a third that both refer to. A customer and a supplier of one country are barely
   * related.
   */
  siblings: 2500,
  /** Added for passing through a junction table, which is a slightly weaker link than a chain of keys. */
  junction: 50,
  manyToMany: 500,
  guessed: 20,
  /** Added for a key whose name gives a special role, so that `address_id` is preferred to `billing_address_id`. */
  specialRole: 10,
};

function turnCost(before: Step | undefined, step: Step): number {
  if (!before || before.isForward === step.isForward) return 0;
  return before.isForward ? COST.siblings : COST.junction;
}

function stepCost(step: Step): number {
  const { to, pairs, isToOne, isGuessed } = step.isForward ? step : step.reverse;
  const isUsual = pairs.every(
    ([own, referred]) => own.name === referred.name || [to.label, `${to.label} ${referred.label}`].includes(own.label),
  );
  const extras = [!isToOne && COST.manyToMany, isGuessed && COST.guessed, !isUsual && COST.specialRole];
  return extras.reduce<number>((sum, extra) => sum + (extra || 0), COST.step);
}

interface Way {
  readonly start: JoinNode;
  readonly steps: readonly Step[];
  readonly end: Table;
  readonly last?: Step;
  readonly cost: number;
  /** Another path to the same table with the same cost, which makes this one ambiguous. */
  rival?: Way;
}

/** The joins of one query, or of one part of it. All mentions of a table without `via` or `back` share one node. */
export class JoinTree {
  readonly #plain = new Map<Table, JoinNode>();
  readonly #referring = new Map<JoinNode, ReadonlyMap<Step, JoinNode>>();

  /** The costs of join paths are measured from `subject`. */
  private constructor(
    private readonly keys: KeyGraph,
    readonly subject: JoinNode,
  ) {}

  static from(keys: KeyGraph, table: Table): JoinTree {
    const node = { table, referred: new Map() };
    return new JoinTree(keys, node).inside(node);
  }

  /** An independent copy, which may have another of the nodes as its subject. */
  fork(subject = this.subject): JoinTree {
    const tree = new JoinTree(this.keys, subject);
    for (const [table, node] of this.#plain) tree.#plain.set(table, node);
    for (const [node, steps] of this.#referring) tree.#referring.set(node, steps);
    return tree;
  }

  /** A new tree for a condition on `subject`. It shares with this one only the nodes on the path from `outer`. */
  inside(subject: JoinNode, outer = subject): JoinTree {
    const tree = new JoinTree(this.keys, subject);
    tree.#plain.set(outer.table, outer);
    for (const { far } of hopsBetween(outer, subject)) tree.#plain.set(far.table, far);
    return tree;
  }

  /** Joins the tables of these places, nearest first, so that a farther one can be reached through a nearer. */
  add(places: readonly Place[]): this {
    const wanted = new Set(places.map(({ anchor }) => anchor));
    for (;;) {
      for (const table of this.#plain.keys()) wanted.delete(table);
      if (wanted.size === 0) return this;
      const { start, steps } = this.#cheapestWay(wanted);
      let node = start;
      for (const step of steps) {
        node = this.#follow(node, step);
        this.#plain.set(node.table, node);
      }
    }
  }

  nodeOf(place: Place): JoinNode {
    const anchor = this.#plain.get(place.anchor) ?? (this.add([place]).#plain.get(place.anchor) as JoinNode);
    return place.steps.reduce((node, step) => this.#follow(node, step), anchor);
  }

  #follow(node: JoinNode, step: Step): JoinNode {
    if (step.isToOne && node.origin?.step === step.reverse) return node.origin.node;
    const known = (step.isToOne ? node.referred : this.#referring.get(node))?.get(step);
    if (known) return known;
    const next = { table: step.to, origin: { node, step }, referred: new Map() };
    if (step.isToOne) node.referred.set(step, next);
    else this.#referring.set(node, new Map(this.#referring.get(node)).set(step, next));
    return next;
  }

  /** Finds the cheapest path to any wanted table, by Dijkstra's search over (table, direction of entry) states. */
  #cheapestWay(wanted: ReadonlySet<Table>): Way {
    const open = [...this.#plain.values()].map((start): Way => {
      const walk = hopsBetween(this.subject, start).map(({ step }) => step);
      const cost = walk.reduce((sum, step, at) => sum + COST.taken + turnCost(walk[at - 1], step), 0);
      return { start, steps: [], end: start.table, last: walk.at(-1), cost };
    });
    const reached = [new Map<Table, Way>(), new Map<Table, Way>()];
    while (open.length > 0) {
      const way = open.reduce((best, other) => (other.cost < best.cost ? other : best));
      open.splice(open.indexOf(way), 1);
      if (wanted.has(way.end)) {
        const rival = way.rival ?? open.find(({ end, cost }) => end === way.end && cost === way.cost);
        if (rival) throw ambiguous(way, rival);
        return way;
      }
      for (const step of this.keys.stepsFrom(way.end)) {
        if (this.#plain.has(step.to) || step.to === way.end || way.steps.some(({ to }) => to === step.to)) continue;
        const cost = way.cost + stepCost(step) + turnCost(way.last, step);
        const next = { ...way, steps: [...way.steps, step], end: step.to, last: step, cost };
        const alike = reached[Number(step.isForward)];
        const known = alike.get(step.to);
        if (known?.cost === cost) known.rival = next;
        if (known && known.cost <= cost) continue;
        alike.set(step.to, next);
        open.push(next);
      }
    }
    throw new InputError(`no foreign key leads from "${this.subject.table.name}" to "${[...wanted][0].name}".`, {
      remedy: "Add the key to the description file.",
    });
  }
}

function ambiguous(way: Way, rival: Way): InputError {
  const roles = [way, rival].map(({ steps }) => {
    const step = steps.find((own) => way.steps.includes(own) !== rival.steps.includes(own)) ?? steps[0];
    const { from, pairs } = step.isForward ? step : step.reverse;
    const role = { table: from.name, column: pairs[0][0].name, isBack: !step.isForward };
    return printValue({ kind: "reference", table: way.end.name, roles: [role] });
  });
  return new InputError(`there is more than one way from "${way.start.table.name}" to "${way.end.name}".`, {
    remedy: `Say which, as in ${roles.join(" or ")}.`,
  });
}
