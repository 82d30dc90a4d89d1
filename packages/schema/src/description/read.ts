// Reads a description file, and checks it against the database's tables.
import { isMap } from "yaml";
import { splitWords } from "../naming/words.ts";
import { COLUMN_TYPES, type ForeignKey, findNamed, type Measure } from "../schema.ts";
import type { StoredTable } from "../source.ts";
import { READINGS } from "../types/judgement.ts";
import {
  type ColumnSetting,
  type Description,
  type DescriptionText,
  FORMAT_VERSION,
  type NameSetting,
  NO_SETTING,
  type TableSetting,
} from "./description.ts";
import { type Entry, YamlFile } from "./yaml-file.ts";

const NAME_FIELDS = ["name", "synonyms", "hidden"] as const;
const TABLE_FIELDS = [...NAME_FIELDS, "key", "shown_by", "columns", "foreign_keys", "measures"] as const;
const COLUMN_FIELDS = [...NAME_FIELDS, "type", "format", "unit", "unit_column", "values"] as const;
const FOREIGN_KEY = "- { column: customer_id, table: customers, key: id }";

/** Splits the file into its `tables` section and its `proposed` section, which lists each table's earlier guesses. */
export function sectionsOf(file: YamlFile): { tables: Entry[]; proposed: Map<string, Set<string>> } {
  const { contents } = file.document;
  // Check the version first, since a file of a later version may have settings that are unknown here.
  const version = file.entries(contents, "tables:").find(({ name }) => name === "version")?.value;
  if (version && file.text(version) !== FORMAT_VERSION) {
    const remedy = `Upgrade Espalier, or write "version: ${FORMAT_VERSION}".`;
    throw file.error(version, `version ${file.text(version)} of the description file cannot be read.`, remedy);
  }
  const { tables, proposed } = file.fields(contents, ["version", "tables", "proposed"], "tables:");
  const lists = file.entries(proposed, "orders: [id]");
  return {
    tables: file.entries(tables, "orders:"),
    proposed: new Map(
      lists.map(({ name, value }) => [name, new Set(file.items(value).map((item) => file.text(item)))]),
    ),
  };
}

export function readDescription(text: DescriptionText, stored: readonly StoredTable[]): Description {
  const file = new YamlFile(text);
  const { tables, proposed } = sectionsOf(file);
  const byName = new Map(stored.map((table) => [table.name, table]));

  /**
   * Finds the table or column that a YAML node names. Returns undefined for one that was proposed earlier and is no
   * longer in the database. If that one was hidden it throws instead, since it may only have been renamed.
   */
  function lookUp<T extends { name: string }>(
    node: unknown,
    items: readonly T[],
    what: string,
    wasProposed: (name: string) => boolean,
    settings?: unknown,
  ) {
    const name = file.text(node);
    const isGone =
      !findNamed(items, name) && wasProposed(name) && !/"hidden":"true"/i.test(JSON.stringify(settings ?? ""));
    return isGone ? undefined : file.named(node, items, what);
  }
  const tableAt = (node: unknown, settings?: unknown) =>
    byName.get(file.text(node)) ?? lookUp(node, stored, "a table", (name) => proposed.has(name), settings);
  const columnAt = (node: unknown, { name: table, columns }: StoredTable, settings?: unknown) =>
    lookUp(node, columns, `a column of ${table}`, (name) => proposed.get(table)?.has(name) ?? false, settings)?.name;
  function columnsAt(node: unknown, table: StoredTable): string[] | undefined {
    const names = file.items(node).map((item) => columnAt(item, table));
    return node && names.every((name) => name !== undefined) ? names : undefined;
  }

  function readForeignKey(node: unknown, table: StoredTable): ForeignKey | [] {
    const fields = file.fields(node, ["column", "table", "key"], FOREIGN_KEY);
    const remedy = `Write it like this: ${FOREIGN_KEY}`;
    if (!fields.column || !fields.table) throw file.error(node, "a foreign key needs a column and a table.", remedy);
    const parent = tableAt(fields.table);
    const columns = columnsAt(fields.column, table);
    const parentColumns = parent && (fields.key ? columnsAt(fields.key, parent) : parent.primaryKey);
    if (!columns || !parentColumns) return [];
    if (columns.length === 0 || columns.length !== parentColumns.length) {
      throw file.error(node, `this foreign key needs one column of ${parent.name} for each of its own.`, remedy);
    }
    return { columns, parent: parent.name, parentColumns, isGuessed: true };
  }

  function readTable(node: unknown, table: StoredTable): TableSetting {
    const fields = file.fields(node, TABLE_FIELDS, "name: order");
    const columns = new Map<string, ColumnSetting>();
    for (const { key, value } of file.entries(fields.columns, "price: { type: number }")) {
      const name = columnAt(key, table, value);
      if (name === undefined) continue;
      if (columns.has(name)) throw file.error(key, `"${name}" stands here twice.`, "Make one entry of the two.");
      columns.set(
        name,
        readColumn(file, value, (names) => columnsAt(names, table)),
      );
    }
    return {
      ...readNames(file, fields),
      key: columnsAt(fields.key, table),
      shownBy: columnsAt(fields.shown_by, table),
      columns,
      foreignKeys: file.items(fields.foreign_keys).flatMap((item) => readForeignKey(item, table)),
      measures: file
        .entries(fields.measures, "revenue: quantity * price")
        .map((each) => readMeasure(file, each, table)),
      proposed: proposed.get(table.name) ?? new Set(),
    };
  }

  const described = new Map<string, TableSetting>();
  for (const { key, value } of tables) {
    const table = tableAt(key, value);
    if (!table) continue;
    if (described.has(table.name))
      throw file.error(key, `"${table.name}" stands here twice.`, "Make one entry of the two.");
    described.set(table.name, readTable(value, table));
  }
  for (const [name, entries] of proposed) {
    if (!described.has(name)) described.set(name, { ...NO_SETTING, proposed: entries });
  }
  return described;
}

function readNames(file: YamlFile, fields: Partial<Record<(typeof NAME_FIELDS)[number], unknown>>): NameSetting {
  const words = (node: unknown) => file.text(node).trim().toLowerCase();
  return {
    label: fields.name ? words(fields.name) : undefined,
    synonyms: file.items(fields.synonyms).map(words),
    hidden: fields.hidden
      ? ["true", "yes"].includes(file.choice(fields.hidden, ["true", "false", "yes", "no"], "true or false"))
      : undefined,
  };
}

function readColumn(file: YamlFile, node: unknown, columnsAt: (node: unknown) => string[] | undefined): ColumnSetting {
  const fields = file.fields(node, COLUMN_FIELDS, "price: { type: number }");
  const formats = Object.keys(READINGS) as (keyof typeof READINGS)[];
  const format = fields.format ? file.choice(fields.format, formats, "a format") : undefined;
  const unit = fields.unit ? file.text(fields.unit) : undefined;
  const types = new Set([
    ...(fields.type ? [file.choice(fields.type, COLUMN_TYPES, "a type")] : []),
    ...(format ? [READINGS[format]] : []),
    ...(unit ? ["number" as const] : []),
  ]);
  if (types.size > 1) {
    throw file.error(node, `these settings make the column a ${[...types].join(" and a ")}.`, "Remove one of them.");
  }
  const valueSynonyms = file
    .entries(fields.values, "Mystery: [whodunit]")
    .flatMap(({ name: value, value: phrases }) =>
      file.items(phrases).map((item) => ({ phrase: file.text(item), value })),
    );
  return {
    ...readNames(file, fields),
    type: [...types][0],
    format,
    unit,
    unitColumn: columnsAt(fields.unit_column),
    valueSynonyms,
  };
}

function readMeasure(file: YamlFile, { name, key, value }: Entry, table: StoredTable): Measure {
  if (findNamed(table.columns, name)) {
    throw file.error(key, `${table.name} has a column called "${name}" already.`, "Give the measure another name.");
  }
  const example = `${name}: quantity * price`;
  const fields = isMap(value)
    ? file.fields(value, ["formula", "name", "synonyms"], example)
    : { formula: file.items(value).length > 0 && value };
  if (!fields.formula) throw file.error(key, "this measure has no formula.", `Write it like this: ${example}`);
  const { label = splitWords(name).join(" "), synonyms = [] } = readNames(file, fields);
  return { name, label, synonyms, formula: file.text(fields.formula), place: file.placeOf(fields.formula) };
}
