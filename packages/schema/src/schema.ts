// What a database holds: its tables and keys, and what each column's values mean.

export type Engine = "sqlite" | "postgres" | "duckdb";

/** What a column's values mean, however they are stored. A `code` may be all digits, but is never added up or rounded. */
export const COLUMN_TYPES = ["number", "text", "code", "date", "boolean", "blob"] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** The engine's own type for a column. A SQLite column may hold other values too. */
export type StoredType = "integer" | "real" | "text" | "date" | "timestamp" | "boolean" | "blob" | "other";

/** How stored values are turned into values of the column's type. Only `typedValue` looks inside. */
export type Format =
  | { readonly kind: "plain" }
  | { readonly kind: "cast"; readonly to: "TEXT" | "NUMERIC" }
  /** Plain dates that are stored as midnight in UTC, in a type that the engine would show in the local zone. */
  | { readonly kind: "utc" }
  | TextFormat
  | NumberFormat
  | DateFormat
  | BooleanFormat;

export interface TextFormat {
  readonly kind: "text";
  /** The characters to trim. */
  readonly padding: string;
  readonly hasBlanks: boolean;
  /** SQLite forgets a column's collation in the result of a function. */
  readonly collation?: string;
}

export interface NumberFormat {
  readonly kind: "number";
  /** Which of a SQLite column's numbers are stored as numbers, and not as text. */
  readonly native: "none" | "some" | "all";
  /** Replacements that, made in order, turn the text into a SQL number: `£` and `,` become nothing. */
  readonly replacements: readonly (readonly [from: string, to: string])[];
  readonly isWhole: boolean;
  /** Whether a minus may come last, as in `12.50-`. */
  readonly hasTrailingMinus?: boolean;
  /** Whether some values are blank or do not fit. */
  readonly isChecked: boolean;
  /** The shapes of misfits that the replacements would turn into numbers: `99,9` among `9,999.99`. */
  readonly rejects: readonly string[];
}

export interface DateFormat {
  readonly kind: "date";
  /** Each way in which dates are written, such as `%d/%m/%Y`. */
  readonly layouts: readonly string[];
  /** How a time with a zone, or a Unix time, is read: in the local zone, or as written without its offset. By default, in UTC. */
  readonly clock?: "local" | "written";
  /** Set where dates cannot lie ahead, as births cannot. A two-digit year past this one is of the century before. */
  readonly latestYear?: number;
  readonly padding: string;
  readonly isChecked: boolean;
}

export interface BooleanFormat {
  readonly kind: "boolean";
  readonly truths: readonly string[];
  readonly falsehoods: readonly string[];
  readonly padding: string;
}

/** A table, column or measure, with its English names. */
export interface Named {
  /** As SQL spells it. */
  readonly name: string;
  /** In lower-case English, and singular: "unit price", "order item". */
  readonly label: string;
  readonly synonyms: readonly string[];
}

export interface ValueSynonym {
  readonly phrase: string;
  /** As it is stored. */
  readonly value: string;
}

/** The words in which a query is refused. */
export interface Refusal {
  readonly problem: string;
  readonly remedy: string;
}

export interface Column extends Named {
  readonly type: ColumnType;
  readonly stored: StoredType;
  readonly format: Format;
  /** Whether the database forbids NULL in it. */
  readonly isRequired: boolean;
  /** The collation of the key that it refers to, where its own differs. */
  readonly collation?: string;
  /** Other words for some of its values. */
  readonly valueSynonyms?: readonly ValueSynonym[];
  /** Values that do not fit the type, and so are read as missing. An answer that uses the column says so. */
  readonly misfits?: { readonly count: number; readonly examples: readonly string[] };
  /** Set where the values can be read in two ways. A query that uses the column is refused in these words. */
  readonly ambiguity?: Refusal;
  /** Set where its texts look like amounts or dates, as `9 kg` does. An answer that rests on their order is refused. */
  readonly unsortable?: Refusal;
  /** Set where its numbers may be a spreadsheet's dates, as 45443 may. Comparing it with a period is refused. */
  readonly mayBeDays?: Refusal;
  /** Set where another column gives each amount's currency or unit. `remedy` says how to switch that off. */
  readonly unitColumn?: UnitColumn & { readonly remedy: string };
}

/** It is in the amount's own table, or in one that this refers to. */
export interface UnitColumn extends ColumnName {
  readonly isCurrency: boolean;
}

/** A named formula, used like a column: `quantity * unit_price`, or `sum(profit) / sum(sales)`. */
export interface Measure extends Named {
  /** A SQL expression over its table's columns. */
  readonly formula: string;
  /** Where the user wrote it. */
  readonly place?: { readonly file?: string; readonly line: number };
}

export interface ForeignKey {
  readonly columns: readonly string[];
  readonly parent: string;
  readonly parentColumns: readonly string[];
  /** Set where the database does not declare it. */
  readonly isGuessed?: true;
}

/** A table or a view. */
export interface Table extends Named {
  /** The PostgreSQL or DuckDB schema to name in SQL, where the table is not found without it. */
  readonly namespace?: string;
  /** The name in that schema, where two schemas have a table of one name and `name` tells them apart. */
  readonly storedName?: string;
  /** The columns that are not hidden. */
  readonly columns: readonly Column[];
  /** The names of the columns that are never read, suggested or shown. */
  readonly hidden: readonly string[];
  readonly measures: readonly Measure[];
  /** The columns that tell its rows apart. Empty if there are none. */
  readonly key: readonly string[];
  /** Set where the database does not declare the key. */
  readonly isKeyGuessed?: true;
  /** Other sets of columns whose values no two rows share. */
  readonly uniques: readonly (readonly string[])[];
  readonly foreignKeys: readonly ForeignKey[];
  /** The columns that name a row, to be joined with spaces: a first and a last name, say. Never empty. */
  readonly shownBy: readonly string[];
}

/** Every name in a key or in `shownBy` is spelled as its table or column spells it. */
export interface Schema {
  readonly engine: Engine;
  readonly tables: readonly Table[];
}

export interface ColumnName {
  readonly table: string;
  readonly column: string;
}

/** Finds a table, column or measure. Letter case matters only where it tells two apart. */
export function findNamed<T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined {
  const lower = name.toLowerCase();
  return items.find((item) => item.name === name) ?? items.find((item) => item.name.toLowerCase() === lower);
}

/** Whether no two rows share these columns, since they include a key. */
export const isUnique = ({ key, uniques }: Pick<Table, "key" | "uniques">, columns: readonly string[]): boolean =>
  [key, ...uniques].some((names) => names.length > 0 && names.every((name) => columns.includes(name)));
