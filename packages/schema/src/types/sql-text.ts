// Helpers that write the SQL fragments used in type conversions.
import { quoteText } from "../quoting.ts";
import type { Engine, StoredType } from "../schema.ts";

/** A stored value to convert: its SQL, its stored type and its engine. */
export interface Operand {
  readonly sql: string;
  readonly stored: StoredType;
  readonly engine: Engine;
}

export const isNumeric = (stored: StoredType) => stored === "integer" || stored === "real";

/** Writes a SQL string literal. Invisible characters are written by code, so that the SQL survives being pasted. */
export function literal(text: string, engine: Engine): string {
  const parts = text.replaceAll("\0", "").match(/[^\S ]|[\p{Cc}\\]|(?: |[^\s\p{Cc}\\])+/gu) ?? [""];
  const written = parts.map((part) =>
    /[^\S ]|[\p{Cc}\\]/u.test(part)
      ? `${engine === "sqlite" ? "char" : "chr"}(${part.charCodeAt(0)})`
      : quoteText(part),
  );
  return written.join(" || ");
}

export const listOf = (texts: readonly string[], engine: Engine) =>
  texts.map((text) => literal(text, engine)).join(", ");

/** The value as text, with `padding` trimmed. SQLite needs no cast. */
export function textOf({ sql, stored, engine }: Operand, padding = ""): string {
  const text = stored === "text" || engine === "sqlite" ? sql : `CAST(${sql} AS TEXT)`;
  if (padding === "") return text;
  return padding === " " ? `trim(${text})` : `trim(${text}, ${literal(padding, engine)})`;
}

/** Writes SQL that tests a whole text against a regular expression. Not for SQLite, which has no such function. */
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
