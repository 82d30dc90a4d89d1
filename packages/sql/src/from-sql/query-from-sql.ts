// Turns a user's SQL into a query tree, and checks the tree by running both.
import { InputError } from "@espalier/io";
import type { Schema, Source } from "@espalier/schema";
import { compileQuery } from "../tree/compile.ts";
import type { QueryTree } from "../tree/query.ts";
import { expressionFromSql } from "./formula.ts";
import { guardedSql, rawSqlOf } from "./raw-sql.ts";
import { parseSelect } from "./syntax.ts";
import { Fidelity } from "./terms.ts";
import { type Tree, translationsOf } from "./trees.ts";

type Rows = readonly (readonly unknown[])[];

export interface FromSqlOptions {
  /**
   * Takes the simplest tree that has the same rows today, even if other data would tell it from the SQL.
   * That suits training data, where the SQL stands for a question and the database never changes.
   */
  readonly byRowsAlone?: boolean;
}

/**
 * The simplest tree that means what the SQL does and gives the same rows. Failing that, the SQL itself, with its
 * literals as slots. Rejects with an `InputError` if the SQL is not one SELECT over what the schema shows, or fails.
 */
export async function queryFromSql(sql: string, source: Source, options: FromSqlOptions = {}): Promise<QueryTree> {
  const schema = await source.schema();
  const statement = parseSelect(sql, schema);
  const expected = await source.rows(guardedSql(statement, schema));
  // Many wrong trees would agree with no rows, or with a count of 0.
  const provesLittle = expected.every((row) => row.every((cell) => cell === null || cell === 0));
  const trees = translationsOf(
    statement,
    schema,
    options.byRowsAlone && !provesLittle ? Fidelity.natural : Fidelity.exact,
  );
  for (const tree of provesLittle ? trees.slice(-1) : trees) {
    const rows = await rowsOf(tree, source, schema);
    if (rows && haveSameRows(rows, expected)) return tree;
  }
  return rawSqlOf(statement);
}

/** The columns that were asked for, or nothing if the tree is refused. */
async function rowsOf(tree: Tree, source: Source, sampled: Schema): Promise<Rows | undefined> {
  const compile = (schema: Schema) =>
    compileQuery(tree, schema, { formulaOf: ({ formula }, table) => expressionFromSql(formula, table, schema) });
  try {
    const used = [...compile(sampled).used].map(([column, table]) => ({ table: table.name, column: column.name }));
    const { sql, asked } = compile(await source.schema(used));
    return (await source.rows(sql)).map((row) => row.slice(0, asked));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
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
