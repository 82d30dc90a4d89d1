// The types of a description file's settings. Tables and columns are spelled as the database spells them.
import type { Column, ForeignKey, Measure } from "../schema.ts";
import type { TypeSetting } from "../types/judgement.ts";

export const FORMAT_VERSION = "1";

/** A description file's text, and the file name to show in error messages. */
export interface DescriptionText {
  readonly text: string;
  readonly file?: string;
}

export interface NameSetting {
  readonly label?: string;
  readonly synonyms?: readonly string[];
  readonly hidden?: boolean;
}

export interface ColumnSetting extends NameSetting, TypeSetting, Pick<Column, "valueSynonyms"> {
  /** The column that gives each row's currency or unit. An empty list says that none does. */
  readonly unitColumn?: readonly string[];
}

export interface TableSetting extends NameSetting {
  readonly key?: readonly string[];
  readonly shownBy?: readonly string[];
  readonly foreignKeys: readonly ForeignKey[];
  readonly measures: readonly Measure[];
  readonly columns: ReadonlyMap<string, ColumnSetting>;
  /** The guesses already written to the file. They are recorded so that one the user deletes is not proposed again. */
  readonly proposed: ReadonlySet<string>;
}

export type Description = ReadonlyMap<string, TableSetting>;

export const NO_SETTING: TableSetting = { foreignKeys: [], measures: [], columns: new Map(), proposed: new Set() };

// The entries that record a measure and a foreign key in `proposed`. A column's entry is just its name.
export const measureEntry = ({ name }: Pick<Measure, "name">) => `measure ${name}`;
export const foreignKeyEntry = ({ columns }: Pick<ForeignKey, "columns">) => `foreign key ${columns.join(" ")}`;
