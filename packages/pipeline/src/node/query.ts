// Runs a query tree or a user's SQL on a source, with no parser.

import type { Turn } from "@espalier/dialogue";
import { isQueryTree, openDescribedSource, type SourceFiles } from "@espalier/dialogue/node";
import { answerQuery, printQuery, readQuery } from "@espalier/sql";

export type QueryResult = Pick<Turn, "form" | "reading" | "sql" | "parameters" | "columns" | "answer" | "notes">;

/**
 * Runs a query tree or SQL. For SQL, the result's `form` is the equivalent query tree. Its notes include anything that
 * was left out when reading table files.
 */
export async function runQuery(location: string, text: string, files: SourceFiles = {}): Promise<QueryResult> {
  const source = await openDescribedSource(location, files);
  try {
    const query = isQueryTree(text)
      ? readQuery(text)
      : await (await import("@espalier/sql/from-sql")).queryFromSql(text, source);
    const { reading, sql, parameters, columns, rows, notes } = await answerQuery(query, source);
    const all = [...(source.notes?.() ?? []), ...notes];
    return { form: printQuery(query), reading, sql, parameters, columns, answer: rows, notes: all };
  } finally {
    await source.close();
  }
}
