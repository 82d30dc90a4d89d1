import { expect, it } from "vitest";
import { ColumnBuilder } from "./columns.ts";

it.each([
  ["numbers", (at) => `${at}`],
  ["single characters", (at) => String.fromCharCode(at)],
  ["long values that differ in two places", (at) => `${"a".repeat(at % 250)}b${"a".repeat(Math.floor(at / 250))}`],
])("tells 60,000 %s apart, and knows each again", (_, make) => {
  const values = Array.from({ length: 60_000 }, (_, at) => make(at));
  const column = new ColumnBuilder();
  column.ids = new Uint16Array(2 * values.length);
  for (const [row, value] of [...values, ...values].entries()) column.set(row, value);
  const vocabulary = column.vocabulary();
  expect(vocabulary.length).toBe(1 + values.length);
  expect(column.ids.every((id, row) => vocabulary[id] === values[row % values.length])).toBe(true);
});
