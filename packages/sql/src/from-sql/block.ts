import { partsOf } from "../tree/query.ts";
import { overOneTable, type TableAggregate } from "./aggregates.ts";
import { pathBetween, sourceOf } from "./joins.ts";
import type { Draft } from "./names.ts";
import {
  type AggregateTerm,
  aggregatesOf,
  allOf,
  Fidelity,
  type Instance,
  type Join,
  mapLeaves,
  type Term,
  type Translation,
  untranslatable,
} from "./terms.ts";

/** A SELECT with its names resolved and its tables linked. */
export interface Block {
  readonly join: Join;
  readonly show: readonly Term[];
  readonly keys: readonly Term[];
  readonly having: readonly Term[];
  readonly isDistinct: boolean;
  readonly order: readonly { readonly value: Term; readonly descending: boolean }[];
  readonly limit?: number;
  readonly offset?: number;
}

/**
 * Whether a query is the whole answer or a subquery. Only the answer may show a row in place of its name column, or
 * turn `LIMIT 1` into a superlative.
 */
export type Use = "answer" | "part";

export const valuesOf = ({ show, having, order }: Block): Term[] => [
  ...show,
  ...having,
  ...order.map(({ value }) => value),
];

export const isGrouped = (block: Block): boolean => block.keys.length > 0 || aggregatesOf(valuesOf(block)).length > 0;

/** The instances that terms use outside their aggregates. */
export const plainInstancesOf = (terms: readonly Term[]) =>
  terms.flatMap(partsOf).flatMap((part) => {
    if (part.kind === "field") return part.instance;
    return part.kind === "has" || part.kind === "aggregate" ? (part.origin ?? []) : [];
  });

export const mapValues = (block: Block, replace: (leaf: Term) => Term): Block => ({
  ...block,
  show: block.show.map((term) => mapLeaves(term, replace)),
  keys: block.keys.map((term) => mapLeaves(term, replace)),
  having: block.having.map((term) => mapLeaves(term, replace)),
  order: block.order.map((key) => ({ ...key, value: mapLeaves(key.value, replace) })),
});

export function draftOf(
  block: Block,
  subject: Instance | undefined,
  where: readonly Term[],
  by: readonly Term[] = [],
): Draft {
  const { show, having, isDistinct, order, limit, offset } = block;
  return { subject, show, where: allOf(where), by, having: allOf(having), distinct: isDistinct, order, limit, offset };
}

/**
 * The instance from which to-one steps reach all the terms. If there is none, it gives the first term's instance and
 * those on the way to the others.
 */
export function subjectsOf(terms: readonly Term[], join: Join, { fidelity }: Translation): Instance[] {
  const instances = plainInstancesOf(terms);
  const [first = untranslatable("a query that shows no column")] = instances;
  if (!instances.every((instance) => join.instances.includes(instance))) untranslatable("a column of the query around");
  const source = sourceOf(instances, join);
  const between = instances.flatMap((instance) => pathBetween(first, instance) ?? []).map(({ to }) => to);
  const subjects = source ? [source] : [...new Set([first, ...between])];
  // A query tree's subject table cannot be the optional side of an outer join.
  if (subjects.some(({ on }) => on && (on.length > 0 || fidelity >= Fidelity.exact))) untranslatable("an outer join");
  return subjects;
}

export function placedAggregates(block: Block, translation: Translation): Map<Term, TableAggregate> {
  const place = (aggregate: AggregateTerm) => [aggregate, overOneTable(aggregate, block.join, translation)] as const;
  return new Map(aggregatesOf(valuesOf(block)).map(place));
}
