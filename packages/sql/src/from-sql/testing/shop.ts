// A small shop with random rows, and random SQL about it.
import type { Engine, Schema, Source } from "@espalier/schema";
import fc from "fast-check";
import { createInMemory, declaredSchema } from "../../testing/engines.ts";

const TABLES = `
  CREATE TABLE towns (id INTEGER PRIMARY KEY, name TEXT, size INTEGER);
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, size INTEGER, town_id INTEGER REFERENCES towns (id));
  CREATE TABLE staff (
    id INTEGER PRIMARY KEY, first_name TEXT, last_name TEXT, size INTEGER, boss_id INTEGER REFERENCES staff (id),
    password TEXT);
  CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, size INTEGER, price DOUBLE PRECISION);
  CREATE TABLE orders (
    id INTEGER PRIMARY KEY, name TEXT, size INTEGER, customer_id INTEGER REFERENCES customers (id),
    taken_by INTEGER REFERENCES staff (id), sent_by INTEGER REFERENCES staff (id), placed DATE);
  CREATE TABLE items (
    id INTEGER PRIMARY KEY, size INTEGER, order_id INTEGER NOT NULL REFERENCES orders (id),
    product_id INTEGER NOT NULL REFERENCES products (id));
  CREATE TABLE reviews (id INTEGER PRIMARY KEY, size INTEGER, customer_id INTEGER REFERENCES customers (id));`;

/** The foreign keys, each as its table, its column and the table that it refers to. */
const KEYS = [
  ["customers", "town_id", "towns"],
  ["staff", "boss_id", "staff"],
  ["orders", "customer_id", "customers"],
  ["orders", "taken_by", "staff"],
  ["orders", "sent_by", "staff"],
  ["items", "order_id", "orders"],
  ["items", "product_id", "products"],
  ["reviews", "customer_id", "customers"],
] as const;

const cell = (...values: (string | number | null)[]) =>
  fc.constantFrom(...values.map((value) => (typeof value === "string" ? `'${value}'` : String(value))));
const [name, size, id] = [cell("a", "ab", "b", null), cell(0, 1, 2, 3, null), cell(1, 1, 2, 3, 4)];
const key = fc.oneof(id, id, cell(null));
const CELLS = {
  towns: [name, size],
  customers: [name, size, key],
  staff: [cell("Ann", "Bo"), cell("Berg", "Lind"), size, cell(null), cell("hunter2")],
  products: [name, size, cell(0.5, 2, null)],
  orders: [name, size, key, key, key, cell("2023-12-31", "2024-01-01", "2024-05-31", null)],
  items: [size, id, id],
  reviews: [size, key],
};

/** Creates a random shop in which every foreign key is valid. The column `staff.password` is hidden. */
export async function shopOn(engine: Engine, seed: number): Promise<Source> {
  const inserts = Object.entries(CELLS).flatMap(([table, cells], at) =>
    fc
      .sample(fc.noBias(fc.tuple(...cells)), { seed: seed * 10 + at, numRuns: 5 + at })
      .map((row, index) => `INSERT INTO ${table} VALUES (${index + 1}, ${row});`),
  );
  const bosses = engine === "duckdb" ? "" : "UPDATE staff SET boss_id = id / 2 WHERE id > 1";
  const connection = await createInMemory(engine, [TABLES, ...inserts, bosses].join("\n"));
  const declared = declaredSchema(engine, await connection.tables());
  const tables = declared.tables.map((table) => {
    const columns = table.columns
      .filter((column) => column.name !== "password")
      .map((column) => (column.name === "placed" ? { ...column, type: "date" as const } : column));
    return { ...table, columns, hidden: columns.length < table.columns.length ? ["password"] : [] };
  });
  const schema: Schema = { engine, tables };
  return { ...connection, schema: async () => schema };
}

/**
 * Random SQL with joins, conditions, subqueries and groups. It has no LIMIT, and an empty sum is 0, as in a query tree.
 */
export const randomSql: fc.Arbitrary<string> = fc.noBias(fc.infiniteStream(fc.nat())).map((stream) => {
  const pick = <T>(options: readonly T[]): T => options[stream.next().value % options.length];
  const some = (most: number, make: () => string) => Array.from({ length: pick([0, 1, 1, most]) }, make);
  const uses: { table: string; alias: string }[] = [{ table: pick(KEYS)[pick([0, 2] as const)], alias: "t0" }];
  let count = 1;
  const neighbour = (near = pick(uses)) => {
    const [child, column, parent] = pick(KEYS.filter((each) => each[0] === near.table || each[2] === near.table));
    const isForward = child === parent ? pick([true, false]) : child === near.table;
    const alias = `t${count++}`;
    const [own, other] = isForward ? ["id", column] : [column, "id"];
    return { table: isForward ? parent : child, alias, own: `${alias}.${own}`, other: `${near.alias}.${other}` };
  };
  const test = (alias = pick(uses).alias) =>
    `${alias}.size ${pick(["> 1", "= 1", "<> 2", "IS NULL", "IS NOT NULL", "NOT IN (0, 3)", "NOT BETWEEN 1 AND 2"])}`;

  const joins = some(3, () => {
    const far = neighbour();
    uses.push(far);
    const on = [`${far.own} = ${far.other}`, ...(pick([0, 0, 0, 1]) ? [test(far.alias)] : [])].join(" AND ");
    return `${pick(["JOIN", "JOIN", "JOIN", "LEFT JOIN"])} ${far.table} ${far.alias} ON ${on}`;
  });
  const subquery = () => {
    const { table, alias, own, other } = neighbour();
    const [from, tests] = [`FROM ${table} ${alias}`, some(1, () => test(alias))];
    const related = `${from} WHERE ${[`${own} = ${other}`, ...tests].join(" AND ")}`;
    return pick([
      `${pick(["", "NOT "])}EXISTS (SELECT 1 ${related})`,
      `${other} IN (SELECT ${own} ${from}${tests.map((each) => ` WHERE ${each}`).join("")})`,
      `(SELECT count(*) ${related}) > 1`,
    ]);
  };
  const condition = (): string =>
    pick([test, test, test, subquery, () => `(${test()} OR ${test()})`, () => `NOT (${test()} AND ${test()})`])();
  const column = () => `${pick(uses).alias}.${pick(["id", "size"])}`;
  const aggregate = () =>
    pick([
      "count(*)",
      `count(${pick(["", "DISTINCT "])}${column()})`,
      `${pick(["min", "max", "avg"])}(${column()})`,
      `coalesce(sum(${column()}), 0)`,
      `count(CASE WHEN ${test()} THEN 1 END)`,
    ]);

  const conditions = some(2, condition);
  const from = `FROM ${uses[0].table} t0 ${joins.join(" ")}${conditions.length ? ` WHERE ${conditions.join(" AND ")}` : ""}`;
  const [keys, totals] = [
    [column(), ...some(1, column)],
    [aggregate(), ...some(1, aggregate)],
  ];
  const having = pick(["", "", ` HAVING ${aggregate()} ${pick(["> 1", "< 2"])}`]);
  return pick([
    `SELECT ${keys} ${from}`,
    `SELECT ${totals} ${from}`,
    `SELECT ${keys}, ${totals} ${from} GROUP BY ${keys}${having}`,
    `SELECT ${keys[0]}, ${totals[0]} ${from} GROUP BY ${keys[0]}${having}`,
  ]);
});
