// Builds the FROM and WHERE of one SELECT, and steers SQLite's planner towards indexes.
import { InputError } from "@espalier/io";
import { quoteIdentifier, type Relation } from "@espalier/schema";

/**
 * The longest SQL allowed, in characters. An aggregate in a condition is written twice, so nesting doubles the query.
 */
const MAX_QUERY_LENGTH = 1_000_000;

/** A query whose columns are called `c0`, `c1` and so on. */
export type Subquery = string;

export const columnName = (index: number) => `c${index}`;

export const labelled = (columns: readonly string[]) =>
  columns.map((sql, at) => `${sql} AS ${columnName(at)}`).join(", ");

/** Materialises a subquery, so that SQLite does not run it again for each row of an outer query. */
export const once = (subquery: Subquery): Subquery =>
  `WITH "(copy)" AS MATERIALIZED (${subquery}) SELECT * FROM "(copy)"`;

/**
 * Makes SQLite build an automatic index on a subquery. It does so only if it estimates neither very few rows nor very
 * many. So `likelihood` brings the estimate to 0, and a union with two empty `json_each` raises it to 625.
 */
export function indexable(subquery: Subquery, columns: readonly string[]): Subquery {
  const rows = `SELECT * FROM (${subquery} LIMIT -1 OFFSET 0) WHERE likelihood(typeof(${columns[0]}) != '', 0.00000001)`;
  return `${rows} UNION ALL SELECT ${columns.map(() => "NULL").join(", ")} FROM json_each('[]'), json_each('[]')`;
}

/** Whether a relation's column has an index. If that is unknown, it is assumed to have one. */
export const isIndexed = ({ indexed }: Relation, column: number) => indexed?.[column] ?? true;

/** One SELECT under construction: its tables, its conditions, and the SQL that stands for each variable. */
export class Block {
  readonly #tables: string[] = [];
  readonly #conditions: string[] = [];
  readonly #variables = new Map<number, string>();
  readonly #repeating = new Set<number>();
  /** The alias counter, shared by all blocks of a statement so that no alias hides another. */
  #aliases: { count: number };

  constructor(private readonly outer?: Block) {
    this.#aliases = outer ? outer.#aliases : { count: 0 };
  }

  /** An empty block for an uncorrelated subquery: it shares the aliases, but sees none of this block's variables. */
  uncorrelated(): Block {
    const block = new Block();
    block.#aliases = this.#aliases;
    return block;
  }

  lookUp(id: number): string | undefined {
    return this.#variables.get(id) ?? this.outer?.lookUp(id);
  }

  owns(id: number): boolean {
    return this.#variables.has(id);
  }

  /** Whether many rows may give a variable the same value. */
  repeats(id: number): boolean {
    return this.#repeating.has(id) || (this.outer?.repeats(id) ?? false);
  }

  bind(id: number, sql: string, repeats = false): void {
    this.#variables.set(id, sql);
    if (repeats) this.#repeating.add(id);
  }

  require(condition: string): void {
    this.#conditions.push(condition);
  }

  get tableCount(): number {
    return this.#tables.length;
  }

  /** Joins a table or view, and returns the SQL of its columns. With `on`, it is a LEFT JOIN. */
  join(relation: Relation, on?: (columns: string[]) => string): string[] {
    const columns = (alias: string) => relation.columns.map((column) => `${alias}.${quoteIdentifier(column)}`);
    return this.#join(quoteIdentifier(relation.name), columns, on);
  }

  /**
   * Joins a relation on its columns `keys`, whose values are already known. If none of them has an index, it joins a
   * materialised copy, which SQLite indexes once instead of scanning the table for each value.
   */
  joinBy(relation: Relation, keys: readonly number[]): string[] {
    const [name, columns] = [quoteIdentifier(relation.name), relation.columns.map(quoteIdentifier)];
    const hasIndex = keys.some((key) => isIndexed(relation, key));
    const table = hasIndex ? name : `(${once(indexable(`SELECT * FROM ${name}`, columns))})`;
    // SQLite builds no index for a single look-up. This join adds one row, but SQLite estimates 25.
    if (!hasIndex) this.#join("json_each('[0]')", () => [], undefined, " CROSS JOIN ");
    // CROSS JOIN stops SQLite from reordering the tables.
    return this.#join(table, (alias) => columns.map((column) => `${alias}.${column}`), undefined, " CROSS JOIN ");
  }

  /** Wraps the joins so far in one subquery, to stay under SQLite's limit on joins. Gives the new SQL for `values`. */
  fold(values: readonly string[]): string[] {
    const all = [...values, ...this.#variables.values()];
    // With an OFFSET, SQLite cannot undo this by flattening the subquery.
    const subquery = `${this.select(labelled(all))} LIMIT -1 OFFSET 0`;
    this.#tables.length = this.#conditions.length = 0;
    const columns = this.joinSubquery(subquery, all.length);
    for (const [at, id] of [...this.#variables.keys()].entries()) this.#variables.set(id, columns[values.length + at]);
    return columns.slice(0, values.length);
  }

  joinSubquery(subquery: Subquery, width: number, on?: (columns: string[]) => string): string[] {
    return this.#join(`(${subquery})`, (alias) => numbered(width, (index) => `${alias}.${columnName(index)}`), on);
  }

  /** Joins a subquery that refers to this block's tables. SQLite has no LATERAL, so the rows go through `json_each`. */
  joinLateral(subquery: Subquery, width: number, on?: (columns: string[]) => string): string[] {
    const rows = `SELECT json_group_array(json_array(${numbered(width, columnName).join(", ")})) FROM (${subquery})`;
    return this.#join(
      `json_each((${rows}))`,
      (alias) => numbered(width, (index) => `(${alias}.value ->> ${index})`),
      on,
    );
  }

  /** Writes the block as `SELECT results FROM ... WHERE ...`. Throws an `InputError` if that is too long. */
  select(results: string): string {
    const from = this.#tables.length > 0 ? ` FROM ${this.#tables.join("")}` : "";
    const where = this.#conditions.length > 0 ? ` WHERE ${this.#conditions.join(" AND ")}` : "";
    const sql = `SELECT ${results}${from}${where}`;
    if (sql.length <= MAX_QUERY_LENGTH) return sql;
    const problem = `this form makes a query of more than ${MAX_QUERY_LENGTH} characters.`;
    throw new InputError(problem, { remedy: "Nest fewer totals inside one another." });
  }

  selectDistinct(columns: readonly string[]): Subquery {
    return this.select(`DISTINCT ${labelled(columns)}`);
  }

  #join(
    table: string,
    columnsOf: (alias: string) => string[],
    on?: (columns: string[]) => string,
    joiner = ", ",
  ): string[] {
    const alias = `t${++this.#aliases.count}`;
    const columns = columnsOf(alias);
    if (!on) this.#tables.push(`${this.#tables.length > 0 ? joiner : ""}${table} ${alias}`);
    else {
      if (this.#tables.length === 0) this.#tables.push("(SELECT 1)");
      this.#tables.push(` LEFT JOIN ${table} ${alias} ON ${on(columns)}`);
    }
    return columns;
  }
}

export function numbered(count: number, name: (index: number) => string): string[] {
  return Array.from({ length: count }, (_, index) => name(index));
}
