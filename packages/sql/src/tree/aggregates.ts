// Computes aggregates over the rows of one table, so that a join never counts a row twice. For the sum of freight by
// product, it first keeps each order once for each product, and then sums.
import { InputError } from "@espalier/io";
import { sql } from "kysely";
import { groupedBy, hintOf, type Output, type Rows, restricted } from "./compilation.ts";
import type { Dialect, Sql } from "./dialects/dialect.ts";
import { finestOf, isToOne, type JoinNode, type JoinTree, type Place } from "./joins.ts";
import type { AggregateName } from "./query.ts";
import type { Scope } from "./scope.ts";
import { placesOf, type TypedOf } from "./typed.ts";

export type Aggregate = TypedOf<"aggregate">;

/** The SQL of an aggregate's argument and of its own condition. A count of rows has no argument. */
export interface Operand {
  readonly aggregate: Aggregate;
  readonly value?: Sql;
  readonly filter?: Sql;
}

export const placesAggregated = ({ value, rows = [] }: Aggregate): Place[] => [...placesOf(value), ...rows];

/** Finds the join node whose rows an aggregate runs over: the one from which all its tables are to-one. */
export function nodeAggregated(tree: JoinTree, places: readonly Place[]): JoinNode {
  const nodes = places.map((place) => tree.add(places).nodeOf(place));
  const finest = finestOf(nodes);
  if (nodes.every((node) => isToOne(finest, node))) return finest;
  const tables = [...new Set(places.map(({ table }) => `"${table.name}"`))].join(" and ");
  throw new InputError(`no table has one row for each pair of ${tables}.`, { remedy: "Aggregate each on its own." });
}

export function aggregateSql(name: AggregateName, dialect: Dialect, value?: Sql, filter?: Sql): Sql {
  let figure = sql`count(*)`;
  if (value && name === "median") figure = dialect.median(value);
  else if (value) figure = name === "count-distinct" ? sql`count(distinct ${value})` : sql`${sql.raw(name)}(${value})`;
  return filter ? sql`${figure} filter (where ${filter})` : figure;
}

/** Like `aggregateSql`, but a sum over no rows is 0. A sum over rows whose values are all NULL stays NULL. */
export function aggregateOrZeroSql(name: AggregateName, dialect: Dialect, value?: Sql, filter?: Sql): Sql {
  const figure = aggregateSql(name, dialect, value, filter);
  if (name !== "sum") return figure;
  return sql`case when ${aggregateSql("count", dialect, undefined, filter)} = 0 then 0 else ${figure} end`;
}

/** Whether a row that is joined twice would change the aggregate. */
export const isChangedByRepeats = ({ name, value }: Aggregate) =>
  name !== "min" && name !== "max" && (name !== "count-distinct" || value.kind === "row");

export interface Aggregation {
  /** The query with its FROM, WHERE and GROUP BY, but nothing selected yet. */
  readonly rows: Rows;
  readonly keys: readonly Sql[];
  readonly figures: readonly Sql[];
}

/**
 * Writes aggregates grouped by `keys`. Set `mayRepeat` if the scope's joins can put a row of its root table in one
 * group twice, so that the duplicates are removed first.
 */
export function aggregation(
  scope: Scope,
  conditions: readonly Sql[],
  keys: readonly Output[],
  operands: readonly Operand[],
  mayRepeat: boolean,
): Aggregation {
  const { compilation } = scope;
  const keySql = keys.map((key) => key.sql);
  const identity = mayRepeat ? scope.identity() : [];
  const rows = restricted(scope.from(), conditions);
  // Only an aggregate with a filter, or with no groups, can be over no rows.
  const figure = ({ aggregate, value, filter }: Operand) =>
    (filter || keys.length === 0 ? aggregateOrZeroSql : aggregateSql)(
      aggregate.name,
      compilation.dialect,
      value,
      filter,
    );
  if (!mayRepeat) return { rows: groupedBy(rows, keySql), keys: keySql, figures: operands.map(figure) };
  if (identity.length === 1 && operands.every(({ value }) => !value)) {
    const count = ({ filter }: Operand) => aggregateSql("count-distinct", compilation.dialect, identity[0], filter);
    return { rows: groupedBy(rows, keySql), keys: keySql, figures: operands.map(count) };
  }

  // A row counts if any of its copies passes the aggregate's own condition.
  const outputs = [...keys];
  const output = (value: Sql, hint: string) => outputs.push({ sql: value, hint }) - 1;
  const places = operands.map(({ aggregate, value, filter }) => ({
    value: value && output(value, hintOf(aggregate.value)),
    filter: filter && output(aggregateSql("count", compilation.dialect, undefined, filter), "passes"),
  }));
  const values = operands.flatMap(({ value }) => value ?? []);
  const { rows: once, columns } = compilation.derived(groupedBy(rows, [...keySql, ...identity, ...values]), outputs);
  const outerKeys = columns.slice(0, keys.length);
  const figures = places.map(({ value, filter }, index) =>
    figure({
      aggregate: operands[index].aggregate,
      value: value === undefined ? undefined : columns[value],
      filter: filter === undefined ? undefined : sql`${columns[filter]} > 0`,
    }),
  );
  return { rows: groupedBy(once, outerKeys), keys: outerKeys, figures };
}
