// Writes a source's guesses into a description file, and leaves all that the user wrote there as it is.
import { type Document, isMap, isNode, isScalar, isSeq, YAMLMap, YAMLSeq } from "yaml";
import type { Schema, Table } from "../schema.ts";
import { type DescriptionText, FORMAT_VERSION, foreignKeyEntry, measureEntry } from "./description.ts";
import { TYPE_WORDS, typeInWords } from "./guesses.ts";
import { sectionsOf } from "./read.ts";
import { YamlFile } from "./yaml-file.ts";

const HEADER = ` What the tables mean. Edit it freely: your changes and comments are kept.
 A table or a column takes name, synonyms and hidden. A column also takes type and format:
   signed: { name: signing date, synonyms: [joined], type: date, format: day first, hidden: false }
 Where no type is given, it is judged from the values as they are at each question.`;
const RECORD = " What has been proposed, so that what you remove above does not come back.";
/** Starts the YAML comment that shows a guessed type. A setting would fix the type, whatever rows came later. */
const GUESSED = " guessed: ";
const isOurs = (comment?: string | null) =>
  !comment ||
  (comment.startsWith(GUESSED) &&
    comment
      .slice(GUESSED.length)
      .split(", ")
      .every((part) => TYPE_WORDS.includes(part)));

export function proposedText(schema: Schema, existing: DescriptionText): string {
  const file = new YamlFile(existing);
  const { proposed } = sectionsOf(file);
  const { document } = file;
  if (!isMap(document.contents)) {
    document.contents = new YAMLMap();
    document.commentBefore ??= HEADER;
  }
  const root = document.contents as YAMLMap;
  if (!root.has("version")) root.items.unshift(document.createPair("version", FORMAT_VERSION));
  const tables = childOf(document, root, "tables", new YAMLMap());
  const isRecorded = root.has("proposed");
  const record = childOf(document, root, "proposed", new YAMLMap());
  const recordKey = root.items.at(-1)?.key;
  if (!isRecorded && isScalar(recordKey)) Object.assign(recordKey, { commentBefore: RECORD, spaceBefore: true });

  const names = new Set(schema.tables.map(({ name }) => name));
  for (const table of schema.tables) {
    const before = proposed.get(table.name);
    const entries = new Set(before);
    if (before && !pairOf(tables, table.name, names)) continue;
    describeTable(document, childOf(document, tables, table.name, new YAMLMap(), names), table, entries, !before);
    if (entries.size !== before?.size) record.set(table.name, document.createNode([...entries], { flow: true }));
  }
  return printed(document, existing);
}

/**
 * A setting to add. `path` starts below `tables`, as in `["books", "columns", "genre", "synonyms"]`. `value` is a
 * single value, or items to append to a list.
 */
export interface Addition {
  readonly path: readonly string[];
  readonly value: string | readonly unknown[];
}

export function textWith(additions: readonly Addition[], existing: DescriptionText): string {
  const { document } = new YamlFile(existing);
  if (!isMap(document.contents)) {
    document.contents = document.createNode({ version: FORMAT_VERSION });
    document.commentBefore ??= HEADER;
  }
  for (const { path, value } of additions) {
    const key = path.at(-1) as string;
    const map = ["tables", ...path.slice(0, -1)].reduce((parent, name) => {
      // A measure written as a bare formula is expanded to a map, so that it can take more settings.
      const pair = pairOf(parent, name);
      if (isScalar(pair?.value) && pair.value.value) pair.value = document.createNode({ formula: pair.value });
      return childOf(document, parent, name, new YAMLMap());
    }, document.contents as YAMLMap);
    const old = pairOf(map, key)?.value;
    if (typeof value === "string") {
      if (!old) map.set(key, value);
      continue;
    }
    const list = childOf(document, map, key, Object.assign(new YAMLSeq(), { flow: typeof value[0] === "string" }));
    if (isScalar(old) && old.value) list.add(String(old.value));
    const written = new Set(list.toJSON().map((item) => JSON.stringify(item)));
    for (const item of value)
      if (!written.has(JSON.stringify(item))) list.add(document.createNode(item, { flow: true }));
  }
  return printed(document, existing);
}

function printed(document: Document, existing: DescriptionText): string {
  const text = document.toString({ lineWidth: 0 });
  return existing.text.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

/** Writes into `node` each guess about the table that `entries` does not list yet, and records it in `entries`. */
function describeTable(document: Document, node: YAMLMap, table: Table, entries: Set<string>, isNew: boolean): void {
  const isUnlisted = (entry: string) => !entries.has(entry) && entries.add(entry);
  const add = (map: YAMLMap, key: string, value: unknown, others?: ReadonlySet<string>) => {
    if (!pairOf(map, key, others)) map.add(document.createPair(key, document.createNode(value, { flow: true })));
  };
  if (isNew) {
    add(node, "name", table.label);
    if (table.isKeyGuessed) add(node, "key", table.key);
    add(node, "shown_by", table.shownBy);
  }

  const names = new Set([...table.columns.map(({ name }) => name), ...table.hidden]);
  const columns = () => childOf(document, node, "columns", new YAMLMap());
  for (const { name, label } of table.columns) if (isUnlisted(name)) add(columns(), name, { name: label }, names);
  for (const name of table.hidden) if (isUnlisted(name)) add(columns(), name, { hidden: "true" }, names);
  for (const column of node.has("columns") ? table.columns : []) {
    const settings = pairOf(columns(), column.name, names)?.value;
    // A generated comment is refreshed, unless the user has edited it.
    if (!isMap(settings) || !settings.flow || !isOurs(settings.comment)) continue;
    const isConfigured = ["type", "format", "unit"].some((key) => settings.has(key));
    settings.comment = isConfigured ? undefined : `${GUESSED}${typeInWords(column)}`;
  }

  const one = (list: readonly string[]) => (list.length === 1 ? list[0] : list);
  for (const key of table.foreignKeys) {
    if (!key.isGuessed || !isUnlisted(foreignKeyEntry(key))) continue;
    const list = childOf(document, node, "foreign_keys", new YAMLSeq());
    const isWritten = list.items.some((item) => {
      const written = isMap(item) ? [item.toJSON().column].flat().join() : "";
      return written.toLowerCase() === key.columns.join().toLowerCase();
    });
    const entry = { column: one(key.columns), table: key.parent, key: one(key.parentColumns) };
    if (!isWritten) list.add(document.createNode(entry, { flow: true }));
  }
  for (const measure of table.measures) {
    if (isUnlisted(measureEntry(measure)))
      add(childOf(document, node, "measures", new YAMLMap()), measure.name, measure.formula);
  }
}

/** Finds the map entry for `name`, ignoring case. A key that exactly matches another name in `others` is skipped. */
function pairOf(map: YAMLMap, name: string, others?: ReadonlySet<string>) {
  const lower = name.toLowerCase();
  return map.items.find(({ key }) => {
    const written = String(isScalar(key) ? key.value : key);
    return (
      written === name || (written.length === name.length && written.toLowerCase() === lower && !others?.has(written))
    );
  });
}

/** Returns the map or list under `key`. If there is none, inserts `empty` there and returns it. */
function childOf<T extends YAMLMap | YAMLSeq>(
  document: Document,
  map: YAMLMap,
  key: string,
  empty: T,
  others?: ReadonlySet<string>,
): T {
  const pair = pairOf(map, key, others);
  const old = pair?.value;
  if (isMap(empty) ? isMap(old) : isSeq(old)) return old as T;
  // A single foreign key may be written as a map, with no list dash. It becomes the list's first item.
  if (isSeq(empty) && isMap(old)) empty.add(old);
  else if (isScalar(old)) empty.commentBefore = old.comment ?? old.commentBefore;
  // A YAML alias points to a node that other entries share, so it is left alone.
  else if (isNode(old)) return empty;
  if (pair) pair.value = empty;
  else map.items.push(document.createPair(key, empty));
  return empty;
}
