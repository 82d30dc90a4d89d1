import type { Association } from "../study/associate.ts";
import type { Comparison } from "../study/compare.ts";
import type { Sketch } from "../study/sketch.ts";
import { associationTable, comparisonTable, sketchTable } from "../study/tables.ts";
import { formatRows } from "./report.ts";

/** How a study is printed: as a table for people, or as TSV with every field unrounded and each row's request. */
export type StudyFormat = "table" | "tsv";

const terminal = () => import("./study-terminal.ts");

export const formatAssociation = async (result: Association, keys: readonly string[], format: StudyFormat) =>
  format === "tsv" ? formatRows(associationTable(result, keys)) : (await terminal()).drawAssociation(result, keys);

export const formatComparison = async (result: Comparison, keys: readonly string[], format: StudyFormat) =>
  format === "tsv" ? formatRows(comparisonTable(result, keys)) : (await terminal()).drawComparison(result, keys);

export const formatSketch = async (result: Sketch, format: StudyFormat) =>
  format === "tsv" ? formatRows(sketchTable(result)) : (await terminal()).drawSketch(result);
