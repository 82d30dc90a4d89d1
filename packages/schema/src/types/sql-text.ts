// The pieces of SQL that conversions are written from.
import { quoteIdentifier } from "../relations/catalog.ts";
import type { Engine, StoredType } from "../schema.ts";
import type { StoredTable } from "../source.ts";

/** A stored value to convert: its SQL, and how which engine stores it. */
export interface Operand {
  readonly sql: string;
  readonly stored: StoredType;
  readonly engine: Engine;
}

export const isNumeric = (stored: StoredType) => stored === "integer" || stored === "real";

export function tableSql({ name, namespace, storedName = name }: StoredTable): string {
  return [...(namespace ? [namespace] : []), storedName].map(quoteIdentifier).join(".");
}

/** A character that cannot be seen is written by its number, so that the SQL survives being pasted. */
export function literal(text: string, engine: Engine): string {
  const parts = text.replaceAll("\0", "").match(/[^\S ]|[\p{Cc}\\]|(?: |[^\s\p{Cc}\\])+/gu) ?? [""];
  const written = parts.map((part) =>
    /[^\S ]|[\p{Cc}\\]/u.test(part)
      ? `${engine === "sqlite" ? "char" : "chr"}(${part.charCodeAt(0)})`
      : `'${part.replaceAll("'", "''")}'`,
  );
  return written.join(" || ");
}

export const listOf = (texts: readonly string[], engine: Engine) =>
  texts.map((text) => literal(text, engine)).join(", ");

/** The value for a function of text. SQLite's take any value. */
export function textOf({ sql, stored, engine }: Operand, padding = ""): string {
  const text = stored === "text" || engine === "sqlite" ? sql : `CAST(${sql} AS TEXT)`;
  if (padding === "") return text;
  return padding === " " ? `trim(${text})` : `trim(${text}, ${literal(padding, engine)})`;
}

/** SQLite has no regular expressions. */
export function matches(text: string, pattern: string, engine: Engine): string {
  const whole = literal(`^${pattern}$`, engine);
  return engine === "duckdb"
    ? `regexp_matches(${text}, ${whole})`
    : `${text} ~ (${whole})`.replace(/\(('[^']*')\)$/, "$1");
}

export const anyOf = (tests: readonly string[]) => (tests.length === 1 ? tests[0] : `(${tests.join(" OR ")})`);

export function caseOf(branches: readonly (readonly [test: string, result: string])[]): string {
  return `CASE ${branches.map(([test, result]) => `WHEN ${test} THEN ${result}`).join(" ")} END`;
}
