// Writes a checked query as a SELECT: what it shows, its superlative, its order and limit, and set operations.
import { findNamed } from "@espalier/schema";
import { sql } from "kysely";
import { aggregateOrZeroSql, aggregateSql } from "./aggregates.ts";
import {
  builder,
  type Compilation,
  columnOf,
  hintOf,
  namesOf,
  type Rows,
  restricted,
  rowsOf,
  selecting,
  selectingUnnamed,
} from "./compilation.ts";
import type { Sql } from "./dialects/dialect.ts";
import { type Body, bodyOf, keysOf, plainValuesOf } from "./groups.ts";
import { comparand, conjunct } from "./operators.ts";
import { previousSql, timelineOf } from "./previous.ts";
import { DATE_PARTS } from "./query.ts";
import {
  aggregatesOf,
  distinctValues,
  isConstant,
  keyOf,
  partsOf,
  shownAs,
  shownBy,
  signatureOf,
  type Typed,
  type TypedOf,
  type TypedQuery,
  type TypedSelect,
  type TypedSet,
  type TypedSortKey,
  withShown,
} from "./typed.ts";

const namesFor = (values: readonly Typed[]) => namesOf(values.map(hintOf));

/** Writes a checked query as a SELECT or a set operation. `names` are the names of its result columns. */
export function queryRows(compilation: Compilation, query: TypedQuery, names = namesFor(shownBy(query))): Rows {
  return query.kind === "set" ? setRows(compilation, query, names) : selectRows(compilation, query, names);
}

/** Whether a query shows only aggregates, with no groups. */
export const isOneRow = (query: TypedQuery) =>
  query.kind === "query" && query.by.length === 0 && plainValuesOf(query.show[0]).length === 0;

export function subquerySql(compilation: Compilation, subquery: TypedOf<"subquery">, isList: boolean): Sql {
  const { query, aggregate } = subquery;
  const [first] = shownBy(query);
  if (!aggregate) {
    const rows = queryRows(compilation, query);
    const isNone = query.kind === "query" && query.limit === 0;
    return sql`${isList || isOneRow(query) || isNone ? rows : rows.clearLimit().limit(sql.lit(1))}`;
  }
  const key = aggregate === "count-distinct" && first.kind === "row" ? keyOf(first.place) : undefined;
  const inner = key
    ? withShown(query, (shown) => [...(shown[0].kind === "row" ? keyOf(shown[0].place) : key), ...shown])
    : query;
  const [alias, names] = [compilation.alias("q"), namesFor(shownBy(inner))];
  const columns = names.slice(0, key?.length ?? 1).map((name) => columnOf(alias, name));
  const rows = rowsOf(queryRows(compilation, inner, names), alias);
  if (key) {
    const present = restricted(selectingUnnamed(rows, columns).distinct(), [
      sql`coalesce(${sql.join(columns.map((column) => sql`cast(${column} as text)`))}, null) is not null`,
    ]);
    return sql`${selectingUnnamed(rowsOf(present, compilation.alias("q")), [sql`count(*)`])}`;
  }
  const figure = aggregateOrZeroSql(aggregate, compilation.dialect, aggregate === "count" ? undefined : columns[0]);
  return sql`${selectingUnnamed(rows, [figure])}`;
}

/** The key columns of a shown row, other than its name. They keep two rows of one name apart. */
function keyBehind(value: Typed): Typed[] {
  const key = value.kind === "row" && value.place.table.key.length > 0 ? keyOf(value.place) : [];
  return key.filter((column) => signatureOf(column) !== signatureOf(shownAs(value)));
}

const sidesOf = (query: TypedQuery): TypedSelect[] =>
  query.kind === "set" ? [...sidesOf(query.left), ...sidesOf(query.right)] : [query];

function setRows(compilation: Compilation, set: TypedSet, names: readonly string[]): Rows {
  const tableAt = ({ show }: TypedSelect, at: number) => (show[at].kind === "row" ? show[at].place.table : undefined);
  const [first, ...others] = sidesOf(set);
  const isKeyed = (_: Typed, at: number) => others.every((side) => tableAt(side, at) === tableAt(first, at));
  const keyed = withShown(set, (shown) => [...shown, ...shown.filter(isKeyed).flatMap(keyBehind)]);
  const all = namesOf([...names, ...shownBy(keyed).slice(names.length).map(hintOf)]);

  const wrapped = (rows: Rows, kept: readonly string[]) => {
    const alias = compilation.alias("s");
    return selectingUnnamed(
      rowsOf(rows, alias),
      kept.map((name) => columnOf(alias, name)),
    );
  };
  // Wrap a complex side in a subquery: engines differ on precedence, and none takes ORDER BY or WITH on a bare side.
  const operand = (side: TypedQuery): Rows => {
    const rows = side.kind === "set" ? combined(side) : selectRows(compilation, side, all);
    const { orderBy, limit, with: common, setOperations } = rows.toOperationNode();
    return orderBy || limit || common || setOperations ? wrapped(rows, all) : rows;
  };
  const combined = ({ operator, left, right }: TypedSet): Rows => operand(left)[operator](operand(right));
  const rows = combined(keyed as TypedSet);
  return all.length > names.length ? wrapped(rows, all.slice(0, names.length)) : rows;
}

/** A query's sort keys. If it asks for no order, groups by date or period are sorted by time. */
export function sortKeysOf({ order, by, show, distinct }: TypedSelect): TypedSortKey[] {
  if (order.length > 0) return order.filter(({ value }) => !isConstant(value));
  const isTime = (key: Typed) =>
    key.type === "date" || (key.kind === "call" && DATE_PARTS.some((part) => part === key.operator));
  const isShown = (key: Typed) => show.some((value) => signatureOf(value) === signatureOf(key));
  return by.filter((key) => isTime(key) && (!distinct || isShown(key))).map((value) => ({ value, descending: false }));
}

/** A body over a derived table, whose columns hold `values`. */
function layered(
  compilation: Compilation,
  values: readonly Typed[],
  from: (names: string[], alias: string) => Rows,
): Body {
  const [alias, names] = [compilation.alias("t"), namesFor(values)];
  const columns = new Map(values.map((value, index) => [signatureOf(value), columnOf(alias, names[index])]));
  const rows = from(names, alias);
  return { write: (value) => columns.get(signatureOf(value)) as Sql, rows: (kept) => restricted(rows, kept) };
}

/**
 * Like `bodyOf`, but it computes previous-period values in an inner SELECT. A window function cannot stand in HAVING,
 * and must see the groups that HAVING drops.
 */
function bodyWithWindows(compilation: Compilation, query: TypedSelect, values: readonly Typed[]): Body {
  const all = [...query.show, ...values];
  if (!values.flatMap(partsOf).some(({ kind }) => kind === "previous")) return bodyOf(compilation, query, all);
  const timeline = timelineOf(query.by, keysOf([...query.by, ...all.flatMap(plainValuesOf)]));
  const body = bodyOf(compilation, query, [...all, timeline.position]);
  const write = compilation.writer((value) => {
    if (value.kind === "previous") return previousSql(value.value, timeline, body.write);
    return partsOf(value).some(({ kind }) => kind === "previous") ? undefined : body.write(value);
  });
  const written = values.map(write);
  return layered(compilation, values, (names, alias) => rowsOf(selecting(body.rows([]), written, names), alias));
}

/** Keeps the rows that have the greatest, or the least, value of `best`. */
function superlative(
  compilation: Compilation,
  body: Body,
  kept: readonly Sql[],
  values: readonly Typed[],
  best: TypedSortKey,
): Body {
  const extreme = (figure: Sql) => aggregateSql(best.descending ? "max" : "min", compilation.dialect, figure);
  const written = values.map(body.write);
  const rows = body.rows(kept);
  const { groupBy } = rows.toOperationNode();
  if (!groupBy && aggregatesOf(...values).length === 0) {
    // Two scans are quicker than storing every row.
    const figure = comparand(best.value, body.write);
    const isBest = sql`${figure} = ${selectingUnnamed(rows, [extreme(body.write(best.value))])}`;
    return { write: body.write, rows: (more) => restricted(rows, [isBest, ...more]) };
  }
  let name = `ranking_${compilation.alias("r")}`.replace(/_r$/, "");
  while (findNamed(compilation.schema.tables, name)) name += "_";
  const at = values.findIndex((value) => signatureOf(value) === signatureOf(best.value));
  return layered(compilation, values, (names, alias) => {
    const figure = columnOf(alias, names[at]);
    const first = selectingUnnamed(rowsOf(sql.id(name), alias), [extreme(figure)]);
    const ranked = builder
      .with(name, () => selecting(rows, written, names).$castTo<object>())
      .selectFrom(sql.id(name).as(alias));
    return restricted(ranked as Rows, [sql`${figure} = ${first}`]);
  });
}

/** A LIMIT larger than any table, used because SQLite takes no OFFSET without a LIMIT. */
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

function selectRows(compilation: Compilation, query: TypedSelect, names: readonly string[]): Rows {
  const { having, best, distinct, limit, offset } = query;
  const outputs = query.show.map(shownAs);
  const order = sortKeysOf(query);
  const ranking = [...(best ? [best] : []), ...order].map(({ value }) => value);
  const values = distinctValues([...outputs, ...(distinct ? query.show.flatMap(keyBehind) : []), ...ranking]);

  let body = bodyWithWindows(compilation, query, distinctValues([...values, ...having]));
  let kept = having.map((condition) => conjunct(condition, body.write));
  if (best) [body, kept] = [superlative(compilation, body, kept, values, best), []];
  const hasUnshown = values.length > distinctValues(outputs).length;
  if (distinct && hasUnshown) {
    const written = values.map(body.write);
    const rows = body.rows(kept).distinct();
    [body, kept] = [layered(compilation, values, (own, alias) => rowsOf(selecting(rows, written, own), alias)), []];
  }

  const written = outputs.map(body.write);
  const sortKeys = order.map(({ value, descending }) => {
    const at = value.kind === "column" ? -1 : outputs.findIndex((output) => signatureOf(output) === signatureOf(value));
    return sql`${at < 0 ? body.write(value) : sql.id(names[at])}${sql.raw(descending ? " desc" : "")} nulls last`;
  });
  let rows = sortKeys.reduce((all, key) => all.orderBy(key), selecting(body.rows(kept), written, names));
  if (distinct && !hasUnshown) rows = rows.distinct();
  if (limit !== undefined || offset) rows = rows.limit(sql.lit(limit ?? NO_LIMIT));
  return offset ? rows.offset(sql.lit(offset)) : rows;
}
