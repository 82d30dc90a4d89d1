// Roughly classifies cells as figures (numbers, years and dates) or words. This serves to find headers and totals, and
// never decides a stored value.

const AMOUNT = /^(?:[A-Z]{3} )?[-−+(\p{Sc}\s]*(\d[\d.,'’\s]*)(?:[eE][-+]\d+)?[)%\p{Sc}\s]*(?: [A-Z]{3})?$/u;
const DATE = /^\d{1,4}[-/.](?:\d\d?|[A-Z][a-z]{2})(?:[-/.]\d{1,4})?(?:[T ]\d.*)?$|^\d\d?:\d\d/;

/** A longer cell counts as words without being tested, since the patterns would be slow on it. */
const MAX_LENGTH = 40;

export type CellKind = "empty" | "year" | "number" | "date" | "words";

export function kindOf(cell = ""): CellKind {
  if (!cell) return "empty";
  if (cell.length > MAX_LENGTH) return "words";
  if (/^(?:19|20)\d\d$/.test(cell)) return "year";
  return AMOUNT.test(cell) ? "number" : DATE.test(cell) ? "date" : "words";
}

export const isFigure = (cell?: string) => !["empty", "words"].includes(kindOf(cell));

/** The value of `12.5`, `$1,250.00`, `1.250,5 €` or `(40)`, and NaN for anything else. */
export function amountOf(cell: string): number {
  if (cell.length > MAX_LENGTH || !/^(?:[A-Z]{3} |\W*)\d/.test(cell)) return Number.NaN;
  const plain = Number(cell);
  const digits = Number.isNaN(plain) && AMOUNT.exec(cell)?.[1];
  if (!digits) return plain;
  const [, whole, fraction = ""] = /^(.*?)(?:[.,](\d\d?|\d{4,}))?$/s.exec(digits.trim()) as RegExpExecArray;
  return (/[-−(]/.test(cell) ? -1 : 1) * Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}
