import textTable from "text-table";
import type { KeywordInContext } from "../marked-text.ts";
import type { Association } from "../study/associate.ts";
import type { Comparison } from "../study/compare.ts";
import type { Sketch } from "../study/sketch.ts";
import { printable } from "../views.ts";
import { widthOf } from "./terminal.ts";

/** The number of words of context shown on each side of an example's match. */
const CONTEXT_WORDS = 4;

/** A column's heading, its alignment, and the function that gives its cell in a row. */
type Column<Row> = readonly [heading: string, align: "l" | "r", cellOf: (row: Row) => string | number];

function drawTable<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  const cells = rows.map((row) => columns.map(([, , cellOf]) => printable(String(cellOf(row)))));
  return textTable([columns.map(([heading]) => heading), ...cells], {
    align: columns.map(([, align]) => align),
    stringLength: widthOf,
  });
}

const keyColumns = (keys: readonly string[]) =>
  keys.map((key, at): Column<{ readonly values: readonly string[] }> => [key, "l", ({ values }) => values[at]]);

const fixed = (value: number, digits: number) => (value === -Infinity ? "-∞" : value.toFixed(digits));

/** Formats a p-value. It takes the base-10 logarithm, since the value itself may be too small for a float. */
function pValue(log10: number): string {
  if (log10 >= -3) return (10 ** log10).toPrecision(2);
  const [digits, carry] = (10 ** (log10 - Math.floor(log10))).toExponential(1).split("e");
  return `${digits}e${Math.floor(log10) + Number(carry)}`;
}

export const drawAssociation = ({ groups }: Association, keys: readonly string[]) =>
  drawTable(groups, [
    ...keyColumns(keys),
    ["matches", "r", (group) => group.matches],
    ["observed", "r", (group) => group.observed],
    ["per million", "r", (group) => fixed(group.observedPerMillion, 1)],
    ["expected", "r", (group) => fixed(group.expected, 2)],
    ["direction", "l", (group) => group.direction],
    ["G²", "r", (group) => fixed(group.logLikelihood, 1)],
    ["PMI", "r", (group) => fixed(group.pmi, 2)],
    ["logDice", "r", (group) => fixed(group.logDice, 2)],
    ["Fisher's p", "r", (group) => pValue(group.log10Fisher)],
  ]);

/** Draws a comparison as a table. The compared items come last, since a treelet can be as long as a sentence. */
export const drawComparison = ({ rows }: Comparison, keys: readonly string[]) =>
  drawTable(rows, [
    ["matches", "r", (row) => row.matches],
    ["per million", "r", (row) => fixed(row.perMillion, 1)],
    ["reference", "r", (row) => row.referenceMatches],
    ["per million", "r", (row) => fixed(row.referencePerMillion, 1)],
    ["direction", "l", (row) => row.direction],
    ["G²", "r", (row) => fixed(row.logLikelihood, 1)],
    ["log ratio", "r", (row) => fixed(row.logRatio, 2)],
    ...keyColumns(keys),
  ]);

export function drawSketch({ relations }: Sketch): string {
  const rows = relations.flatMap(({ name, matches, partners }) =>
    partners.map((partner, at) => ({ ...partner, heading: at === 0 ? `${name} (${matches})` : "" })),
  );
  return drawTable(rows, [
    ["relation", "l", (row) => row.heading],
    ["partner", "l", (row) => row.lemma],
    ["matches", "r", (row) => row.matches],
    ["per million", "r", (row) => fixed(row.perMillion, 1)],
    ["logDice", "r", (row) => fixed(row.logDice, 2)],
    ["example", "l", (row) => shorten(row.example)],
  ]);
}

function shorten({ left, keyword, right }: KeywordInContext): string {
  const [before, after] = [left.split(" ").slice(-CONTEXT_WORDS - 1), right.split(" ").slice(0, CONTEXT_WORDS + 1)];
  return `${before.join(" ")}[${keyword}]${after.join(" ")}`;
}
