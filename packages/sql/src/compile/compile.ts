import type { Catalog, Query, Value } from "@espalier/schema";
import {
  type Constant,
  type Expression,
  equality,
  freeVariables,
  type Order,
  partsOf,
  type Question,
  type Selection,
  type Things,
  type Total,
  type Variable,
  variable,
} from "../question.ts";
import { Block, columnName, numbered, type Subquery } from "./block.ts";
import { Conjunction, type Statement } from "./conjunction.ts";
import { showName } from "./naming.ts";
import { hasIndex, restricts } from "./restriction.ts";

export interface CompileOptions {
  /** What the database calls a constant. */
  readonly constantValue?: (constant: Constant) => Value;
  /** Whether a thing shows as its name, where the views give it one. True by default. */
  readonly names?: boolean;
}

/** A constant's name, as a number where it is written as one and nothing would be lost, as in a code like `007`. */
export function plainValue({ label, name }: Pick<Constant, "label" | "name">): Value {
  const isNumber = label.startsWith(name) && /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(name);
  return isNumber && (/[.e]/i.test(name) || Number.isSafeInteger(Number(name))) ? Number(name) : name;
}

export function compile(question: Question, catalog: Catalog, options: CompileOptions = {}): Query {
  const compiler = new Compiler(catalog, options.constantValue ?? plainValue);
  const sql = compiler.question(question, options.names ?? true);
  return { sql, parameters: Object.fromEntries([...compiler.parameters].map(([value, name]) => [name, value])) };
}

class Compiler implements Statement {
  readonly parameters = new Map<Value, string>();
  readonly #root = new Block();
  #variables = 0;

  constructor(
    readonly catalog: Catalog,
    readonly constantValue: (constant: Constant) => Value,
  ) {}

  bind(value: Value): string {
    if (!this.parameters.has(value)) this.parameters.set(value, `p${this.parameters.size + 1}`);
    return `:${this.parameters.get(value)}`;
  }

  /** Fractions, which no variable of a question has. */
  newVariable(): Variable {
    return variable(++this.#variables + 0.5);
  }

  question(question: Question, names: boolean): string {
    if (question.kind === "whether") {
      const conjunction = new Conjunction(this, this.#root);
      conjunction.solve(question.formula);
      return `SELECT EXISTS (${conjunction.block.select("1")})`;
    }
    if (question.kind === "total") return `SELECT ${this.total(question, this.#root)}`;
    const selection = question.kind === "selection" ? question : this.#selectionOf(question);
    const { order, columns } = selection;
    const block = new Block(this.#root);
    const { results, things, key } = this.#rows(selection, block);
    const shown = results.map((sql, at) => (names ? showName(sql, columns[at], selection, this.catalog, block) : sql));
    // One row for each thing and its values, however often the views repeat them. DISTINCT would make SQLite copy
    // every view that is joined for a column.
    const repeatable = results.filter((_, at) => columns[at].kind === "apply" || columns[at].kind === "selection");
    const groups = [...things, ...repeatable].join(", ");
    const sql = block.select(shown.join(", "));
    if (!order) return repeatable.length > 0 ? `${sql} GROUP BY ${groups}` : sql;
    return `${sql} GROUP BY ${groups} ORDER BY ${order.descending ? `max(${key}) DESC` : `min(${key})`} NULLS LAST`;
  }

  total(total: Total, outer: Block): string {
    // One pass over all groups beats a pass for each, unless an index leads to a group's rows and each comes up once.
    const [group, ...others] = freeVariables(total);
    const isGrouped =
      group !== undefined &&
      others.length === 0 &&
      restricts(total.where, group, this.catalog) &&
      (outer.repeats(group) || !hasIndex(total.where, group, this.catalog));
    const conjunction = new Conjunction(this, isGrouped ? outer.blind() : outer);
    const groups = isGrouped ? [group] : [];
    const [value, ...rest] = conjunction.solve(total.where, [
      total.of,
      ...[...groups, ...total.variables].map(variable),
    ]);
    const rows = conjunction.block.selectDistinct([
      value,
      ...new Set(rest.filter((sql, at) => sql !== value || at < groups.length)),
    ]);
    if (!isGrouped) return `(SELECT ${total.total}(c0) FROM (${rows}))`;
    const byGroup = `SELECT ${total.total}(c0) AS c0, c1 FROM (${rows}) GROUP BY c1`;
    const [result] = outer.joinSubquery(byGroup, 2, ([, key]) => `${key} = ${outer.lookUp(group)}`);
    return total.total === "count" ? `coalesce(${result}, 0)` : result;
  }

  members(selection: Selection, outer: Block): Subquery {
    const block = new Block(outer);
    const [member] = this.#rows(selection, block).results;
    if (selection.columns[0].kind !== "variable") block.require(`${member} IS NOT NULL`);
    return block.select(`${member} AS c0`);
  }

  /** A function of several things gives a row for each, even where their values are equal. */
  #selectionOf(expression: Exclude<Expression, Selection | Total>): Selection {
    const args = expression.kind === "apply" ? expression.args : [];
    const [result, ...things] = [expression, ...args].map(() => this.newVariable());
    const parts = [
      ...args.map((arg, index) => equality(things[index], arg)),
      equality(result, expression.kind === "apply" ? { ...expression, args: things } : expression),
    ];
    const variables = [result, ...things].map(({ id }) => id);
    return { kind: "selection", variables, where: { kind: "and", parts }, columns: [result], singular: true };
  }

  /** Fills `block` with the chosen things and their columns. A thing stays when a column has no value for it. */
  #rows(selection: Selection, block: Block): { results: string[]; things: string[]; key: string } {
    const { variables, order, columns } = selection;
    const isRanked = order?.limit !== undefined;
    const chosen = isRanked ? this.#ranked(selection, order, block) : this.#distinct(selection, [], block);
    const joined = block.joinSubquery(chosen, variables.length + Number(isRanked));
    for (const [index, id] of variables.entries()) block.bind(id, joined[index]);
    const key = order && !isRanked ? this.#optional(order.key, block) : joined[variables.length];
    return {
      results: columns.map((column) => this.#optional(column, block)),
      things: joined.slice(0, variables.length),
      key,
    };
  }

  #distinct(
    things: Things,
    extra: readonly Expression[],
    outer: Block,
    test?: (columns: string[]) => string,
  ): Subquery {
    const conjunction = new Conjunction(this, outer);
    const columns = conjunction.solve(things.where, [...things.variables.map(variable), ...extra]);
    if (test) conjunction.block.require(test(columns));
    return conjunction.block.selectDistinct(columns.length > 0 ? columns : ["1"]);
  }

  #ranked(selection: Selection, { key, descending, limit }: Order, outer: Block): Subquery {
    const keyed = this.#distinct(selection, [key], outer);
    const keyColumn = columnName(selection.variables.length);
    const byKey = `ORDER BY ${keyColumn}${descending ? " DESC" : ""}`;
    const count = this.bind(limit as number);
    // A cut-off lets an index on the key spare the sort, but states the condition twice, which nesting would multiply.
    const isFlat = [selection.where, key]
      .flatMap(partsOf)
      .every(({ kind }) => kind !== "selection" && kind !== "total");
    if (isFlat) {
      const cutOff = `SELECT ${descending ? "min" : "max"}(${keyColumn}) FROM (${keyed} ${byKey} LIMIT ${count})`;
      const passes = (columns: string[]) => `unlikely(${columns.at(-1)} ${descending ? ">=" : "<="} (${cutOff}))`;
      return this.#distinct(selection, [key], outer, passes);
    }
    const columns = numbered(selection.variables.length + 1, columnName).join(", ");
    return `SELECT ${columns} FROM (SELECT *, rank() OVER (${byKey}) AS place FROM (${keyed})) WHERE place <= ${count}`;
  }

  /** The SQL of an expression, which is NULL where it has no value. */
  #optional(expression: Expression, block: Block): string {
    switch (expression.kind) {
      case "constant":
        return this.bind(this.constantValue(expression));
      case "variable":
        return block.lookUp(expression.id) as string;
      case "total":
        return this.total(expression, block);
      case "selection":
        return block.joinLateral(this.members(expression, block), 1, () => "1")[0];
      case "apply": {
        const args = expression.args.map((arg) => this.#optional(arg, block));
        const on = (columns: string[]) =>
          [...args.map((arg, index) => `${columns[index]} = ${arg}`), `${columns[args.length]} IS NOT NULL`].join(
            " AND ",
          );
        return block.join(this.catalog.get(expression.predicate, args.length + 1), on)[args.length];
      }
    }
  }
}
