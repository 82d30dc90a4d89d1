// Traces columns through the SQL of views, by its tokens alone. Where it is unsure, it treats a column as made from a
// hidden one.
//   SELECT password_hash AS p, sum(x) AS n FROM users  ->  p is made from a hidden column, and n is a number
import type { Engine } from "../schema.ts";
import type { Connection, StoredTable } from "../source.ts";

const DEFINITIONS: Readonly<Record<Engine, string>> = {
  sqlite: `SELECT NULL, name, sql FROM sqlite_master WHERE type = 'view' UNION ALL SELECT NULL, name, sql FROM sqlite_temp_master`,
  postgres: `SELECT nspname, relname, pg_get_viewdef(c.oid) FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relkind IN ('v', 'm') AND nspname NOT IN ('pg_catalog', 'information_schema')`,
  duckdb: "SELECT schema_name, view_name, sql FROM duckdb_views() WHERE NOT internal",
};

const TOKEN = /--.*|\/\*[\s\S]*?\*\/|'(?:[^']|'')*'|"(?:[^"]|"")*"|`[^`]*`|[\p{L}\w$]+|\S/gu;
/** `TOKEN` for SQLite, where square brackets quote a name. In other engines they hold an array. */
const SQLITE_TOKEN = new RegExp(String.raw`\[[^\]]*\]|${TOKEN.source}`, "gu");
const CLAUSE_ENDS = new Set(["from", "union", "intersect", "except", ";"]);
const AFTER_FROM = new Set("where group having window order limit union intersect except".split(" "));
/** SQL functions that can turn a whole row into one value, and so reveal its hidden columns. */
const ROW_FUNCTIONS = ["row_to_json", "to_json", "to_jsonb", "json_agg", "jsonb_agg", "columns"];

const lower = (name: string) => name.toLowerCase();

/** Each view's SQL, in lower-case tokens without quotes. */
export type Definitions = ReadonlyMap<string, readonly string[]>;

export async function readDefinitions(connection: Connection, tables: readonly StoredTable[]): Promise<Definitions> {
  const views = tables.filter(({ isView }) => isView);
  const rows = views.length > 0 ? await connection.rows(DEFINITIONS[connection.engine], Number.POSITIVE_INFINITY) : [];
  const pattern = connection.engine === "sqlite" ? SQLITE_TOKEN : TOKEN;
  return new Map(
    views.map(({ name, namespace, storedName = name }) => {
      const own = rows.filter(([schema, view]) => view === storedName && (!namespace || schema === namespace));
      const tokens = own.flatMap(([, , sql]) => `${sql};`.toLowerCase().match(pattern) ?? []);
      // Single quotes are stripped too, since SQLite accepts 'x' as a name.
      return [
        name,
        tokens.filter((token) => !/^(?:--|\/\*)/.test(token)).map((token) => token.replace(/^["`['](.*).$/s, "$1")),
      ];
    }),
  );
}

interface SelectList {
  readonly start: number;
  readonly items: string[][];
  readonly isOuter: boolean;
}

/** The items of each SELECT, at any depth. */
function selectLists(tokens: readonly string[]): SelectList[] {
  let level = 0;
  const depths = tokens.map((token) => (/^[([{]$/.test(token) ? level++ : /^[)\]}]$/.test(token) ? --level : level));
  return tokens.flatMap((token, start) => {
    if (token !== "select") return [];
    const items: string[][] = [[]];
    for (let at = start + 1; at < tokens.length && depths[at] >= depths[start]; at++) {
      const isOwn = depths[at] === depths[start];
      if (isOwn && CLAUSE_ENDS.has(tokens[at]) && tokens[at - 1] !== "distinct") break;
      if (isOwn && tokens[at] === ",") items.push([]);
      else items[items.length - 1].push(tokens[at]);
    }
    return { start, items, isOuter: depths[start] === 0 };
  });
}

/** The part of a query that a token is in. `arguments` means inside VALUES, or inside a table function's call. */
type Position = "select" | "item" | "from" | "on" | "arguments" | "other";

function positionsOf(tokens: readonly string[]): Position[] {
  const open: Position[] = ["other"];
  return tokens.map((token, at) => {
    const [now, before] = [open.at(-1) ?? "other", tokens[at - 1]];
    const enter = (position: Position) => open.splice(-1, 1, position);
    if (token === "(") {
      const isCall = now === "from" && !["from", "join", "lateral", ",", "("].includes(before);
      open.push(isCall ? "arguments" : now === "select" ? "item" : now === "on" ? "other" : now);
    } else if (token === ")") open.pop();
    else if (token === "select") enter("select");
    else if (token === "values" && before !== ".") enter("arguments");
    else if (token === "from" && now === "select" && before !== "distinct") enter("from");
    else if (now === "on" && (token === "join" || token === ",")) enter("from");
    else if (now === "from" && (token === "on" || token === "using")) enter("on");
    else if ((now === "from" || now === "on") && AFTER_FROM.has(token)) enter("other");
    return now;
  });
}

/** The words of a view's FROM clauses, which include the names of the tables that it reads. */
export function sourcesOf(tokens: readonly string[]): string[] {
  const positions = positionsOf(tokens);
  return tokens.filter((_, at) => positions[at] === "from");
}

/** Replaces each use of a table's name or alias as a whole-row value (not in SQLite) with one of `ROW_FUNCTIONS`. */
function withRowsMarked(tokens: readonly string[], positions: readonly Position[], tables: readonly string[]) {
  const names = tokens.flatMap((token, at) =>
    positions[at] === "from" && tables.includes(token) ? [token, tokens[at + (tokens[at + 1] === "as" ? 2 : 1)]] : [],
  );
  return tokens.map((token, at) => {
    if (!names.includes(token) || !/^[\p{L}_]/u.test(token) || AFTER_FROM.has(token)) return token;
    if (!["select", "item", "arguments"].includes(positions[at]) || [".", "as"].includes(tokens[at - 1])) return token;
    const isWhole = tokens[at + 1] !== "." || (tokens[at + 2] === "*" && ![",", "from"].includes(tokens[at + 3]));
    return isWhole ? ROW_FUNCTIONS[0] : token;
  });
}

/**
 * The columns of a view that may reveal hidden data. `written` is the view's SQL tokens, and `owners` are the tables
 * that it names, with their hidden columns.
 */
export function columnsMadeOf(
  view: StoredTable,
  written: readonly string[],
  owners: readonly { readonly name: string; readonly hidden: readonly string[] }[],
  engine: Engine,
): string[] {
  if (owners.length === 0) return [];
  const [tables, hidden] = [owners.map(({ name }) => lower(name)), owners.flatMap((owner) => owner.hidden.map(lower))];
  const positions = positionsOf(written);
  const tokens = engine === "sqlite" ? written : withRowsMarked(written, positions, tables);
  const lists = selectLists(tokens);
  const all = view.columns.map(({ name }) => name);
  const names = new Set([...hidden, ...ROW_FUNCTIONS]);
  const isMadeOf = (item: readonly string[]) => item.some((token) => names.has(token));
  const isStar = (item: readonly string[]) => item.at(-1) === "*";
  // A list of names, as in `v(a, b) AS` or `FROM (...) s(a, b)`, renames columns by position, and so does a union.
  const listAt = (at: number) => tokens.slice(at + 1, tokens.indexOf(")", at)).filter((token) => token !== ",");
  const aliasLists = tokens.flatMap((token, at) => {
    const renamed = tokens[at - (tokens[at - 2] === "as" ? 3 : 2)];
    const isList = token === "(" && positions[at] === "from" && positions[at + 1] === "arguments";
    return isList && !["from", "join", "lateral", ","].includes(renamed) ? { renamed, names: listAt(at) } : [];
  });
  if (aliasLists.some(({ renamed }) => tables.includes(renamed))) return all;
  const renames = [
    ...[...tokens.join("\n").matchAll(/\(\n([^()]*)\n\)\nas\n(?:\(|select|with)/g)].map(([, list]) =>
      list.split("\n,\n"),
    ),
    ...aliasLists.map((list) => list.names),
  ];
  const isByPlace = renames.length > 0 || tokens.includes("union");
  const own = all.map(lower);
  if (isByPlace && lists.some(({ items }) => items.some(isStar)) && !own.some((name) => names.has(name))) return all;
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
  // A hidden value passed to VALUES or a table function may appear under any name, so all columns count as hidden.
  const isRename = (token: string) => !hidden.includes(token) && aliasLists.some((list) => list.names.includes(token));
  const isPassedOn = (token: string, at: number) =>
    positions[at] === "arguments" && names.has(token) && !isRename(token);
  const isInArguments = ({ start, items }: SelectList) => positions[start] === "arguments" && items.some(isMadeOf);
  if (tokens.some(isPassedOn) || lists.some(isInArguments)) return all;
  // SQLite names an expression with no alias after its text, and a second `x` as `x:1`, so check the words in a name.
  return view.columns.filter((_, at) => isMadeOf([own[at], ...(own[at].match(/\w+/g) ?? [])])).map(({ name }) => name);
}

/**
 * Declares a view's computed columns as numbers where their SQL shows that. SQLite gives them no type, and a slow view
 * has no sample to judge.
 */
export function withNumbersDeclared(view: StoredTable, tokens: readonly string[]): StoredTable {
  const items = selectLists(tokens).find(({ isOuter }) => isOuter)?.items;
  if (items?.length !== view.columns.length) return view;
  const isNumber = (item: readonly string[]) => /(?:^| )(?:count|sum|total|avg|round) \(| [-+*/] /.test(item.join(" "));
  const columns = view.columns.map((column, at) =>
    column.declared === "" && isNumber(items[at]) ? { ...column, declared: "NUMBER" } : column,
  );
  return { ...view, columns };
}
