import { type Schema, sourceOver } from "@espalier/schema";
import type { Tree } from "@espalier/trees";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { createOn } from "../testing/engines.ts";
import { interpret } from "../testing/query-interpreter.ts";
import { randomQueries } from "../testing/random-queries.ts";
import { DESCRIPTION, randomShops, type Shop, shopSql } from "../testing/random-shops.ts";
import { compileQuery } from "../tree/compile.ts";
import { formOf, printQuery, readQuery } from "../tree/form.ts";
import {
  AGGREGATES,
  ARITHMETIC,
  COMPARISONS,
  type QueryTree,
  SET_OPERATORS,
  type Select,
  TEXT_TESTS,
  UNITS,
} from "../tree/query.ts";
import { headingOf, readingOfQuery } from "./query-reading.ts";

const TABLES = `
  CREATE TABLE countries (id INTEGER PRIMARY KEY, name TEXT);
  CREATE TABLE customers (
    id INTEGER PRIMARY KEY, name TEXT, segment TEXT, is_active BOOLEAN, vip BOOLEAN, date_of_birth DATE,
    country_id INTEGER REFERENCES countries);
  CREATE TABLE stores (id INTEGER PRIMARY KEY, name TEXT, zip TEXT);
  CREATE TABLE orders (
    id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, store_id INTEGER REFERENCES stores,
    placed_at DATE, total REAL);
  CREATE TABLE products (id INTEGER PRIMARY KEY, product_name TEXT, price REAL, code TEXT, product_code TEXT);
  CREATE TABLE order_items (
    order_id INTEGER REFERENCES orders, product_id INTEGER REFERENCES products, quantity INTEGER, item_price REAL);
  CREATE TABLE airports (id INTEGER PRIMARY KEY, city TEXT, country_id INTEGER REFERENCES countries);
  CREATE TABLE flights (
    id INTEGER PRIMARY KEY, origin INTEGER REFERENCES airports, destination_airport_id INTEGER REFERENCES airports,
    booked_on DATE, flight_date DATE);
  CREATE TABLE employees (
    id INTEGER PRIMARY KEY, name TEXT, salary REAL, reports_to INTEGER REFERENCES employees,
    mentor_id INTEGER REFERENCES employees);
  CREATE TABLE weather (zip TEXT, rain REAL);`;

const REVENUE = { name: "revenue", label: "revenue", synonyms: [], formula: "quantity * item_price" };

/** Each tree's clauses, and its reading on the next line. */
const READINGS = `
(show customers) (where (= orders.placed_at 2024)) (order (desc (sum orders.total))) (limit 5)
Customers, ranked by the sum of order total, top 5; only orders placed in 2024

(show stores (count orders)) (by stores)
The number of orders per store

(show stores (count orders))
Stores, with the number of orders

(show customers) (where (not (has orders)))
Customers with no orders

(show (month orders.placed_at) (sum order_items.revenue)) (by (month orders.placed_at)) (where (= countries.name "Sweden"))
Total revenue by month; only where country name is "Sweden"

(show (month flights.booked_on) (count flights)) (by (month flights.booked_on))
The number of flights by month of flight booked date

(show (count orders)) (by (weekday orders.placed_at) customers.segment) (having (> (count orders) 3))
The number of orders by day of the week (not shown) and customer segment (not shown); keeping results where the number of orders is above 3

(show customers.segment) (by customers.segment)
Each customer segment

(show customers.segment) (distinct)
The segment of each customer, without repeats

(show products.product_name products.price) (where (between products.price 5 10.50))
The name and price of each product; only products whose price is between 5 and 10.50

(show customers customers.date_of_birth countries (count orders))
Customers, with their date of birth, countries and the number of orders

(show products.code products.product_code order_items.item_price)
Product code (products.code), product code (products.product_code) and order item price

(show (count customers)) (where (and customers.is_active (= customers.vip false) (in customers.segment "a" "b")))
The number of customers that are active and that are marked as not vip and whose segment is either "a" or "b"

(show customers) (where (not (= products "Sofa")))
Customers; excluding those linked to products named "Sofa"

(show customers) (where (and (!= customers.segment "retail") (= orders.placed_at (calendar -1 month))))
Customers whose segment is not "retail"; only those linked to orders placed last month

(show customers) (where (not (or (= customers.segment "retail") (missing customers.name))))
Customers; excluding customers whose segment is "retail" or whose name is missing

(show customers) (where (or (has orders (and (> orders.total 5) (< orders.placed_at "2024-Q2"))) customers.vip))
Customers; only where the customer is marked as vip or there are orders (placed before Q2 2024 and whose total is above 5)

(show customers) (where (or (and customers.vip (starts customers.name "A")) (not (contains countries.name "land"))))
Customers; only where (the customer is marked as vip and customer name starts with "A") or it is not true that country name contains "land"

(show customers) (where (< 3 (count orders (where (= orders.placed_at (past 30 day))))))
Customers; only where (the number of orders placed in the past 30 days) is above 3

(show (sum order_items.quantity)) (where (and (>= orders.placed_at "2024-05") (= customers 7)))
The sum of order item quantity; only where the order was placed no earlier than May 2024; only where the customer is number 7

(show orders) (where (in orders.placed_at "2024-05-31" "2024-06-01 08:00" (calendar 0 day) (calendar -2 week)))
Orders placed either on 31 May 2024, at 08:00 on 1 June 2024, today or in the calendar week 2 weeks ago

(show orders) (where (= (weekday orders.placed_at) 1)) (order (desc orders.placed_at)) (limit 3)
Orders, ranked by order placed date, latest 3; only where the day of the week of order placed date is Monday

(show products) (most (sum order_items.quantity))
Products, ranked by the sum of order item quantity, top one and any ties

(show products) (order (asc products) (desc products.price)) (limit 10) (offset 20)
Products, sorted by the product, A to Z, then by product price, highest first, skipping the first 20, next 10

(show products) (where (> products.price (query (show (avg products.price)))))
Products whose price is above the overall average product price

(show customers) (where (in customers (query (show customers) (least (count orders)))))
Customers; only where the customer is among the results of (customers, ranked by the number of orders, bottom one and any ties)

(show (avg (count orders) (per customers)) (count-distinct customers.segment))
The average number of orders per customer, and the number of different customer segments

(show (round (/ (sum orders.total) (+ (count orders) 1)) 2) (min orders.placed_at))
(the sum of order total divided by (the number of orders plus 1)) rounded to 2 decimal places, and the earliest order placed date

(show (share (count orders (where (> orders.total 100)))))
The percentage of orders whose total is above 100

(show stores (share (sum orders.total))) (by stores)
The sum of order total as a percentage of the whole, per store

(show (year orders.placed_at) (growth (sum orders.total))) (by (year orders.placed_at))
The percentage change in the sum of order total from the period before, by year

(show (sum orders.total (where (= customers.segment "trade"))) (median orders.total))
The sum of order total for orders where customer segment is "trade", and the median order total

(show (avg products.price (per order_items)))
The average product price taken once for each order item

(show (count (query (show customers) (where (has orders)))))
The number of results of (customers with orders)

(show products (> products.price 5))
Products, with whether product price is above 5

(show (via flights.origin airports.city) (count flights)) (by (via flights.origin airports.city))
The number of flights by origin airport city

(show flights) (where (= (via flights.destination_airport_id countries.name) "Peru"))
Flights; only where destination airport's country name is "Peru"

(show airports (count (back flights.origin flights)))
Airports, with the number of flights with this origin

(show employees (via employees.mentor_id employees.name) (via employees.reports_to employees))
Employees, with mentor name and "reports to" employees

(show employees) (most (count (back employees.reports_to employees)))
Employees, ranked by the number of employees that report to this employee, top one and any ties

(show stores (avg (via (= stores.zip weather.zip) weather.rain)))
Stores, with the average rain of the weather (matching store zip to weather zip)`;

describe("readings", () => {
  let schema: Schema;
  beforeAll(async () => {
    const { engine, tables } = await sourceOver(await createOn("sqlite", TABLES)).schema();
    schema = {
      engine,
      tables: tables.map((each) => ({ ...each, measures: each.name === "order_items" ? [REVENUE] : [] })),
    };
  });
  const read = (form: string) => readingOfQuery(readQuery(form), schema);

  it.each(
    READINGS.trim()
      .split("\n\n")
      .map((pair) => pair.split("\n")),
  )("reads %s", (clauses, reading) => {
    expect(read(`(query ${clauses})`)).toBe(reading);
  });

  it("reads a set operation", () => {
    expect(read("(except (query (show customers)) (query (show customers) (where (has orders))))")).toBe(
      "Everything in (customers) but not in (customers with orders)",
    );
  });

  it("gives the user's own SQL with its values", () => {
    expect(read(`(sql "SELECT '{1}' FROM t WHERE a = {1} AND b > {2}" "it's" 1.10)`)).toBe(
      "Your own SQL: SELECT '{1}' FROM t WHERE a = 'it''s' AND b > 1.10",
    );
  });

  it.each([
    ["customers", "customer"],
    ["(count orders)", "number of orders"],
    ["(month orders.placed_at)", "month"],
    ["customers.segment", "segment"],
    ["stores.name", "store name"],
    ["(sum order_items.revenue)", "total revenue"],
    ["(via flights.origin airports.city)", "origin airport city"],
  ])("heads %s with %s", (value, heading) => {
    expect(headingOf((readQuery(`(query (show ${value}))`) as Select).show[0], schema)).toBe(heading);
  });
});

const TREES = Number(process.env.ESPALIER_TEST_TREES ?? 40);

const SWAPS: readonly (readonly string[])[] = [
  ...[AGGREGATES, ARITHMETIC, COMPARISONS, SET_OPERATORS, TEXT_TESTS, UNITS],
  ...["and or", "via back", "asc desc", "most least", "where having", "limit offset", "past coming calendar"].map(
    (each) => each.split(" "),
  ),
];

/** The forms that differ from this one by one small edit. Most are no query. */
function neighboursOf(form: Tree): Tree[] {
  const { label, children } = form;
  const node = (label: string, ...children: Tree[]) => ({ label, children });
  const [first, ...rest] = children;
  return [
    node("not", form),
    ...children,
    ...(SWAPS.find((labels) => labels.includes(label)) ?? []).map((other) => node(other, ...children)),
    ...children.map((_, at) => node(label, ...children.toSpliced(at, 1))),
    // Moving a bracket: `(or (and A B) C)` gives `(and A (or B C))`.
    ...(first?.children.length > 0
      ? [node(first.label, ...first.children.slice(0, -1), node(label, ...first.children.slice(-1), ...rest))]
      : []),
    ...children.flatMap((child, at) => neighboursOf(child).map((edited) => node(label, ...children.with(at, edited)))),
  ];
}

it("never reads two trees alike that give different answers", { timeout: TREES * 2000 }, async () => {
  const shops = fc.sample(randomShops, { seed: 1, numRuns: 6 });
  const source = sourceOver(await createOn("sqlite", shopSql(shops[0])), { description: { text: DESCRIPTION } });
  const schema = await source.schema();
  const unlessRefused = <Result>(work: () => Result) => {
    try {
      return [work()];
    } catch {
      return [];
    }
  };

  const isValid = (query: QueryTree) => unlessRefused(() => compileQuery(query as Select, schema)).length > 0;

  // Checking is slow, so a tree is checked only once its reading gives cause.
  const byReading = new Map<string, Map<string, QueryTree>>();
  for (const text of fc.sample(randomQueries, { seed: 1, numRuns: TREES })) {
    const form = formOf(readQuery(text));
    for (const query of [form, ...neighboursOf(form)].flatMap((each) => unlessRefused(() => readQuery(each)))) {
      const [reading = "undefined"] = unlessRefused(() => readingOfQuery(query, schema));
      if (/undefined|\b([a-z]+) \1\b/.test(reading))
        expect.soft(isValid(query), `${printQuery(query)}\n${reading}`).toBe(false);
      else byReading.set(reading, (byReading.get(reading) ?? new Map()).set(printQuery(query), query));
    }
  }
  expect(byReading.size).toBeGreaterThan(20 * TREES);

  for (const [reading, trees] of [...byReading].filter(([, trees]) => trees.size > 1)) {
    const valid = [...trees.values()].filter(isValid) as Select[];
    // Neither the order of columns nor one that is shown twice changes what an answer says.
    const contentOf = (query: Select, shop: Shop) =>
      interpret(query, shop).map(({ values, rank }) => [
        rank,
        query.limit,
        query.offset,
        [...new Set(values.map((value) => JSON.stringify(value)))].sort(),
      ]);
    const differ = (shop: Shop) =>
      new Set(valid.flatMap((query) => unlessRefused(() => String(contentOf(query, shop).sort())))).size > 1;
    expect.soft(valid.length > 1 && shops.some(differ), [reading, ...valid.map(printQuery)].join("\n")).toBe(false);
  }
});
