// Finds a query's subject table, the rows that each aggregate is over, and which of them each condition restricts. In
// "the orders of 2024 for each French customer", the country picks the customers, and the year picks the orders that
// are counted.
import { InputError } from "@espalier/io";
import { type Aggregate, nodeAggregated, placesAggregated } from "./aggregates.ts";
import type { Related } from "./frame.ts";
import { finestOf, hopsBetween, isToOne, type JoinNode, JoinTree, type Place, placeOf } from "./joins.ts";
import type { KeyGraph } from "./keys.ts";
import { aggregatesOf, call, mapParts, placesOf, rowAt, signatureOf, type Typed } from "./typed.ts";

/** Aggregates that are computed together. */
export interface Branch extends Related {
  readonly aggregates: readonly Aggregate[];
}

export interface Plan {
  /** The joins needed by the values outside aggregates and by `conditions`. Its subject is the query's subject. */
  readonly tree: JoinTree;
  /** Whether some value outside aggregates is from the subject table, and all the others are to-one from it. */
  readonly hasOneSubject: boolean;
  /** The conditions that pick the subject's rows. */
  readonly conditions: readonly Typed[];
  readonly branches: readonly Branch[];
  /**
   * Marks each `has` and aggregate in a value as being about the subject, so that it keeps its meaning in a subquery
   * over another table.
   */
  readonly bind: (value: Typed) => Typed;
}

export const isPresent = (value: Typed) => call("boolean", "present", value);

const placesUnder = (aggregate: Aggregate): Place[] =>
  aggregate.per
    ? [...placesOf(...aggregate.per), ...aggregatesOf(aggregate.value).flatMap(placesUnder)]
    : placesAggregated(aggregate);

/** The conditions that a `via` implies: `(via flights.origin airports)` is only an airport that some flight leaves from. */
export function anchorsReached(tree: JoinTree, from: JoinNode, places: readonly Place[]): Typed[] {
  const anchors = new Set(places.filter(({ steps }) => steps[0]?.isForward).map(({ anchor }) => anchor));
  const unseen = [...anchors].map(placeOf).filter((anchor) => !isToOne(from, tree.nodeOf(anchor)));
  return unseen.map((anchor) => isPresent(rowAt(anchor)));
}

function about(tree: JoinTree, places: readonly Place[]): JoinTree {
  return tree.fork(finestOf(places.map((place) => tree.nodeOf(place))));
}

/** Joins only these places. Returns undefined unless one of them reaches all the others by to-one steps. */
function treeWithSubject(keys: KeyGraph, places: readonly Place[]): JoinTree | undefined {
  for (const anchor of new Set(places.map((place) => place.anchor))) {
    try {
      const tree = about(JoinTree.from(keys, anchor).add(places), places);
      const nodes = places.map((place) => tree.nodeOf(place));
      if (nodes.includes(tree.subject) && nodes.every((node) => isToOne(tree.subject, node))) return tree;
    } catch (error) {
      // An ambiguous path is no error yet, since the query's other tables may settle it.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

function binder(tree: JoinTree, node: JoinNode, places: readonly Place[]): Plan["bind"] {
  const subject = places.find((place) => tree.nodeOf(place) === node) ?? placeOf(node.table);
  return (value) =>
    mapParts(value, (part) =>
      (part.kind === "has" || part.kind === "aggregate") && !part.subject ? { ...part, subject } : part,
    );
}

/** Groups the aggregates that are over the same tables, in order of first appearance. */
function batchesOf(aggregates: readonly Aggregate[]): Aggregate[][] {
  const batches = new Map<string, Aggregate[]>();
  for (const aggregate of aggregates) {
    const tables = [...new Set(placesUnder(aggregate).map(signatureOf))].sort().join();
    const key = aggregate.per || aggregate.isOverall ? signatureOf(aggregate) : tables;
    batches.set(key, [...(batches.get(key) ?? []), aggregate]);
  }
  return [...batches.values()];
}

function branchOf(tree: JoinTree, aggregates: readonly Aggregate[], conditions: readonly Typed[]): Branch {
  const [first] = aggregates;
  const places = placesUnder(first);
  if (first.per) return { tree, node: tree.nodeOf(places[0]), aggregates, conditions };
  const node = nodeAggregated(tree, places);
  return { tree, node, aggregates, conditions: [...conditions, ...anchorsReached(tree, node, places)] };
}

/** Merges branches over the same rows, such as those of `quantity` and of `quantity * products.price`. */
function merged(branches: readonly Branch[]): Branch[] {
  const all: Branch[] = [];
  for (const branch of branches) {
    const isPlain = ({ aggregates: [first] }: Branch) =>
      !first.per && !first.isOverall && placesUnder(first).every(({ steps }) => steps.length === 0);
    const at = all.findIndex((other) => isPlain(other) && isPlain(branch) && other.node.table === branch.node.table);
    if (at < 0) all.push(branch);
    else all[at] = { ...all[at], aggregates: [...all[at].aggregates, ...branch.aggregates] };
  }
  return all;
}

/** Plans a query of aggregates alone. Every condition restricts every aggregate. */
export function planTotals(keys: KeyGraph, aggregates: readonly Aggregate[], where: readonly Typed[]): Branch[] {
  let bind: Plan["bind"] | undefined;
  const branches = batchesOf(aggregates).map((batch) => {
    const places = placesUnder(batch[0]);
    const seed = JoinTree.from(keys, places[0].anchor);
    if (batch[0].per)
      return {
        tree: seed,
        node: seed.subject,
        aggregates: batch,
        conditions: where.map((each) => bind?.(each) ?? each),
      };
    const node = nodeAggregated(seed, places);
    bind ??= binder(seed, node, places);
    const conditions = where.map(bind);
    return branchOf(seed.fork(node).add(placesOf(...conditions)), batch, conditions);
  });
  return merged(branches);
}

/** Plans a query that shows more than aggregates. `places` are the tables of its values outside aggregates. */
export function planGroups(
  keys: KeyGraph,
  places: readonly Place[],
  aggregates: readonly Aggregate[],
  where: readonly Typed[],
): Plan {
  const base = treeWithSubject(keys, places);
  const mentioned = placesOf(...where);
  // Each aggregate has its own joins, since two of them may reach the groups' tables by different keys.
  const joined = (own: readonly Place[]) =>
    base?.fork().add([...own, ...mentioned]) ??
    about(JoinTree.from(keys, (own[0] ?? places[0]).anchor).add([...own, ...places, ...mentioned]), places);
  const batches = batchesOf(aggregates).map((batch) => {
    const own = placesUnder(batch[0]);
    const tree = joined(own);
    const between = places.flatMap((place) => hopsBetween(tree.subject, tree.nodeOf(place)).map(({ far }) => far));
    const stepsTo = (ends: readonly Place[]) =>
      ends.flatMap((end) => {
        const way = hopsBetween(tree.subject, tree.nodeOf(end));
        return way.find(({ step, far }) => !step.isToOne && !between.includes(far))?.far ?? [];
      });
    const restricting = where.filter((each) => stepsTo(placesOf(each)).some((far) => stepsTo(own).includes(far)));
    return { batch, tree, restricting };
  });
  const choosing = where.filter((each) => batches.every(({ restricting }) => !restricting.includes(each)));
  const tree = base?.fork().add(placesOf(...choosing)) ?? batches[0]?.tree ?? joined([]);
  const bind = binder(tree, tree.subject, places);
  const branches = batches.map(({ batch, tree: own, restricting }) => branchOf(own, batch, restricting.map(bind)));
  return { tree, hasOneSubject: base !== undefined, conditions: choosing.map(bind), branches: merged(branches), bind };
}
