import { readFileSync } from "node:fs";
import { InputError } from "@espalier/io";
import { type Source, sourceOver } from "@espalier/schema";
import { beforeAll, describe, expect, it } from "vitest";
import { answerQuery } from "./answer-query.ts";
import { createInMemory, ENGINES } from "./testing/engines.ts";

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** The clauses of the tree for the last turn of each case that has an answer. */
const TREES: Readonly<Record<string, string>> = {
  "How many customers are from Sweden?": '(show (count customers)) (where (= countries "Sweden"))',
  "List all customers": "(show customers)",
  "Which customer has account id 9007199254740993?":
    "(show customers) (where (= customers.account_id 9007199254740993))",
  "How many different card codes are there?": "(show (count-distinct customers.card_code))",
  "Which products have version 1.10?": "(show products) (where (= products.version 1.10))",
  "Which product has the highest price?": "(show products) (most products.price)",
  "How many products have a price above 100?": "(show (count products)) (where (> products.price 100))",
  "What is the total balance of products?": "(show (sum products.balance))",
  "Which customer has the latest signed date?": "(show customers) (most customers.signed_date)",
  "How many customers were created in 2024?": "(show (count customers)) (where (= customers.created_at 2024))",
  "What is the id of the most recently placed order?": "(show orders.id) (most orders.placed_at)",
  "Which customers have a last name containing 'ölz'?": '(show customers) (where (contains customers.last_name "ölz"))',
  "Which customer has the fewest orders?": "(show customers) (least (count orders))",
  "number of orders per store": "(show stores (count orders)) (by stores)",
  "number of customers per segment": "(show customers.segment (count customers)) (by customers.segment)",
  "Which stores have growth above 5%?": "(show stores) (where (> stores.`Growth %` 5))",
  "How many big orders are there?": "(show (count big_orders))",
  "top product by quantity": "(show products) (most (sum order_items.quantity))",
  "total revenue": "(show (sum (* order_items.quantity order_items.unit_price)))",
  "total freight and total quantity for Émile Roux":
    '(show (sum orders.freight) (sum order_items.quantity)) (where (= customers "Émile Roux"))',
  "Is the Lamp in stock?": '(show (> products.stock 0)) (where (= products "Lamp"))',
  "Which products are out of stock?": "(show products) (where (= products.stock 0))",
  "Who ordered it?": '(show customers) (where (= products "Sofa"))',
};

const CASES = fixture("messy.jsonl")
  .trim()
  .split("\n")
  .map((line): { turns: string[]; answer: unknown[][] | null } => JSON.parse(line))
  .flatMap(({ turns, answer }) => (answer ? [{ question: turns[turns.length - 1], answer }] : []));

const ask = (source: Source, clauses: string) => answerQuery(`(query ${clauses})`, source);
const sorted = (rows: readonly (readonly unknown[])[]) => rows.toSorted();

async function askedRows(source: Source, clauses: string) {
  const { rows, asked } = await ask(source, clauses);
  return sorted(rows.map((row) => row.slice(0, asked)));
}

describe.each(ENGINES)("on %s", (engine) => {
  async function open(setup: string) {
    const connection = await createInMemory(engine, setup);
    return { source: sourceOver(connection), write: connection.write };
  }
  const openMessy = () => open(fixture(`messy-${engine}.sql`));

  it("compares no period with numbers that may be a spreadsheet's dates, until it is told", async () => {
    const connection = await createInMemory(
      engine,
      "CREATE TABLE t (placed INTEGER); INSERT INTO t VALUES (45443), (45280)",
    );
    const inYear = "(show t.placed) (where (= t.placed 2024))";
    await expect(ask(sourceOver(connection), inYear)).rejects.toThrow("placed: { format: day number }");
    expect(await askedRows(sourceOver(connection), "(show (count t)) (where (> t.placed 45300))")).toEqual([[1]]);
    const description = { text: "tables: { t: { columns: { placed: { format: day number } } } }" };
    expect(await askedRows(sourceOver(connection, { description }), inYear)).toEqual([["2024-05-31"]]);
  });

  describe("a column that is read as text, though it looks like figures", () => {
    const table = (values: readonly string[]) =>
      `CREATE TABLE t (id INTEGER, v TEXT); INSERT INTO t VALUES ${values.map((v, at) => `(${at}, '${v}')`)}`;

    it.each([
      [["12 kg", "9 kg"]],
      [["call us", "on request", "9", "100"]],
      [["100.00 CR", "20.00 DR"]],
      [["1.2k", "900"]],
      [["9:30", "10:15"]],
      [["Mar 2024", "Apr 2024"]],
      [["Friday, March 1, 2024", "Monday, April 1, 2024"]],
      [["2024年3月1日", "2024年10月1日"]],
    ])("is not ranked by its letters: %j", async (values) => {
      const { source } = await open(table(values));
      const rankings = [
        "(show (max t.v))",
        "(show t) (least t.v)",
        "(show t) (order (desc t.v))",
        "(show (count t (where (> t.v 10))))",
        "(show (min (query (show t.v))))",
      ];
      for (const clauses of rankings) await expect(ask(source, clauses)).rejects.toThrow(/is read as text/);
      expect((await ask(source, "(show t.v)")).rows).toHaveLength(values.length);
    });

    it.each([[["09:30", "10:15"]], [["2023-12", "2024-03"]], [["Ann", "Bo"]], [["007", "012"]]])(
      "is ranked where its letters sort well: %j",
      async (values) => {
        expect(await askedRows((await open(table(values))).source, "(show (max t.v))")).toEqual([[values[1]]]);
      },
    );

    it.each([
      ["unit: kg", 12],
      ["type: text", "9 kg"],
    ])("is ranked once the description says %s", async (setting, greatest) => {
      const connection = await createInMemory(engine, table(["12 kg", "9 kg"]));
      await expect(ask(sourceOver(connection), "(show (max t.v))")).rejects.toThrow(`v: { ${setting} }`);
      const description = { text: `tables: { t: { columns: { v: { ${setting} } } } }` };
      expect(await askedRows(sourceOver(connection, { description }), "(show (max t.v))")).toEqual([[greatest]]);
    });

    it.each([
      [["12,50-", "1.000,00- €", "5,00", "2-"], -1007.5],
      [["１，２５０．５", "－２", "3"], 1251.5],
      [["$ -", "$ -", "$ 5.00"], 5],
    ])("is a number after all: %j", async (values, sum) => {
      expect(await askedRows((await open(table(values))).source, "(show (sum t.v))")).toEqual([[sum]]);
    });
  });

  it.each([
    ["SELECT t.id, rank() OVER (ORDER BY v) AS place, abs(v) FROM t WHERE id < 0", ["id", "place", "abs(v)"]],
    ["WITH a AS (SELECT *, 1 AS one FROM t) SELECT * FROM a UNION ALL SELECT 1, 2, 3", ["id", "v", "one"]],
    ["SELECT * FROM t a JOIN t b USING (id)", ["column 1", "column 2", "column 3"]],
  ])("heads the columns of %s", async (text, headings) => {
    const { source } = await open("CREATE TABLE t (id INTEGER, v INTEGER); INSERT INTO t VALUES (1, 2)");
    expect((await answerQuery({ kind: "sql", text, literals: [] }, source)).columns).toEqual(headings);
  });

  it("says where kept SQL reads amounts as the texts that they are stored as", async () => {
    const { source } = await open("CREATE TABLE t (price TEXT, cost TEXT); INSERT INTO t VALUES ('$9', '$1')");
    const { notes } = await answerQuery('(sql "SELECT max(price) FROM t")', source);
    expect(notes).toEqual(["t.price is stored as text, and this SQL gets it unconverted."]);
  });

  it("does not call the order of numbered rows alphabetical", async () => {
    const { source } = await open("CREATE TABLE orders (id INTEGER PRIMARY KEY)");
    expect((await ask(source, "(show orders) (order (desc orders))")).reading).toMatch(/highest first$/);
  });

  it("refuses measures that are made from each other", async () => {
    const description = { text: "tables: { t: { measures: { a: b + 1, b: a + 1 } } }" };
    const source = sourceOver(await createInMemory(engine, "CREATE TABLE t (id INTEGER)"), { description });
    await expect(ask(source, "(show t.a)")).rejects.toThrow(/"a" is made from itself/);
  });

  describe("the messy shop, with no description file", () => {
    let source: Source;
    beforeAll(async () => {
      ({ source } = await openMessy());
    });

    it.each(CASES)("answers: $question", async ({ question, answer }) => {
      expect(await askedRows(source, TREES[question])).toEqual(sorted(answer));
    });

    it.each([
      "(show customers customers.password_hash)",
      '(show customers) (where (starts customers.password_hash "x"))',
      "(show customers) (order (asc customers.password_hash))",
      "(show (max customers.password_hash))",
    ])("refuses the secret column in %s", async (clauses) => {
      await expect(ask(source, clauses)).rejects.toThrow(InputError);
    });

    it("gives every row that ties in a superlative, with the figure", async () => {
      const { rows, asked, notes } = await ask(source, "(show stores) (least (count orders))");
      expect(sorted(rows)).toEqual(["Harbour", "Market"].map((name) => [name, 1]));
      expect({ asked, notes }).toEqual({ asked: 1, notes: [] });
    });

    it("gives N rows for a top N, with a note only if others tie with the last", async () => {
      const top = (count: number) => ask(source, `(show stores) (order (desc (count orders))) (limit ${count})`);
      expect(await top(1)).toMatchObject({ rows: [["Station", 3]], notes: [] });
      expect(await top(2)).toMatchObject({ rows: { length: 2 }, notes: [expect.stringMatching(/\btie/)] });
      expect(await top(3)).toMatchObject({ rows: { length: 3 }, notes: [] });
    });

    it("fills the slots of raw SQL", async () => {
      const tree = '(sql "SELECT name FROM products WHERE stock > {1} AND name <> {2}" 5 "it\'s {1}")';
      expect(sorted((await answerQuery(tree, source)).rows)).toEqual([["Desk"], ["Kettle"]]);
    });
  });

  it("is not spoiled by an empty price or a misfit that is added after opening", async () => {
    const { source, write } = await openMessy();
    const dearest = () => ask(source, "(show products) (most products.price)");
    const rows = [["Sofa", 1800]];
    expect(await dearest()).toMatchObject({ rows, notes: [] });
    await write("INSERT INTO products (id, name, price) VALUES (5, 'Rug', '')");
    expect(await dearest()).toMatchObject({ rows, notes: [] });
    expect(await askedRows(source, "(show products) (least products.price)")).toEqual([["Lamp"]]);
    await write("INSERT INTO products (id, name, price) VALUES (6, 'Vase', 'on request')");
    expect(await dearest()).toMatchObject({ rows, notes: [expect.stringContaining("on request")] });
    expect(await askedRows(source, "(show (avg products.price))")).toEqual([[487.875]]);
  });

  it("refuses a question that depends on dates that can be read in two ways, and no other", async () => {
    const { source } = await open(`
      CREATE TABLE visits (id INTEGER PRIMARY KEY, name TEXT, visit_date TEXT);
      INSERT INTO visits VALUES (1, 'Ann', '03/04/2024'), (2, 'Bo', '04/03/2024');`);
    await expect(ask(source, "(show visits) (most visits.visit_date)")).rejects.toThrow(InputError);
    expect(await askedRows(source, "(show visits)")).toEqual([["Ann"], ["Bo"]]);
  });

  it("shows a table of 300 columns whole", async () => {
    const numbers = Array.from({ length: 300 }, (_, at) => at);
    const row = numbers.map((at) => (at % 2 ? at : `text ${at}`));
    const { source } = await open(`
      CREATE TABLE wide (${numbers.map((at) => `field${at} ${at % 2 ? "INTEGER" : "TEXT"}`)});
      INSERT INTO wide VALUES (${row.map((cell) => `'${cell}'`)});`);
    expect(await askedRows(source, `(show ${numbers.map((at) => `wide.field${at}`).join(" ")})`)).toEqual([row]);
  });

  it("keeps quotes, backslashes, percent signs and odd names as text", async () => {
    const texts = [
      "O'Brien",
      'a "b"',
      "back\\slash",
      "ends\\",
      "50%",
      "a_b",
      "axb",
      "x'); --",
      "$1 ? {1}",
      "[a]*",
      "a.b",
    ];
    const { source } = await open(`
      CREATE TABLE "order ""list""" ("select" INTEGER PRIMARY KEY, "it's a.b ?" TEXT);
      INSERT INTO "order ""list""" VALUES ${texts.map((text, at) => `(${at}, '${text.replaceAll("'", "''")}')`)};`);
    const column = '`order "list"`.`it\'s a.b ?`';
    const matching = (test: string, text: string) =>
      askedRows(source, `(show ${column}) (where (${test} ${column} ${JSON.stringify(text)}))`);
    for (const text of texts) {
      for (const test of ["=", "contains", "starts", "ends"]) expect(await matching(test, text)).toEqual([[text]]);
    }
    expect(await matching("contains", "%")).toEqual([["50%"]]);
    expect(await matching("contains", "\\")).toEqual([["back\\slash"], ["ends\\"]]);
    expect(await matching("like", "a_b")).toEqual([["a.b"], ["a_b"], ["axb"]]);
    expect(await matching("like", "%s\\")).toEqual([["ends\\"]]);
  });
});

it.each([
  ["' '", "' '"],
  ["' '", "''"],
  ["''", "' '"],
])("lets SQLite index a join on keys that end in %s and %s", async (parentEnd, childEnd) => {
  const numbers = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 9)";
  const source = sourceOver(
    await createInMemory(
      "sqlite",
      `CREATE TABLE shops (code TEXT, name TEXT); CREATE TABLE sales (shop_code TEXT, total REAL);
      ${numbers} INSERT INTO shops SELECT 'K' || i || ${parentEnd}, 'shop ' || i FROM n;
      ${numbers} INSERT INTO sales SELECT 'K' || i || ${childEnd}, i FROM n`,
    ),
  );
  for (const clauses of ["(show shops sales.total)", "(show shops (sum sales.total))"]) {
    const { sql, rows } = await ask(source, clauses);
    expect(sorted(rows)).toEqual(Array.from({ length: 9 }, (_, at) => [`shop ${at + 1}`, at + 1]));
    expect(String(await source.rows(`EXPLAIN QUERY PLAN ${sql}`))).toMatch(/SEARCH .* AUTOMATIC/);
  }
});
