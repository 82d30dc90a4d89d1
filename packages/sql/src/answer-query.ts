// Answers a query tree from a source: checks the columns that it uses against all their values, compiles it, and runs it.

import { InputError } from "@espalier/io";
import { nodesOf } from "@espalier/lf";
import type { ColumnName, Measure, Row, Schema, Source } from "@espalier/schema";
import type { Tree } from "@espalier/trees";
import type { Answer } from "./answer.ts";
import { chartOf } from "./chart.ts";
import { readingOfQuery } from "./english/query-reading.ts";
import { refuseCounted } from "./too-many-rows.ts";
import {
  type CompiledQuery,
  type CompileQueryOptions,
  countDistinctSql,
  draftQuery,
  refuseAmbiguity,
} from "./tree/compile.ts";
import { formOf, printQuery, printValue, readQuery } from "./tree/form.ts";
import type { Expression, QueryTree, RawSql, Select, SetOperation } from "./tree/query.ts";
import { withSingleValues } from "./tree/single-values.ts";
import { type HasSeveral, withUnitsApart } from "./tree/units.ts";

export interface QueryAnswer extends Answer {
  /** How many of the columns were asked for. The rest are the values that the rows are ranked by. */
  readonly asked: number;
  readonly notes: readonly string[];
}

/** Limits for one query, which override the source's. The time limit can only be shortened. */
export interface QueryLimits {
  readonly maxRows?: number;
  readonly timeLimitMs?: number;
}

/** Loads the SQL parser on demand, because it takes longer to load than most queries take to run. */
const loadSqlReader = () => import("./from-sql/index.ts");

/** The `formulaOf` option of `compileQuery`. Undefined if `form` names no measure, which spares loading the SQL parser. */
export async function formulasOf(schema: Schema, form?: string): Promise<CompileQueryOptions["formulaOf"]> {
  const mayBeUsed = ({ name }: Measure) => form?.toLowerCase().includes(name.toLowerCase()) ?? true;
  if (!schema.tables.some(({ measures }) => measures.some(mayBeUsed))) return undefined;
  const { expressionFromSql } = await loadSqlReader();
  // Cache parsed formulas, since each candidate query for a question may use the same measure.
  const read = new Map<Measure, Expression>();
  return (measure, table) => {
    const formula = read.get(measure) ?? expressionFromSql(measure.formula, table, schema);
    read.set(measure, formula);
    return formula;
  };
}

export async function answerQuery(
  form: QueryTree | Tree | string,
  source: Source,
  options: Pick<CompileQueryOptions, "today"> & QueryLimits = {},
): Promise<QueryAnswer> {
  const written = typeof form !== "string" && "kind" in form ? form : readQuery(form);
  const run = (sql: string) => source.rows(sql, options.maxRows, options.timeLimitMs);
  if (written.kind === "sql") return answerRawSql(written, await source.schema(), run);
  const { query, schema, compiled, notes } = await compileForData(written, source, options);
  const { sql, columns, asked, runnerUp, layout } = compiled;
  const headings = columns.map(({ heading }) => heading);
  const described = { sql, parameters: {}, reading: readingOfQuery(query, schema), columns: headings };
  const fetched = await run(runnerUp?.sql ?? sql).catch((error) => refuseCounted(error, described, run));
  const typed = (row: Row) =>
    row.map((cell, at) => (columns[at].type === "boolean" && cell !== null ? cell !== 0 : cell));
  const rows = fetched.slice(0, runnerUp?.limit).map(typed);
  return {
    ...described,
    rows,
    asked,
    kinds: layout.kinds,
    // All rows of a superlative tie on the ranked value, so there is nothing to chart.
    chart: query.kind === "query" && query.best ? undefined : chartOf(rows, layout),
    notes: [...notes, ...tieNotes(compiled, fetched), ...misfitNotes(compiled)],
  };
}

/** Compiles a query and adjusts it to the data: a sum needs a single currency, and `=` a subquery with one value. */
async function compileForData(
  written: Select | SetOperation,
  source: Source,
  options: CompileQueryOptions & QueryLimits,
) {
  const draft = await compileFor(written, source, options);
  const { schema, compiled } = draft;
  const results = new Map<string, boolean>();
  const hasSeveral: HasSeveral = async (query) => {
    const sql = countDistinctSql(query, schema);
    if (!results.has(sql)) results.set(sql, Number((await source.rows(sql, 1, options.timeLimitMs))[0][0]) > 1);
    return results.get(sql) as boolean;
  };
  const single = await withSingleValues(written, compiled.typed, hasSeveral);
  if (single !== written) return compileForData(single, source, options);
  const { query, notes } = await withUnitsApart(written, compiled.typed, schema, hasSeveral);
  return { ...(query === written ? draft : await compileFor(query, source, options)), query, notes };
}

/**
 * Compiles a query with a sampled schema to find its columns, then again with formats inferred from all their values.
 */
async function compileFor(query: Select | SetOperation, source: Source, options: CompileQueryOptions) {
  const compile = async (schema: Schema) => {
    const formulaOf = await formulasOf(schema, printQuery(query));
    return { schema, compiled: draftQuery(query, schema, { ...options, formulaOf }) };
  };
  const sampled = await source.schema();
  // A column that is empty throughout the sample may yet have the type that the query needs.
  let draft = await compile(sampled).catch(async () => compile(await source.schema(columnsNamed(query, sampled))));
  const judged = new Map<string, ColumnName>();
  // A key that proves not to be unique changes the joins, and so perhaps the columns.
  for (let before = -1; before < judged.size; ) {
    before = judged.size;
    for (const [{ name: column }, { name: table }] of draft.compiled.used)
      judged.set(JSON.stringify([table, column]), { table, column });
    const schema = before < judged.size ? await source.schema([...judged.values()]) : draft.schema;
    if (schema !== draft.schema) draft = await compile(schema);
  }
  refuseAmbiguity(draft.compiled);
  const { unsortable } = draft.compiled;
  if (unsortable) throw new InputError(unsortable.problem, { remedy: unsortable.remedy });
  return draft;
}

function columnsNamed(query: QueryTree, { tables }: Schema): ColumnName[] {
  const labels = new Set(nodesOf(formOf(query)).map(({ label }) => label.toLowerCase()));
  const all = tables.flatMap(({ name: table, columns }) => columns.map(({ name: column }) => ({ table, column })));
  return all.filter((name) => labels.has(printValue({ kind: "reference", ...name }).toLowerCase()));
}

async function answerRawSql(query: RawSql, schema: Schema, run: Source["rows"]): Promise<QueryAnswer> {
  const { headingsOf, sqlOfRaw, unconvertedColumns } = await loadSqlReader();
  const sql = sqlOfRaw(query, schema);
  const headings = headingsOf(sql, schema);
  const described = { sql, parameters: {}, reading: readingOfQuery(query, schema), columns: headings ?? [] };
  const rows = await run(sql).catch((error) => refuseCounted(error, described, run));
  const columns = headings ?? (rows[0] ?? []).map((_, at) => `column ${at + 1}`);
  return {
    ...described,
    columns,
    rows,
    chart: chartOf(rows),
    asked: columns.length,
    notes: unconvertedColumns(sql, schema).map(
      ({ table, column }) => `${table}.${column} is stored as text, and this SQL gets it unconverted.`,
    ),
  };
}

function tieNotes({ runnerUp }: CompiledQuery, rows: readonly Row[]): string[] {
  if (!runnerUp || rows.length <= runnerUp.limit) return [];
  const [last, next] = rows.slice(-2);
  return runnerUp.sortedBy.every((at) => last[at] === next[at])
    ? ["Others tie with the last row, and are not shown."]
    : [];
}

function misfitNotes({ used }: CompiledQuery): string[] {
  return [...used].flatMap(([{ name, type, misfits }, table]) => {
    if (!misfits) return [];
    const examples = misfits.examples.map((example) => JSON.stringify(example)).join(", ");
    const [values, are, count] = misfits.count === 1 ? ["value", "is", "counts"] : ["values", "are", "count"];
    return `${misfits.count} ${values} of ${table.name}.${name} ${are} not read as a ${type}, and ${count} as missing: ${examples}.`;
  });
}
