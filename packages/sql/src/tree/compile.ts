// Compiles a query tree to one SQL query, which names only the user's own tables and can be pasted into their tools.
//   (query (show (count orders)) (where (= customers.town "York")))
//   ->  select count(*) from orders as o inner join customers as c on c.id = o.customer_id where c.town = 'York'

import { InputError } from "@espalier/io";
import type { Column, Measure, Schema, Table } from "@espalier/schema";
import { sql } from "kysely";
import type { Layout } from "../chart.ts";
import { headingOf } from "../english/query-reading.ts";
import { checkQuery } from "./check.ts";
import { columnKindsOf } from "./column-kinds.ts";
import { Compilation, namesOf } from "./compilation.ts";
import { localToday } from "./periods.ts";
import { printSql } from "./print.ts";
import type { Expression, Select, SetOperation } from "./query.ts";
import { firstSelect } from "./query.ts";
import { queryRows, subquerySql } from "./select.ts";
import { shownAs, shownBy, signatureOf, type Typed, type TypedQuery, type ValueType } from "./typed.ts";
import { orderedColumns } from "./uses.ts";

export interface CompileQueryOptions {
  /** As `YYYY-MM-DD`, for periods such as last month. By default it is the local date. */
  readonly today?: string;
  /** Parses a measure's formula. It is required if the query uses a measure. */
  readonly formulaOf?: (measure: Measure, table: string) => Expression;
}

export interface CompiledQuery {
  readonly sql: string;
  /** The columns asked for, followed by any others that the rows are ranked by. */
  readonly columns: readonly { readonly heading: string; readonly type: ValueType }[];
  /** The query after checking. */
  readonly typed: TypedQuery;
  /** How many of the columns were asked for. */
  readonly asked: number;
  readonly layout: Layout;
  /** The columns of the database that it reads. */
  readonly used: ReadonlyMap<Column, Table>;
  /** Set if the answer depends on the order of a text column whose values look like amounts or dates. */
  readonly unsortable?: Column["unsortable"];
  /** For a top N: the same query with one more row, and its sort columns. They reveal a tie for the last place. */
  readonly runnerUp?: { readonly sql: string; readonly limit: number; readonly sortedBy: readonly number[] };
}

function lackFormula(measure: Measure): never {
  throw new InputError(`the measure "${measure.name}" has not been read.`, {
    remedy: 'Pass formulaOf, from "@espalier/sql/from-sql", or use answerQuery.',
  });
}

/**
 * Shows a column as it is stored, such as `£1,800.00`, so that even an ambiguous one can be listed. A Unix time is
 * still converted to a date.
 */
function asStored(value: Typed): Typed {
  if (value.kind !== "column") return value;
  const { format, ambiguity } = value.column;
  const isText =
    format.kind === "date" ? value.column.stored === "text" : format.kind === "number" || format.kind === "boolean";
  if (!isText && !ambiguity) return value;
  const column: Column = {
    ...value.column,
    type: "text",
    format: { kind: "plain" },
    ambiguity: undefined,
    misfits: undefined,
  };
  return { ...value, type: "text", column };
}

function compilationFor(schema: Schema): Compilation {
  const compilation: Compilation = new Compilation(schema, (query, isList) => subquerySql(compilation, query, isList));
  return compilation;
}

/** The SQL that counts the different values in the first column of a checked query. */
export function countDistinctSql(query: TypedQuery, schema: Schema): string {
  const compilation = compilationFor(schema);
  const show = [{ type: "number", kind: "subquery", query, aggregate: "count-distinct" } as const];
  const rows = queryRows(compilation, { kind: "query", show, where: [], by: [], having: [], order: [] });
  return printSql(rows.toOperationNode(), compilation.dialect);
}

/** Like `compileQuery`, but it does not refuse a column whose values can be parsed in two ways. */
export function draftQuery(
  query: Select | SetOperation,
  schema: Schema,
  options: CompileQueryOptions = {},
): CompiledQuery {
  const { today = localToday(), formulaOf = lackFormula } = options;
  let typed: TypedQuery = checkQuery(query, { schema, today, formulaOf });
  const written = [...firstSelect(query).show];
  const asked = written.length;
  let sortedBy: number[] = [];
  const askedKinds = columnKindsOf(typed);
  if (query.kind === "query" && typed.kind === "query") {
    const compared = [typed.best ?? [], typed.order].flat().map(({ value }) => signatureOf(value));
    const isOnlyShown = (value: Typed) => !query.distinct && !query.by && !compared.includes(signatureOf(value));
    const show = typed.show.map((value) => (isOnlyShown(value) ? asStored(value) : value));
    const columnOf = (value: Typed, expression: Expression) => {
      const at = show.findIndex((shown) => signatureOf(shownAs(shown)) === signatureOf(value));
      if (at < 0) written.push(expression);
      return at < 0 ? show.push(value) - 1 : at;
    };
    if (typed.best && query.best) columnOf(typed.best.value, query.best.value);
    sortedBy = typed.order.map(({ value }, index) => columnOf(value, query.order?.[index].value as Expression));
    typed = { ...typed, show };
  }

  const compilation = compilationFor(schema);
  const columns = shownBy(typed).map((value, at) => ({
    heading: headingOf(written[at], schema),
    type: shownAs(value).type,
  }));
  const rows = queryRows(compilation, typed, namesOf(columns.map(({ heading }) => heading)));
  const text = (select: typeof rows) => printSql(select.toOperationNode(), compilation.dialect);
  const unsortable = orderedColumns(typed).find((column) => column.unsortable)?.unsortable;
  // Use the kinds from before `asStored`, so that a date shown as stored text still counts as a date.
  const kinds = [...askedKinds, ...columnKindsOf(typed).slice(asked)];
  const layout = { kinds, sortedBy: sortedBy[0], isGrouped: firstSelect(query).by !== undefined };
  const compiled = { sql: text(rows), typed, columns, asked, layout, used: compilation.used, unsortable };
  const limit = query.kind === "query" && query.limit;
  if (!limit || sortedBy.length === 0) return compiled;
  return { ...compiled, runnerUp: { sql: text(rows.limit(sql.lit(limit + 1))), limit, sortedBy } };
}

export function refuseAmbiguity({ used }: CompiledQuery): void {
  const ambiguity = [...used.keys()].find((column) => column.ambiguity)?.ambiguity;
  if (ambiguity) throw new InputError(ambiguity.problem, { remedy: ambiguity.remedy });
}

/** Compiles a query tree to SQL. Throws an `InputError` if the tree is invalid or ambiguous in this schema. */
export function compileQuery(
  query: Select | SetOperation,
  schema: Schema,
  options?: CompileQueryOptions,
): CompiledQuery {
  const compiled = draftQuery(query, schema, options);
  refuseAmbiguity(compiled);
  return compiled;
}
