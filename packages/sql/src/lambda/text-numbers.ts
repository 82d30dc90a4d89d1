// Finds the expressions that a form ranks, compares or aggregates, and whose numbers are stored as text.
//   (argmax $0 (part $0) (size $0)), with the sizes "9" and "12"  ->  (size $0)
import { type Catalog, type Database, hasNumbersAsText } from "@espalier/schema";
import { builtInOf } from "./built-ins.ts";
import { assertedParts } from "./kinds.ts";
import { type Expression, isVariable, type Part, partsOf, type Question } from "./question.ts";

type ViewColumn = readonly [relation: string, column: string];

/** What is known of each database's columns, until its data changes. */
const known = new WeakMap<Database, { readonly version?: string; readonly columns: Map<string, boolean> }>();

export async function textNumbersIn(question: Question, database: Database, version?: string) {
  const { catalog } = database;
  const cached = known.get(database);
  const columns = version !== undefined && cached?.version === version ? cached.columns : new Map<string, boolean>();
  known.set(database, { version, columns });

  const parts = partsOf(question.kind === "whether" ? question.formula : question);
  const found = new Set<Expression>();
  for (const expression of parts.flatMap((part) => amountsIn(part, catalog))) {
    for (const origin of originsOf(expression, parts, catalog)) {
      const id = JSON.stringify(origin);
      if (!columns.has(id)) columns.set(id, await hasNumbersAsText(database, ...origin));
      if (columns.get(id)) found.add(expression);
    }
  }
  return found;
}

/** The expressions whose size matters to a part. */
function amountsIn(part: Part, catalog: Catalog): readonly Expression[] {
  if (part.kind === "selection") return part.order ? [part.order.key] : [];
  if (part.kind === "total") return part.total === "count" ? [] : [part.of];
  return part.kind === "atom" && builtInOf(part.predicate, part.args.length, catalog)?.isOrdering ? part.args : [];
}

/** The columns that an expression takes its values from. `parts` are those of the whole question. */
function originsOf(expression: Expression, parts: readonly Part[], catalog: Catalog): ViewColumn[] {
  const seen = new Set<number>();
  const columnOf = (predicate: string, width: number, index: number): ViewColumn[] => {
    const relation = catalog.find(predicate, width);
    return relation ? [[relation.name, relation.columns[index]]] : [];
  };
  const visit = (value: Expression): ViewColumn[] => {
    if (value.kind === "apply") return columnOf(value.predicate, value.args.length + 1, value.args.length);
    if (value.kind === "selection") return visit(value.columns[0]);
    if (value.kind === "total") return value.total === "min" || value.total === "max" ? visit(value.of) : [];
    if (value.kind === "constant" || seen.has(value.id)) return [];
    seen.add(value.id);
    const binders = parts.filter((part) => "variables" in part && part.variables.includes(value.id));
    return binders.flatMap(assertedParts).flatMap((part) => {
      if (part.kind !== "atom" && part.kind !== "apply") return [];
      const index = part.args.findIndex((arg) => isVariable(arg, value.id));
      if (index < 0) return [];
      if (part.predicate === "=") return visit(part.args[1 - index]);
      return columnOf(part.predicate, part.args.length + Number(part.kind === "apply"), index);
    });
  };
  return visit(expression);
}
