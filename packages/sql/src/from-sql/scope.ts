// What the names in a SELECT stand for.
import type { CommonTableExpr, Node } from "sql-parser-cst";
import { fieldOf } from "./joins.ts";
import { allPartsOf, countWork, type Instance, type Term, type Translation, untranslatable } from "./terms.ts";

/** A table or subquery of a FROM clause. Names are in lower case. */
export interface Relation {
  readonly name?: string;
  readonly columns: readonly Output[];
}

export interface Output {
  readonly name?: string;
  /** The column's value. Undefined for a subquery's column that a query tree cannot express. */
  readonly value?: Term;
  /** Set for the second of two columns that USING merges. */
  isMerged?: boolean;
}

export interface Scope {
  readonly translation: Translation;
  readonly outer?: Scope;
  readonly relations: readonly Relation[];
  readonly instances: readonly Instance[];
  /** Each common table expression, with the scope in which it was written. */
  readonly ctes: ReadonlyMap<string, { readonly cte: CommonTableExpr; readonly scope: Scope }>;
}

export const emptyScope = (translation: Translation): Scope => ({
  translation,
  relations: [],
  instances: [],
  ctes: new Map(),
});

export const relationOf = (instance: Instance, name: string): Relation => ({
  name: name.toLowerCase(),
  columns: instance.table.columns.map(({ name }) => ({ name: name.toLowerCase(), value: fieldOf(instance, name) })),
});

/** The last part of a name such as `shop.orders`, in lower case. */
export function nameOf(node: Node): string | undefined {
  if (node.type === "member_expr") return nameOf(node.property);
  return node.type === "identifier" ? node.name.toLowerCase() : undefined;
}

function outputsOf(node: Node, { relations }: Scope): Output[] {
  if (node.type !== "member_expr") return relations.flatMap(({ columns }) => columns.filter((one) => !one.isMerged));
  return relations.filter(({ name }) => name === nameOf(node.object)).flatMap(({ columns }) => columns);
}

/** The columns of `*` or `orders.*`, if the node is one of those. */
export const starOf = (node: Node, scope: Scope): Output[] | undefined =>
  (node.type === "member_expr" ? node.property : node).type === "all_columns" ? outputsOf(node, scope) : undefined;

/** Resolves a column name in this SELECT's own FROM clause, ignoring outer queries. */
export function columnIn(node: Node, scope: Scope): Term | undefined {
  const wanted = nameOf(node);
  const [found, second] = outputsOf(node, scope).filter(({ name }) => name !== undefined && name === wanted);
  if (second) untranslatable(`the name ${wanted}, which stands for two columns`);
  countWork(scope.translation, allPartsOf(found?.value).length);
  return found && (found.value ?? untranslatable("a column of this subquery"));
}

export function outerColumn(node: Node, { outer }: Scope): Term {
  return outer ? (columnIn(node, outer) ?? outerColumn(node, outer)) : untranslatable(`the name ${nameOf(node)}`);
}
