import { sourceOver } from "@espalier/schema";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createOn, ENGINES } from "../testing/engines.ts";
import { judgeAnswer } from "../testing/judge-answer.ts";
import { randomQueries } from "../testing/random-queries.ts";
import { DESCRIPTION, randomShops, shopSql } from "../testing/random-shops.ts";
import { AGGREGATES, OPERATORS, SET_OPERATORS, TRENDS } from "./query.ts";

const SHOPS = Number(process.env.ESPALIER_TEST_SHOPS ?? 8);
const TREES_PER_SHOP = 50;

it.each(ENGINES)(
  "gives the interpreter's rows for random trees and shops on %s",
  { timeout: SHOPS * 15_000 },
  async (engine) => {
    const counts = { right: 0, empty: 0, undetermined: 0, refused: 0, wrong: 0 };
    for (const [seed, shop] of fc.sample(randomShops, { seed: 1, numRuns: SHOPS }).entries()) {
      const source = sourceOver(await createOn(engine, shopSql(shop)), { description: { text: DESCRIPTION } });
      const agrees = fc.asyncProperty(randomQueries, async (tree) => {
        const { kind, details } = await judgeAnswer(tree, shop, source);
        counts[kind]++;
        if (kind === "wrong") throw new Error(`${details}\n${shopSql(shop)}`);
      });
      await fc.assert(agrees, { seed, numRuns: TREES_PER_SHOP });
      await source.close();
    }
    const trees = SHOPS * TREES_PER_SHOP;
    expect(counts.refused / trees).toBeLessThan(0.03);
    expect(counts.right / trees).toBeGreaterThan(0.65);
  },
);

it("is tried on every form of a tree", () => {
  const clauses = "show where by having distinct most least order asc desc limit offset per".split(" ");
  const values = "via back has calendar past coming".split(" ");
  const trees = [...Array(SHOPS).keys()].flatMap((seed) => fc.sample(randomQueries, { seed, numRuns: TREES_PER_SHOP }));
  const used = new Set(trees.join().match(/(?<=\()[^\s()]+/g));
  const forms = [...clauses, ...values, ...OPERATORS, ...AGGREGATES, ...TRENDS, ...SET_OPERATORS];
  expect(forms.filter((form) => !used.has(form))).toEqual([]);
});
