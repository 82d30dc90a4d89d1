// Rewrites SQL idioms as the tree's own forms: a superlative, a share, and an aggregate of an aggregate.
//   (query (show p.name) (where (= p.price (query (show (max p.price))))))  ->  (query (show p.name) (most p.price))

import { findNamed } from "@espalier/schema";
import type { Aggregate, Expression, Select } from "../tree/query.ts";
import { compact, operandsOf, partsOf } from "../tree/query.ts";
import { Fidelity, type Translation } from "./terms.ts";

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The SELECT of a subquery value, if it shows one column and has no clauses other than the listed ones. */
function simpleQuery(value: Expression | undefined, ...clauses: (keyof Select)[]): Select | undefined {
  const query = value?.kind === "subquery" ? value.query : undefined;
  if (query?.kind !== "query" || query.show.length > 1) return undefined;
  return Object.keys(query).every((key) => ["kind", "show", ...clauses].includes(key)) ? query : undefined;
}

export function withIdioms(query: Select, translation: Translation): Select {
  const rewrite = (value: Expression): Expression => {
    if (value.kind === "aggregate") return perGroup(value, translation) ?? value;
    return value.kind === "call"
      ? (shareIn(value, query) ?? { ...value, operands: value.operands.map(rewrite) })
      : value;
  };
  return withSuperlative(
    compact({
      ...query,
      show: query.show.map(rewrite),
      having: query.having && rewrite(query.having),
      best: query.best && { ...query.best, value: rewrite(query.best.value) },
      order: query.order?.map((key) => ({ ...key, value: rewrite(key.value) })),
    }),
  );
}

/** Recognises `100 * part / whole`, with its factors in any order, and rewrites it as a `share`. */
function shareIn(value: Expression, query: Select): Expression | undefined {
  const factorsOf = (factor: Expression, power: number): [Expression, number][] =>
    factor.kind === "call" && (factor.operator === "*" || factor.operator === "/")
      ? factor.operands.flatMap((each, at) => factorsOf(each, at > 0 && factor.operator === "/" ? -power : power))
      : [[factor, power]];
  const factors = factorsOf(value, 1);
  const isHundred = (factor: Expression) => factor.kind === "literal" && Number(factor.text) === 100;
  const [part] = factors.find(([factor, power]) => power > 0 && !isHundred(factor)) ?? [];
  const [whole] = factors.find(([, power]) => power < 0) ?? [];
  const hasHundred = factors.some(([factor, power]) => power > 0 && isHundred(factor));
  if (factors.length !== 3 || !hasHundred || part?.kind !== "aggregate") return undefined;
  const total = simpleQuery(whole, "where");
  const { where, ...unconditional } = part;
  const isShare = where
    ? isSame(unconditional, whole)
    : isSame(total?.show, [part]) && isSame(total?.where, query.where);
  return isShare ? { kind: "trend", name: "share", value: part } : undefined;
}

/**
 * Rewrites an aggregate over a grouped subquery with `per`. That drops the group of missing values, so an exact tree
 * needs keys that are never missing.
 */
function perGroup(aggregate: Aggregate, { schema, fidelity }: Translation): Expression | undefined {
  const inner = simpleQuery(aggregate.value, "by");
  const [value] = inner?.show ?? [];
  if (!inner?.by || value.kind !== "aggregate" || value.per || aggregate.name.startsWith("count")) return undefined;
  const isPresent = (part: Expression) =>
    part.kind !== "reference" ||
    part.column === undefined ||
    findNamed(findNamed(schema.tables, part.table)?.columns ?? [], part.column)?.isRequired;
  return fidelity < Fidelity.exact || inner.by.flatMap(partsOf).every(isPresent)
    ? { ...aggregate, value, per: inner.by }
    : undefined;
}

function withSuperlative(query: Select): Select {
  const isListing = query.show.flatMap(partsOf).every(({ kind }) => kind !== "aggregate" && kind !== "trend");
  if (!isListing || query.by || query.best || query.having || query.limit !== undefined) return query;
  const conditions = operandsOf("and", query.where);
  for (const condition of conditions) {
    const [value, other] = operandsOf("=", condition);
    const inner = simpleQuery(other, "where");
    const [extreme] = inner?.show ?? [];
    if (extreme?.kind !== "aggregate" || !["min", "max"].includes(extreme.name) || extreme.where) continue;
    const rest = conditions.filter((each) => each !== condition);
    // With a second table, the superlative would range over different rows from the subquery's.
    const tables = new Set(
      [value, ...query.show].flatMap(partsOf).flatMap((part) => (part.kind === "reference" ? part.table : [])),
    );
    if (!isSame(extreme.value, value) || !isSame(operandsOf("and", inner?.where), rest) || tables.size > 1) continue;
    return compact({ ...query, where: inner?.where, best: { value, descending: extreme.name === "max" } });
  }
  return query;
}
