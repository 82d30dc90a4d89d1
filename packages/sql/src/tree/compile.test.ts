import { type Engine, sourceOver } from "@espalier/schema";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createInMemory, ENGINES } from "../testing/engines.ts";
import { judgeAnswer } from "../testing/judge-answer.ts";
import { randomQueries } from "../testing/random-queries.ts";
import { DESCRIPTION, type PlainRow, randomShops, type Shop, shopSql, TABLES } from "../testing/random-shops.ts";
import { AGGREGATES, OPERATORS, SET_OPERATORS, TRENDS } from "./query.ts";

const SHOPS = Number(process.env.ESPALIER_TEST_SHOPS ?? 8);
const TREES_PER_SHOP = 50;

const open = async (engine: Engine, shop: Shop) =>
  sourceOver(await createInMemory(engine, shopSql(shop)), { description: { text: DESCRIPTION } });

it.each(ENGINES)(
  "gives the interpreter's rows for random trees and shops on %s",
  { timeout: SHOPS * 15_000 },
  async (engine) => {
    const counts = { right: 0, empty: 0, undetermined: 0, refused: 0, wrong: 0 };
    for (const [seed, shop] of fc.sample(randomShops, { seed: 1, numRuns: SHOPS }).entries()) {
      const source = await open(engine, shop);
      const agrees = fc.asyncProperty(randomQueries, async (tree) => {
        const { kind, details } = await judgeAnswer(tree, shop, source);
        counts[kind]++;
        if (kind === "wrong") throw new Error(`${details}\n${shopSql(shop)}`);
      });
      await fc.assert(agrees, { seed, numRuns: TREES_PER_SHOP });
      await source.close();
    }
    const trees = SHOPS * TREES_PER_SHOP;
    expect(counts.refused / trees).toBeLessThan(0.01);
    expect(counts.right / trees).toBeGreaterThan(0.7);
  },
);

// DuckDB 2.0.0 takes these two joins of a table to itself for one, unless its `common_subplan` optimizer is off.
it.each(ENGINES)("keeps apart two aggregates that follow one key to different depths on %s", async (engine) => {
  const rows = (table: string, ...given: PlainRow[]) =>
    given.map((row) => Object.fromEntries(Object.keys(TABLES[table].columns).map((name) => [name, row[name] ?? null])));
  const shop = {
    ...Object.fromEntries(Object.keys(TABLES).map((table) => [table, []])),
    regions: rows("regions", { id: 1 }, { id: 2 }, { id: 3 }),
    customers: rows(
      "customers",
      { id: 1, region_id: 1, referrer_id: 2 },
      { id: 2, segment: "retail", region_id: 2, referrer_id: 1 },
    ),
    stores: rows("stores", { zone: "S", store_no: 1, name: "Mall" }),
    orders: rows(
      "orders",
      ...[2, 2, 5].map((customer, at) => ({ id: at + 1, customer_id: customer, zone: "S", store_no: at ? 1 : 2 })),
    ),
  };
  const referrer = (value: string) => `(via customers.referrer_id ${value})`;
  const tree = `(query (show (count ${referrer(referrer("regions"))}) (max ${referrer("customers.segment")})) (by stores.name))`;
  expect(await judgeAnswer(tree, shop, await open(engine, shop))).toEqual({ kind: "right" });
});

it("is tried on every form of a tree", () => {
  const clauses = "show where by having distinct most least order asc desc limit offset per".split(" ");
  const values = "via back has calendar past coming".split(" ");
  const trees = [...Array(SHOPS).keys()].flatMap((seed) => fc.sample(randomQueries, { seed, numRuns: TREES_PER_SHOP }));
  const used = new Set(trees.join().match(/(?<=\()[^\s()]+/g));
  const forms = [...clauses, ...values, ...OPERATORS, ...AGGREGATES, ...TRENDS, ...SET_OPERATORS];
  expect(forms.filter((form) => !used.has(form))).toEqual([]);
});
