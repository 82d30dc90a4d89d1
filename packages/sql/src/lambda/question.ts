// The syntax tree of a lambda-calculus question, which is the same for every variant of the notation.

export interface Constant {
  readonly kind: "constant";
  /** The constant as the form writes it, such as `texas:s`. */
  readonly label: string;
  readonly name: string;
  readonly type?: string;
}

export interface Variable {
  readonly kind: "variable";
  readonly id: number;
}

export interface Application {
  readonly kind: "apply";
  readonly predicate: string;
  readonly args: readonly Expression[];
}

/** The distinct values of `variables` that satisfy `where`. */
export interface Things {
  readonly variables: readonly number[];
  readonly where: Formula;
}

export interface Aggregate extends Things {
  readonly kind: "total";
  readonly total: "count" | "sum" | "avg" | "min" | "max";
  readonly of: Expression;
}

export interface Order {
  readonly key: Expression;
  readonly descending: boolean;
  /** How many results to keep. Any that tie with the last are kept too. */
  readonly limit?: number;
}

export interface Selection extends Things {
  readonly kind: "selection";
  readonly order?: Order;
  readonly columns: readonly Expression[];
  /** Whether the form expects one result, as `the` and `argmax` do. The answer still has every match. */
  readonly singular: boolean;
}

/** An expression denotes any number of values, and an atom holds when it holds of one of them. */
export type Expression = Constant | Variable | Application | Aggregate | Selection;

export interface Atom {
  readonly kind: "atom";
  readonly predicate: string;
  readonly args: readonly Expression[];
}

export type Formula =
  | Atom
  | { readonly kind: "and" | "or"; readonly parts: readonly Formula[] }
  | { readonly kind: "not"; readonly part: Formula }
  | ({ readonly kind: "exists" } & Things);

export type Question = Expression | { readonly kind: "whether"; readonly formula: Formula };

export type Part = Expression | Formula;

export const variable = (id: number): Variable => ({ kind: "variable", id });

export const equality = (left: Expression, right: Expression): Atom => ({
  kind: "atom",
  predicate: "=",
  args: [left, right],
});

export const isVariable = (part: Part, id: number) => part.kind === "variable" && part.id === id;

export function conjunctsOf(formula: Formula): Formula[] {
  return formula.kind === "and" ? formula.parts.flatMap(conjunctsOf) : [formula];
}

export function childrenOf(part: Part): readonly Part[] {
  switch (part.kind) {
    case "constant":
    case "variable":
      return [];
    case "apply":
    case "atom":
      return part.args;
    case "and":
    case "or":
      return part.parts;
    case "not":
      return [part.part];
    case "exists":
      return [part.where];
    case "total":
      return [part.where, part.of];
    case "selection":
      return [part.where, ...(part.order ? [part.order.key] : []), ...part.columns];
  }
}

/** The part and everything inside it. */
export function partsOf(part: Part): Part[] {
  return [part, ...childrenOf(part).flatMap(partsOf)];
}

export function freeVariables(part: Part): number[] {
  if (part.kind === "variable") return [part.id];
  const bound = "variables" in part ? part.variables : [];
  return [...new Set(childrenOf(part).flatMap(freeVariables))].filter((id) => !bound.includes(id));
}
