// Finds the text columns whose values a query tree would convert to numbers or dates, but raw SQL reads as stored.
//   SELECT sum(total) FROM orders, where a total is "$9.00"  ->  orders.total
import { type ColumnName, findNamed, type Schema } from "@espalier/schema";
import { tableNamed } from "./guard.ts";
import { descendantsOf, parseSelect } from "./syntax.ts";

/**
 * Lists the columns that the SQL reads unconverted. It matches by name alone, so it may also report a column of the
 * same name in another of the query's tables.
 */
export function unconvertedColumns(text: string, schema: Schema): ColumnName[] {
  const nodes = descendantsOf(parseSelect(text, schema).select);
  const names = nodes.filter((node) => node.type === "identifier");
  return [...new Set(nodes.flatMap((node) => tableNamed(node, schema) ?? []))].flatMap(({ name: table, columns }) =>
    columns
      .filter(({ stored, format }) => stored === "text" && (format.kind === "number" || format.kind === "date"))
      .filter(({ name }) => findNamed(names, name))
      .map(({ name: column }) => ({ table, column })),
  );
}
