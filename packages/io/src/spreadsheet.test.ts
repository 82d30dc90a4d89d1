import { expect, it } from "vitest";
import { spreadsheetCell } from "./spreadsheet.ts";

it.each(["-1", "+1", "-0.5", "-.5", "-1,000.25", "-2e-7", "-3%", "-", "--", "+", "=", "@", "a=b", "well-known", ""])(
  "leaves %j as it is",
  (cell) => expect(spreadsheetCell(cell)).toBe(cell),
);

it.each([
  "=1",
  "=A1",
  "-1+1",
  "+A1",
  "-nsubj",
  "@SUM(A1)",
  '=""',
  "-2+cmd|' /C calc'!A0",
  "\t=1",
  " =1",
  "＝1",
  "-1\n=1",
])("keeps %j from being run", (cell) => expect(spreadsheetCell(cell)).toBe(`'${cell}`));
