// A database as it is stored, with what its values show about each column.

/**
 * What a column holds. An `id` is a number that measures nothing, `text` may name a thing in a question, `prose` is too
 * long for that, and a `flag` is true or false.
 */
export const SORTS = ["number", "id", "year", "date", "text", "prose", "flag"] as const;
export type Sort = (typeof SORTS)[number];

export interface Column {
  readonly name: string;
  readonly sort: Sort;
  /** Whether any value is text, which in a column of numbers has to be converted. */
  readonly hasText: boolean;
  /** Whether any text has spaces around it, or is empty. */
  readonly isPadded: boolean;
  /** Whether it was declared to compare without regard to case. */
  readonly ignoresCase: boolean;
  /** The share of a sample's values that differ. */
  readonly variety: number;
}

export interface ForeignKey {
  readonly columns: readonly string[];
  readonly parent: string;
  readonly parentColumns: readonly string[];
  /** Set where the database does not declare it. */
  readonly isGuessed?: true;
}

export interface Table {
  readonly name: string;
  readonly columns: readonly Column[];
  readonly primaryKey: readonly string[];
  /** What SQL calls its row ID. A table without one has a primary key. */
  readonly rowId?: string;
  readonly foreignKeys: readonly ForeignKey[];
}

export type Schema = readonly Table[];
