import { Catalog } from "@espalier/schema";
import { SqliteConnection } from "@espalier/schema/node";
import Sqlite from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { answer } from "../answer.ts";
import { connect, createDatabase } from "../testing/databases.ts";

/** A customer for every ten orders, and a town for every ten customers. Only the primary keys have an index. */
const shopOf = (orders) => `
  CREATE TABLE towns (id INTEGER PRIMARY KEY, name TEXT);
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, town INTEGER, age INTEGER);
  CREATE TABLE orders (id INTEGER PRIMARY KEY, customer INTEGER, amount INTEGER, status TEXT, day INTEGER);
  WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${orders})
  INSERT INTO orders SELECT i, 1 + i % ${orders / 12}, i * 37 % 1009, 's' || (i % 3), i / 20 FROM n;
  INSERT INTO customers SELECT id, 'c' || id, 1 + id % ${orders / 120}, id % 70 FROM orders WHERE id <= ${orders / 10};
  INSERT INTO towns SELECT id, 't' || id FROM orders WHERE id <= ${orders / 100};
  CREATE TABLE labels AS SELECT id, name FROM towns`;

const VIEWS = Object.entries({
  town: "id FROM towns",
  town_name: "id, name FROM labels",
  customer: "id FROM customers",
  age: "id, age FROM customers",
  lives_in: "c.id, t.id FROM customers c JOIN towns t ON c.town = t.id",
  sale: "id FROM orders",
  amount: "id, amount FROM orders",
  status: "id, status FROM orders",
  day: "id, day FROM orders",
  buyer: "o.id, c.id FROM orders o JOIN customers c ON o.customer = c.id",
}).map(([name, select]) => `CREATE TEMP VIEW ${name} AS SELECT ${select};`);

/** Gives the number of rows that SQLite visits for a form. Each table is read through a view that counts them. */
function counterOf(sql) {
  const path = createDatabase(sql);
  const catalog = new Catalog(new SqliteConnection({ path, views: { text: VIEWS.join("\n") } }).relations);
  let visits = 0;
  const sqlite = new Sqlite(path).function("visit", { deterministic: true }, (_) => {
    if (++visits > 300_000) throw new Error("this query reads the tables again and again");
    return 1;
  });
  for (const table of ["towns", "customers", "orders", "labels"]) {
    // SQLite tests a row's own columns in the order given, so this comes before any test that drops the row.
    sqlite.exec(`CREATE TEMP VIEW ${table} AS SELECT * FROM main.${table} WHERE visit(id)`);
  }
  sqlite.exec(VIEWS.join("\n"));
  return async (form) => {
    visits = 0;
    const rows = async ({ sql, parameters }) => sqlite.prepare(sql).raw().all(parameters);
    const { sql, parameters, rows: found } = await answer(form, { catalog, rows });
    expect(found).not.toEqual([]);
    return { visits, plan: sqlite.prepare(`EXPLAIN QUERY PLAN ${sql}`).all(parameters) };
  };
}

const SALES = "(and (sale $1) (buyer $1 $0))";
const SALES_IN = "(and (sale $1) (exists $2 (and (customer $2) (buyer $1 $2) (lives_in $2 $0))))";
const customers = (condition) => `(count $0 (and (customer $0) ${condition}))`;

describe.each([
  ["no index", ""],
  ["statistics", "ANALYZE"],
  ["an index on one key of two", "CREATE INDEX by_town ON customers (town)"],
])("with %s, work grows in step with the rows", (_, extra) => {
  const [small, large] = [1200, 4800].map((orders) => counterOf(`${shopOf(orders)}; ${extra}`));

  it.each([
    `(argmax $0 (customer $0) (count $1 ${SALES}))`,
    `(select $0 (customer $0) $0 (sum $1 ${SALES} (amount $1)))`,
    `(descending $0 (customer $0) (count $1 (= (buyer $1) $0)) (age $0))`,
    `(top $0 3 (town $0) (sum $1 ${SALES_IN} (amount $1)))`,
    `(select $0 (customer $0) (argmax $1 ${SALES} (amount $1)))`,
    `(select $0 (exists $1 (status $1 $0)) (argmax $1 (status $1 $0) (amount $1)))`,
    `(select $0 (select $1 (exists $2 (and (day $2 $0) (status $2 $1))) (count $2 (and (day $2 $0) (status $2 $1)))))`,
    `(count $0 (exists $2 (and (status $0 $2) (= (amount $0) (max $1 (status $1 $2) (amount $1))))))`,
    `(avg $0 (town $0) (max $3 (lives_in $3 $0) (count $1 (buyer $1 $3))))`,
    customers(`(> (count $1 (and (buyer $1 $0) (> (amount $1) (age $0)))) 2)`),
    customers(`(not (exists $1 ${SALES}))`),
    customers(`(not (exists $1 (and (= $0 (buyer $1)) (status $1 s1))))`),
    customers(`(not (exists $1 (and ${SALES} (> (amount $1) (age $0)))))`),
    customers(`(forall $1 (implies (buyer $1 $0) (> (amount $1) 20)))`),
    customers(`(or (not (age $0 3)) (exists $1 ${SALES}))`),
    customers(`(not (exists $1 (and (sale $1) (or (buyer $1 $0) (day $1 $0)))))`),
    `(lambda $0 e (and (town $0) (not (exists $1 ${SALES_IN}))))`,
    `(lambda $0 e (and (town $0) (not (exists $2 (and (lives_in $2 $0) (not (exists $1 (buyer $1 $2))))))))`,
    "(lambda $0 e (town $0))",
  ])("%s", async (form) => {
    const [few, many] = [await small(form), await large(form)];
    expect(many.visits / few.visits).toBeLessThan(5);
    // Rows of a copy are not counted, so the plan must show that each copy is searched.
    expect(many.plan.filter(({ detail }) => /^SCAN (?:\(copy\)|\S+ LEFT-JOIN)/.test(detail))).toEqual([]);
  });
});

it("shows a table of 300 columns whole, with its missing values and in order", async () => {
  const names = Array.from({ length: 300 }, (_, at) => `c${at}`);
  const rows = [1, 2].map((row) => names.map((_, at) => (at % 7 === row ? null : row * at)));
  const database = connect(
    `CREATE TABLE wide (${names}); INSERT INTO wide VALUES ${rows.map((row) => `(${row.map(String)})`)}`,
    names.map((name) => `CREATE VIEW ${name} AS SELECT rowid, ${name} FROM wide;`).join("\n"),
  );
  const form = `(descending $0 (c0 $0 0) (c3 $0) ${names.map((name) => `(${name} $0)`).join(" ")})`;
  expect((await answer(form, database)).rows).toEqual(rows.toReversed());
});
