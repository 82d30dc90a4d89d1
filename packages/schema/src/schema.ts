// What a database holds: its tables and keys, and what each column's values mean.

export type Engine = "sqlite" | "postgres" | "duckdb";

/** What a column's values mean, however they are stored. A `code` may be all digits, but is never added up or rounded. */
export const COLUMN_TYPES = ["number", "text", "code", "date", "boolean", "blob"] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

/** The engine's own type for a column. A SQLite column may hold other values too. */
export type StoredType = "integer" | "real" | "text" | "date" | "timestamp" | "boolean" | "blob" | "other";

/** How stored values are converted to the column's type. Callers pass it to `typedValue` rather than interpret it. */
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
  /** The column's collation, to be applied again, since SQLite drops it from the result of a function. */
  readonly collation?: string;
}

export interface NumberFormat {
  readonly kind: "number";
  /** How many of a SQLite column's numbers are stored as numbers rather than as text. */
  readonly native: "none" | "some" | "all";
  /** Replacements that, made in order, turn the text into a SQL number: `£` and `,` become nothing. */
  readonly replacements: readonly (readonly [from: string, to: string])[];
  readonly isWhole: boolean;
  /** Whether a minus may come last, as in `12.50-`. */
  readonly hasTrailingMinus?: boolean;
  /** Whether some values are blank or do not fit. */
  readonly isChecked: boolean;
  /**
   * Patterns of invalid values, with 9 for any digit, that `replacements` would make valid: `99,9` among `9,999.99`.
   */
  readonly rejects: readonly string[];
}

export interface DateFormat {
  readonly kind: "date";
  /** Each way in which dates are written, such as `%d/%m/%Y`. */
  readonly layouts: readonly string[];
  /**
   * How to read a Unix time or a time with a zone: in the local zone, or as written, ignoring its offset. Default: UTC.
   */
  readonly clock?: "local" | "written";
  /**
   * The latest year that a two-digit year may mean. It is set for dates that cannot be in the future, such as births.
   */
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
  /** The name as the database spells it. */
  readonly name: string;
  /** The name in lower-case English, in the singular: "unit price", "order item". */
  readonly label: string;
  readonly synonyms: readonly string[];
}

export interface ValueSynonym {
  readonly phrase: string;
  /** The value that the phrase stands for, as it is stored. */
  readonly value: string;
}

/** The error message for a query that is refused: what is wrong, and how to fix it. */
export interface Refusal {
  readonly problem: string;
  readonly remedy: string;
}

export interface Column extends Named {
  readonly type: ColumnType;
  readonly stored: StoredType;
  readonly format: Format;
  /** Whether the column is declared NOT NULL. */
  readonly isRequired: boolean;
  /** The collation of the key that this column refers to. Set only if it differs from the column's own. */
  readonly collation?: string;
  /** Other words for some of the column's values, such as "whodunit" for "Mystery". */
  readonly valueSynonyms?: readonly ValueSynonym[];
  /** Values that do not fit the type, and so are read as missing. An answer that uses the column says so. */
  readonly misfits?: { readonly count: number; readonly examples: readonly string[] };
  /**
   * Set if the values can be read in two ways, as 03/04/2024 can. A query that uses the column fails with this error.
   */
  readonly ambiguity?: Refusal;
  /** The error for a query that depends on the column's order. Set if it is text that looks like amounts or dates. */
  readonly unsortable?: Refusal;
  /** The error for comparing the column with a period. Set if its numbers, such as 45443, may be spreadsheet dates. */
  readonly mayBeDays?: Refusal;
  /** Set where another column gives each amount's currency or unit. `remedy` says how to switch that off. */
  readonly unitColumn?: UnitColumn & { readonly remedy: string };
}

/**
 * The column that gives an amount's currency or unit. It is in the amount's table, or in one that that table refers to.
 */
export interface UnitColumn extends ColumnName {
  readonly isCurrency: boolean;
}

/** A named formula, used like a column: `quantity * unit_price`, or `sum(profit) / sum(sales)`. */
export interface Measure extends Named {
  /** A SQL expression over its table's columns. */
  readonly formula: string;
  /** Where the description file defines the measure. Undefined for a guessed measure. */
  readonly place?: { readonly file?: string; readonly line: number };
}

export interface ForeignKey {
  readonly columns: readonly string[];
  readonly parent: string;
  readonly parentColumns: readonly string[];
  /** Set if the database does not declare this foreign key. */
  readonly isGuessed?: true;
}

/** A table or a view. */
export interface Table extends Named {
  /** The PostgreSQL or DuckDB schema that SQL must name to find the table. Undefined if none is needed. */
  readonly namespace?: string;
  /** The table's name in the database, if `name` had to differ because two schemas have a table of that name. */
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

/** A database's tables. Names in keys and in `shownBy` exactly match the `name` of their table or column. */
export interface Schema {
  readonly engine: Engine;
  readonly tables: readonly Table[];
}

export interface ColumnName {
  readonly table: string;
  readonly column: string;
}

/** Finds a table, column or measure by name. Prefers an exact match, and otherwise ignores case. */
export function findNamed<T extends { readonly name: string }>(items: readonly T[], name: string): T | undefined {
  const lower = name.toLowerCase();
  return items.find((item) => item.name === name) ?? items.find((item) => item.name.toLowerCase() === lower);
}

/**
 * Whether `columns` include the table's key or another unique set, so that no two rows have the same values in them.
 */
export const isUnique = ({ key, uniques }: Pick<Table, "key" | "uniques">, columns: readonly string[]): boolean =>
  [key, ...uniques].some((names) => names.length > 0 && names.every((name) => columns.includes(name)));
