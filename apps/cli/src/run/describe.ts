import type { Reading, Turn } from "@espalier/pipeline";

export interface DescribeOptions {
  readonly sql?: boolean;
  /** Whether to repeat the question, which a prompt already shows. */
  readonly echo?: boolean;
}

export function describeTurn(turn: Turn, { sql, echo }: DescribeOptions): string {
  const fields: [label: string, lines: readonly (string | null | undefined | false)[]][] = [
    ["resolved", [turn.resolved !== turn.text && turn.resolved]],
    ["read", [turn.form && turn.readAs.map(({ word, as }) => `"${word}" as "${as}"`).join(", ")]],
    ["form", [turn.form && `${turn.form}  (confidence ${turn.confidence.toFixed(2)})`]],
    ["reading", [turn.reading]],
    ["precedents", turn.precedents.map(({ utterance }) => utterance)],
    ["sql", sql && turn.sql ? [turn.sql, JSON.stringify(turn.parameters)] : []],
    [turn.form ? "no answer" : "abstains", [turn.reason]],
    ["choices", turn.choices?.map(({ description }, at) => `${at + 1}. ${description}`) ?? []],
    ["near", [turn.nearMatches?.join(", ")]],
    ["answer", turn.answer ? tableOf(turn.answer, turn.columns ?? []) : []],
  ];
  const lines = fields.flatMap(([label, values]) =>
    values.filter(Boolean).map((value, at) => `  ${(at === 0 ? label : "").padEnd(12)}${value}`),
  );
  return [...(echo ? [turn.text] : []), ...lines].map(printable).join("\n");
}

export function describeReadings(readings: readonly Reading[]): string {
  return readings.map(({ form, reading }, at) => printable(`  ${at + 1}. ${reading ?? form}`)).join("\n");
}

/** A single value needs no heading: the reading above it says what it is. */
function tableOf(rows: NonNullable<Turn["answer"]>, headings: readonly string[]): string[] {
  if (rows.length === 0) return ["(none)"];
  const cells = rows.map((row) => row.map(cellOf));
  if (rows.length === 1 && headings.length === 1) return cells[0];
  const widths = headings.map(({ length }, at) =>
    cells.reduce((widest, row) => Math.max(widest, row[at].length), length),
  );
  return [headings, widths.map((width) => "-".repeat(width)), ...cells].map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
}

function cellOf(value: string | number | boolean | null): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  // Sums of decimals carry binary noise in their last digits.
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(14)));
  return value === null ? "(no value)" : value.trim() === "" ? '""' : value;
}

/** Text from a database must not drive the terminal. */
const printable = (text: string) => text.replace(/\p{Cc}/gu, " ");
