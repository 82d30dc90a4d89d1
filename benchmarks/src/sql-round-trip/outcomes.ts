// Whether one query survives the way from SQL to a tree and back, and if not, why.
import { InputError } from "@espalier/io";
import type { Row, Source } from "@espalier/schema";
import { answerQuery, compileQuery, printQuery, type Select, type SetOperation } from "@espalier/sql";
import { type FromSqlOptions, queryFromSql, treesOf } from "@espalier/sql/from-sql";
import { keyOf } from "../databases/same-rows.ts";

export const KINDS = ["same rows", "respelled", "another tied row", "other rows", "tree refused", "no tree"] as const;

export interface Outcome {
  readonly kind: (typeof KINDS)[number];
  readonly detail: string;
}

type Tree = Select | SetOperation;

function refusalIn(error: unknown): string {
  if (error instanceof InputError) return error.problem;
  throw error;
}

/** The most faithful tree that compiles. */
export async function compiles(sql: string, source: Source): Promise<Outcome & { readonly trees: Tree[] }> {
  const schema = await source.schema();
  const problems: string[] = [];
  const attempt = async <T>(work: () => T | Promise<T>): Promise<T | undefined> => {
    try {
      return await work();
    } catch (error) {
      problems.push(refusalIn(error));
    }
  };
  const all = (await attempt(() => treesOf(sql, schema))) ?? [];
  const trees: Tree[] = [];
  for (const tree of all) if (await attempt(() => source.rows(compileQuery(tree, schema).sql))) trees.push(tree);
  const kind = trees.length > 0 ? "same rows" : all.length > 0 ? "tree refused" : "no tree";
  const shown = (trees.length > 0 ? trees : all).slice(-1).map(printQuery);
  return { kind, trees, detail: [...shown, ...problems.slice(-1)].join(" ") };
}

export async function roundTrip(sql: string, rows: Row[], source: Source, options: FromSqlOptions): Promise<Outcome> {
  try {
    const tree = await queryFromSql(sql, source, options);
    // The tree is printed and read again, as a stored lesson would be.
    const answer = tree.kind === "sql" ? undefined : await answerQuery(printQuery(tree), source);
    const isSame = answer && keyOf(answer.rows.map((row) => row.slice(0, answer.asked))) === keyOf(rows);
    if (answer) return { kind: isSame ? "same rows" : "respelled", detail: printQuery(tree) };
  } catch (error) {
    return { kind: "no tree", detail: refusalIn(error) };
  }
  const { kind, trees, detail } = await compiles(sql, source);
  for (const tree of trees) if (await picksAmongTies(tree, rows, source)) return { kind: "another tied row", detail };
  return { kind: kind === "same rows" ? "other rows" : kind, detail };
}

/** Whether the tree's top N differs from the reference's, but each row of that one ties with one of the tree's. */
async function picksAmongTies(tree: Tree, expected: readonly Row[], source: Source): Promise<boolean> {
  if (tree.kind !== "query" || !tree.limit) return false;
  const schema = await source.schema();
  const { sql, asked, runnerUp } = compileQuery(tree, schema);
  const [top, all] = [
    await source.rows(sql),
    await source.rows(compileQuery({ ...tree, limit: undefined }, schema).sql),
  ];
  const rankOf = (row: Row) => JSON.stringify(runnerUp?.sortedBy.map((at) => row[at]));
  const ranks = new Set(top.map(rankOf));
  const tied = new Set(all.filter((row) => ranks.has(rankOf(row))).map((row) => keyOf([row.slice(0, asked)])));
  const differs = keyOf(top.map((row) => row.slice(0, asked))) !== keyOf(expected);
  return differs && top.length === expected.length && expected.every((row) => tied.has(keyOf([row])));
}
