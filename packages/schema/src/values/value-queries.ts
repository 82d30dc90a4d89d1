// The queries that read a table's values. Each column comes as one JSON array, far quicker than a row for each value.
import { quoteIdentifier, quoteText, tableSql } from "../quoting.ts";
import type { Row, Value } from "../relations/database.ts";
import type { Engine, Table } from "../schema.ts";
import type { Source } from "../source.ts";
import type { Field } from "./value-store.ts";

/** Longer values are not indexed. */
export const MAX_VALUE_LENGTH = 200;

interface Dialect {
  /** The collation under which each spelling is a distinct value. */
  readonly binary: string;
  array(items: string): string;
  isAmong(text: string, literals: readonly string[]): string;
}

const lowerIsAmong: Dialect["isAmong"] = (text, literals) =>
  `lower(${text}) IN (${literals.map((literal) => `lower(${literal})`)})`;

const DIALECTS: Record<Engine, Dialect> = {
  sqlite: {
    binary: "BINARY",
    array: (items) => `json_group_array(${items})`,
    isAmong: (text, literals) => `${text} COLLATE NOCASE IN (${literals})`,
  },
  postgres: { binary: '"C"', array: (items) => `CAST(json_agg(${items}) AS TEXT)`, isAmong: lowerIsAmong },
  duckdb: { binary: '"C"', array: (items) => `CAST(to_json(list(${items})) AS TEXT)`, isAmong: lowerIsAmong },
};

export interface Page {
  readonly rows: number;
  /** The paging key of the page's last row. */
  readonly last?: Value;
  /** The page's values, in one list for each field. */
  readonly values: readonly (readonly string[])[];
}

const arraysIn = (cells: Row): string[][] =>
  cells.map((cell) => (JSON.parse(String(cell ?? "[]")) as (string | null)[]).filter((text) => text !== null));

export class ValueQueries {
  /** The SQL for the integer column that orders the rows for paging. Undefined if there is none, as in a view. */
  key: string | undefined;
  readonly #dialect: Dialect;
  readonly #from: string;

  constructor(
    private readonly source: Source,
    table: Table,
  ) {
    const { key, columns } = table;
    this.#dialect = DIALECTS[source.engine];
    this.#from = tableSql(table);
    // Page only by a NOT NULL key. A nullable key was only guessed, and has no index.
    const own = columns.find((column) => key.length === 1 && column.name === key[0]);
    if (source.engine !== "sqlite") {
      this.key = own?.stored === "integer" && own.isRequired ? `t.${quoteIdentifier(own.name)}` : undefined;
    } else if (!columns.some((column) => column.name.toLowerCase() === "_rowid_")) this.key = "t._rowid_";
  }

  async page(fields: readonly Field[], rows: number, after?: Value): Promise<Page> {
    const { key } = this;
    const texts = fields.map((field, at) => `${this.#cut(field)} AS v${at}`);
    const start = after === undefined ? "" : `WHERE ${key} > ${BigInt(after)}`;
    const inner = `SELECT ${key ?? 0} AS k, ${texts} FROM ${this.#from} t ${key ? `${start} ORDER BY 1` : ""} LIMIT ${rows}`;
    // DISTINCT is slow, so it is used only for a column that has had few different values.
    const arrays = fields.map(({ seen }, at) => this.#dialect.array(`${seen < rows / 10 ? "DISTINCT " : ""}v${at}`));
    const [[count, last, ...cells]] = await this.source.rows(`SELECT count(*), max(k), ${arrays} FROM (${inner}) page`);
    return { rows: Number(count), last: last ?? after, values: arraysIn(cells) };
  }

  async distinct(field: Field, most: number): Promise<string[]> {
    const inner = `SELECT DISTINCT ${this.#cut(field)} AS v FROM ${this.#from} t WHERE ${this.#text(field)} IS NOT NULL`;
    const [cells] = await this.source.rows(`SELECT ${this.#dialect.array("v")} FROM (${inner} LIMIT ${most}) page`);
    return arraysIn(cells)[0];
  }

  /** For each field, its values that are among `texts[i]`, ignoring case as far as the engine can. */
  async among(fields: readonly Field[], texts: readonly (readonly string[])[]): Promise<string[][]> {
    const selects = fields.map((field, at) => {
      const literals = texts[at].map(quoteText);
      const test = this.#dialect.isAmong(`trim(${this.#text(field)})`, literals);
      return `(SELECT ${this.#dialect.array(`DISTINCT ${this.#cut(field)}`)} FROM ${this.#from} t WHERE ${test})`;
    });
    return arraysIn((await this.source.rows(`SELECT ${selects}`))[0]);
  }

  #text({ columns }: Field): string {
    const texts = columns.map((column) => `CAST(t.${quoteIdentifier(column)} AS TEXT)`);
    return texts.length === 1 ? texts[0] : `concat_ws(' ', ${texts})`;
  }

  /** The SQL for a field's value, cut to one character over the limit, which is enough to tell that it is too long. */
  #cut(field: Field): string {
    return `substr(${this.#text(field)}, 1, ${MAX_VALUE_LENGTH + 1}) COLLATE ${this.#dialect.binary}`;
  }
}
