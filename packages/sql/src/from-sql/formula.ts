// Reads a measure's formula: `quantity × products.price` becomes `(* order_items.quantity products.price)`.
import { InputError } from "@espalier/io";
import { findNamed, type Schema } from "@espalier/schema";
import type { Node } from "sql-parser-cst";
import { columnNamed, tableNamed } from "../tree/names.ts";
import type { Expression } from "../tree/query.ts";
import { expressionOf, type Naming } from "./names.ts";
import { nameOf } from "./scope.ts";
import { parseSelect } from "./syntax.ts";
import { Fidelity, type Instance, mapLeaves, rowOf, type Term, Untranslatable, untranslatable } from "./terms.ts";
import { type Context, termOf } from "./values.ts";

const QUOTED_OR_SIGN = /'[^']*'|"[^"]*"|`[^`]*`|[×÷−]/g;
const SIGNS: Readonly<Record<string, string>> = { "×": "*", "÷": "/", "−": "-" };

/** Names each instance by its table alone, and leaves the join path to the planner. */
const BY_TABLE: Naming = {
  reference: ({ table }) => ({ kind: "reference", table: table.name }),
  inside: () => BY_TABLE,
  related: (rows) => BY_TABLE.reference(rows),
};

/**
 * Parses a measure's SQL formula as an expression. A name is a column or a measure of `table`, unless it is written as
 * `other_table.column`. Division is never integer division.
 */
export function expressionFromSql(formula: string, table: string, schema: Schema): Expression {
  const instanceOf = (name: string): Instance => {
    const found = tableNamed(schema, name);
    return { id: schema.tables.indexOf(found), table: found, links: [] };
  };
  const column = (node: Node): Term => {
    const instance = instanceOf(node.type === "member_expr" ? (nameOf(node.object) ?? "") : table);
    const last = node.type === "member_expr" ? node.property : node;
    const name = last.type === "identifier" ? last.name : "*";
    const measure = !findNamed(instance.table.columns, name) && findNamed(instance.table.measures, name);
    const amount = { type: "number", stored: "real", format: { kind: "plain" }, isRequired: false } as const;
    return { kind: "field", instance, column: measure ? { ...measure, ...amount } : columnNamed(instance.table, name) };
  };
  const noSubquery = () => untranslatable("a subquery");
  const translation = { schema, fidelity: Fidelity.exact, hasSuperlatives: false, dividesReally: true, steps: 0 };
  const context: Context = {
    translation,
    select: 0,
    column,
    scalar: noSubquery,
    exists: noSubquery,
    isAmong: noSubquery,
  };
  const overOwnRows = (leaf: Term): Term => {
    const rows = instanceOf(table);
    return leaf.kind === "aggregate" ? { ...leaf, select: undefined, rows, value: leaf.value ?? rowOf(rows) } : leaf;
  };
  try {
    return expressionOf(mapLeaves(termOf(syntaxOf(formula, schema), context), overOwnRows), BY_TABLE);
  } catch (error) {
    if (error instanceof InputError) throw error.at({ line: undefined, column: undefined, excerpt: formula });
    if (!(error instanceof Untranslatable)) throw error;
    throw new InputError(`a measure cannot hold ${error.message}.`, {
      excerpt: formula,
      remedy: "Use columns, numbers, arithmetic and aggregates, or compute it in a view.",
    });
  }
}

function syntaxOf(formula: string, schema: Schema): Node {
  const { select } = parseSelect(`SELECT ${formula.replace(QUOTED_OR_SIGN, (text) => SIGNS[text] ?? text)}`, schema);
  const [clause, other] = select.type === "select_stmt" ? select.clauses : [];
  const [value, second] = (clause?.type === "select_clause" && !clause.modifiers.length && clause.columns?.items) || [];
  return value && !other && !second && value.type !== "alias" ? value : untranslatable("anything but one expression");
}
