// Judges whether a column's texts or codes are padded or blank, and reads them in SQL.
//   " Oslo", ""  ->  nullif(trim(city), '')
import { quoteIdentifier } from "../quoting.ts";
import type { TextFormat } from "../schema.ts";
import { type Cell, type Clues, isBlank, type Judgement, PLAIN, paddingOf, WHITESPACE } from "./judgement.ts";
import { listOf, type Operand, textOf } from "./sql-text.ts";

/**
 * If the sample has at most this many distinct texts, such as only "pending", the scan fetches all other values, since
 * they may show another type.
 */
const FEW = 3;

export function judgeTexts(cells: readonly Cell[], { engine, column, isKey }: Clues, type: "text" | "code"): Judgement {
  const { stored, collation, declared } = column;
  const padding = paddingOf(cells);
  // A blank key stays as it is, since it still identifies its row.
  const hasBlanks = !isKey && cells.some(isBlank);
  const isCast =
    engine === "sqlite"
      ? cells.some(({ kind }) => kind === "number")
      : // PostgreSQL pads a char(n) until it is cast.
        stored !== "text" || (engine === "postgres" && /^(?:character|bpchar)(?:\(|$)/.test(declared));
  const format: TextFormat = {
    kind: "text",
    padding,
    hasBlanks,
    ...(engine === "sqlite" && collation && { collation }),
  };
  const strays = (value: Operand) => {
    const text = `${textOf(value)} || ''`;
    if (cells.length <= FEW)
      return cells.length > 0
        ? `${text} NOT IN (${listOf(
            cells.map((c) => c.text),
            engine,
          )})`
        : "1 = 1";
    const tests = [`${textOf(value, WHITESPACE)} <> ${textOf(value, padding)} || ''`];
    if (!hasBlanks) tests.push(`${textOf(value, padding)} = ''`);
    // `< ''` selects only numbers, which SQLite sorts before all text.
    if (engine === "sqlite" && stored !== "text" && !isCast) tests.push(`${value.sql} < ''`);
    return tests.join(" OR ");
  };
  return {
    type,
    format: padding || hasBlanks ? format : isCast ? { kind: "cast", to: "TEXT" } : PLAIN,
    fits: () => true,
    strays: engine === "sqlite" || stored === "text" ? strays : undefined,
  };
}

export function textSql(value: Operand, { padding, hasBlanks, collation }: TextFormat): string {
  const text = padding || value.stored === "text" ? textOf(value, padding) : `CAST(${value.sql} AS TEXT)`;
  const present = hasBlanks ? `nullif(${text}, '')` : text;
  return collation ? `${present} COLLATE ${quoteIdentifier(collation)}` : present;
}
