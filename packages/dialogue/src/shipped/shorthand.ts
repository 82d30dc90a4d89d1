// Spells out the two shorthands that the parser writes.
//   (show orders.*)       ->  every column of orders
//   (previous customers)  ->  (in customers (query (show customers) ...the last query's other clauses))
import { InputError } from "@espalier/io";
import { leaf, type Tree } from "@espalier/lf";
import type { Schema } from "@espalier/schema";
import { printValue } from "@espalier/sql";

export const nameOf = (table: string, column?: string): string => printValue({ kind: "reference", table, column });

/** The last query, changed to show only `value`, for use as a subquery. */
function showing(last: Tree, value: Tree): Tree {
  if (last.label === "sql") {
    throw new InputError("the last answer came from your own SQL.", { remedy: "Ask the question in full." });
  }
  if (last.label !== "query") return { ...last, children: last.children.map((side) => showing(side, value)) };
  const isCut = last.children.some(({ label }) => label === "limit" || label === "offset");
  const kept = last.children.filter(({ label }) => label !== "show" && (label !== "order" || isCut));
  return { ...last, children: [{ label: "show", children: [value] }, ...kept] };
}

export function withPrevious(form: Tree, last: Tree | undefined): Tree {
  if (form.label !== "previous" || form.children.length !== 1) {
    return { label: form.label, children: form.children.map((child) => withPrevious(child, last)) };
  }
  if (!last) throw new InputError("there is no earlier answer to refer to.", { remedy: "Ask the question in full." });
  return { label: "in", children: [form.children[0], showing(last, form.children[0])] };
}

export function withAllColumns(form: Tree, { tables }: Pick<Schema, "tables">): Tree {
  const children = form.children.flatMap((child) => {
    const table = child.label.endsWith(".*")
      ? tables.find(({ name }) => child.label === `${nameOf(name)}.*`)
      : undefined;
    return table?.columns.map((column) => leaf(nameOf(table.name, column.name))) ?? withAllColumns(child, { tables });
  });
  return { label: form.label, children };
}

/** Collapses a list of all a table's columns to `table.*`. It is the reverse of `withAllColumns`. */
export function withStars(form: Tree, { tables }: Pick<Schema, "tables">): Tree {
  const children = form.children.map((child) => withStars(child, { tables }));
  for (const { name, columns } of form.label === "show" ? tables : []) {
    const isWholeFrom = (start: number) =>
      columns.every((column, at) => children[start + at]?.label === nameOf(name, column.name));
    const start = columns.length > 1 ? children.findIndex((_, at) => isWholeFrom(at)) : -1;
    if (start >= 0) children.splice(start, columns.length, leaf(`${nameOf(name)}.*`));
  }
  return { label: form.label, children };
}

export const spelledOut = (form: Tree, schema: Schema, last?: Tree) => withAllColumns(withPrevious(form, last), schema);
