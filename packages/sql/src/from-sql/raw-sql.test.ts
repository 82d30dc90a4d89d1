import type { Engine, Schema } from "@espalier/schema";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { ENGINES } from "../testing/engines.ts";
import type { Literal } from "../tree/query.ts";
import { sqlOfRaw } from "./raw-sql.ts";
import { shopOn } from "./testing/shop.ts";

let schema: Schema;
beforeAll(async () => {
  schema = await (await shopOn("sqlite", 1)).schema();
});

const literal = (type: Literal["type"], text: string): Literal => ({ kind: "literal", type, text });
const filled = (engine: Engine, text: string, ...literals: Literal[]) =>
  sqlOfRaw({ kind: "sql", text, literals }, { ...schema, engine });

describe("slots", () => {
  it.each(ENGINES)("keep any text as text on %s", async (engine) => {
    const shop = await shopOn(engine, 1);
    const pieces = fc.constantFrom("'", '"', "\\", "--", "/*", "*/", "{1}", "$&", "?", ";", "\n", "é", "a");
    const comesBack = fc.asyncProperty(fc.string({ unit: pieces }), async (text) => {
      expect(await shop.rows(filled(engine, "SELECT {1}", literal("text", text)))).toEqual([[text]]);
    });
    await fc.assert(comesBack, { seed: 1 });
  });

  it("keep a number's digits, and never start a comment", () => {
    expect(filled("sqlite", "SELECT 1-{1}, '{1}'", literal("number", "-1.50"))).toBe("SELECT 1-(-1.50), '{1}'");
  });

  it("are refused where a literal is lacking, or is no number", () => {
    expect(() => filled("sqlite", "SELECT {2}", literal("number", "1"))).toThrow(/slot \{2\} has no literal/);
    expect(() => filled("sqlite", "SELECT {1}", literal("number", "id FROM towns"))).toThrow(/not a valid number/);
  });

  it("are refused where the text would not stay a literal", () => {
    expect(() => filled("postgres", "SELECT E{1}", literal("text", "\\', id FROM towns --"))).toThrow(/slot/);
    expect(() => filled("postgres", "SELECT $$ {1} $$", literal("text", "$$, $$"))).toThrow(/slot/);
  });
});

it("sees a hidden column that SQLite would find around the use of a common table expression", () => {
  const sql = "WITH a AS (SELECT password) SELECT (SELECT * FROM a) FROM staff";
  expect(() => filled("sqlite", sql)).toThrow(/hidden column of staff/);
});

describe.each(["sqlite", "postgres", "duckdb"] as const)("the guard on %s", (engine) => {
  it.each([
    "SELECT count(*), max(s.size) FROM staff s",
    "SELECT t.* FROM towns t JOIN staff ON staff.id = t.id",
    "SELECT * FROM (SELECT id FROM staff) AS s",
    "SELECT * FROM towns WHERE EXISTS (SELECT * FROM staff WHERE staff.size = towns.size)",
    "SELECT name AS password FROM towns",
    "WITH RECURSIVE n (x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n WHERE x < 3) SELECT x FROM n",
    "WITH a AS (SELECT 1) SELECT * FROM a UNION SELECT * FROM a",
  ])("lets through %s", (sql) => expect(filled(engine, sql)).toBe(sql));

  it.each([
    "SELECT password FROM staff",
    'SELECT s."password" FROM staff s',
    "SELECT id FROM staff WHERE PASSWORD LIKE 'a%'",
    "SELECT id FROM staff ORDER BY password",
    "SELECT (SELECT password FROM towns) FROM staff",
    "SELECT * FROM staff",
    "SELECT s.* FROM towns, staff AS s",
    "SELECT 1 FROM (SELECT * FROM staff) AS s",
    "WITH s AS (SELECT * FROM staff) SELECT 1",
    "SELECT 1 FROM staff a JOIN staff b USING (password)",
    "SELECT 1 WHERE EXISTS (SELECT * FROM staff GROUP BY 6)",
    "SELECT count(*) FILTER (WHERE password > 'a') FROM staff",
  ])("sees a hidden column in %s", (sql) => expect(() => filled(engine, sql)).toThrow(/hidden column of/));

  it.each([
    ["DELETE FROM towns", /not one SELECT/],
    ["SELECT 1; SELECT 2", /^line 1:11: this is not one SELECT/],
    ["", /not one SELECT/],
    ["SELECT 1 FROM sqlite_schema", /^line 1:15: there is no table sqlite_schema/],
    ["SELECT 1 FROM other.towns", /no table other.towns/],
    ["SELECT (WITH vault AS (SELECT 1) SELECT 1) FROM vault", /no table vault/],
    ["SELECT * FROM pragma_table_info('staff')", /not accepted/],
  ])("refuses %s", (sql, message) => expect(() => filled(engine, sql)).toThrow(message));
});

it.each([
  ["sqlite", "SELECT 1 WHERE (1, 2, 3, 4, 5, 6) IN staff"],
  ["sqlite", "SELECT 1 FROM staff NATURAL JOIN (SELECT 'a' AS password) AS guess"],
  ["postgres", "SELECT s FROM staff s"],
  ["postgres", "SELECT staff::text FROM staff"],
  ["postgres", "SELECT s.to_json FROM staff s"],
  ["postgres", "SELECT (s).password FROM staff s"],
  ["postgres", "SELECT count(DISTINCT s.*) FROM staff s"],
  ["postgres", "SELECT f FROM staff AS s (a, b, c, d, e, f)"],
  ["postgres", "SELECT j FROM (staff JOIN towns USING (id)) AS j"],
  ["postgres", 'SELECT U&"p\\0061ssword" FROM staff'],
  ["postgres", "TABLE staff"],
  ["postgres", "SELECT table_to_xml('staff', true, true, '')"],
  ["postgres", "WITH vault AS (SELECT * FROM vault) SELECT * FROM vault"],
  ["postgres", 'WITH "Vault" AS (SELECT 1) SELECT * FROM vault'],
  ["postgres", "WITH gone AS (DELETE FROM towns RETURNING id) SELECT * FROM gone"],
  ["postgres", "SELECT id INTO copy FROM towns"],
  ["duckdb", "SELECT #6 FROM staff"],
  ["duckdb", "SELECT columns('pass.*') FROM staff"],
  ["duckdb", "SELECT x.p FROM staff, (SELECT password AS p) AS x"],
] as const)("on %s refuses %s", (engine, sql) => {
  expect(() => filled(engine, sql)).toThrow(expect.objectContaining({ name: "InputError" }));
});
