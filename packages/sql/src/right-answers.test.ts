import { sourceOver } from "@espalier/schema";
import { afterEach, describe, expect, it, vi } from "vitest";
import { answerQuery } from "./answer-query.ts";
import { createInMemory, ENGINES } from "./testing/engines.ts";

afterEach(() => vi.unstubAllEnvs());

describe.each(ENGINES)("on %s", (engine) => {
  async function asker(setup: string, text = "") {
    const source = sourceOver(await createInMemory(engine, setup), { description: { text } });
    const ask = (clauses: string) => answerQuery(`(query ${clauses})`, source, { today: "2024-04-01" });
    return { ask, rows: async (clauses: string) => (await ask(clauses)).rows.toSorted() };
  }

  const SHOP = `
    CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT);
    INSERT INTO customers VALUES (1, 'Ann'), (2, 'Bo'), (3, 'Cy'), (4, 'Ann');
    CREATE TABLE orders (
      id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers (id), total INTEGER, currency TEXT,
      fx_rate INTEGER, total_usd INTEGER, tip TEXT, parcels INTEGER);
    INSERT INTO orders VALUES (1, 1, 10, 'USD', 1, 10, '1', 1), (2, 1, 20, 'GBP', 2, 40, '2', 1),
      (3, 2, 30, 'USD', 1, 30, 'n/a', 2), (4, 2, 5, 'USD', 1, 5, NULL, 3), (5, 4, 1, 'USD', 1, 1, '4', 1);
    CREATE TABLE order_items (order_id INTEGER REFERENCES orders (id), quantity INTEGER, uom TEXT, price INTEGER);
    INSERT INTO order_items VALUES (1, 2, 'kg', 5), (2, 1, 'box', 20), (3, 3, 'box', 10)`;

  it("adds up amounts in each currency or unit apart", async () => {
    const { ask, rows } = await asker(SHOP);
    const each = (...figures: number[]) => figures.map((figure, at) => [figure, ["GBP", "USD"][at]]).toSorted();
    expect(await rows("(show (sum orders.total))")).toEqual(each(20, 46));
    expect(await rows("(show (avg orders.total))")).toEqual(each(20, 11.5));
    expect(await rows("(show (max orders.total))")).toEqual(each(20, 30));
    expect(await rows("(show (sum order_items.revenue))")).toEqual(each(20, 40));
    expect(String(await rows("(show (sum order_items.quantity))"))).toBe("2,kg,4,box");
    expect(String(await rows("(show customers.name (sum orders.total))"))).toBe(
      "Ann,1,USD,Ann,10,USD,Ann,20,GBP,Bo,35,USD",
    );
    expect(await ask("(show (sum orders.total))")).toMatchObject({
      reading: expect.stringContaining("currency"),
      notes: ["orders.total is in several currencies, which orders.currency gives, so each has its own row."],
    });
    expect((await ask("(show orders) (where (> orders.total 15))")).notes.join()).toContain("not converted");
  });

  it("leaves alone the figures that mix no currencies", async () => {
    const { ask } = await asker(SHOP);
    for (const [clauses, figure] of [
      ['(show (sum orders.total)) (where (= orders.currency "USD"))', 46],
      ['(show (sum orders.total (where (= orders.currency "GBP"))))', 20],
      ['(show (sum orders.total)) (where (= customers "Bo"))', 35],
      ["(show (sum (* orders.total orders.fx_rate)))", 86],
      ["(show (sum orders.total_usd))", 86],
      ["(show (sum orders.parcels))", 8],
      ["(show (count orders.total))", 5],
    ] as const) {
      expect(await ask(clauses), clauses).toMatchObject({ rows: [[figure]], notes: [] });
    }
    expect((await ask("(show orders.currency (sum orders.total)) (by orders.currency)")).notes).toEqual([]);
  });

  it("refuses to rank amounts in several currencies, unless the description says that they are in one", async () => {
    const { ask } = await asker(SHOP);
    for (const clauses of [
      "(show orders) (most orders.total)",
      "(show customers) (order (desc (sum orders.total))) (limit 2)",
      "(show customers) (where (> (sum orders.total) 25))",
      "(show orders) (where (> orders.total (query (show (avg orders.total)))))",
      "(show orders.currency (share (sum orders.total))) (by orders.currency)",
    ]) {
      await expect(ask(clauses), clauses).rejects.toThrow(/several currencies.*total: { unit_column: \[\] }/s);
    }
    const columns = "total: { unit_column: [] }, parcels: { unit_column: currency }";
    const told = await asker(SHOP, `tables: { orders: { columns: { ${columns} } } }`);
    expect(await told.rows("(show (sum orders.total))")).toEqual([[66]]);
    expect(await told.rows("(show (sum orders.parcels))")).toHaveLength(2);
  });

  it("sums no rows to 0, and rows with only missing values to a missing value", async () => {
    const { rows } = await asker(SHOP);
    const tips = [3, 4, null, 0].map((tip, at) => [["Ann", "Ann", "Bo", "Cy"][at], tip]);
    expect(await rows("(show customers (sum orders.tip))")).toEqual(tips);
    expect(await rows("(show customers (sum orders.tip)) (by customers)")).toEqual(tips);
    expect(await rows('(show (sum orders.tip)) (where (= customers "Bo"))')).toEqual([[null]]);
    expect(await rows('(show (sum orders.tip)) (where (= customers "Cy"))')).toEqual([[0]]);
  });

  it("takes no arbitrary row of a subquery that has several values", async () => {
    const { ask, rows } = await asker(SHOP);
    const ofBo = '(query (show orders.parcels) (where (= customers "Bo")))';
    expect(await rows(`(show orders.id) (where (= orders.parcels ${ofBo}))`)).toEqual([[3], [4]]);
    expect(await rows(`(show orders.id) (where (!= orders.parcels ${ofBo}))`)).toEqual([[1], [2], [5]]);
    await expect(ask(`(show orders.id) (where (< orders.parcels ${ofBo}))`)).rejects.toThrow("has several");
  });

  const ZONED = engine === "sqlite" ? "TEXT" : "TIMESTAMPTZ";
  const table = (type: string, values: readonly (string | number)[]) =>
    `CREATE TABLE t (id INTEGER, paid_at ${type}); INSERT INTO t VALUES ${values.map((value, at) => `(${at}, '${value}')`)}`;

  // In each, the first is the evening of 31 March in New York, and the second is in winter time.
  it.each([
    ["America/New_York", "TEXT", ["2024-04-01T02:00:00Z", "2024-01-01T04:30:00Z"]],
    ["America/New_York", "TEXT", ["2024-04-01 11:00 +0900", "2023-12-31 20:30 -0800"]],
    ["America/New_York", "TEXT", ["2024-03-31 22:00:00", "2023-12-31 23:30:00"]],
    ["America/New_York", "BIGINT", [1_711_936_800, 1_704_083_400]],
    ["America/New_York", ZONED, ["2024-04-01 02:00:00+00", "2024-01-01 04:30:00+00"]],
    ["UTC", "TEXT", ["2024-03-31 22:00 -0400", "2023-12-31 23:30 -0500"]],
    ["Asia/Tokyo", "TEXT", ["2024-03-31T22:00:00-04:00", "2023-12-31T23:30:00-05:00"]],
  ])("finds the user's days in %s, from %s %j", async (zone, type, values) => {
    vi.stubEnv("TZ", zone);
    const { rows } = await asker(table(type, values));
    expect(await rows("(show t.id) (where (= t.paid_at (calendar -1 day)))")).toEqual([[0]]);
    expect(await rows("(show (min t.paid_at))")).toEqual([["2023-12-31 23:30:00"]]);
    expect(String(await rows("(show (month t.paid_at) (hour t.paid_at))"))).toBe("2023-12,23,2024-03,22");
  });

  it.each([
    ["TEXT", "2024-04-01T00:00:00.000Z"],
    ["TEXT", "2024-04-01T00:00:00+09:00"],
    ["BIGINT", 1_711_929_600_000],
    [ZONED, "2024-04-01 00:00:00+00"],
  ])("does not move a day that is stored as midnight: %s %s", async (type, value) => {
    vi.stubEnv("TZ", "America/New_York");
    expect(await (await asker(table(type, [value]))).rows("(show (day t.paid_at))")).toEqual([["2024-04-01"]]);
  });

  it("puts no birth in the future", async () => {
    const { rows } = await asker(`CREATE TABLE t (born TEXT, due_date TEXT);
      INSERT INTO t VALUES ('5/31/39', '5/31/39'), ('6/30/82', '6/30/82'), ('7/31/05', '7/31/05')`);
    const extremes = "(show (min t.born) (max t.born) (max t.due_date))";
    expect(await rows(extremes)).toEqual([["1939-05-31", "2005-07-31", "2039-05-31"]]);
  });
});
