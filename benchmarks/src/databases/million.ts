// Makes a large, seeded shop in SQLite, with no index on any foreign key.
import { rmSync } from "node:fs";
import { Random } from "@espalier/tensor";
import Sqlite from "better-sqlite3";

const TABLES = `
  CREATE TABLE countries (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE customers (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, email TEXT NOT NULL, segment TEXT,
    country_id INTEGER REFERENCES countries);
  CREATE TABLE categories (id INTEGER PRIMARY KEY, name TEXT NOT NULL);
  CREATE TABLE products (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, price REAL NOT NULL, category_id INTEGER REFERENCES categories);
  CREATE TABLE orders (
    id INTEGER PRIMARY KEY, reference TEXT NOT NULL, customer_id INTEGER REFERENCES customers,
    status TEXT NOT NULL, placed_at DATE NOT NULL, total REAL NOT NULL);
  CREATE TABLE order_items (
    order_id INTEGER NOT NULL REFERENCES orders, product_id INTEGER NOT NULL REFERENCES products,
    quantity INTEGER NOT NULL, unit_price REAL NOT NULL);`;

const COUNTRIES = "Sweden France Germany Brazil Japan Canada Kenya India Spain Poland Chile Norway".split(" ");
const CATEGORIES = "Lighting Seating Storage Kitchen Garden Office Bedding Tools Toys Outdoor".split(" ");
const FIRST_NAMES = "Anna Bo Carl Dina Émile Farid Greta Hugo Ines Jonas Kira Leo Mona Nils Olga Piet".split(" ");
const SYLLABLES = "ber lin dor mak sen tal vik ron gel fas nor pel kum has wit jor".split(" ");
const GOODS = "Lamp Chair Shelf Kettle Spade Desk Pillow Hammer Puzzle Tent".split(" ");
const SEGMENTS = ["retail", "retail", "trade", "public", null];
const STATUSES = ["delivered", "delivered", "delivered", "shipped", "pending", "cancelled"];
const DAYS = Array.from({ length: 1826 }, (_, day) => new Date(Date.UTC(2021, 0, 1 + day)).toISOString().slice(0, 10));
const PRODUCTS = 5000;

/** A word of its own for each number, with a syllable for each hexadecimal digit. */
function madeUpWord(number: number): string {
  const word = [...(number + 16).toString(16)].map((digit) => SYLLABLES[Number.parseInt(digit, 16)]).join("");
  return word[0].toUpperCase() + word.slice(1);
}

/** The name of the customer with this id. No two are the same. */
export function customerName(id: number): string {
  return `${FIRST_NAMES[id % FIRST_NAMES.length]} ${madeUpWord(Math.floor(id / FIRST_NAMES.length))}`;
}

export function productName(id: number): string {
  return `${madeUpWord(Math.floor(id / GOODS.length))} ${GOODS[id % GOODS.length]}`;
}

/** An odd factor gives each id a different product, modulo 2^32. */
export function orderReference(id: number): string {
  return `SO-${(Math.imul(id, 0x9e3779b1) >>> 0).toString(36).toUpperCase().padStart(7, "0")}`;
}

/**
 * Replaces the file at `path`. There is a customer for every ten orders, and an order has one to three items.
 * Orders are placed from 2021 to 2025. One customer in fifty, and one product in fifty, is never part of one.
 */
export function createMillion(path: string, orders = 1_000_000): void {
  rmSync(path, { force: true });
  const sqlite = new Sqlite(path);
  sqlite.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; ${TABLES} BEGIN`);
  const inserter = (table: string, columns: number) =>
    sqlite.prepare(`INSERT INTO ${table} VALUES (${new Array(columns).fill("?")})`);
  const random = new Random(1);
  const oneOf = <Item>(items: readonly Item[]) => items[random.int(items.length)];
  const usedId = (count: number) => 1 + random.int(Math.ceil(count * 0.98));

  for (const [at, name] of COUNTRIES.entries()) inserter("countries", 2).run(at + 1, name);
  for (const [at, name] of CATEGORIES.entries()) inserter("categories", 2).run(at + 1, name);

  const customers = Math.ceil(orders / 10);
  const customer = inserter("customers", 5);
  for (let id = 1; id <= customers; id++) {
    const name = customerName(id);
    const email = `${name.toLowerCase().replace("é", "e").replace(" ", ".")}@example.com`;
    customer.run(id, name, email, oneOf(SEGMENTS), 1 + random.int(COUNTRIES.length));
  }

  const cents = Array.from({ length: PRODUCTS + 1 }, () => 100 + random.int(50_000));
  const product = inserter("products", 4);
  for (let id = 1; id <= PRODUCTS; id++) product.run(id, productName(id), cents[id] / 100, 1 + (id % GOODS.length));

  const [order, item] = [inserter("orders", 6), inserter("order_items", 4)];
  for (let id = 1; id <= orders; id++) {
    let total = 0;
    for (let left = random.int(3); left >= 0; left--) {
      const [bought, quantity] = [usedId(PRODUCTS), 1 + random.int(5)];
      item.run(id, bought, quantity, cents[bought] / 100);
      total += quantity * cents[bought];
    }
    order.run(id, orderReference(id), usedId(customers), oneOf(STATUSES), oneOf(DAYS), total / 100);
  }
  sqlite.exec("COMMIT").close();
}
