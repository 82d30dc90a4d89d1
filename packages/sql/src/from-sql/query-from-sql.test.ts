import { InputError } from "@espalier/io";
import { type Source, sourceOver } from "@espalier/schema";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answerQuery } from "../answer-query.ts";
import { createOn, ENGINES } from "../testing/engines.ts";
import { compileQuery } from "../tree/compile.ts";
import { printQuery } from "../tree/form.ts";
import type { QueryTree } from "../tree/query.ts";
import { queryFromSql } from "./query-from-sql.ts";
import { randomSql, shopOn } from "./testing/shop.ts";

const setOf = (rows: readonly (readonly unknown[])[]) =>
  new Set(rows.map((row) => row.map((cell) => (typeof cell === "number" ? cell.toFixed(6) : String(cell))).join()));

async function rowsOf(tree: QueryTree, source: Source) {
  const { rows, asked } = await answerQuery(tree, source);
  return setOf(rows.map((row) => row.slice(0, asked)));
}

const shops = (...seeds: number[]) => Promise.all(seeds.map((seed) => shopOn("sqlite", seed)));

it("gives trees that agree with random SQL on other data too", { timeout: 60_000 }, async () => {
  const [first, ...others] = await shops(1, 2, 3, 4);
  let trees = 0;
  const agrees = fc.asyncProperty(randomSql, async (sql) => {
    const tree = await queryFromSql(sql, first);
    trees += Number(tree.kind !== "sql");
    for (const shop of others)
      expect(await rowsOf(tree, shop), `${sql}\n${printQuery(tree)}`).toEqual(setOf(await shop.rows(sql)));
  });
  await fc.assert(agrees, { seed: 1, numRuns: 200 });
  expect(trees).toBeGreaterThan(140);
});

it("reads the compiler's own SQL back as a tree with the same rows", { timeout: 60_000 }, async () => {
  const [first, second] = await shops(1, 2);
  let trees = 0;
  const agrees = fc.asyncProperty(randomSql, async (sql) => {
    const tree = await queryFromSql(sql, first);
    if (tree.kind === "sql") return;
    const back = await queryFromSql(compileQuery(tree, await first.schema()).sql, first);
    trees += Number(back.kind !== "sql");
    expect(await rowsOf(back, second), `${printQuery(tree)}\n${printQuery(back)}`).toEqual(await rowsOf(tree, second));
  });
  await fc.assert(agrees, { seed: 2, numRuns: 200 });
  expect(trees).toBeGreaterThan(100);
});

it("keeps a join that drops no row today, unless rows alone are to decide", async () => {
  const [shop] = await shops(1);
  const sql = "SELECT o.id, count(*) FROM orders o JOIN items i ON i.order_id = o.id WHERE o.id = 1 GROUP BY o.id";
  expect(printQuery(await queryFromSql(sql, shop))).toContain("(has items)");
  expect(printQuery(await queryFromSql(sql, shop, { byRowsAlone: true }))).not.toContain("has");
});

it("takes only the most faithful tree where there are no rows", async () => {
  const [shop] = await shops(1);
  const tree = await queryFromSql("SELECT id FROM towns WHERE size > 9 ORDER BY id LIMIT 1", shop, {
    byRowsAlone: true,
  });
  expect(printQuery(tree)).toBe("(query (show towns.id) (where (> towns.size 9)) (order (asc towns.id)) (limit 1))");
});

it("reads the SQL's cells as the tree shows them", async () => {
  const fees = "CREATE TABLE fees (amount TEXT, paid TEXT); INSERT INTO fees VALUES ('$1,200', 'yes'), ('$35', 'no')";
  const tree = await queryFromSql(
    "SELECT amount FROM fees WHERE paid = 'yes'",
    sourceOver(await createOn("sqlite", fees)),
  );
  expect(printQuery(tree)).toBe("(query (show fees.amount) (where (= fees.paid true)))");
});

describe.each(ENGINES)("on %s", (engine) => {
  it("makes a superlative of a first row", async () => {
    const sql = "SELECT name FROM products ORDER BY id DESC LIMIT 1;";
    expect(printQuery(await queryFromSql(sql, await shopOn(engine, 1)))).toBe(
      "(query (show products.name) (most products.id))",
    );
  });

  it("never makes a division of integers real", async () => {
    const tree = await queryFromSql("SELECT id / 2 FROM towns WHERE id = 4", await shopOn(engine, 1));
    expect(tree.kind).toBe(engine === "duckdb" ? "query" : "sql");
  });

  it("keeps what the tree cannot say, with its literals as slots", async () => {
    const shop = await shopOn(engine, 1);
    const sql =
      "SELECT CAST(id AS VARCHAR(9)) || 'it''s {1}', count(*) /* 7 */ FROM towns WHERE id > 1.50 GROUP BY 1 ORDER BY 2;";
    const tree = await queryFromSql(sql, shop);
    expect(tree).toEqual({
      kind: "sql",
      text: "SELECT CAST(id AS VARCHAR(9)) || {1}, count(*)   FROM towns WHERE id > {2} GROUP BY 1 ORDER BY 2",
      literals: [
        { kind: "literal", type: "text", text: "it's {1}" },
        { kind: "literal", type: "number", text: "1.50" },
      ],
    });
    expect(await rowsOf(tree, shop)).toEqual(setOf(await shop.rows(sql)));
  });

  it("runs nothing that the guard refuses", async () => {
    const shop = { ...(await shopOn(engine, 1)), rows: () => expect.unreachable() };
    await expect(queryFromSql("SELECT * FROM staff", shop)).rejects.toThrow(InputError);
  });
});
