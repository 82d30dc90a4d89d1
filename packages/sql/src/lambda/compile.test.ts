import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer } from "../answer.ts";
import { connect, SHOP, SHOP_VIEWS } from "../testing/databases.ts";
import { interpreterOf } from "../testing/interpreter.ts";

const shop = connect(SHOP, SHOP_VIEWS);
const direct = (sql) => shop.rows({ sql, parameters: {} });
const rowsOf = async (form, database = shop) => (await answer(form, database)).rows;
const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
const customers = (condition) => `(lambda $0 e (and (customer $0) ${condition}))`;
const orders = (condition) => `(lambda $0 e (and (order $0) ${condition}))`;
const ORDERS_OF = "(and (order $1) (placed_by $1 $0))";

describe("a form gives the rows of SQL written directly", () => {
  it.each([
    [
      "conjunction",
      customers("(town $0 York) (age $0 30)"),
      "SELECT name FROM customers WHERE town = 'York' AND age = 30",
    ],
    [
      "disjunction",
      customers("(or (town $0 Hull) (= (age $0) 30))"),
      "SELECT name FROM customers WHERE town = 'Hull' OR age = 30",
    ],
    [
      "disjunction alone",
      "(lambda $0 e (or (age $0 2) (age $0 41)))",
      "SELECT name FROM customers WHERE age IN (2, 41)",
    ],
    ["negation past a NULL", customers("(not (town $0 York))"), "SELECT name FROM customers WHERE town IS NOT 'York'"],
    [
      "negation over NULL keys",
      customers(`(not (exists $1 ${ORDERS_OF}))`),
      "SELECT name FROM customers WHERE id NOT IN (SELECT customer FROM orders WHERE customer NOTNULL)",
    ],
    [
      "exists",
      customers(`(exists $1 ${ORDERS_OF})`),
      "SELECT name FROM customers WHERE id IN (SELECT customer FROM orders)",
    ],
    [
      "forall",
      customers("(forall $1 (implies (placed_by $1 $0) (> (amount $1) 20)))"),
      "SELECT name FROM customers WHERE id <> 1",
    ],
    ["comparison", orders("(> (amount $0) (amount 1))"), "SELECT id FROM orders WHERE amount > 10"],
    ["between", orders("(between (amount $0) 7 10)"), "SELECT id FROM orders WHERE amount BETWEEN 7 AND 10"],
    ["numbers stored as text", customers("(> (code $0) 9)"), "SELECT name FROM customers WHERE code + 0 > 9"],
    ["a code with leading zeros", customers("(code $0 007)"), "SELECT name FROM customers WHERE code = '007'"],
    ["contains", customers('(contains (customer_name $0) "_")'), "SELECT name FROM customers WHERE name GLOB '*_*'"],
    ["other alphabets", customers('(contains "ÖLZ" "öl")'), "SELECT name FROM customers"],
    [
      "starts_with",
      customers("(starts_with (customer_name $0) ac)"),
      "SELECT name FROM customers WHERE name LIKE 'ac%'",
    ],
    ["ends_with", customers('(ends_with (customer_name $0) "%")'), "SELECT name FROM customers WHERE name GLOB '*%'"],
    ["count of things", `(count $0 (exists $1 ${ORDERS_OF}))`, "SELECT count(DISTINCT customer) FROM orders"],
    ["sum of equal values", "(sum $0 (order $0) (amount $0))", "SELECT sum(amount) FROM orders"],
    [
      "sum past a join",
      `(sum $0 (exists $1 ${ORDERS_OF}) (age $0))`,
      "SELECT sum(age) FROM customers WHERE id IN (SELECT customer FROM orders)",
    ],
    ["sum of a value variable", "(sum $0 (exists $1 (= (amount $1) $0)))", "SELECT sum(amount) FROM orders"],
    [
      "avg, min and max",
      "(row (avg $0 (customer $0) (age $0)) (min $0 (order $0) (amount $0)) (max $0 (order $0) (amount $0)))",
      "SELECT (SELECT avg(age) FROM customers), min(amount), max(amount) FROM orders",
    ],
    ["argmax with ties", "(argmax $0 (order $0) (amount $0))", "SELECT id FROM orders WHERE amount = 25"],
    ["argmin past a NULL", "(argmin $0 (order $0) (amount $0))", "SELECT id FROM orders WHERE amount = 7"],
    ["top N with ties", "(top $0 3 (order $0) (amount $0))", "SELECT id FROM orders WHERE amount >= 10"],
    ["several columns", "(select $0 (customer $0) (town $0) (age $0))", "SELECT town, age FROM customers"],
    [
      "columns of a superlative",
      "(argmax $0 (customer $0) (age $0) $0 (town $0))",
      "SELECT name, town FROM customers WHERE age = 41",
    ],
    [
      "totals for each thing",
      `(select $0 (customer $0) $0 (count $1 ${ORDERS_OF}) (sum $1 ${ORDERS_OF} (amount $1)))`,
      "SELECT name, count(o.id), sum(amount) FROM customers c LEFT JOIN orders o ON o.customer = c.id GROUP BY c.id",
    ],
    [
      "totals for each value",
      "(select $0 (exists $1 (town $1 $0)) $0 (avg $1 (town $1 $0) (age $1)))",
      "SELECT town, avg(age) FROM customers WHERE town NOTNULL GROUP BY town",
    ],
    [
      "a date range with its last day",
      orders("(between (date $0) 2024-05-01 2024-05-31)"),
      "SELECT id FROM orders WHERE date(placed) BETWEEN '2024-05-01' AND '2024-05-31'",
    ],
    ["after a day", orders("(> (date $0) 2024-05-31)"), "SELECT id FROM orders WHERE date(placed) > '2024-05-31'"],
    ["on a day", orders("(= 2024-05-31 (date $0))"), "SELECT id FROM orders WHERE date(placed) = '2024-05-31'"],
    ["during a year", orders("(during (date $0) 2024)"), "SELECT id FROM orders WHERE strftime('%Y', placed) = '2024'"],
    [
      "during months",
      orders("(during (date $0) 2024-05 2024-06)"),
      "SELECT id FROM orders WHERE strftime('%m', placed) IN ('05', '06')",
    ],
    [
      "a function of tied things",
      "(amount (argmax $0 (order $0) (amount $0)))",
      "SELECT amount FROM orders WHERE amount = 25",
    ],
    ["nesting", `(town (argmax $0 (customer $0) (count $1 ${ORDERS_OF})))`, "SELECT town FROM customers WHERE id = 1"],
    [
      "the fewest, of those that have any",
      `(argmin $0 (and (customer $0) (exists $1 ${ORDERS_OF})) (count $1 ${ORDERS_OF}))`,
      "SELECT name FROM customers WHERE id IN (2, 3)",
    ],
    [
      "a superlative for each thing",
      `(select $0 (age $0 41) (argmax $1 ${ORDERS_OF} (amount $1)))`,
      "SELECT id FROM orders WHERE customer = 3",
    ],
    [
      "typed lambdas",
      "(sum:<<e,t>,<<e,i>,i>> (lambda $0:e (order:<o,t> $0)) (lambda $0:e (amount:<o,i> $0)))",
      "SELECT sum(amount) FROM orders",
    ],
    ["a number that is also a key", "(age 5:customer)", "SELECT age FROM customers WHERE id = 5"],
    ["a keyed table as a predicate", "(count $0 (orders $0))", "SELECT count(*) FROM orders"],
  ])("%s", async (_, form, sql) => {
    const expected = await direct(sql);
    expect(expected).not.toEqual([]);
    expect(sorted(await rowsOf(form))).toEqual(sorted(expected));
  });

  it("in order, with things that have no value last", async () => {
    expect(await rowsOf("(ascending $0 (customer $0) (age $0) (age $0))")).toEqual(
      await direct("SELECT age FROM customers ORDER BY age NULLS LAST"),
    );
    expect(await rowsOf(`(top $0 2 (customer $0) (sum $1 ${ORDERS_OF} (amount $1)) (town $0))`)).toHaveLength(2);
    expect(await rowsOf("(bottom $0 2 (order $0) (amount $0) (amount $0))")).toEqual([[7], [10], [10]]);
  });

  it("yes or no", async () => {
    expect(await rowsOf("(placed_by 3 2)")).toEqual([[true]]);
    expect(await rowsOf("(> (age 1) (age 3))")).toEqual([[false]]);
  });
});

it("keeps quotes and SQL as text, in a constant and in a column's name", async () => {
  const odd = connect(
    `CREATE TABLE "a""; --" ("x"" FROM y; --", "select"); INSERT INTO "a""; --" VALUES ('''; DROP TABLE t; --', 1)`,
  );
  const { sql, rows } = await answer(`("a\\"; --" "'; DROP TABLE t; --")`, odd);
  expect(rows).toEqual([[1]]);
  expect(sql).not.toContain("DROP");
});

it.each([
  "(argmax $0 (order $0) (amount $0))",
  "(count $0 (and (order $0) (placed_by $0 1)))",
  orders("(or (amount $0 7) (placed_by $0 2))"),
  "(amount 3)",
  "(top $0 2 (order $0) (amount $0) (date $0))",
])("uses indexes for %s", async (form) => {
  const { sql, parameters } = await answer(form, shop);
  const plan = (await shop.rows({ sql: `EXPLAIN QUERY PLAN ${sql}`, parameters })).map((row) => row[3]);
  expect(plan.filter((step) => /^SEARCH orders/.test(step))).not.toEqual([]);
  expect(plan.filter((step) => /^SCAN orders/.test(step))).toEqual([]);
});

it.each([
  ["(lambda $0 e (custmer $0))", /"custmer" has no table or view.*Did you mean "customer"/s],
  ["(lambda $0 e (town $0))", /"town" is used with 1 column, but has 2.*town_1/s],
  ["(lambda $0 e (not (customer $0)))", /what one of its variables ranges over/],
  ["(lambda $0 e (customer $1))", /"\$1" has no binder/],
  ["(top $0 0 (order $0) (amount $0))", /does not say how many/],
])("explains what is wrong with %s", async (form, message) => {
  await expect(answer(form, shop)).rejects.toThrow(message);
});

it("agrees with trying every value, on random forms and databases with NULLs and repeated rows", async () => {
  const thing = fc.constantFrom("a", "b", "c", "d");
  const table = (...cells) =>
    fc.array(fc.tuple(...cells.map((cell) => fc.option(cell, { freq: 8 }))), { minLength: 2, maxLength: 7 });
  const facts = fc.record({ p: table(thing), q: table(thing), r: table(thing, thing), f: table(thing, fc.nat(3)) });

  // `depth` variables are in scope, and `size` bounds what is still to come.
  const variable = (depth) => fc.nat(depth - 1).map((index) => `$${index}`);
  const list = (...items) =>
    fc
      .tuple(...items.map((item) => (typeof item === "string" ? fc.constant(item) : item)))
      .map((parts) => `(${parts.join(" ")})`);
  const body = (depth, size) =>
    list(
      "and",
      fc.constantFrom(`(p $${depth})`, `(q $${depth})`, `(or (p $${depth}) (q $${depth}))`),
      formula(depth + 1, size - 1),
    );
  const key = (depth, size) => fc.oneof(fc.constant(`(f $${depth})`), number(depth + 1, size - 1));
  const entity = (depth, size) => {
    const simple = depth > 0 ? fc.oneof({ arbitrary: variable(depth), weight: 3 }, thing) : thing;
    if (size <= 0) return simple;
    return fc.nat(5).chain((pick) => {
      if (pick === 0) return list("the", `$${depth}`, body(depth, size));
      if (pick > 1) return simple;
      return fc.constantFrom("argmax $", "argmin $", "top $ 2").chain((head) =>
        list(
          head.replace("$", () => `$${depth}`),
          body(depth, size),
          key(depth, size),
        ),
      );
    });
  };
  const number = (depth, size) =>
    fc.nat(size > 0 ? 4 : 2).chain((pick) => {
      if (pick === 0) return fc.nat(3).map(String);
      if (pick <= 2) return list("f", entity(depth, size));
      if (pick === 3) return list("count", `$${depth}`, body(depth, size));
      return list(fc.constantFrom("sum", "min", "max"), `$${depth}`, body(depth, size), key(depth, size));
    });
  const formula = (depth, size) =>
    fc.nat(size > 0 ? 7 : 3).chain((pick) => {
      if (pick === 0) return list("q", entity(depth, size));
      if (pick <= 2)
        return list(pick === 1 ? "r" : fc.constantFrom("r", "="), entity(depth, size), entity(depth, size));
      if (pick === 3) return list(fc.constantFrom("<", ">=", "=", "!="), number(depth, size), number(depth, size));
      if (pick === 4) return list("not", formula(depth, size - 1));
      if (pick === 5) return list("exists", `$${depth}`, body(depth, size));
      return list(pick === 6 ? "or" : "and", formula(depth, size - 1), formula(depth, size - 1));
    });
  const form = fc.oneof(list("lambda $0 e", body(0, 4)), number(0, 3), entity(0, 3));

  let nonEmpty = 0;
  const property = fc.asyncProperty(facts, fc.array(form, { minLength: 25, maxLength: 25 }), async (tables, forms) => {
    const sql = Object.entries(tables).map(([name, rows]) => {
      const values = rows.map((row) => `(${row.map((cell) => JSON.stringify(cell).replaceAll('"', "'"))})`);
      return `CREATE TABLE ${name} (${["x", "y"].slice(0, rows[0].length)}); INSERT INTO ${name} VALUES ${values}`;
    });
    const [database, interpret] = [connect(sql.join(";")), interpreterOf(tables)];
    for (const text of forms) {
      const found = new Set((await rowsOf(text, database)).flat().filter((value) => value !== null));
      expect(found, text).toEqual(new Set(interpret(text)));
      nonEmpty += Math.sign(found.size);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  expect(nonEmpty).toBeGreaterThan(400);
});

it("refuses totals that are nested too deep to write out", async () => {
  const database = connect("CREATE TABLE size (thing, size)");
  let form = "0";
  for (let id = 0; id < 40; id++) form = `(max $${id} (> (size $${id}) ${form}) (size $${id}))`;
  await expect(answer(form, database)).rejects.toThrow("more than 1000000 characters");
});
