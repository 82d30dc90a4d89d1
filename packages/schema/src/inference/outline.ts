// Works out what can be known of each table without reading its rows: labels, hidden columns, and the keys that are
// declared or described.
import { InputError } from "@espalier/io";
import { type Description, NO_SETTING, type TableSetting } from "../description/description.ts";
import { labelsOf } from "../naming/labels.ts";
import { isPlainHash, isSecret } from "../naming/secrets.ts";
import type { ColumnName, Engine } from "../schema.ts";
import type { StoredTable } from "../source.ts";
import { indexBy } from "./index-by.ts";
import { columnsMadeOf, type Definitions, sourcesOf, withNumbersDeclared } from "./view-columns.ts";

/** What is known of a table before its rows are read. Hidden columns, and keys that include them, are left out. */
export interface Outline extends StoredTable {
  readonly label: string;
  /** Each column's label, by its name. They come from the names alone, and ignore the description file. */
  readonly labels: ReadonlyMap<string, string>;
  readonly hidden: readonly string[];
  readonly setting: TableSetting;
}

const MOST_TABLES = 5000;
const MOST_COLUMNS = 100_000;

/** `holders` are the columns in whose contents a secret was found. */
export function outlinesOf(
  stored: readonly StoredTable[],
  description: Description,
  definitions: Definitions,
  hidesSecrets: boolean,
  engine: Engine,
  holders: readonly ColumnName[] = [],
): Outline[] {
  const settingOf = (table: StoredTable) => description.get(table.name) ?? NO_SETTING;
  const hidden = hiddenColumns(stored, settingOf, definitions, hidesSecrets, engine, holders);
  const hiddenWhole = hiddenTables(stored, settingOf, definitions);
  const shown = stored.filter(
    (table) => !hiddenWhole.has(table) && table.columns.length > (hidden.get(table.name)?.size ?? 0),
  );
  checkSize(shown);
  const names = new Set(shown.map(({ name }) => name));
  const areShown = (table: string, columns: readonly string[]) =>
    names.has(table) && !columns.some((column) => hidden.get(table)?.has(column));
  const labels = labelsOf(shown);
  return shown.map((table, at) => {
    const { name, primaryKey, uniques } = table;
    const setting = settingOf(table);
    const unlessHidden = (columns?: readonly string[]) => (columns && areShown(name, columns) ? columns : undefined);
    const described = new Set(setting.foreignKeys.map(({ columns }) => columns.join()));
    const foreignKeys = [
      ...table.foreignKeys.filter(({ columns }) => !described.has(columns.join())),
      ...setting.foreignKeys,
    ];
    const { columns } = withNumbersDeclared(table, definitions.get(name) ?? []);
    return {
      ...table,
      label: labels[at].table,
      labels: new Map(columns.map((column, index) => [column.name, labels[at].columns[index]])),
      columns: columns.filter((column) => areShown(name, [column.name])),
      hidden: columns.filter((column) => !areShown(name, [column.name])).map((column) => column.name),
      primaryKey: unlessHidden(primaryKey) ?? [],
      uniques: uniques.filter(unlessHidden),
      foreignKeys: foreignKeys.filter((key) => areShown(name, key.columns) && areShown(key.parent, key.parentColumns)),
      setting: { ...setting, key: unlessHidden(setting.key), shownBy: unlessHidden(setting.shownBy) },
    };
  });
}

/** The tables that the description hides, and the views that read them, unless a view has `hidden: false`. */
function hiddenTables(
  tables: readonly StoredTable[],
  settingOf: (table: StoredTable) => TableSetting,
  definitions: Definitions,
): Set<StoredTable> {
  const hidden = new Set(tables.filter((table) => settingOf(table).hidden));
  const unconfigured = tables.filter((table) => settingOf(table).hidden === undefined);
  const readers = indexBy(unconfigured, ({ name }) => sourcesOf(definitions.get(name) ?? []));
  // Iterating a Set also visits what is added to it, so views of views are hidden too.
  for (const { name, storedName = name } of hidden) for (const view of readers(storedName)) hidden.add(view);
  return hidden;
}

function hiddenColumns(
  tables: readonly StoredTable[],
  settingOf: (table: StoredTable) => TableSetting,
  definitions: Definitions,
  hidesSecrets: boolean,
  engine: Engine,
  holders: readonly ColumnName[],
): Map<string, Set<string>> {
  const configured = (table: StoredTable, column: string) => settingOf(table).columns.get(column)?.hidden;
  const hidden = new Map(
    tables.map((table) => {
      const keys = [table.primaryKey, ...table.foreignKeys.map(({ columns }) => columns)].flat();
      const columns = table.columns.filter(({ name, stored, declared }) => {
        const isHarmless = /date|time|bool/i.test(declared) || (keys.includes(name) && isPlainHash(table.name, name));
        return configured(table, name) ?? (hidesSecrets && !isHarmless && isSecret(table.name, name, stored));
      });
      return [table.name, new Set(columns.map(({ name }) => name))];
    }),
  );
  for (const { table, column } of holders) hidden.get(table)?.add(column);
  const views = tables.filter(({ name }) => definitions.has(name));
  // A view may select from another view, so repeat until no more columns become hidden.
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = false;
    const owners = tables.filter(({ name }) => hidden.get(name)?.size);
    for (const view of views) {
      const tokens = definitions.get(view.name) ?? [];
      const named = owners.filter(
        (each) => each !== view && tokens.includes((each.storedName ?? each.name).toLowerCase()),
      );
      const own = hidden.get(view.name) as Set<string>;
      const secrets = named.map(({ name, storedName = name }) => ({
        name: storedName,
        hidden: [...(hidden.get(name) ?? [])],
      }));
      for (const column of columnsMadeOf(view, tokens, secrets, engine)) {
        if (own.has(column) || configured(view, column) === false) continue;
        own.add(column);
        isGrowing = true;
      }
    }
  }
  return hidden;
}

function checkSize(tables: readonly StoredTable[]): void {
  const columns = tables.reduce((sum, table) => sum + table.columns.length, 0);
  if (tables.length <= MOST_TABLES && columns <= MOST_COLUMNS) return;
  throw new InputError(
    `this database has ${tables.length} tables with ${columns} columns, and the limits are ${MOST_TABLES} and ${MOST_COLUMNS}.`,
    { remedy: "Hide some tables in the description file, or connect as a user who sees fewer." },
  );
}
