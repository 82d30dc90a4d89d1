// What the parts of one SQL statement share: the dialect, the aliases taken, and the columns read so far.
import { type Column, type Engine, type Schema, type Table, typedValue } from "@espalier/schema";
import {
  DummyDriver,
  Kysely,
  type SelectQueryBuilder,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from "kysely";
import type { Dialect, Sql } from "./dialects/dialect.ts";
import { duckdb } from "./dialects/duckdb.ts";
import { postgres } from "./dialects/postgres.ts";
import { sqlite } from "./dialects/sqlite.ts";
import { KeyGraph } from "./keys.ts";
import { callSql, comparand, literalSql, type Write } from "./operators.ts";
import type { Typed, TypedOf } from "./typed.ts";

const DIALECTS: Readonly<Record<Engine, Dialect>> = { sqlite, postgres, duckdb };

type Tables = Record<string, Record<string, unknown>>;

/** A SELECT that is being built. It is loosely typed, because the user's tables are not known at compile time. */
export type Rows = SelectQueryBuilder<Tables, string, unknown>;

/** A Kysely instance with no database behind it, used only to build queries. */
export const builder = new Kysely<Tables>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (database) => new SqliteIntrospector(database),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

export interface Output {
  readonly sql: Sql;
  /** The name to give the column, unless another column has it. */
  readonly hint: string;
}

/** The longest generated column name. PostgreSQL cuts names at 63 bytes, so this leaves room for a suffix. */
const MAX_NAME_BYTES = 56;

/** Makes a unique column name from each hint. */
export function namesOf(hints: readonly string[]): string[] {
  const taken = new Set<string>();
  return hints.map((hint) => {
    const words = hint.match(/[\p{L}\d]+/gu)?.join("_") ?? "value";
    const stem = words.slice(0, new TextEncoder().encodeInto(words, new Uint8Array(MAX_NAME_BYTES)).read);
    let name = stem;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${stem}_${count}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function selecting(rows: Rows, values: readonly Sql[], names: readonly string[]): Rows {
  return rows.select(values.map((value, index) => value.as(names[index]))) as Rows;
}

/** Selects values without aliases. */
export const selectingUnnamed = (rows: Rows, values: readonly Sql[]) => rows.select(values as never) as Rows;

export const restricted = (rows: Rows, conditions: readonly Sql[]) =>
  conditions.reduce((all, condition) => all.where(condition.$castTo<boolean>()), rows);

export const groupedBy = (rows: Rows, keys: readonly Sql[]) => keys.reduce((all, key) => all.groupBy(key), rows);

export const columnOf = (alias: string, name: string): Sql => sql.id(alias, name);

export const aliased = (table: Sql | Rows, alias: string) => sql<Tables[string]>`${table}`.as(alias);

export const rowsOf = (table: Sql | Rows, alias: string) => builder.selectFrom(aliased(table, alias)) as Rows;

export class Compilation {
  readonly dialect: Dialect;
  readonly keys: KeyGraph;
  readonly used = new Map<Column, Table>();
  readonly #aliases = new Map<string, number>();

  /** `subquery` writes a subquery as SQL, either as a list of values or as a single value. */
  constructor(
    readonly schema: Schema,
    private readonly subquery: (query: TypedOf<"subquery">, isList: boolean) => Sql,
  ) {
    this.dialect = DIALECTS[schema.engine];
    this.keys = KeyGraph.of(schema);
  }

  /** Makes a unique table alias: the name's initials, with a number added if they are taken. */
  alias(name: string): string {
    const initials =
      name
        .match(/(?<![a-z])[a-z]/gi)
        ?.slice(0, 3)
        .join("")
        .toLowerCase() ?? "t";
    const count = (this.#aliases.get(initials) ?? 0) + 1;
    this.#aliases.set(initials, count);
    return count === 1 ? initials : `${initials}${count}`;
  }

  /** The SQL that reads a column and converts it to its type. `asStored` skips that, so an index can be used. */
  read(alias: string, table: Table, column: Column, asStored = false): Sql {
    this.used.set(column, table);
    const stored = columnOf(alias, column.name);
    const value = asStored ? stored : typedValue(stored, column, this.schema.engine);
    return column.collation ? sql`${value} collate ${sql.id(column.collation)}` : value;
  }

  /** Wraps `rows` as a derived table. `columns` is the SQL that reads each output from outside. */
  derived(rows: Rows, outputs: readonly Output[]): { rows: Rows; columns: Sql[] } {
    const [alias, names] = [this.alias("t"), namesOf(outputs.map(({ hint }) => hint))];
    const values = outputs.map((output) => output.sql);
    if (values.length === 0) return { rows: rowsOf(selectingUnnamed(rows, [sql`1`]), alias), columns: [] };
    return { rows: rowsOf(selecting(rows, values, names), alias), columns: names.map((name) => columnOf(alias, name)) };
  }

  /**
   * Gives a function that writes any value as SQL. `known` is asked first for each part, and must answer for columns
   * and aggregates.
   */
  writer(known: (value: Typed) => Sql | undefined): Write {
    const write: Write = (value) => {
      const found = known(value);
      if (found) return found;
      if (value.kind === "literal") return literalSql(value, this.dialect);
      if (value.kind === "subquery") return this.subquery(value, false);
      if (value.kind !== "call") throw new RangeError(`Nothing gives the SQL of this ${value.kind}.`);
      const [first, second] = value.operands;
      if (value.operator !== "in" || second.kind !== "subquery") return callSql(value, write, this.dialect);
      return sql`${comparand(first, write)} in ${this.subquery(second, true)}`;
    };
    return write;
  }
}

/** A short description of a value, from which to make its column name in a subquery. */
export function hintOf(value: Typed): string {
  switch (value.kind) {
    case "column":
      return value.column.name;
    case "row":
      return value.place.table.name;
    case "aggregate":
      return `${value.name} ${hintOf(value.value)}`;
    case "call":
      return /^\w/.test(value.operator) ? value.operator : "amount";
    default:
      return value.kind;
  }
}
