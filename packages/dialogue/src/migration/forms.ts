// Turns a form of release 0.1, a request or lambda calculus over its views, into a query tree.
import { InputError } from "@espalier/io";
import { nodesOf, type Tree } from "@espalier/lf";
import { Catalog, type Schema, type Source, ValueIndex, type ValueMatch } from "@espalier/schema";
import {
  answerQuery,
  compile,
  compileQuery,
  formulasOf,
  plainValue,
  printQuery,
  questionOf,
  readQuery,
} from "@espalier/sql";
import { queryFromSql } from "@espalier/sql/from-sql";
import { NOTATION } from "../grounding.ts";
import { withAllColumns } from "../shorthand.ts";
import { isRequest, LAMBDA, refuse, treesOfRequest } from "./request.ts";
import { readViews, selfContained } from "./views.ts";
import { holdersOf } from "./words.ts";

const indexes = new WeakMap<Source, ValueIndex>();

/** The form's own SQL, with its values and the views that it reads written in. */
function sqlOf(form: Tree, schema: Schema, holders: ReadonlyMap<string, readonly ValueMatch[]>, text?: string): string {
  const { views } = readViews(text);
  const tables = schema.tables.map(({ name, columns, key }) => ({
    name,
    columns: columns.map((column) => column.name),
    keyed: key.join() === columns[0]?.name,
  }));
  const catalog = new Catalog([...tables, ...views.values()]);
  const { sql, parameters } = compile(questionOf(form, LAMBDA, catalog), catalog, {
    constantValue: (constant) => holders.get(constant.name)?.[0]?.values[0].trim() ?? plainValue(constant),
  });
  const filled = sql.replace(/"[^"]*"|'[^']*'|:(p\d+)/g, (whole, name) => {
    const value = parameters[name];
    return name === undefined ? whole : typeof value === "number" ? `(${value})` : `'${value.replaceAll("'", "''")}'`;
  });
  return selfContained(filled, views);
}

/** Readings that fit equally well must give the same rows, as a key and a reference to it do. */
async function treeOfRequest(form: Tree, source: Source, holders: ReadonlyMap<string, readonly ValueMatch[]>) {
  const schema = await source.schema();
  const formulaOf = await formulasOf(schema);
  const queryOf = (tree: string) => readQuery(withAllColumns(NOTATION.read(tree), schema));
  const [tree, ...rivals] = treesOfRequest(form, schema, holders, (each) => {
    const query = queryOf(each);
    if (query.kind !== "sql") compileQuery(query, schema, { formulaOf });
  });
  const rowsOf = async (each: string) => (await answerQuery(queryOf(each), source)).rows.map(String).sort().join("\n");
  for (const rival of rivals) {
    const rows = await rowsOf(tree);
    if (/^0?$/.test(rows) || rows !== (await rowsOf(rival))) refuse(`this request may mean ${tree}, or ${rival}.`);
  }
  return tree;
}

/**
 * `olderViews` is the text of `views.sql` and then `my-views.sql`, which the tree does not need.
 * Rejects with an `InputError` where no tree is sure to mean the same.
 */
export async function treeOfOlderForm(text: string, source: Source, olderViews?: string): Promise<string> {
  const [form, schema] = [LAMBDA.read(text), await source.schema()];
  const index = indexes.get(source) ?? new ValueIndex(source);
  indexes.set(source, index);
  const holders = new Map<string, ValueMatch[]>();
  for (const { label } of nodesOf(form).filter(
    ({ children, label }) => children.length === 0 && !/^[$\d-]/.test(label),
  )) {
    const { name } = LAMBDA.symbol(label);
    holders.set(name, await holdersOf(name, index));
  }
  if (isRequest(form)) return treeOfRequest(form, source, holders);
  try {
    return printQuery(await queryFromSql(sqlOf(form, schema, holders, olderViews), source));
  } catch (error) {
    if (error instanceof InputError) refuse(error.problem);
    throw error;
  }
}
