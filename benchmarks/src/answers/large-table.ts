import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answer } from "@espalier/sql";
import { openDatabase } from "@espalier/sql/node";
import Sqlite from "better-sqlite3";
import { medianMs } from "../report.ts";

const TABLE = `
  CREATE TABLE orders (id INTEGER PRIMARY KEY, customer INTEGER, amount REAL, town TEXT);
  WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n LIMIT 1000000)
  INSERT INTO orders SELECT x, x * 7919 % 50000, x * 104729 % 999983, 't' || (x % 500) FROM n;
  CREATE INDEX by_amount ON orders (amount);
  CREATE INDEX by_customer ON orders (customer);`;

const QUESTIONS = [
  [
    "largest",
    "(argmax $0 (orders $0) (amount $0))",
    "SELECT id FROM orders WHERE amount = (SELECT max(amount) FROM orders)",
  ],
  ["top 5", "(top $0 5 (orders $0) (amount $0) (town $0))", "SELECT town FROM orders ORDER BY amount DESC LIMIT 5"],
  [
    "one customer's total",
    "(sum $0 (customer $0 17) (amount $0))",
    "SELECT sum(amount) FROM orders WHERE customer = 17",
  ],
  ["a range", "(count $0 (> (amount $0) 999000))", "SELECT count(*) FROM orders WHERE amount > 999000"],
  [
    "500 groups, with no index",
    "(select $0 (exists $1 (town $1 $0)) $0 (avg $1 (town $1 $0) (amount $1)))",
    "SELECT town, avg(amount) FROM orders GROUP BY town",
  ],
] as const;

/** Times forms over a million rows, each beside SQL written directly. */
export async function timeLargeTable(folder: string): Promise<string[][]> {
  const [path, views] = [join(folder, "orders.sqlite"), join(folder, "orders-views.sql")];
  rmSync(path, { force: true });
  new Sqlite(path).exec(TABLE).close();
  const view = (column: string) => `CREATE TEMP VIEW ${column} AS SELECT id, ${column} FROM orders;`;
  writeFileSync(views, ["customer", "amount", "town"].map(view).join("\n"));
  const database = await openDatabase(path, { views });
  const rows: string[][] = [];
  for (const [name, form, sql] of QUESTIONS) {
    const compiled = await medianMs(3, () => answer(form, database));
    const direct = await medianMs(3, () => database.rows({ sql, parameters: {} }));
    rows.push([name, compiled.toFixed(1), direct.toFixed(1)]);
  }
  await database.close();
  return rows;
}
