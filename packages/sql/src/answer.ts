import { type Notation, notationFrom } from "@espalier/lf";
import type { Database, Query, Value } from "@espalier/schema";
import type { Tree } from "@espalier/trees";
import { type CompileOptions, compile } from "./compile/compile.ts";
import { columnsOf, type ReadingOptions, readingOf } from "./english/reading.ts";
import { questionOf } from "./from-form.ts";

export interface AnswerOptions extends CompileOptions, Pick<ReadingOptions, "nameOf"> {
  readonly notation?: Notation;
}

export interface Answer extends Query {
  /** The form in English. */
  readonly reading: string;
  /** A heading for each column, in English. */
  readonly columns: readonly string[];
  /** Just the columns asked for. A yes-or-no question gives one boolean. */
  readonly rows: readonly (readonly (Value | boolean | null)[])[];
}

const LAMBDA_CALCULUS = notationFrom({ name: "lambda" });

/** Runs a lambda-calculus form as one query. */
export async function answer(form: Tree | string, database: Database, options: AnswerOptions = {}): Promise<Answer> {
  await database.version?.();
  const { catalog } = database;
  const { notation = LAMBDA_CALCULUS } = options;
  const question = questionOf(typeof form === "string" ? notation.read(form) : form, notation, catalog);
  const query = compile(question, catalog, options);
  const rows = await database.rows(query);
  const wording = { catalog, nameOf: options.nameOf };
  return {
    ...query,
    reading: readingOf(question, wording),
    columns: columnsOf(question, wording),
    rows: question.kind === "whether" ? [[rows[0][0] === 1]] : rows,
  };
}
