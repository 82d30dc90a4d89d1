// Turns a user's SQL into a query tree, and checks the tree by running both.

import { InputError } from "@espalier/io";
import { type Column, findNamed, type Schema, type Source, typedValue } from "@espalier/schema";
import { sql } from "kysely";
import { builder } from "../tree/compilation.ts";
import { compileQuery } from "../tree/compile.ts";
import { tableNamed } from "../tree/names.ts";
import type { Expression, QueryTree } from "../tree/query.ts";
import { firstSelect } from "../tree/query.ts";
import { expressionFromSql } from "./formula.ts";
import { guardedSql, rawSqlOf } from "./raw-sql.ts";
import { parseSelect } from "./syntax.ts";
import { Fidelity } from "./terms.ts";
import { type Tree, translationsOf } from "./trees.ts";

type Rows = readonly (readonly unknown[])[];

export interface FromSqlOptions {
  /**
   * Accept the simplest tree that gives the same rows on this database, even if other data would give different ones.
   * That suits training data, where the SQL stands for a question and the database never changes.
   */
  readonly byRowsAlone?: boolean;
}

/**
 * Finds the simplest query tree that means what the SQL does and gives the same rows. Failing that, it returns the SQL
 * with its literals as slots. Rejects with an `InputError` if the SQL fails, or is not one SELECT over the schema's
 * visible columns.
 */
export async function queryFromSql(written: string, source: Source, options: FromSqlOptions = {}): Promise<QueryTree> {
  const schema = await source.schema();
  const statement = parseSelect(written, schema);
  const text = guardedSql(statement, schema);
  const rows = await source.rows(text);
  // An empty or all-zero result is weak evidence, since many wrong trees would give it too.
  const provesLittle = rows.every((row) => row.every((cell) => cell === null || cell === 0));
  const fidelity = options.byRowsAlone && !provesLittle ? Fidelity.natural : Fidelity.exact;
  const trees = translationsOf(statement, schema, fidelity);
  for (const tree of provesLittle ? trees.slice(-1) : trees) {
    try {
      if (await agrees(tree, { text, rows }, source, options)) return tree;
    } catch (error) {
      // The type checker may refuse what the engine lets pass, such as a sum of texts.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return rawSqlOf(statement);
}

async function agrees(
  tree: Tree,
  expected: { text: string; rows: Rows },
  source: Source,
  options: FromSqlOptions,
): Promise<boolean> {
  const compile = (schema: Schema) =>
    compileQuery(tree, schema, { formulaOf: ({ formula }, table) => expressionFromSql(formula, table, schema) });
  const { used } = compile(await source.schema());
  const schema = await source.schema([...used].map(([column, table]) => ({ table: table.name, column: column.name })));
  const { sql: text, asked, unsortable } = compile(schema);
  // `answerQuery` would refuse this tree, whereas the SQL itself runs.
  if (unsortable && !options.byRowsAlone) return false;
  const rows = (await source.rows(text)).map((row) => row.slice(0, asked));
  if (haveSameRows(rows, expected.rows)) return true;

  // A tree converts `$1,200` to 1200, so convert the SQL's cells in the same way and compare again.
  const columns = firstSelect(tree).show.map((value) => columnShown(value, schema));
  if (columns.every((column) => !column || column.format.kind === "plain")) return false;
  const names = columns.map((_, at) => sql.id(`c${at}`));
  const cells = columns.map((column, at) => (column ? typedValue(names[at], column, schema.engine) : names[at]));
  const name = sql.id("rows as written");
  const typed = sql`WITH ${name} (${sql.join(names)}) AS (${sql.raw(expected.text)}) SELECT ${sql.join(cells)} FROM ${name}`;
  return haveSameRows(rows, await source.rows(typed.compile(builder).sql));
}

/** The column whose stored values a shown value gives, if there is one. */
function columnShown(value: Expression, schema: Schema): Column | undefined {
  if (value.kind === "aggregate" && ["min", "max"].includes(value.name)) return columnShown(value.value, schema);
  if (value.kind !== "reference") return undefined;
  const { columns, shownBy } = tableNamed(schema, value.table);
  return findNamed(columns, value.column ?? shownBy.join(" "));
}

/** Compares two sets of rows. A number equals the text of its digits, and sums may differ in their last places. */
function haveSameRows(a: Rows, b: Rows): boolean {
  const plain = (cell: unknown) => {
    const value = typeof cell === "string" && /^-?\d{1,15}(\.\d+)?$/.test(cell) ? Number(cell) : cell;
    return typeof value === "number" && !Number.isInteger(value) ? Number(value.toPrecision(12)) : value;
  };
  const [ours, theirs] = [a, b].map((rows) => new Set(rows.map((row) => JSON.stringify(row.map(plain)))));
  return ours.size === theirs.size && [...ours].every((row) => theirs.has(row));
}
