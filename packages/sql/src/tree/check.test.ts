import { sourceOver } from "@espalier/schema";
import { describe, expect, it } from "vitest";
import { createInMemory, declaredSchema, ENGINES } from "../testing/engines.ts";
import { compileQuery } from "./compile.ts";
import { readQuery } from "./form.ts";

const source = sourceOver(
  await createInMemory(
    "sqlite",
    `CREATE TABLE towns (id INTEGER PRIMARY KEY, name TEXT);
     CREATE TABLE buyers (id INTEGER PRIMARY KEY, name TEXT, town_id INTEGER REFERENCES towns);
     CREATE TABLE makers (id INTEGER PRIMARY KEY, name TEXT, town_id INTEGER REFERENCES towns);
     CREATE TABLE goods (id INTEGER PRIMARY KEY, name TEXT, price REAL, maker_id INTEGER REFERENCES makers);
     CREATE TABLE sales (id INTEGER PRIMARY KEY, buyer_id INTEGER REFERENCES buyers, good_id INTEGER REFERENCES goods, sold DATE);
     CREATE TABLE trips (id INTEGER PRIMARY KEY, origin INTEGER REFERENCES towns, destination INTEGER REFERENCES towns);
     CREATE TABLE notes (id INTEGER PRIMARY KEY, body TEXT)`,
  ),
);
const schema = await source.schema();
const sqlOf = (clauses) => compileQuery(readQuery(`(query ${clauses})`), schema).sql;

it("writes the SQL that a person would", () => {
  expect(sqlOf('(show (count sales)) (where (and (= towns "York") (= sales.sold 2024)))')).toBe(
    "select count(*) as number_of_sales from sales as s inner join buyers as b on b.id = s.buyer_id " +
      "inner join towns as t on t.id = b.town_id where t.name = 'York' and s.sold >= '2024-01-01' and s.sold < '2025-01-01'",
  );
});

it("links buyers to makers by what was sold, and not by a town that they share", () => {
  expect(sqlOf('(show buyers) (where (= makers "Acme"))')).toMatch(/sales.*goods.*makers/);
});

it.each([
  [
    "(show trips) (where (= towns 1))",
    /more than one way.*\(via trips.origin towns\) or \(via trips.destination towns\)/s,
  ],
  ["(show buyers notes)", /no foreign key leads from "buyers" to "notes"/],
  ["(show buyer)", /Did you mean "buyers"/],
  ["(show goods.cost)", /no column "cost".*id, name, price/s],
  ["(show (sum goods.name))", /"sum" needs a number, and is given a text/],
  ["(show (month goods.price))", /"month" needs a date/],
  ['(show goods) (where (> goods.price "cheap"))', /"cheap" is compared with a number/],
  ["(show sales) (where (= (month sales.sold) 5))", /"5" is not a date/],
  ["(show goods) (where goods.price)", /needs a condition/],
  ["(show goods) (where (> goods.price (avg goods.price)))", /query of its own/],
  ["(show buyers (change (count sales)))", /groups by one period/],
  ["(show (via goods.name makers))", /not a foreign key/],
])("refuses %s", (clauses, message) => {
  expect(() => sqlOf(clauses)).toThrow(message);
});

it("never takes a literal that is made by hand for SQL", () => {
  const show = [{ kind: "literal", type: "number", text: "1; DROP TABLE goods" }];
  expect(compileQuery({ kind: "query", show }, schema).sql).toContain("'1; DROP TABLE goods'");
});

describe.each(ENGINES)("on %s", (engine) => {
  it("takes each keyword as the name of a table and of a column", async () => {
    const lists = {
      postgres: "SELECT word FROM pg_get_keywords()",
      duckdb: "SELECT keyword_name FROM duckdb_keywords()",
    };
    const connection = await createInMemory(engine, "CREATE TABLE t (x INTEGER)");
    const listed =
      engine === "sqlite"
        ? "order group index table values true rowid key".split(" ")
        : (await connection.rows(lists[engine])).flat();
    const words = [...new Set(listed)];
    const tables = words.map((word) => `CREATE TABLE "${word}" ("${word}" INTEGER); INSERT INTO "${word}" VALUES (2);`);
    await connection.write(tables.join(""));
    const stored = words.map((name) => {
      const columns = [{ name, stored: "integer", declared: "", isRequired: false }];
      return { name, columns, isView: false, primaryKey: [], uniques: [], foreignKeys: [] };
    });
    const own = declaredSchema(engine, stored);
    for (const word of words) {
      const column = `\`${word}\`.\`${word}\``;
      const query = readQuery(`(query (show ${column}) (by ${column}) (order (desc (max ${column}))))`);
      expect(await connection.rows(compileQuery(query, own).sql), word).toEqual([[2, 2]]);
    }
  });
});
