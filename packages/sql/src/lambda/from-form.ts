// Reads a lambda-calculus form as a `Question`.
import { InputError } from "@espalier/io";
import { type Notation, type Operator, operandsOf, operatorOf, type Term } from "@espalier/lf";
import type { Catalog } from "@espalier/schema";
import type { Tree } from "@espalier/trees";
import { builtInOf } from "./built-ins.ts";
import {
  type Aggregate,
  type Expression,
  equality,
  type Formula,
  type Question,
  type Selection,
  type Things,
  variable,
} from "./question.ts";

const SYNONYMS = new Map(Object.entries({ equals: "=", "==": "=", "<>": "!=" }));
const TRUE: Formula = { kind: "and", parts: [] };

/** Converts a lambda-calculus form to a `Question`. The catalog distinguishes a function from a yes-or-no question. */
export function questionOf(form: Tree, notation: Notation, catalog?: Catalog): Question {
  if (notation.spec.name !== "lambda") {
    throw new InputError(`forms in the ${notation.spec.name} notation cannot be answered.`, {
      remedy: "Write the examples in lambda calculus, or leave out the database.",
    });
  }
  return new FormReader(notation, catalog).question(notation.analyse(form));
}

class FormReader {
  /** In `(argmax (lambda $0 ...) (lambda $1 KEY))`, `$1` is an alias of `$0`. */
  readonly #aliases = new Map<number, number>();
  #madeUp = 0;

  constructor(
    private readonly notation: Notation,
    private readonly catalog: Catalog | undefined,
  ) {}

  question(term: Term): Question {
    if (this.#isFormula(term)) return { kind: "whether", formula: this.#formula(term) };
    if (this.#head(term) !== "row") return this.#expression(term);
    const columns = term.children.map((child) => this.#value(child));
    return { kind: "selection", variables: [], where: TRUE, columns, singular: true };
  }

  #isFormula(term: Term): boolean {
    const head = this.#head(term);
    if (term.role === "and" || term.role === "or" || term.role === "not" || this.#kind(term) === "quantifier")
      return true;
    if (term.role !== "predicate" || head === "row" || this.#isOperator(term)) return false;
    const arity = term.children.length;
    const type = this.notation.symbol(term.label).type;
    if (type !== undefined) return /(?:^|,)t>*$/.test(type);
    if (this.catalog?.find(head, arity + 1)) return false;
    return arity > 1 || this.catalog?.find(head, arity) !== undefined;
  }

  #formula(term: Term): Formula {
    const head = this.#head(term);
    const parts = () => term.children.map((child) => this.#formula(child));
    if (term.role === "and" || term.role === "or") return { kind: term.role, parts: parts() };
    if (term.role === "not") return { kind: "not", part: { kind: "and", parts: parts() } };
    if (head === "implies" && term.children.length === 2) {
      const [premise, conclusion] = parts();
      return { kind: "not", part: { kind: "and", parts: [premise, { kind: "not", part: conclusion }] } };
    }
    if (this.#kind(term) === "quantifier") {
      const { things, rest } = this.#things(term, operandsOf(term));
      if (rest.length > 0) throw this.#refuse(term, "has more than one condition", 'Join them with "and".');
      if (head === "exists") return { kind: "exists", ...things };
      const where = things.where.kind === "not" ? things.where.part : ({ kind: "not", part: things.where } as const);
      return { kind: "not", part: { kind: "exists", ...things, where } };
    }
    if (term.role !== "predicate" || this.#isOperator(term)) {
      throw this.#refuse(term, "stands where a condition should", "Compare it with something, or apply a predicate.");
    }
    const args = term.children.map((child) => this.#value(child));
    return { kind: "atom", predicate: SYNONYMS.get(head) ?? head, args };
  }

  /** Reads an expression that is nested in another, and so must have just one column. */
  #value(term: Term): Expression {
    const expression = this.#expression(term);
    if (expression.kind !== "selection" || expression.columns.length === 1) return expression;
    throw this.#refuse(term, "has several columns, but stands for one value", "Ask for columns at the top of a form.");
  }

  #expression(term: Term): Expression {
    if (term.unbound) throw this.#refuse(term, "has no binder", 'Bind it with "lambda" or "exists".');
    if (term.variable !== undefined) return variable(this.#aliases.get(term.variable) ?? term.variable);
    if (term.role === "constant") return { kind: "constant", label: term.label, ...this.notation.symbol(term.label) };
    const head = this.#head(term);
    if (this.#isOperator(term)) return this.#kind(term) === "total" ? this.#total(term) : this.#selection(term);
    if (term.role === "binder" && this.#kind(term) !== "quantifier") {
      throw this.#refuse(term, "binds a variable in an unknown way", "Use one of the operators in docs/answers.md.");
    }
    if (term.role !== "predicate" || builtInOf(head, term.children.length, this.catalog)) {
      throw this.#refuse(term, "stands where a value should", "Move it into the condition of a binder.");
    }
    return { kind: "apply", predicate: head, args: term.children.map((child) => this.#value(child)) };
  }

  #total(term: Term): Aggregate {
    const total = this.#head(term) as Aggregate["total"];
    const { things, rest } = this.#things(term, operandsOf(term));
    if (rest.length > (total === "count" ? 0 : 1)) throw this.#refuse(term, "has too many parts", "Remove the last.");
    const [id] = things.variables;
    if (rest.length === 1) return { kind: "total", total, ...things, of: this.#measure(rest[0], id) };
    // In `(sum $0 (exists $1 ...))` the sum runs over the `$1`, so that two with an equal value both count.
    let { variables, where } = things;
    while (total !== "count" && where.kind === "exists") {
      variables = [...variables, ...where.variables];
      where = where.where;
    }
    return { kind: "total", total, variables, where, of: variable(id) };
  }

  #selection(term: Term): Selection {
    const head = this.#head(term);
    const { order, singular, counted } = operatorOf(term, this.notation) as Operator;
    const operands = operandsOf(term);
    // `(select $0 (select $1 BODY COLUMN...))` selects pairs, and its columns may use both variables.
    const [inner] = operands;
    if (head === "select" && term.role === "binder" && operands.length === 1 && this.#isSelection(inner)) {
      const selection = this.#selection(inner);
      return { ...selection, variables: [term.children[0].variable as number, ...selection.variables] };
    }
    const limit = counted ? this.#limit(term, operands.shift()) : singular && 1;
    const { things, rest } = this.#things(term, operands);
    const measures = rest.map((measure) => this.#measure(measure, things.variables[0]));
    const key = order && measures.shift();
    if (order && !key) throw this.#refuse(term, "has nothing to order by", "Add a function of its variable.");
    return {
      kind: "selection",
      ...things,
      order: key && { key, descending: order === "descending", limit },
      columns: measures.length > 0 ? measures : things.variables.map(variable),
      singular: limit === 1,
    };
  }

  #limit(operator: Term, count: Term | undefined): number {
    const limit = count?.role === "constant" ? Number(this.notation.symbol(count.label).name) : Number.NaN;
    if (Number.isSafeInteger(limit) && limit > 0) return limit;
    throw this.#refuse(operator, "does not say how many", "Put a whole number before its condition.");
  }

  /** Reads both `(count $0 BODY)` and `(count (lambda $0:e BODY))`; `rest` is what follows the body. */
  #things(operator: Term, [first, ...rest]: readonly Term[]): { things: Things; rest: Term[] } {
    if (!first) throw this.#refuse(operator, "has no condition", "Say what its variable ranges over.");
    if (operator.role === "binder") {
      const id = operator.children[0].variable as number;
      const inner = this.#isLambda(first) ? this.#things(first, operandsOf(first)).things : undefined;
      const things = { variables: [id, ...(inner?.variables ?? [])], where: inner?.where ?? this.#formula(first) };
      return { things, rest };
    }
    if (this.#isLambda(first)) return { things: this.#things(first, operandsOf(first)).things, rest };
    const id = this.#newVariable();
    return { things: { variables: [id], where: equality(variable(id), this.#value(first)) }, rest };
  }

  #measure(term: Term, id: number): Expression {
    if (!this.#isLambda(term) || this.#isFormula(operandsOf(term)[0])) return this.#value(term);
    this.#aliases.set(term.children[0].variable as number, id);
    return this.#value(operandsOf(term)[0]);
  }

  #isOperator(term: Term): boolean {
    const [head, kind] = [this.#head(term), this.#kind(term)];
    if (kind === undefined || kind === "quantifier") return false;
    // A user's own predicate may be called "top" or "count".
    const arity = term.children.length;
    const isOwn = this.catalog?.find(head, arity) ?? this.catalog?.find(head, arity + 1);
    return term.role === "binder" || !isOwn || term.children.some((child) => this.#isLambda(child));
  }

  #isSelection(term: Term): boolean {
    return term.role === "binder" && this.#kind(term) === "selection";
  }

  #isLambda(term: Term): boolean {
    return term.role === "binder" && this.#kind(term) === "lambda";
  }

  #kind(term: Term): Operator["kind"] | undefined {
    return operatorOf(term, this.notation)?.kind;
  }

  #head(term: Term): string {
    return this.notation.symbol(term.label).name;
  }

  /** New variables get negative ids, which no variable of the form has. */
  #newVariable(): number {
    return --this.#madeUp;
  }

  #refuse(term: Term, problem: string, remedy: string): InputError {
    return new InputError(`"${term.label}" ${problem}.`, { excerpt: this.notation.print(term.node), remedy });
  }
}
