// Gives each table that an engine lists a unique name, and drops keys that refer to missing tables or columns.
// In: public.orders, archive.orders, archive.notes. Out: orders, archive_orders, notes.
import { type ForeignKey, findNamed } from "../schema.ts";
import type { StoredTable } from "../source.ts";

export interface ListedTable extends Omit<StoredTable, "namespace" | "storedName" | "foreignKeys"> {
  readonly schema: string;
  /** Whether SQL can refer to the table without naming its schema. */
  readonly isVisible: boolean;
  /** A key with no `parentColumns` refers to the parent's primary key. */
  readonly foreignKeys: readonly (ForeignKey & { readonly parentSchema: string })[];
}

export function linkTables(listed: readonly ListedTable[], { ignoresCase }: { ignoresCase: boolean }): StoredTable[] {
  const find: typeof findNamed = ignoresCase ? findNamed : (items, name) => items.find((item) => item.name === name);
  const names = distinctNames(listed);
  /** The columns as the table spells them. Empty if it lacks any of them. */
  const spelled = (columns: readonly string[], table: ListedTable) => {
    const found = columns.flatMap((name) => find(table.columns, name)?.name ?? []);
    return found.length === columns.length ? found : [];
  };

  return listed.map((table) => {
    const primaryKey = spelled(table.primaryKey, table);
    const uniques = table.uniques.map((set) => spelled(set, table)).filter((set) => set.length > 0);
    const foreignKeys = table.foreignKeys.flatMap((key): ForeignKey | [] => {
      const siblings = listed.filter(({ schema }) => schema === key.parentSchema);
      const parent = find(siblings, key.parent);
      if (!parent) return [];
      const columns = spelled(key.columns, table);
      const parentColumns = spelled(key.parentColumns.length > 0 ? key.parentColumns : parent.primaryKey, parent);
      const isWhole = columns.length > 0 && columns.length === parentColumns.length;
      return isWhole ? { columns, parent: names.get(parent) as string, parentColumns } : [];
    });
    const name = names.get(table) as string;
    return {
      name,
      ...(!table.isVisible && { namespace: table.schema }),
      ...(name !== table.name && { storedName: table.name }),
      isView: table.isView,
      columns: table.columns,
      primaryKey,
      uniques: distinct([primaryKey, ...uniques]).slice(1),
      foreignKeys: distinct(foreignKeys),
    };
  });
}

const distinct = <T>(items: readonly T[]) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

function distinctNames(tables: readonly ListedTable[]): Map<ListedTable, string> {
  const uses = new Map<string, number>();
  const usesOf = (name: string) => uses.get(name.toLowerCase()) ?? 0;
  const use = (name: string) => uses.set(name.toLowerCase(), usesOf(name) + 1);
  for (const { name } of tables) use(name);
  return new Map(
    tables.map((table) => {
      if (table.isVisible || usesOf(table.name) === 1) return [table, table.name];
      let name = `${table.schema}_${table.name}`;
      while (usesOf(name) > 0) name += "_";
      use(name);
      return [table, name];
    }),
  );
}
