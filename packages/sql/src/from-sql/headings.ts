// Names the columns of a SELECT as its author did.
//   SELECT o.total, rank() OVER w AS place, max(freight) FROM ...  ->  total, place, max(freight)
import type { Schema } from "@espalier/schema";
import type { Node } from "sql-parser-cst";
import { tableNamed } from "./guard.ts";
import { descendantsOf, parseSelect, unbracketed } from "./syntax.ts";

/** The column headings of a SELECT. Undefined if a `*` covers more than one table or subquery. */
export function headingsOf(text: string, schema: Schema): string[] | undefined {
  const { sql, select } = parseSelect(text, schema);
  const ctes = descendantsOf(select).filter((node) => node.type === "common_table_expr");

  function ofRows(written: Node | undefined): string[] | undefined {
    const node = written && unbracketed(written);
    switch (node?.type) {
      case "compound_select_stmt":
        return ofRows(node.left);
      case "select_stmt": {
        const items = node.clauses.find((clause) => clause.type === "select_clause")?.columns?.items;
        const from = node.clauses.find((clause) => clause.type === "from_clause")?.expr;
        const headings = items?.flatMap((item) => ofItem(item, from));
        return headings?.every((heading) => heading !== undefined) ? headings : undefined;
      }
      case "alias":
        return node.columnAliases ? undefined : ofRows(node.expr);
      case "identifier":
      case "member_expr": {
        const at = ctes.findIndex(
          ({ table }) => node.type === "identifier" && table.name.toLowerCase() === node.name.toLowerCase(),
        );
        if (at < 0) return tableNamed(node, schema)?.columns.map(({ name }) => name);
        // Remove a common table expression once it is followed, since it may refer to itself.
        const [{ columns, expr }] = ctes.splice(at, 1);
        return columns ? columns.expr.items.map(({ name }) => name) : ofRows(expr);
      }
      default:
        return undefined;
    }
  }

  function ofItem(item: Node, from: Node | undefined): string | string[] | undefined {
    const last = item.type === "alias" ? item.alias : item.type === "member_expr" ? item.property : item;
    if (last.type === "all_columns") return ofRows(from);
    return last.type === "identifier" ? last.name : sql.slice(...(item.range ?? []));
  }

  return ofRows(select);
}
