import { expect, it } from "vitest";
import { chartOf } from "./chart.ts";

const pairs = (...labels) => labels.map((label, at) => [label, [3, 9, 5, 7][at]]);
const grouped = (kind) => ({ kinds: [kind, "amount"], isGrouped: true });

it.each([
  [["2024-03", "2024-01", "2024-02"], "date"],
  [["2024-Q3", "2023-Q4", "2024-Q1"], "date"],
  [[2003, 1999, 2001], "label"],
])("draws a line over %j, in order of time", (times, kind) => {
  expect(chartOf(pairs(...times), grouped(kind))).toMatchObject({ kind: "line", figure: 1, rows: [1, 2, 0] });
});

it("draws a line for each value of a second group, and bars if they are too many", () => {
  const rows = (shops) => [2021, 2022, 2023].flatMap((year) => [...shops].map((shop) => [shop, year, 1]));
  const layout = { kinds: ["label", "date", "amount"], isGrouped: true };
  expect(chartOf(rows("ab"), layout)).toMatchObject({ kind: "line", labels: [1, 0] });
  expect(chartOf(rows("abcdefg"), layout).kind).toBe("bar");
});

it.each([
  ["groups, largest first", pairs("a", "b", "c"), grouped("label"), [1, 2, 0]],
  ["a ranking as it is, even of years", pairs(2003, 1999, 2001), { ...grouped("date"), sortedBy: 1 }, [0, 1, 2]],
  ["weekdays in their own order", pairs(1, 2, 3), grouped("label"), [0, 1, 2]],
  ["two periods, which are no trend", pairs("2023", "2024"), grouped("date"), [0, 1]],
])("draws bars for %s", (_, rows, layout, drawn) => {
  expect(chartOf(rows, layout)).toEqual({ kind: "bar", figure: 1, labels: [0], rows: drawn });
});

it.each([
  ["one row", pairs("a"), grouped("label")],
  ["names with their ids", pairs("a", "b"), { kinds: ["label", "label"] }],
  ["two amounts", pairs(1, 2), { kinds: ["amount", "amount"] }],
  ["amounts that are kept as text", ["£1", "£2"].map((price) => ["a", price]), grouped("label")],
])("draws nothing for %s", (_, rows, layout) => expect(chartOf(rows, layout)).toBeUndefined());
