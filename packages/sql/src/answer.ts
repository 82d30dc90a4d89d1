import { type Notation, notationFrom } from "@espalier/lf";
import type { Database, Query } from "@espalier/schema";
import { quoteText } from "@espalier/schema";
import type { Tree } from "@espalier/trees";
import type { Cell } from "./cell.ts";
import { type Chart, chartOf } from "./chart.ts";
import { type CompileOptions, compile } from "./lambda/compile.ts";
import { questionOf } from "./lambda/from-form.ts";
import { columnsOf, type ReadingOptions, readingOf } from "./lambda/reading.ts";
import { textNumbersIn } from "./lambda/text-numbers.ts";
import { refuseCounted, type Unfetched } from "./too-many-rows.ts";
import type { ColumnKind } from "./tree/column-kinds.ts";

export interface AnswerOptions extends CompileOptions, Pick<ReadingOptions, "nameOf"> {
  readonly notation?: Notation;
  /** Overrides the database's limit on the rows of an answer. */
  readonly maxRows?: number;
}

export interface Answer extends Unfetched {
  /** The result rows. A yes-or-no question gives one boolean. */
  readonly rows: readonly (readonly Cell[])[];
  /** For a query tree, whether each column is an amount, a date or a label. */
  readonly kinds?: readonly ColumnKind[];
  readonly chart?: Chart;
  /** For a query tree, caveats about the rows, such as a tie or values that did not fit their type. */
  readonly notes?: readonly string[];
}

const LAMBDA_CALCULUS = notationFrom({ name: "lambda" });

/** Runs a lambda-calculus form as one query. */
export async function answer(form: Tree | string, database: Database, options: AnswerOptions = {}): Promise<Answer> {
  const version = await database.version?.();
  const { catalog } = database;
  const { notation = LAMBDA_CALCULUS } = options;
  const question = questionOf(typeof form === "string" ? notation.read(form) : form, notation, catalog);
  const query = compile(question, catalog, options, await textNumbersIn(question, database, version));
  const wording = { catalog, nameOf: options.nameOf };
  const described = { ...query, reading: readingOf(question, wording), columns: columnsOf(question, wording) };
  const run = (sql: string) => database.rows({ ...query, sql }, options.maxRows);
  const rows = await run(query.sql).catch((error) => refuseCounted(error, described, run));
  return { ...described, rows: question.kind === "whether" ? [[rows[0][0] === 1]] : rows, chart: chartOf(rows) };
}

/** The query's SQL with its parameters replaced by their values, to paste into another tool. */
export function sqlWithConstants({ sql, parameters }: Query): string {
  return sql.replace(/'[^']*'|"[^"]*"|:(\w+)/g, (written, name) => {
    if (!Object.hasOwn(parameters, name)) return written;
    const value = parameters[name];
    // Put a negative number in parentheses, since two minus signs in a row would start a comment.
    return typeof value === "string" ? quoteText(value) : value < 0 ? `(${value})` : String(value);
  });
}
