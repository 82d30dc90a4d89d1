import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Database } from "@espalier/schema";
import { Catalog } from "@espalier/schema";
import { SqliteConnection } from "@espalier/schema/node";
import Sqlite from "better-sqlite3";
import { afterAll } from "vitest";

const folder = mkdtempSync(join(tmpdir(), "espalier-sql-"));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;

export function writeScratch(name: string, text: string): string {
  const path = join(folder, `${files++}-${name}`);
  writeFileSync(path, text);
  return path;
}

export function createDatabase(sql: string): string {
  const path = writeScratch("test.sqlite", "");
  new Sqlite(path).exec(`PRAGMA synchronous = OFF; BEGIN; ${sql}; COMMIT`).close();
  return path;
}

/** Opens a test database in this process, which is quicker than opening one with a time limit. */
export function connect(sql: string, views = ""): Database {
  const connection = new SqliteConnection({ path: createDatabase(sql), views: { text: views } });
  return { catalog: new Catalog(connection.relations), rows: async (query) => connection.rows(query, 1e6) };
}

export const SHOP = `
  CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, town TEXT, age INTEGER, code TEXT);
  INSERT INTO customers VALUES (1, 'Acme', 'York', 30, '9'), (2, 'Bolt', 'York', 30, '10'), (3, 'Cog_50%', 'Hull', 41, '007'),
    (4, 'Dyn''o', NULL, NULL, NULL), (5, 'Acme', 'Hull', 2, '11');
  CREATE TABLE orders (id INTEGER PRIMARY KEY, customer INTEGER, amount REAL, placed DATETIME);
  CREATE INDEX orders_by_amount ON orders (amount);
  CREATE INDEX orders_by_customer ON orders (customer);
  INSERT INTO orders VALUES (1, 1, 10, '2024-04-30 23:59:59'), (2, 1, 10, '2024-05-01'), (3, 2, 25, '2024-05-31 18:30:00'),
    (4, 3, 25, '2024-06-01T00:00:00Z'), (5, NULL, 7, '2025-01-01'), (6, 1, NULL, NULL)`;

export const SHOP_VIEWS = `
  CREATE TEMP VIEW customer AS SELECT id FROM customers;
  CREATE TEMP VIEW customer_name AS SELECT id AS customer, name FROM customers;
  CREATE TEMP VIEW town AS SELECT id AS customer, town FROM customers;
  CREATE TEMP VIEW age AS SELECT id AS customer, age FROM customers;
  CREATE TEMP VIEW code AS SELECT id, code FROM customers;
  CREATE TEMP VIEW "order" AS SELECT id FROM orders;
  CREATE TEMP VIEW placed_by AS SELECT id, customer FROM orders;
  -- reads: amount in pounds
  CREATE TEMP VIEW amount AS SELECT id, amount FROM orders;
  CREATE TEMP VIEW date AS SELECT id, placed FROM orders;`;
