import type { Schema } from "@espalier/schema";
import { beforeAll, expect, it } from "vitest";
import { printValue } from "../tree/form.ts";
import { expressionFromSql } from "./formula.ts";
import { shopOn } from "./testing/shop.ts";

let schema: Schema;
beforeAll(async () => {
  const { engine, tables } = await (await shopOn("sqlite", 1)).schema();
  const measures = [{ name: "revenue", label: "revenue", synonyms: [], formula: "size * products.price" }];
  schema = { engine, tables: tables.map((table) => (table.name === "items" ? { ...table, measures } : table)) };
});

it.each([
  ["size × products.price", "(* items.size products.price)"],
  ["SUM(Size) ÷ count(*)", "(/ (sum items.size) (count items))"],
  ['round("size" * (1 - 0.20), 2)', "(round (* items.size (- 1 0.20)) 2)"],
  ["sum(revenue) / nullif(count(DISTINCT order_id), 0)", "(/ (sum items.revenue) (count-distinct items.order_id))"],
  ["sum(CASE WHEN orders.name = '×' THEN size END)", '(sum items.size (where (= orders.name "×")))'],
])("reads %s", (formula, form) => expect(printValue(expressionFromSql(formula, "items", schema))).toBe(form));

it.each([
  ["sise * 2", /no column "sise".*Did you mean "size"/s],
  ["staff.password", /is hidden/],
  ["size * * 2", /unexpected "\*"/],
  ["size FROM orders", /one expression/],
  ["(SELECT 1)", /cannot hold a subquery/],
  ["sqrt(size)", /cannot hold the function sqrt/],
])("refuses %s", (formula, message) => expect(() => expressionFromSql(formula, "items", schema)).toThrow(message));

it("reads a sum of no column as one of rows, and leaves that to the type checker", () => {
  expect(printValue(expressionFromSql("sum(*) / 2", "items", schema))).toBe("(/ (sum items) 2)");
});
