// Compiles a lambda-calculus question to one SQLite query over the user's views. Query trees have their own compiler, in `tree`.
import type { Catalog, Query, Value } from "@espalier/schema";
import { Block, columnName, indexable, labelled, numbered, type Subquery } from "./block.ts";
import { Conjunction, type Statement } from "./conjunction.ts";
import { withoutImplied } from "./implied.ts";
import { showName } from "./naming.ts";
import {
  type Aggregate,
  type Constant,
  type Expression,
  equality,
  freeVariables,
  type Order,
  partsOf,
  type Question,
  type Selection,
  type Things,
  type Variable,
  variable,
} from "./question.ts";
import { suitsOnePass } from "./restriction.ts";

/** Past this many tables, joins are wrapped in a subquery. SQLite joins at most 64, and one column may need several. */
const TABLES_BEFORE_FOLDING = 40;

export interface CompileOptions {
  /** Gives the value under which the database stores a constant. */
  readonly constantValue?: (constant: Constant) => Value;
  /** Whether to show an entity's name in place of its key, where a view gives one. True by default. */
  readonly names?: boolean;
}

/** A constant's value: a number if it is written as one and converts without loss, and otherwise text, as `007` is. */
export function plainValue({ label, name }: Pick<Constant, "label" | "name">): Value {
  const isNumber = label.startsWith(name) && /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(name);
  return isNumber && (/[.e]/i.test(name) || Number.isSafeInteger(Number(name))) ? Number(name) : name;
}

/** `textNumbers` are the question's expressions whose numbers are stored as text. `answer` finds them in the data. */
export function compile(
  question: Question,
  catalog: Catalog,
  options: CompileOptions = {},
  textNumbers: ReadonlySet<Expression> = new Set(),
): Query {
  const compiler = new Compiler(catalog, options.constantValue ?? plainValue, textNumbers);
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
    readonly textNumbers: ReadonlySet<Expression>,
  ) {}

  bind(value: Value): string {
    if (!this.parameters.has(value)) this.parameters.set(value, `p${this.parameters.size + 1}`);
    return `:${this.parameters.get(value)}`;
  }

  /** New variables get fractional ids, which no variable of the question has. */
  newVariable(): Variable {
    return variable(++this.#variables + 0.5);
  }

  amount(expression: Expression, sql: string): string {
    return this.textNumbers.has(expression) ? `CAST(nullif(${sql}, '') AS NUMERIC)` : sql;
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
    // GROUP BY removes the duplicate rows that the views may give. DISTINCT would make SQLite copy every view that is
    // joined for a column.
    const repeatable = results.filter((_, at) => columns[at].kind === "apply" || columns[at].kind === "selection");
    const groups = [...things, ...repeatable].join(", ");
    const sql = block.select(shown.join(", "));
    if (!order) return repeatable.length > 0 ? `${sql} GROUP BY ${groups}` : sql;
    return `${sql} GROUP BY ${groups} ORDER BY ${order.descending ? `max(${key}) DESC` : `min(${key})`} NULLS LAST`;
  }

  total(total: Aggregate, outer: Block): string {
    const free = freeVariables(total);
    const isGrouped = free.length > 0 && free.every((id) => suitsOnePass(total.where, id, outer, this.catalog));
    const conjunction = new Conjunction(this, isGrouped ? outer.uncorrelated() : outer);
    const groups = isGrouped ? free : [];
    const [value, ...rest] = conjunction.solve(total.where, [
      total.of,
      ...[...groups, ...total.variables].map(variable),
    ]);
    const others = new Set(rest.slice(groups.length).filter((sql) => sql !== value));
    const columns = [value, ...rest.slice(0, groups.length), ...others];
    const isText = total.total !== "count" && this.textNumbers.has(total.of);
    if (isText) conjunction.block.require(`${value} != ''`);
    // An extreme keeps its stored spelling, so that it equals its own row. SQLite takes a bare column from that row.
    const isExtreme = isText && (total.total === "min" || total.total === "max");
    const extreme = isExtreme ? `c0, ${total.total}(${this.amount(total.of, "c0")})` : undefined;
    if (!isGrouped) {
      const distinct = conjunction.block.selectDistinct(columns);
      return extreme
        ? `(SELECT c0 FROM (SELECT ${extreme} FROM (${distinct})))`
        : `(SELECT ${total.total}(c0) FROM (${distinct}))`;
    }
    // Dropping repeats within each group is cheaper than among all rows.
    const [rows, aggregate] =
      others.size === 0
        ? [conjunction.block.select(labelled(columns)), `${total.total}(DISTINCT c0)`]
        : [conjunction.block.selectDistinct(columns), `${total.total}(c0)`];
    const keys = numbered(groups.length, (at) => columnName(at + 1)).join(", ");
    const grouped = `SELECT ${extreme ?? `${aggregate} AS c0`}, ${keys} FROM (${rows}) GROUP BY ${keys}`;
    const byGroup = extreme ? `SELECT c0, ${keys} FROM (${grouped})` : grouped;
    const [result] = outer.joinSubquery(
      indexable(byGroup, numbered(groups.length + 1, columnName)),
      groups.length + 1,
      (joined) => groups.map((id, at) => `${joined[at + 1]} = ${outer.lookUp(id)}`).join(" AND "),
    );
    return total.total === "count" ? `coalesce(${result}, 0)` : result;
  }

  members(selection: Selection, outer: Block): Subquery {
    const block = new Block(outer);
    const [member] = this.#rows(selection, block).results;
    if (selection.columns[0].kind !== "variable") block.require(`${member} IS NOT NULL`);
    return block.select(`${member} AS c0`);
  }

  /**
   * Rewrites a bare expression as a selection. `(radius MOONS)` then has a row for each moon, even where two radii are
   * equal.
   */
  #selectionOf(expression: Exclude<Expression, Selection | Aggregate>): Selection {
    const args = expression.kind === "apply" ? expression.args : [];
    const [result, ...things] = [expression, ...args].map(() => this.newVariable());
    const parts = [
      ...args.map((arg, index) => equality(things[index], arg)),
      equality(result, expression.kind === "apply" ? { ...expression, args: things } : expression),
    ];
    const variables = [result, ...things].map(({ id }) => id);
    return { kind: "selection", variables, where: { kind: "and", parts }, columns: [result], singular: true };
  }

  /** Joins the selected entities and their columns into `block`. A missing column is NULL, and its row is kept. */
  #rows(selection: Selection, block: Block): { results: string[]; things: string[]; key: string } {
    const { variables, order, columns } = selection;
    const isRanked = order?.limit !== undefined;
    const chosen = isRanked ? this.#ranked(selection, order, block) : this.#distinct(selection, undefined, block);
    const joined = block.joinSubquery(chosen, variables.length + Number(isRanked));
    for (const [index, id] of variables.entries()) block.bind(id, joined[index]);
    let values = [
      order && !isRanked
        ? this.amount(order.key, this.#optional(order.key, block))
        : (joined[variables.length] ?? "NULL"),
    ];
    for (const column of columns) {
      if (block.tableCount > TABLES_BEFORE_FOLDING) values = block.fold(values);
      values.push(this.#optional(column, block));
    }
    const [key, ...results] = values;
    return { results, things: variables.map((id) => block.lookUp(id) as string), key };
  }

  #distinct(things: Things, key: Expression | undefined, outer: Block, test?: (columns: string[]) => string): Subquery {
    const conjunction = new Conjunction(this, outer);
    const columns = conjunction.solve(things.where, [...things.variables.map(variable), ...(key ? [key] : [])]);
    if (key && this.textNumbers.has(key)) {
      const stored = columns.pop() as string;
      conjunction.block.require(`${stored} != ''`);
      columns.push(this.amount(key, stored));
    }
    if (test) conjunction.block.require(test(columns));
    return conjunction.block.selectDistinct(columns.length > 0 ? columns : ["1"]);
  }

  #ranked(selection: Selection, { key, descending, limit }: Order, outer: Block): Subquery {
    const fewer = withoutImplied(selection, key, this.catalog);
    // Only a count needs the test for "above 0". Any other aggregate of no rows is NULL, which drops the row.
    const hasRows = fewer && key.kind === "total" && key.total === "count";
    const keyed = this.#distinct(fewer ?? selection, key, outer, hasRows ? (sql) => `${sql.at(-1)} > 0` : undefined);
    const keyColumn = columnName(selection.variables.length);
    const byKey = `ORDER BY ${keyColumn}${descending ? " DESC" : ""}`;
    const count = this.bind(limit as number);
    // Comparing with the Nth key lets SQLite use an index instead of sorting. But it writes the condition twice, so it
    // is used only with no nested query, and with no outer variable, for which SQLite would run it once for each row.
    const isFlat = [selection.where, key]
      .flatMap(partsOf)
      .every(({ kind }) => kind !== "selection" && kind !== "total");
    if (isFlat && freeVariables(selection).length === 0) {
      const cutOff = `SELECT ${descending ? "min" : "max"}(${keyColumn}) FROM (${keyed} ${byKey} LIMIT ${count})`;
      const passes = (columns: string[]) => `unlikely(${columns.at(-1)} ${descending ? ">=" : "<="} (${cutOff}))`;
      return this.#distinct(selection, key, outer, passes);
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
