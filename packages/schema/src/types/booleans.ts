// Finds which words a column uses for true and false, and writes the SQL that converts them.
// Example: "Y", "N"  ->  CASE WHEN lower(paid) IN ('y') THEN 1 WHEN lower(paid) IN ('n') THEN 0 END
import type { BooleanFormat } from "../schema.ts";
import { type Cell, type Clues, type Judgement, PLAIN, paddingOf, trimmed } from "./judgement.ts";
import { caseOf, listOf, type Operand, textOf } from "./sql-text.ts";

/** Each word for true, with its opposite. */
export const OPPOSITES = [
  ["true", "false"],
  ["yes", "no"],
  ["t", "f"],
  ["y", "n"],
  ["1", "0"],
] as const;

export const TRUTH_WORDS: ReadonlySet<string> = new Set(OPPOSITES.flat());

export const wordOf = ({ text }: Cell) => trimmed(text).toLowerCase();

export function judgeBooleans(cells: readonly Cell[], { engine, column }: Clues): Judgement {
  const words = new Set(cells.map(wordOf));
  const seen = OPPOSITES.filter((pair) => pair.some((word) => words.has(word)));
  const pairs = seen.length > 0 ? seen : OPPOSITES.slice(-1);
  const fits = (cell: Cell) => pairs.some((pair) => pair.some((word) => word === wordOf(cell)));
  const format: BooleanFormat = {
    kind: "boolean",
    truths: pairs.map(([truth]) => truth),
    falsehoods: pairs.map(([, falsehood]) => falsehood),
    padding: paddingOf(cells.filter(fits)),
  };
  const isNative =
    engine === "sqlite" && column.stored !== "text" && cells.every((c) => c.kind === "number" && fits(c));
  return {
    type: "boolean",
    format: isNative ? PLAIN : format,
    fits,
    strays: (value) => (isNative ? `${value.sql} NOT IN (0, 1)` : `${booleanSql(value, format)} IS NULL`),
  };
}

export function booleanSql(value: Operand, { truths, falsehoods, padding }: BooleanFormat): string {
  const isAmong = (words: readonly string[]) => `lower(${textOf(value, padding)}) IN (${listOf(words, value.engine)})`;
  const [yes, no] = value.engine === "sqlite" ? ["1", "0"] : ["TRUE", "FALSE"];
  return caseOf([
    [isAmong(truths), yes],
    [isAmong(falsehoods), no],
  ]);
}
