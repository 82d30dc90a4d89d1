import type { Schema } from "@espalier/schema";
import { beforeAll, describe, expect, it } from "vitest";
import { printQuery } from "../tree/form.ts";
import { shopOn } from "./testing/shop.ts";
import { treesOf } from "./trees.ts";

let schema: Schema;
beforeAll(async () => {
  schema = await (await shopOn("sqlite", 1)).schema();
});

const formsOf = (sql: string, engine = schema.engine) => treesOf(sql, { ...schema, engine }).map(printQuery);
const ORDERS = "FROM customers c JOIN orders o ON o.customer_id = c.id";

describe("the simplest tree", () => {
  it.each([
    [`SELECT c.name ${ORDERS} WHERE o.size > 2`, "(show customers.name) (where (> orders.size 2))"],
    [`SELECT c.name ${ORDERS}`, "(show customers.name) (where (has orders))"],
    [`SELECT count(*) ${ORDERS} WHERE c.name = 'a'`, '(show (count orders)) (where (= customers.name "a"))'],
    [`SELECT c.name, count(*) ${ORDERS} GROUP BY o.customer_id`, "(show customers (count orders))"],
    [`SELECT c.name ${ORDERS} GROUP BY c.id ORDER BY count(*) DESC LIMIT 1`, "(show customers) (most (count orders))"],
    [
      "SELECT size, count(*) AS n FROM orders GROUP BY 1 HAVING n > 1 ORDER BY n DESC LIMIT 3 OFFSET 1",
      "(show orders.size (count orders)) (by orders.size) (having (> (count orders) 1)) (order (desc (count orders))) (limit 3) (offset 1)",
    ],
    [
      "SELECT name FROM products WHERE price = (SELECT max(price) FROM products)",
      "(show products.name) (most products.price)",
    ],
    ["SELECT name, min(price) FROM products", "(show products.name products.price) (least products.price)"],
    [
      "SELECT name FROM customers WHERE id NOT IN (SELECT customer_id FROM orders WHERE size = 1)",
      "(show customers.name) (where (not (has orders (= orders.size 1))))",
    ],
    [
      "SELECT name FROM products p WHERE EXISTS (SELECT * FROM items i WHERE i.product_id = p.id)",
      "(show products.name) (where (has items))",
    ],
    [
      "SELECT c.name FROM customers c LEFT JOIN orders o ON o.customer_id = c.id WHERE o.id IS NULL",
      "(show customers.name) (where (not (has orders)))",
    ],
    [
      "SELECT name FROM customers c WHERE (SELECT count(*) FROM orders WHERE customer_id = c.id) > 3",
      "(show customers.name) (where (> (count orders) 3))",
    ],
    [
      "SELECT o.id, s.size FROM orders o, staff s WHERE s.id = o.sent_by",
      "(show orders.id (via orders.sent_by staff.size))",
    ],
    [
      "SELECT b.first_name || ' ' || b.last_name, count(*) FROM staff s JOIN staff b ON s.boss_id = b.id GROUP BY b.id",
      "(show staff (count (back staff.boss_id staff)))",
    ],
    [
      "SELECT o.id, t.size FROM orders o JOIN towns t USING (name)",
      "(show orders.id (via (= orders.name towns.name) towns.size))",
    ],
    [
      "SELECT id FROM towns WHERE name LIKE '%a%' OR name LIKE 'b%' OR lower(name) = 'c'",
      '(show towns.id) (where (or (contains towns.name "a") (starts towns.name "b") (like towns.name "c")))',
    ],
    [
      "SELECT strftime('%Y-%m', placed), count(*) FROM orders WHERE substr(placed, 1, 4) = '2024' GROUP BY 1",
      "(show (month orders.placed) (count orders)) (where (= orders.placed 2024)) (by (month orders.placed))",
    ],
    ["SELECT id FROM orders WHERE placed LIKE '2024-05%'", '(show orders.id) (where (= orders.placed "2024-05"))'],
    [
      "SELECT id FROM orders WHERE placed >= date('now', 'start of month', '-1 month')",
      "(show orders.id) (where (>= orders.placed (calendar -1 month)))",
    ],
    [
      "SELECT sum(CASE WHEN size > 1 THEN price ELSE 0 END), sum(iif(size = 1, 1, 0)) FROM products",
      "(show (sum products.price (where (> products.size 1))) (count products (where (= products.size 1))))",
    ],
    [
      "SELECT CAST(sum(size > 1) AS REAL) * 100 / count(id) FROM orders",
      "(show (share (count orders (where (> orders.size 1)))))",
    ],
    [
      "SELECT size, 100.0 * count(*) / (SELECT count(*) FROM orders) FROM orders GROUP BY size",
      "(show orders.size (share (count orders))) (by orders.size)",
    ],
    [
      "SELECT avg(n) FROM (SELECT count(*) AS n FROM orders GROUP BY customer_id)",
      "(show (avg (count orders) (per orders.customer_id)))",
    ],
    [
      "SELECT count(*) FROM (SELECT name FROM towns INTERSECT SELECT name FROM products)",
      "(show (count (intersect (query (show towns.name)) (query (show products.name)))))",
    ],
    [
      "WITH big AS (SELECT * FROM orders WHERE size > 2) SELECT c.name, big.id FROM big JOIN customers c ON c.id = customer_id",
      "(show customers.name orders.id) (where (> orders.size 2))",
    ],
    [
      "SELECT name, coalesce(n, 0) FROM customers LEFT JOIN (SELECT customer_id, count(*) n FROM orders GROUP BY 1) ON customer_id = id",
      "(show customers.name (count orders))",
    ],
    [
      "WITH usual AS (SELECT avg(price) AS p FROM products) SELECT name FROM products, usual WHERE price > p",
      "(show products.name) (where (> products.price (query (show (avg products.price)))))",
    ],
  ])("of %s", (sql, clauses) => expect(formsOf(sql)[0]).toBe(`(query ${clauses})`));

  it("reads PostgreSQL's dates and filters", () => {
    const sql = `SELECT date_trunc('month', placed), count(*) FILTER (WHERE name ILIKE '%a') FROM public.orders
      WHERE extract(year FROM placed) = 2024 AND placed < current_date - interval '30 days' GROUP BY 1`;
    expect(formsOf(sql, "postgres")[0]).toBe(
      '(query (show (month orders.placed) (count orders (where (ends orders.name "a")))) ' +
        "(where (and (= orders.placed 2024) (< orders.placed (calendar -30 day)))) (by (month orders.placed)))",
    );
  });

  it("groups set operations as the engine does", () => {
    const sql = "SELECT id FROM towns UNION SELECT id FROM staff INTERSECT SELECT id FROM items";
    expect(formsOf(sql)[0]).toMatch(/^\(intersect \(union/);
    expect(formsOf(sql, "postgres")[0]).toMatch(/^\(union .*\(intersect/);
  });
});

describe("the most faithful tree", () => {
  it.each([
    [`SELECT c.id, count(*) ${ORDERS} GROUP BY c.id`, "(show customers.id (count orders)) (where (has orders))"],
    [`SELECT o.id, c.name ${ORDERS}`, "(show orders.id customers.name) (where (has customers))"],
    [`SELECT sum(c.size) ${ORDERS}`, "(show (sum customers.size (per orders))) (where (has customers))"],
    ["SELECT id FROM towns WHERE NOT size = 1", "(show towns.id) (where (!= towns.size 1))"],
    [
      "SELECT id FROM towns WHERE name NOT LIKE 'a%'",
      '(show towns.id) (where (and (not (starts towns.name "a")) (not (missing towns.name))))',
    ],
    ["SELECT id FROM towns ORDER BY size LIMIT 1", "(show towns.id) (order (asc towns.size)) (limit 1)"],
    ["SELECT id FROM orders WHERE placed > '2024-05'", '(show orders.id) (where (>= orders.placed "2024-05"))'],
  ])("of %s", (sql, clauses) => expect(formsOf(sql).at(-1)).toBe(`(query ${clauses})`));
});

it.each([
  "SELECT rank() OVER (ORDER BY size) FROM towns",
  "SELECT t.id, p.id FROM towns t, products p",
  "SELECT id FROM towns UNION SELECT id FROM staff ORDER BY 1 LIMIT 2",
  "SELECT upper(name) FROM towns",
])("has no tree for %s", (sql) => expect(formsOf(sql)).toEqual([]));

it("takes a keyword as the name of a table where SQLite does", () => {
  const tables = [{ ...schema.tables[0], name: "match", foreignKeys: [] }];
  expect(treesOf("SELECT count(*) FROM match", { ...schema, tables }).map(printQuery)).toEqual([
    "(query (show (count match)))",
  ]);
});

describe("limits", () => {
  it("says where bad SQL goes wrong", () => {
    expect(() => formsOf("SELECT name\nFROM towns WHERE WHERE")).toThrow(/^line 2:18: unexpected "WHERE"/);
  });

  it.each([
    ["unclosed brackets", `SELECT ${"(".repeat(200)}1 1`],
    ["unclosed subscripts", `SELECT ${"a[".repeat(200)}1 1`],
    ["unclosed comments", `SELECT ${"/* ".repeat(200)}1`],
    ["closed brackets", `SELECT ${"(".repeat(9000)}1${")".repeat(9000)}`],
    ["a long chain", `SELECT ${"1+".repeat(9000)}1`],
  ])("refuses %s quickly", (_, sql) => expect(() => formsOf(sql, "postgres")).toThrow(/nested too deeply/));

  it("reads a list as long as the limit allows, and refuses a longer one", () => {
    const list = (length: number) =>
      `SELECT id FROM towns WHERE size IN (${Array.from({ length }, (_, at) => 10_000 + at)})`;
    expect(formsOf(list(3300))).toHaveLength(1);
    expect(() => formsOf(list(3400))).toThrow(/longer than 20000/);
  });

  it("gives up on subqueries that double at each level", () => {
    const levels = Array.from({ length: 60 }, (_, at) => `t${at + 1} AS (SELECT x + x AS x FROM t${at})`);
    expect(formsOf(`WITH t0 AS (SELECT size AS x FROM towns), ${levels} SELECT x FROM t60`)).toEqual([]);
  });
});
