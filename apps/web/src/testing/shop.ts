// A made-up shop database for tests. Its lessons fix the meaning of some questions, whichever parser is bundled.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

export const PARCELS = 100_000;
export const ORDERS = 720;
/** Texts that a spreadsheet might run as formulas or split into cells. Parcel `n` has the note `n % NOTES.length`. */
export const NOTES = ["plain", "=6*7", "@SUM(6,7)", "+6*7", "-6*7", 'a "b", c', "two\nlines", "Åre 東京"];

const SQL = `
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, country TEXT, password TEXT);
INSERT INTO customers (name, country, password) VALUES
  ('Anna Berg', 'Sweden', 'a1'), ('Anna Lind', 'Sweden', 'b2'), ('Carl Ek', 'Sweden', 'c3'),
  ('Emile Roux', 'France', 'd4'), ('Lise Marot', 'France', 'e5'), ('Rui Costa', 'Portugal', 'f6');
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER REFERENCES customers, placed DATE, amount REAL);
CREATE TABLE parcels (id INTEGER PRIMARY KEY, code TEXT, serial INTEGER, note TEXT);
CREATE TEMP TABLE numbers AS
  WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < ${PARCELS}) SELECT n FROM up;
INSERT INTO orders SELECT n, 1 + n * n % 11 % 6, date('2023-01-01', n || ' days'), 100.25 + n + n * 37 % 400
  FROM numbers WHERE n <= ${ORDERS};
INSERT INTO parcels SELECT n, printf('%07d', n), 9007199254740993 + n, '${JSON.stringify(NOTES)}' ->> (n % ${NOTES.length})
  FROM numbers;`;

const SWEDES = '(query (show customers) (where (= customers.country "Sweden")))';

export const TAUGHT = {
  trend: {
    utterance: "Takings over time",
    form: "(query (show (month orders.placed) (sum orders.amount)) (by (month orders.placed)))",
  },
  ranking: {
    utterance: "Our best patrons",
    form: "(query (show customers) (order (desc (sum orders.amount))) (limit 5))",
  },
  parcels: {
    utterance: "The whole depot",
    form: "(query (show parcels.code parcels.serial parcels.note) (order (asc parcels.code)))",
  },
  swedes: { utterance: "Our northern friends", form: SWEDES },
  /**
   * A follow-up whose answer is `REST` only straight after `swedes`. It shows whether a dialogue still has that turn.
   */
  rest: { utterance: "And the remainder?", form: "(query (show (+ (count customers) 4236)))", after: SWEDES },
};
export const REST = 4242;

/** A new folder with the shop, and the server options that keep every file in it. */
export function writeShop() {
  const folder = mkdtempSync(join(tmpdir(), "espalier-shop-"));
  const db = join(folder, "shop.sqlite");
  new Sqlite(db).exec(SQL).close();
  const lessons = Object.values(TAUGHT).map((lesson) => `${JSON.stringify(lesson)}\n`);
  writeFileSync(`${db}.corrections.jsonl`, lessons.join(""));
  return { folder, db, uploads: join(folder, "uploads") };
}
