import type Sqlite from "better-sqlite3";
import { quoteIdentifier } from "../../relations/catalog.ts";
import { KEY_WORDS, Naming } from "../naming.ts";
import type { Column, ForeignKey, Schema, Table } from "../schema.ts";

interface Reference {
  readonly id: number;
  readonly table: string;
  readonly from: string;
  readonly to: string | null;
}

const SAMPLE_SIZE = 200;
/** The share of a column's values that the other table must have, for a guess to stand. */
const LEAST_OVERLAP = 0.8;

const named = <Item extends { readonly name: string }>(items: readonly Item[], name: string | undefined) =>
  items.find((item) => item.name.toLowerCase() === name?.toLowerCase());

/** In the order of their columns. SQLite accepts keys to tables and columns that do not exist; those are left out. */
export function declaredKeys(sqlite: Sqlite.Database, table: Table, schema: Schema): ForeignKey[] {
  const references = sqlite
    .prepare<[string], Reference>("SELECT * FROM pragma_foreign_key_list(?, 'main') ORDER BY id, seq")
    .all(table.name);
  const keys = [...new Set(references.map(({ id }) => id))].flatMap((id) => {
    const pairs = references.filter((reference) => reference.id === id);
    const parent = named(schema, pairs[0].table);
    if (!parent) return [];
    const columns = pairs.flatMap(({ from }) => named(table.columns, from)?.name ?? []);
    const parentColumns = pairs.flatMap(({ to }, at) => named(parent.columns, to ?? parent.primaryKey[at])?.name ?? []);
    const isWhole = columns.length === pairs.length && parentColumns.length === pairs.length;
    return isWhole ? { columns, parent: parent.name, parentColumns } : [];
  });
  const place = ({ columns }: ForeignKey) => table.columns.findIndex(({ name }) => name === columns[0]);
  return [...new Map(keys.map((key) => [JSON.stringify(key), key])).values()].sort((a, b) => place(a) - place(b));
}

/** Adds the keys that were not declared, where a column is called after another table and holds that table's keys. */
export function withGuessedKeys(sqlite: Sqlite.Database, schema: Schema): Schema {
  const naming = new Naming(schema);
  const targets = schema.flatMap((parent) => {
    const key = naming.keyColumn(parent);
    const isOwn = key && !parent.foreignKeys.some(({ columns }) => columns.includes(key.name));
    return isOwn ? { parent, key, noun: naming.ofTable(parent.name), keyName: naming.ofColumn(parent, key) } : [];
  });

  const guess = (table: Table, column: Column): ForeignKey | [] => {
    if (table.foreignKeys.some(({ columns }) => columns.includes(column.name))) return [];
    const words = naming.ofColumn(table, column);
    const isKeyName = KEY_WORDS.has(words[words.length - 1]);
    const stem = ` ${(isKeyName ? words.slice(0, -1) : words).join(" ")}`;
    // "songs" counts a table's rows, where "song" and "song id" name one.
    const fits = targets.filter(({ parent, key, noun, keyName }) => {
      if (parent === table && column === key) return false;
      const isNamesake = keyName.length > 1 && keyName.join() === words.join() && column !== naming.keyColumn(table);
      return isNamesake || (isKeyName ? stem.endsWith(` ${noun.join(" ")}`) : stem === ` ${noun.join(" ")}`);
    });
    const found = fits
      .sort((a, b) => b.noun.length - a.noun.length)
      .find(({ parent, key, noun }) => {
        const isRenamedKey = parent === table && stem === ` ${noun.join(" ")}`;
        return !isRenamedKey && overlaps(sqlite, table, column, parent, key);
      });
    return found
      ? { columns: [column.name], parent: found.parent.name, parentColumns: [found.key.name], isGuessed: true }
      : [];
  };
  return schema.map((table) => ({
    ...table,
    foreignKeys: [...table.foreignKeys, ...table.columns.flatMap((column) => guess(table, column))],
  }));
}

function overlaps(sqlite: Sqlite.Database, table: Table, column: Column, parent: Table, key: Column): boolean {
  const [own, other] = [column, key].map(({ name }) => `trim(${quoteIdentifier(name)})`);
  const sql = `
    WITH sample (value) AS (
      SELECT DISTINCT * FROM (SELECT ${own} FROM main.${quoteIdentifier(table.name)} WHERE ${own} != '' LIMIT ${SAMPLE_SIZE}))
    SELECT count(DISTINCT ${other}) >= ${LEAST_OVERLAP} * (SELECT count(*) FROM sample)
    FROM main.${quoteIdentifier(parent.name)} WHERE ${other} IN sample`;
  return sqlite.prepare(sql).pluck().get() === 1;
}
