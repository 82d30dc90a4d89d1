// Follows columns through the SQL of views, as far as their words show.
//   SELECT password_hash AS p, sum(x) AS n FROM users  ->  p is made of a hidden column, and n is a number
import type { Engine } from "../schema.ts";
import type { Connection, StoredTable } from "../source.ts";

const DEFINITIONS: Readonly<Record<Engine, string>> = {
  sqlite: `SELECT NULL, name, sql FROM sqlite_master WHERE type = 'view' UNION ALL SELECT NULL, name, sql FROM sqlite_temp_master`,
  postgres: `SELECT nspname, relname, pg_get_viewdef(c.oid) FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relkind IN ('v', 'm') AND nspname NOT IN ('pg_catalog', 'information_schema')`,
  duckdb: "SELECT schema_name, view_name, sql FROM duckdb_views() WHERE NOT internal",
};

const TOKEN = /--.*|\/\*[\s\S]*?\*\/|'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|\[[\p{L}_][^\]]*\]|[\p{L}\w$]+|\S/gu;
const CLAUSE_ENDS = new Set(["from", "union", "intersect", "except", ";"]);
/** These turn a whole row into one value. */
const ROW_FUNCTIONS = ["row_to_json", "to_json", "to_jsonb", "json_agg", "jsonb_agg", "columns"];

/** Each view's SQL, in lower-case tokens without quotes. */
export type Definitions = ReadonlyMap<string, readonly string[]>;

export async function readDefinitions(connection: Connection, tables: readonly StoredTable[]): Promise<Definitions> {
  const views = tables.filter(({ isView }) => isView);
  const rows = views.length > 0 ? await connection.rows(DEFINITIONS[connection.engine], Number.POSITIVE_INFINITY) : [];
  return new Map(
    views.map(({ name, namespace, storedName = name }) => {
      const own = rows.filter(([schema, view]) => view === storedName && (!namespace || schema === namespace));
      const tokens = own.flatMap(([, , sql]) => `${sql};`.toLowerCase().match(TOKEN) ?? []);
      // SQLite takes 'x' for a name where no text can stand.
      return [
        name,
        tokens.filter((token) => !/^(?:--|\/\*)/.test(token)).map((token) => token.replace(/^["`['](.*).$/s, "$1")),
      ];
    }),
  );
}

/** The items of each SELECT, at any depth. */
function selectLists(tokens: readonly string[]): { items: string[][]; isOuter: boolean }[] {
  let level = 0;
  const depths = tokens.map((token) => (token === "(" ? level++ : token === ")" ? --level : level));
  return tokens.flatMap((token, start) => {
    if (token !== "select") return [];
    const items: string[][] = [[]];
    for (let at = start + 1; at < tokens.length && depths[at] >= depths[start]; at++) {
      const isOwn = depths[at] === depths[start];
      if (isOwn && CLAUSE_ENDS.has(tokens[at]) && tokens[at - 1] !== "distinct") break;
      if (isOwn && tokens[at] === ",") items.push([]);
      else items[items.length - 1].push(tokens[at]);
    }
    return { items, isOuter: depths[start] === 0 };
  });
}

/** The columns of a view that may show something of the `hidden` columns, which belong to the tables that it names. */
export function columnsMadeOf(view: StoredTable, tokens: readonly string[], hidden: readonly string[]): string[] {
  if (hidden.length === 0) return [];
  const lists = selectLists(tokens);
  const names = new Set([...hidden.map((name) => name.toLowerCase()), ...ROW_FUNCTIONS]);
  const isMadeOf = (item: readonly string[]) => item.some((token) => names.has(token));
  const isStar = (item: readonly string[]) => item.at(-1) === "*";
  // A list of names, as in `v(a, b) AS`, renames by place, and so does a union.
  const renames = [...tokens.join("\n").matchAll(/\(\n([^()]*)\n\)\nas\n(?:\(|select|with)/g)].map(([, list]) =>
    list.split("\n,\n"),
  );
  const isByPlace = renames.length > 0 || tokens.includes("union");
  const own = view.columns.map(({ name }) => name.toLowerCase());
  if (isByPlace && lists.some(({ items }) => items.some(isStar)) && !own.some((name) => names.has(name))) {
    return view.columns.map(({ name }) => name);
  }
  for (let before = 0; before < names.size; ) {
    before = names.size;
    for (const { items, isOuter } of lists) {
      const aliases = items.map((item) => item.at(-1) ?? "");
      const united = tokens.includes("union") ? lists.map((list) => list.items.map((item) => item.at(-1) ?? "")) : [];
      const namings = [aliases, ...renames, ...united, ...(isOuter ? [own] : [])];
      for (const naming of namings.filter(({ length }) => length === items.length)) {
        for (const [at, item] of items.entries())
          if (isMadeOf(item) && /[\p{L}\w]/u.test(naming[at])) names.add(naming[at]);
      }
    }
  }
  // SQLite calls an expression with no alias by its text, and a second `x` is `x:1`.
  return view.columns.filter((_, at) => isMadeOf([own[at], ...(own[at].match(/\w+/g) ?? [])])).map(({ name }) => name);
}

/** SQLite declares no type for a computed column, and a slow view is not sampled. */
export function withNumbersDeclared(view: StoredTable, tokens: readonly string[]): StoredTable {
  const items = selectLists(tokens).find(({ isOuter }) => isOuter)?.items;
  if (items?.length !== view.columns.length) return view;
  const isNumber = (item: readonly string[]) => /(?:^| )(?:count|sum|total|avg|round) \(| [-+*/] /.test(item.join(" "));
  const columns = view.columns.map((column, at) =>
    column.declared === "" && isNumber(items[at]) ? { ...column, declared: "NUMBER" } : column,
  );
  return { ...view, columns };
}
