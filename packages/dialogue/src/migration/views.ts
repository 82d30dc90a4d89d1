// Reads the views of a folder of release 0.1, which had one for each table, column and foreign key.
import { type Column, findNamed, quoteIdentifier, type Schema, splitStatements, type Table } from "@espalier/schema";

export interface OlderView {
  readonly name: string;
  /**
   * The column names, which give each column's type: the name of a table's view, or a kind of value such as `number`.
   */
  readonly columns: readonly string[];
  readonly select: string;
  /** The text of the view's `-- reads:` comment. A view without one was only used as a predicate in forms. */
  readonly wording?: string;
  readonly line: number;
}

export const NAME = /(?:"(?:[^"]|"")+"|`[^`]+`|\[[^\]]+\]|[\p{L}_][\p{L}\d_]*)/u.source;
const CREATE = new RegExp(
  `^create\\s+(?:temp\\s+|temporary\\s+)?view\\s+(?:if\\s+not\\s+exists\\s+)?(${NAME})\\s*(?:\\(([^)]*)\\))?\\s*as\\b(.*)$`,
  "isu",
);
const TOKEN = new RegExp(`'[^']*'|--.*|/\\*[^]*?\\*/|(?:${NAME}\\.)?${NAME}|[^]`, "gu");
/** A regular expression's source that matches a table and its alias, as two capture groups. */
export const TABLE = `(?:main\\.)?(${NAME})(?:\\s+(?:as\\s+)?(?!(?:where|join|on)\\b)(${NAME}))?`;

export const unquoted = (name: string) => (/^["`[]/.test(name) ? name.slice(1, -1).replaceAll('""', '"') : name);

export const tokensOf = (sql: string) =>
  (sql.match(TOKEN) ?? []).map((token) => (/^(?:--|\/\*)/.test(token) ? " " : token));

/** Splits a SELECT into its output expressions and everything after FROM. */
export function partsOf(select: string): { items: string[]; from: string } {
  const tokens = tokensOf(select.replace(/^select\s+(?:distinct\b)?/i, ""));
  const items = [""];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    if (depth === 0 && /^from$/i.test(token))
      return {
        items: items.map((item) => item.trim()),
        from: tokens
          .slice(at + 1)
          .join("")
          .trim(),
      };
    depth += Number(token === "(") - Number(token === ")");
    if (depth === 0 && token === ",") items.push("");
    else items[items.length - 1] += token;
  }
  return { items, from: "" };
}

/**
 * Parses CREATE VIEW statements into a map keyed by lower-case name, where a later view replaces an earlier one.
 * `unread` lists the line numbers of other statements.
 */
export function readViews(text = ""): { views: Map<string, OlderView>; unread: number[] } {
  const views = new Map<string, OlderView>();
  const unread: number[] = [];
  for (const { sql, line, wording } of splitStatements(text)) {
    const [, name, listed, body] = CREATE.exec(tokensOf(sql).join("")) ?? [];
    if (name === undefined) {
      unread.push(line);
      continue;
    }
    const select = body.trim();
    const columns = (listed?.split(",") ?? partsOf(select).items).map((item) =>
      unquoted(new RegExp(`${NAME}$`, "u").exec(item.trim())?.[0] ?? item),
    );
    views.set(unquoted(name).toLowerCase(), { name: unquoted(name), columns, select, wording, line });
  }
  return { views, unread };
}

const definitionOf = ({ name, columns, select }: OlderView) =>
  `${quoteIdentifier(name)} (${columns.map(quoteIdentifier).join(", ")}) AS (${select})`;

/** Inlines the views that a SELECT reads as a WITH clause, so that it runs without them. */
export function selfContained(select: string, views: ReadonlyMap<string, OlderView>): string {
  const [seen, needed] = [new Set<OlderView>(), [] as OlderView[]];
  const visit = (sql: string) => {
    const tokens = tokensOf(sql).filter((token) => token.trim());
    for (const [at, token] of tokens.entries()) {
      const view = /^(?:from|join|,|in)$/i.test(tokens[at - 1] ?? "") && views.get(unquoted(token).toLowerCase());
      if (!view || seen.has(view)) continue;
      seen.add(view);
      visit(view.select);
      needed.push(view);
    }
  };
  visit(select);
  if (needed.length === 0) return select;
  return `WITH ${needed.map(definitionOf).join(",\n  ")}\n${/^with\b/i.test(select) ? `SELECT * FROM (${select})` : select}`;
}

/** The table, alias and WHERE condition of a FROM clause that has exactly one table. */
export function soleTable(
  from: string,
  { tables }: Schema,
): { table: Table; alias?: string; where?: string } | undefined {
  const [, name = "", alias, where] = new RegExp(`^${TABLE}(?:\\s+where\\b(.*))?$`, "isu").exec(from) ?? [];
  const table = findNamed(tables, unquoted(name));
  return table && { table, alias, where };
}

export interface OlderColumn extends Column {
  /** The column's type in release 0.1, and whether it held the names of its table's rows. */
  readonly older?: { readonly sort: string; readonly isName: boolean };
}

/** The schema, with each column's release 0.1 type added from the generated views. */
export function withOlderColumns(schema: Schema, views: ReadonlyMap<string, OlderView>): Schema {
  const older = new Map<Column | undefined, OlderColumn["older"]>();
  for (const { name, columns, select } of views.values()) {
    if (!/^(?:number|id|year|date|flag|text|prose)$/.test(columns[1]) || name.endsWith("_whole_name")) continue;
    const { items, from } = partsOf(select);
    const column = findNamed(soleTable(from, schema)?.table.columns ?? [], /\bt\."([^"]+)"/.exec(items[1])?.[1] ?? "");
    older.set(column, { sort: columns[1], isName: name === `${columns[0]}_name` });
  }
  const tables = schema.tables.map((table) => ({
    ...table,
    columns: table.columns.map((column) => ({ ...column, older: older.get(column) })),
  }));
  return { ...schema, tables };
}
