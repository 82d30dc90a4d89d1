import type { Association } from "./associate.ts";
import type { Comparison } from "./compare.ts";
import type { Sketch } from "./sketch.ts";

/** Rows of cells under a header, for a spreadsheet. The columns have the names of the results' own fields. */
export type Table = (string | number)[][];

function cellOf(value: unknown): string | number {
  // Put a request on one line, unless it has a `%` comment, which needs its line break.
  if (typeof value === "string") return value.includes("%") ? value : value.replace(/\r?\n/g, " ");
  // Leave infinite values blank, since no spreadsheet reads them as numbers.
  return Number.isFinite(value) ? (value as number) : "";
}

function tableOf<Row extends { readonly values: readonly string[] }>(
  keys: readonly string[],
  rows: readonly Row[],
  fields: readonly (keyof Row & string)[],
): Table {
  return [[...keys, ...fields], ...rows.map((row) => [...row.values, ...fields.map((field) => cellOf(row[field]))])];
}

export const associationTable = ({ groups }: Association, keys: readonly string[]): Table =>
  tableOf(keys, groups, [
    "matches",
    "perMillion",
    "observed",
    "observedPerMillion",
    "expected",
    "direction",
    "logLikelihood",
    "pmi",
    "logDice",
    "fisher",
    "log10Fisher",
    "request",
  ]);

/** A comparison as a table. `keys` are the headings of the first columns; omit them for a comparison of treelets. */
export const comparisonTable = ({ rows }: Comparison, keys: readonly string[] = ["treelet"]): Table =>
  tableOf(keys, rows, [
    "matches",
    "perMillion",
    "referenceMatches",
    "referencePerMillion",
    "direction",
    "logLikelihood",
    "bic",
    "logRatio",
    "request",
  ]);

export function sketchTable({ relations }: Sketch): Table {
  const rows = relations.flatMap(({ name, partners }) =>
    partners.map((partner) => ({ values: [name, partner.lemma], ...partner, ...partner.example })),
  );
  return tableOf(["relation", "partner"], rows, [
    "matches",
    "perMillion",
    "logDice",
    "left",
    "keyword",
    "right",
    "file",
    "line",
    "request",
  ]);
}
