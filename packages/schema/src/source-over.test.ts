import { describe, expect, it } from "vitest";
import type { Table } from "./schema.ts";
import type { Connection } from "./source.ts";
import { sourceOver } from "./source-over.ts";
import { holding, inserting, sqlOf, tableOf } from "./testing/columns.ts";
import { createOn, ENGINES, refusal } from "./testing/engines.ts";

const referencesOf = ({ foreignKeys }: Table) =>
  foreignKeys.map((key) => `${key.columns} -> ${key.parent}.${key.parentColumns}`);

const times = (count: number, each: (at: number) => string) => Array.from({ length: count }, (_, at) => each(at));

function watched(connection: Connection) {
  const queries: string[] = [];
  const rows: Connection["rows"] = (sql, ...limits) => {
    queries.push(sql);
    return connection.rows(sql, ...limits);
  };
  return { queries, source: sourceOver({ ...connection, rows }) };
}

describe.each(ENGINES)("a source on %s", (engine) => {
  it("guesses the keys that names suggest and values bear out", async () => {
    const source = sourceOver(
      await createOn(
        engine,
        `CREATE TABLE customers (customer_id INTEGER, name TEXT, manager_id INTEGER);
        INSERT INTO customers VALUES ${times(900, (at) => `(${at}, 'c${at}', 1)`)};
        CREATE TABLE stores (region TEXT, store_no INTEGER, name TEXT);
        INSERT INTO stores VALUES ('N', 1, 'Harbour'), ('N', 2, 'Market'), ('S', 1, 'Station');
        CREATE TABLE products (id INTEGER, name TEXT);
        INSERT INTO products VALUES (1, 'Lamp'), (2, 'Desk');
        CREATE TABLE orders (id INTEGER, billing_customer_id TEXT, region TEXT, store_no INTEGER, product TEXT,
          product_id INTEGER, products INTEGER);
        INSERT INTO orders VALUES (1, '600', 'N', 2, 'Lamp', 71, 1), (2, '0601', 'S', 1, 'Lamp', 72, 2);
        CREATE VIEW late_orders AS SELECT id, region FROM orders`,
      ),
    );
    const { tables } = await source.schema();
    expect(Object.fromEntries(tables.map((table) => [table.name, [table.key.join(), ...referencesOf(table)]]))).toEqual(
      {
        customers: ["customer_id", "manager_id -> customers.customer_id"],
        stores: ["region,store_no"],
        products: ["id"],
        orders: [
          "id",
          "billing_customer_id -> customers.customer_id",
          "product -> products.name",
          "region,store_no -> stores.region,store_no",
        ],
        late_orders: ["id", "id -> orders.id"],
      },
    );
    const [, reference] = (await tableOf(source, "orders", "billing_customer_id")).columns;
    const joined = `SELECT name FROM orders JOIN customers ON ${sqlOf(reference, source)} = customer_id ORDER BY 1`;
    expect(await source.rows(joined)).toEqual([["c600"], ["c601"]]);
  });

  it("compares a number with the text key that it refers to", async () => {
    const setup = `CREATE TABLE rooms (id TEXT PRIMARY KEY); INSERT INTO rooms VALUES ('7'), ('7b');
      CREATE TABLE stays (room_id INTEGER); INSERT INTO stays VALUES (7), (7)`;
    const source = sourceOver(await createOn(engine, setup));
    const [reference] = (await tableOf(source, "stays", "room_id")).columns;
    expect(await source.rows(`SELECT count(*) FROM stays JOIN rooms ON ${sqlOf(reference, source)} = id`)).toEqual([
      [2],
    ]);
  });

  it("gives up a guessed key that rows outside the sample repeat", async () => {
    const ids = times(1000, (at) => `(${at === 500 ? 499 : at})`);
    const source = sourceOver(await createOn(engine, `CREATE TABLE t (id INTEGER); INSERT INTO t VALUES ${ids}`));
    expect(await tableOf(source, "t")).toMatchObject({ key: ["id"], isKeyGuessed: true });
    expect(await tableOf(source, "t", "id")).toMatchObject({ key: [], uniques: [], shownBy: ["id"] });
  });

  it("never reads a secret, even through a view", async () => {
    const { queries, source } = watched(
      await createOn(
        engine,
        `CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT, password_hash TEXT);
        INSERT INTO users VALUES (1, 'Bo', 'x1f9a');
        CREATE TABLE sessions (token TEXT PRIMARY KEY, user_id INTEGER);
        CREATE TABLE commits (hash TEXT PRIMARY KEY);
        CREATE VIEW renamed AS SELECT name, upper(u.password_hash) AS leak FROM users u;
        CREATE VIEW renamed_twice AS SELECT name, a AS leak2 FROM (SELECT name, leak AS a FROM renamed) AS r;
        CREATE VIEW listed (name, leak3) AS SELECT name, password_hash FROM users;
        CREATE VIEW starred (id, name, leak4) AS SELECT * FROM users;
        CREATE VIEW united AS SELECT id, name AS leak5 FROM users UNION SELECT id, password_hash FROM users;
        CREATE VIEW harmless AS SELECT name FROM users WHERE password_hash IS NOT NULL`,
      ),
    );
    const { tables } = await source.schema([{ table: "users", column: "password_hash" }]);
    const shown = Object.fromEntries(
      tables.map(({ name, columns }) => [name, columns.map((each) => each.name).join()]),
    );
    expect(shown).toMatchObject({
      users: "id,name",
      sessions: "user_id",
      commits: "hash",
      renamed_twice: "name",
      harmless: "name",
    });
    expect(`${Object.values(shown)} ${queries}`).not.toMatch(/password|token|leak/);
  });

  it("hides what a view passes through a table function, VALUES, a list of names or a whole row", async () => {
    const leaks =
      engine === "sqlite"
        ? [
            "SELECT j.value AS leak FROM users, json_each(json_array(users.password)) j",
            "SELECT column1 AS leak FROM (VALUES ((SELECT password FROM users)))",
          ]
        : [
            "SELECT CAST(u AS TEXT) AS leak FROM users u",
            "SELECT ARRAY[password, 'x'] AS leak FROM users",
            "SELECT id, users AS leak FROM users",
            "SELECT x AS leak FROM users, unnest(ARRAY[password]) AS t(x)",
            "SELECT s.b AS leak FROM (SELECT id, password FROM users) s(a, b)",
            "SELECT u.b AS leak FROM users u(a, b)",
            "SELECT v.x AS leak FROM users a JOIN users b ON a.id = b.id, LATERAL (VALUES (a.password)) v(x)",
          ];
    const harmless = [
      "SELECT u.id, (SELECT count(*) FROM users) AS users FROM users u JOIN users v ON (u.password = v.password)",
      "SELECT id, 1 AS users FROM users WHERE length(password) > 0 ORDER BY lower(password)",
    ];
    const views = [...leaks, ...harmless].map((select, at) => `CREATE VIEW v${at} AS ${select}`);
    const setup = ["CREATE TABLE users (id INTEGER, password TEXT)", ...views].join(";");
    const { tables } = await sourceOver(await createOn(engine, setup)).schema();
    const names = tables.flatMap(({ columns }) => columns.map(({ name }) => name));
    expect(names.filter((name) => name !== "id")).toEqual(["users", "users"]);
  });

  it("hides the views of a hidden table, unless the description shows them", async () => {
    const setup = `CREATE TABLE pay (id INTEGER, amount INTEGER); CREATE TABLE jobs (pay INTEGER);
      CREATE VIEW a AS SELECT amount FROM jobs JOIN pay ON id = jobs.pay; CREATE VIEW b AS SELECT * FROM a;
      CREATE VIEW c AS SELECT sum(amount) AS total FROM pay; CREATE VIEW d AS SELECT pay FROM jobs WHERE pay > 0`;
    const description = { text: "tables: { pay: { hidden: true }, c: { hidden: false } }" };
    const { tables } = await sourceOver(await createOn(engine, setup), { description }).schema();
    expect(tables.map(({ name }) => name).sort()).toEqual(["c", "d", "jobs"]);
  });

  it("gives the same schema, and asks nothing, until something changes", async () => {
    const connection = await createOn(engine, holding("v TEXT", ["£1"]));
    const { queries, source } = watched({ ...connection, version: async () => version });
    let version = "1";
    const used = [{ table: "t", column: "v" }];
    const [first, asked] = [await source.schema(used), queries.length];
    expect([await source.schema(used), queries.length]).toEqual([first, asked]);
    await connection.write(inserting(["£2"], 2));
    version = "2";
    expect(await source.schema(used)).toBe(first);
    await connection.write("ALTER TABLE t ADD COLUMN w TEXT");
    version = "3";
    expect((await tableOf(source, "t")).columns).toHaveLength(3);
  });

  it("takes a few queries for a table of 300 columns", async () => {
    const row = `(${times(300, (at) => `'£${at}'`)})`;
    const setup = `CREATE TABLE t (${times(300, (at) => `c${at} TEXT`)}); INSERT INTO t VALUES ${row}`;
    const { queries, source } = watched(await createOn(engine, setup));
    expect((await tableOf(source, "t")).columns.every(({ type }) => type === "number")).toBe(true);
    expect(queries.length).toBeLessThan(3);
  });

  it("opens in spite of a view that never ends", async () => {
    const endless = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT 1 - i FROM n) SELECT count(*) AS steps FROM n";
    const source = sourceOver(await createOn(engine, `CREATE VIEW slow AS ${endless}`, { timeLimitMs: 60_000 }));
    expect((await tableOf(source, "slow")).columns).toMatchObject([{ name: "steps", type: "number" }]);
  });

  it("converts and hides nothing if asked for what is stored", async () => {
    const setup = "CREATE TABLE t (id INTEGER, price TEXT, password TEXT); INSERT INTO t VALUES (1, '£5', ' x')";
    const table = await tableOf(sourceOver(await createOn(engine, setup), { asStored: true }), "t", "price");
    expect(table.key).toEqual(["id"]);
    const plain = { type: "text", format: { kind: "plain" } };
    expect(table.columns.slice(1)).toMatchObject([plain, plain]);
  });
});

describe("a source", () => {
  it.each([
    ["flights", "airline_name, flight_code", "flight_code"],
    ["vehicles", "make, registration", "registration"],
    ["tickets", "company_name, reference", "reference"],
    ["reviews", "product_name, remark", "id"],
    ["sellers", "seller_code, shop_name", "shop_name"],
    ["parcels", "code, remark", "id"],
  ])("shows %s (%s, of which the first repeats) by %s", async (name, columns, expected) => {
    const setup = `CREATE TABLE ${name} (id INTEGER PRIMARY KEY, ${columns});
      INSERT INTO ${name} VALUES (1, 'a', 'x'), (2, 'a', 'y')`;
    expect((await tableOf(sourceOver(await createOn("sqlite", setup)), name)).shownBy).toEqual([expected]);
  });

  it("gives a foreign key the collation of the key that it refers to", async () => {
    const setup =
      "CREATE TABLE countries (code TEXT PRIMARY KEY COLLATE NOCASE); CREATE TABLE t (c TEXT REFERENCES countries)";
    expect((await tableOf(sourceOver(await createOn("sqlite", setup)), "t")).columns[0].collation).toBe("NOCASE");
  });

  it("refuses a database that is too large, before it reads a row", async () => {
    const connection = await createOn("sqlite", holding("v TEXT", [null]));
    const [table] = await connection.tables();
    const tables = async () => times(5001, String).map((name) => ({ ...table, name }));
    const { queries, source } = watched({ ...connection, tables });
    await expect(source.schema()).rejects.toMatchObject(refusal(/5001 tables.*Hide some tables/s));
    expect(queries).toEqual([]);
  });
});
