import { Random } from "@espalier/tensor";
import type Sqlite from "better-sqlite3";

const FRONTS = "river garden winter market island forest harbour desert valley castle".split(" ");
const NOUNS = "shop driver ticket school machine farm clinic ferry studio bridge".split(" ");
export const TOWNS = ["Hull", "York", "Bath", "Derby", "Leeds"];

/** Each table but the first refers to an earlier one. Its first row is its dearest, and all its names differ. */
export function createTables(sqlite: Sqlite.Database, sizes: readonly number[]): string[] {
  const random = new Random(1);
  const nouns = sizes.map(
    (_, at) => `${FRONTS[Math.floor(at / 10) % 10]} ${NOUNS[at % 10]}${at < 100 ? "" : ` ${at}`}`,
  );
  const tables = nouns.map((noun) => noun.replaceAll(" ", "_"));
  sizes.forEach((rows, at) => {
    const parent = random.int(at);
    sqlite.exec(`
      CREATE TABLE ${tables[at]} (
        id INTEGER PRIMARY KEY, name TEXT, town TEXT, price REAL, weight TEXT, opened DATE
        ${at > 0 ? `, ${tables[parent]}_id INTEGER REFERENCES ${tables[parent]}` : ""});
      WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${rows})
      INSERT INTO ${tables[at]} SELECT i, 'Lot ${at}x' || i, '${JSON.stringify(TOWNS)}' ->> (i % ${TOWNS.length}), ${rows} - i,
        i % 97, date('2020-01-01', '+' || (i % 1500) || ' days') ${at > 0 ? `, 1 + i % ${sizes[parent]}` : ""} FROM n`);
  });
  return nouns;
}
