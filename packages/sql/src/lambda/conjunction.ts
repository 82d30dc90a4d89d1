// Compiles a formula: each predicate becomes a join, and each comparison, negation or `or` a condition.
import { InputError } from "@espalier/io";
import type { Catalog, Relation, Value } from "@espalier/schema";
import { Block, isIndexed, once, type Subquery } from "./block.ts";
import { type BuiltIn, builtInOf, type Operand } from "./built-ins.ts";
import {
  type Aggregate,
  type Atom,
  type Constant,
  conjunctsOf,
  type Expression,
  type Formula,
  freeVariables,
  isVariable,
  type Selection,
  type Variable,
  variable,
} from "./question.ts";
import { onlyRelates, restricts, suitsOnePass } from "./restriction.ts";

/** The compiler state and services that all SELECTs of one statement share. */
export interface Statement {
  readonly catalog: Catalog;
  constantValue(constant: Constant): Value;
  /** Returns the name of the SQL parameter for a value, adding the parameter if it is new. */
  bind(value: Value): string;
  newVariable(): Variable;
  /** The SQL by which to rank or compare an expression, given that of its stored value. */
  amount(expression: Expression, sql: string): string;
  total(total: Aggregate, outer: Block): string;
  members(selection: Selection, outer: Block): Subquery;
}

type Simple = Variable | Constant;

/** A predicate that has a table or view, applied to its arguments. */
interface Fact {
  readonly relation: Relation;
  readonly args: readonly Simple[];
}

/**
 * A condition that can be written only once the variables in `needs` are bound. `generate` tries to bind those that no
 * table did.
 */
interface Goal {
  readonly needs: readonly number[];
  test(): string;
  generate?(missing: readonly number[]): boolean;
}

/** Turns a formula into the joins and conditions of one block. */
export class Conjunction {
  readonly block: Block;
  #goals: Goal[] = [];
  readonly #facts = new Set<Fact>();
  readonly #equalities: (readonly Simple[])[] = [];

  constructor(
    private readonly statement: Statement,
    outer?: Block,
  ) {
    this.block = new Block(outer);
  }

  /** Adds a formula to the block, and returns each result's SQL. A row in which a result has no value is dropped. */
  solve(formula: Formula, results: readonly Expression[] = []): string[] {
    this.#add(formula);
    const simple = results.map((result) => this.#simplify(result));
    this.#joinFacts();
    while (this.#goals.length > 0) {
      const waiting = this.#goals.filter((goal) => this.#missing(goal.needs).length > 0);
      for (const goal of this.#goals) if (!waiting.includes(goal)) this.block.require(goal.test());
      const generator = waiting.find((goal) => goal.generate?.(this.#missing(goal.needs)));
      if (waiting.length > 0 && !generator) throw unrestricted();
      this.#goals = waiting.filter((goal) => goal !== generator);
    }
    return simple.map((result) => this.#sql(result));
  }

  #add(formula: Formula): void {
    for (const conjunct of conjunctsOf(formula)) {
      if (conjunct.kind === "exists") this.#add(conjunct.where);
      else if (conjunct.kind === "atom") this.#addAtom(conjunct);
      else if (conjunct.kind !== "not") this.#addDisjunction(conjunct);
      else this.#goals.push({ needs: freeVariables(conjunct), test: () => `NOT ${this.#exists(conjunct.part)}` });
    }
  }

  #addAtom({ predicate, args }: Atom): void {
    const builtIn = builtInOf(predicate, args.length, this.statement.catalog);
    const [left, right] = args[0]?.kind === "selection" ? args.toReversed() : args;
    if (predicate === "=" && builtIn && right.kind === "selection") this.#addMembership(this.#simplify(left), right);
    else {
      const simple = args.map((arg) => this.#simplify(arg));
      if (builtIn) this.#addBuiltIn(builtIn, args, simple, predicate === "=");
      else this.#addRelation(predicate, simple);
    }
  }

  #addRelation(predicate: string, args: readonly Simple[]): void {
    this.#facts.add({ relation: this.statement.catalog.get(predicate, args.length), args });
  }

  /**
   * Joins the predicates' tables. Those reached from outer variables go first, because a subquery runs once for each
   * outer value. SQLite orders the rest.
   */
  #joinFacts(): void {
    const isBound = (arg: Simple) => arg.kind === "variable" && this.block.lookUp(arg.id) !== undefined;
    const isKnown = (arg: Simple) =>
      isBound(arg) ||
      (arg.kind === "variable" &&
        this.#equalities.some((sides) => sides.some(isBound) && sides.some((side) => isVariable(side, arg.id))));
    const keysOf = ({ args }: Fact) => args.flatMap((arg, at) => (isKnown(arg) ? at : []));
    for (;;) {
      const reached = [...this.#facts].filter((fact) => keysOf(fact).length > 0);
      const next = reached.find((fact) => keysOf(fact).some((key) => isIndexed(fact.relation, key))) ?? reached[0];
      if (!next) break;
      this.#facts.delete(next);
      this.#match(next.args, this.block.joinBy(next.relation, keysOf(next)));
    }
    for (const { relation, args } of this.#facts) this.#match(args, this.block.join(relation));
  }

  #match(args: readonly Simple[], columns: readonly string[]): void {
    args.forEach((arg, index) => {
      const column = columns[index];
      if (arg.kind === "variable" && this.block.lookUp(arg.id) === undefined) {
        this.block.bind(arg.id, column, index > 0);
        // A predicate does not hold of a row with a NULL argument.
        this.block.require(`${column} IS NOT NULL`);
      } else this.block.require(`${column} = ${this.#sql(arg)}`);
    });
  }

  #addBuiltIn(builtIn: BuiltIn, written: readonly Expression[], args: readonly Simple[], isEquality: boolean): void {
    if (isEquality) this.#equalities.push(args);
    const operand = (arg: Simple, at: number): Operand => ({
      sql: () => (builtIn.isOrdering ? this.statement.amount(written[at], this.#sql(arg)) : this.#sql(arg)),
      value: arg.kind === "constant" ? this.statement.constantValue(arg) : undefined,
    });
    this.#goals.push({
      needs: args.flatMap(freeVariables),
      test: () => builtIn.condition(args.map(operand), (value) => this.statement.bind(value)),
      generate: (missing) => {
        const known = args.find((arg) => !isVariable(arg, missing[0]));
        if (!isEquality || missing.length > 1 || !known) return false;
        this.block.bind(missing[0], this.#sql(known), known.kind === "variable" && this.block.repeats(known.id));
        return true;
      },
    });
  }

  #addMembership(member: Simple, selection: Selection): void {
    const inputs = freeVariables(selection);
    const members = () => this.statement.members(selection, this.block);
    this.#goals.push({
      needs: [...freeVariables(member), ...inputs],
      test: () => `${this.#sql(member)} IN (${members()})`,
      generate: (missing) => {
        if (this.#missing(inputs).length > 0) return false;
        this.#joinGenerator(members(), missing, inputs);
        return true;
      },
    });
  }

  #addDisjunction(disjunction: Formula & { readonly parts: readonly Formula[] }): void {
    const needs = freeVariables(disjunction);
    const union = (ids: readonly number[], outer: Block) => {
      const branches = disjunction.parts.map((part) => {
        const branch = new Conjunction(this.statement, outer);
        return branch.block.selectDistinct(branch.solve(part, ids.map(variable)));
      });
      return branches.join(" UNION ");
    };
    const gives = (id: number) => restricts(disjunction, id, this.statement.catalog);
    this.#goals.push({
      needs,
      test: () => {
        // In an uncorrelated UNION, each branch can use its own index.
        const [id] = needs;
        const standsAlone = needs.length === 1 && this.block.owns(id) && gives(id);
        if (standsAlone) return `${this.block.lookUp(id)} IN (${union(needs, this.block.uncorrelated())})`;
        return `(${disjunction.parts.map((part) => this.#exists(part)).join(" OR ")})`;
      },
      generate: (missing) => {
        if (!missing.every(gives)) return false;
        this.#joinGenerator(union(missing, this.block), missing, needs);
        return true;
      },
    });
  }

  #joinGenerator(subquery: Subquery, outputs: readonly number[], inputs: readonly number[]): void {
    const columns = inputs.some((id) => this.block.owns(id))
      ? this.block.joinLateral(subquery, outputs.length)
      : this.block.joinSubquery(inputs.every((id) => outputs.includes(id)) ? once(subquery) : subquery, outputs.length);
    for (const [index, id] of outputs.entries()) this.block.bind(id, columns[index]);
  }

  /** Gives a compound expression a variable of its own. */
  #simplify(expression: Expression): Simple {
    if (expression.kind === "constant" || expression.kind === "variable") return expression;
    const result = this.statement.newVariable();
    if (expression.kind === "selection") this.#addMembership(result, expression);
    else if (expression.kind === "total") this.#addAggregate(result, expression);
    else this.#addRelation(expression.predicate, [...expression.args.map((arg) => this.#simplify(arg)), result]);
    return result;
  }

  #addAggregate(result: Variable, total: Aggregate): void {
    const sql = () => this.statement.total(total, this.block);
    this.#goals.push({
      needs: [result.id, ...freeVariables(total)],
      test: () => `${this.#sql(result)} = ${sql()}`,
      generate: (missing) => {
        if (missing.some((id) => id !== result.id)) return false;
        const value = sql();
        this.block.bind(result.id, value);
        if (total.total !== "count") this.block.require(`${value} IS NOT NULL`);
        return true;
      },
    });
  }

  /** Writes the test that a formula holds. It is never NULL, so that its negation keeps rows with missing values. */
  #exists(formula: Formula): string {
    const { catalog } = this.statement;
    const [id, ...others] = freeVariables(formula);
    if (
      id !== undefined &&
      others.length === 0 &&
      suitsOnePass(formula, id, this.block, catalog) &&
      onlyRelates(formula, id, catalog)
    ) {
      const all = new Conjunction(this.statement, this.block.uncorrelated());
      const [member] = all.solve(formula, [variable(id)]);
      return `(${this.block.lookUp(id)} IN (${all.block.select(member)}) IS TRUE)`;
    }
    const inner = new Conjunction(this.statement, this.block);
    inner.solve(formula);
    return `EXISTS (${inner.block.select("1")})`;
  }

  #sql(simple: Simple): string {
    if (simple.kind === "constant") return this.statement.bind(this.statement.constantValue(simple));
    const sql = this.block.lookUp(simple.id);
    if (sql === undefined) throw unrestricted();
    return sql;
  }

  #missing(ids: readonly number[]): number[] {
    return [...new Set(ids)].filter((id) => this.block.lookUp(id) === undefined);
  }
}

function unrestricted(): InputError {
  return new InputError("nothing in this form says what one of its variables ranges over.", {
    remedy: 'Apply a predicate to the variable, outside any "not".',
  });
}
