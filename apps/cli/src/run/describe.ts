import type { Choice, Reading, Turn } from "@espalier/pipeline";
import type { QueryResult } from "@espalier/pipeline/query";
import { printable } from "../output.ts";

export interface DescribeOptions {
  readonly sql?: boolean;
  /** Whether to repeat the question, which a prompt already shows. */
  readonly echo?: boolean;
  /** Leaves out how the question was parsed. */
  readonly isBrief?: boolean;
}

type Field = [label: string, lines: readonly (string | null | undefined | false)[]];

export function describeTurn(turn: Turn, { sql, echo, isBrief }: DescribeOptions): string {
  const fields: Field[] = [
    ["resolved", [turn.resolved !== turn.text && turn.resolved]],
    ["read", [turn.form && turn.readAs.map(({ word, as }) => `"${word}" as "${as}"`).join(", ")]],
    ["form", [!isBrief && turn.form && `${turn.form}  (confidence ${turn.confidence.toFixed(2)})`]],
    ["reading", [turn.reading]],
    ["precedents", isBrief ? [] : turn.precedents.map(({ utterance }) => utterance)],
    ["sql", sql ? sqlOf(turn) : []],
    [turn.form ? "no answer" : "abstains", [turn.reason]],
    ["doubt", turn.isDoubtful ? guessOf(turn) : []],
    [turn.form ? "or else" : "choices", turn.choices?.map(({ description }, at) => `${at + 1}. ${description}`) ?? []],
    ["near", [turn.nearMatches?.join(", ")]],
    ["try", [turn.nearest]],
    ...answerOf(turn),
  ];
  return [...(echo ? [printable(turn.text)] : []), ...linesOf(fields)].join("\n");
}

export function describeQuery(result: QueryResult, { sql }: DescribeOptions): string {
  const fields: Field[] = [
    ["form", [result.form]],
    ["reading", [result.reading]],
    ["sql", sql ? sqlOf(result) : []],
  ];
  return linesOf([...fields, ...answerOf(result)]).join("\n");
}

function sqlOf({ sql, parameters = {} }: QueryResult): string[] {
  return sql ? [sql, ...(Object.keys(parameters).length > 0 ? [JSON.stringify(parameters)] : [])] : [];
}

function answerOf({ answer, columns = [], notes = [] }: QueryResult): Field[] {
  return [
    ["answer", answer ? tableOf(answer, columns) : []],
    ["note", notes],
  ];
}

function guessOf({ confidence, unknownWords, readAs }: Turn): string[] {
  const unread = unknownWords.filter((unknown) => !readAs.some(({ word }) => word === unknown));
  return [
    `This is a guess, ${Math.round(100 * confidence)}% sure. Check the reading.`,
    ...unread.map((word) => `Nothing was found for "${word}".`),
  ];
}

function linesOf(fields: readonly Field[]): string[] {
  const lines = fields.flatMap(([label, values]) =>
    values.filter(Boolean).map((value, at) => `  ${(at === 0 ? label : "").padEnd(12)}${value}`),
  );
  return lines.map(printable);
}

export function describeReadings(readings: readonly (Reading & Partial<Choice>)[]): string {
  return readings
    .map(({ form, reading, description }, at) => printable(`  ${at + 1}. ${description ?? reading ?? form}`))
    .join("\n");
}

/** Lays out rows as lines of aligned text. A single value gets no heading, since the paraphrase above describes it. */
function tableOf(rows: NonNullable<Turn["answer"]>, headings: readonly string[]): string[] {
  if (rows.length === 0) return ["(none)"];
  const cells = rows.map((row) => row.map(cellOf));
  if (rows.length === 1 && headings.length === 1) return cells[0];
  const widths = headings.map(({ length }, at) =>
    cells.reduce((widest, row) => Math.max(widest, row[at].length), length),
  );
  const isFigure = headings.map((_, at) => rows.some((row) => typeof row[at] === "number"));
  return [headings, widths.map((width) => "-".repeat(width)), ...cells].map((row) =>
    row
      .map((cell, column) => (isFigure[column] ? cell.padStart(widths[column]) : cell.padEnd(widths[column])))
      .join("  ")
      .trimEnd(),
  );
}

function cellOf(value: string | number | boolean | null): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  // Round to 14 significant digits, to hide floating-point error in sums of decimals.
  if (typeof value === "number") return String(Number.isInteger(value) ? value : Number(value.toPrecision(14)));
  return value === null ? "(no value)" : value.trim() === "" ? '""' : value;
}
