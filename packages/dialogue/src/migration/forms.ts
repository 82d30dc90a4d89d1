// Converts a form of release 0.1 to a query tree. The form is a request (a list of clauses over the question's words)
// or lambda calculus over that release's views.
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
import { assignmentsOf } from "./meanings.ts";
import { type Clause, flattened, isRequest, LAMBDA, readRequest, refuse, type SourceFacts } from "./request.ts";
import { type Translated, Translation } from "./translation.ts";
import { readViews, selfContained, withOlderColumns } from "./views.ts";
import { columnsHolding, type Meaning } from "./words.ts";

const indexes = new WeakMap<Source, ValueIndex>();

/** Compiles a lambda-calculus form to standalone SQL, with its parameters and the views that it reads inlined. */
function sqlOf(
  form: Tree,
  schema: Schema,
  valueMatches: ReadonlyMap<string, readonly ValueMatch[]>,
  text?: string,
): string {
  const { views } = readViews(text);
  const tables = schema.tables.map(({ name, columns, key }) => ({
    name,
    columns: columns.map((column) => column.name),
    keyed: key.join() === columns[0]?.name,
  }));
  const catalog = new Catalog([...tables, ...views.values()]);
  const { sql, parameters } = compile(questionOf(form, LAMBDA, catalog), catalog, {
    constantValue: (constant) => valueMatches.get(constant.name)?.[0]?.values[0].trim() ?? plainValue(constant),
  });
  const filled = sql.replace(/"[^"]*"|'[^']*'|:(p\d+)/g, (whole, name) => {
    const value = parameters[name];
    return name === undefined ? whole : typeof value === "number" ? `(${value})` : `'${value.replaceAll("'", "''")}'`;
  });
  return selfContained(filled, views);
}

/**
 * Refuses a translation whose joins differ from the request's. A query tree does not state its joins, so it must
 * compile to the same SQL when only the request's foreign keys are available.
 */
async function checkJoins({ tree, links }: Translated, schema: Schema): Promise<void> {
  const query = readQuery(tree);
  if (query.kind === "sql") return;
  const formulaOf = await formulasOf(schema);
  const tables = schema.tables.map((table) => ({
    ...table,
    foreignKeys: table.foreignKeys.filter((key) => links.length === 0 || links.some((link) => link.key === key)),
  }));
  const [usual, narrow] = [schema, { ...schema, tables }].map((each) => compileQuery(query, each, { formulaOf }).sql);
  if (usual !== narrow) refuse("this request joined its tables in another way than a query tree does.");
}

/**
 * Translates a request to a query tree. If several choices of meanings for its words fit equally well, they must all
 * return the same rows, or the request is refused.
 */
async function translate(form: Tree, source: Source, facts: SourceFacts): Promise<Translated> {
  const rowsOf = async (tree: string) => {
    const { rows, asked } = await answerQuery(tree, source);
    return rows.map((row) => String(row.slice(0, asked))).sort();
  };
  const request = readRequest(form, facts);
  const [inner, subjects] = [new Map<Tree, Translated>(), new Map<Clause, Meaning>()];
  for (const clause of request.flatMap(flattened))
    for (const operand of clause.operands.filter((own) => clause.label === "among" || isRequest(own))) {
      const translated = await translate(operand, source, facts);
      inner.set(operand, translated);
      // Release 0.1 compared with every row of a nested request, but a query tree compares with only the first.
      if (clause.label !== "among" && new Set(await rowsOf(translated.tree)).size > 1)
        refuse("this request compares with something that has several values.");
      if (clause.label === "among") subjects.set(clause, translated.subject);
    }
  const [best, ...rivals] = assignmentsOf(request, subjects, facts).map((assignment) =>
    new Translation(request, assignment, facts, inner).translated(),
  );
  await checkJoins(best, await source.schema());
  let rows: string | undefined;
  for (const rival of new Set(rivals.map(({ tree }) => tree).filter((tree) => tree !== best.tree))) {
    rows ??= String(await rowsOf(best.tree));
    // Two wrong queries can easily agree on no rows, 0, true or false, so those prove nothing.
    if (/^(?:0|true|false)?$/.test(rows) || rows !== String(await rowsOf(rival)))
      refuse(`this request may mean ${best.tree}, or ${rival}.`);
  }
  return best;
}

/**
 * Converts a form of release 0.1 to a query tree, or rejects with an `InputError` if no tree is sure to mean the same.
 * `olderViews` is the text of `views.sql` and then `my-views.sql`; the result runs without them.
 */
export async function treeOfOlderForm(text: string, source: Source, olderViews?: string): Promise<string> {
  const [form, schema] = [LAMBDA.read(text), await source.schema()];
  const index = indexes.get(source) ?? new ValueIndex(source);
  indexes.set(source, index);
  const valueMatches = new Map<string, ValueMatch[]>();
  for (const { label } of nodesOf(form).filter(
    ({ children, label }) => children.length === 0 && !/^[$\d-]/.test(label),
  )) {
    const { name } = LAMBDA.symbol(label);
    valueMatches.set(name, await columnsHolding(name, index));
  }
  try {
    if (isRequest(form))
      return (
        await translate(form, source, { schema: withOlderColumns(schema, readViews(olderViews).views), valueMatches })
      ).tree;
    return printQuery(await queryFromSql(sqlOf(form, schema, valueMatches, olderViews), source));
  } catch (error) {
    if (error instanceof InputError) refuse(error.problem);
    throw error;
  }
}
