// Guesses the key of a table that declares none, and checks a key against all rows.
import { singular } from "../naming/words.ts";
import { tableSql } from "../quoting.ts";
import type { Connection } from "../source.ts";
import { IDENTIFIER } from "../types/judge.ts";
import type { Outline } from "./outline.ts";
import { type Sample, tuplesOf } from "./samples.ts";

const OWN_KEYS = ["id", "key", "uuid", "code", "number", "sku"];

/** A column's label without the words of its table's label: "id" for the `customer_id` of a customer. */
export function restOf(table: Outline, column: string): string {
  const own = table.label.split(" ");
  const words = table.labels.get(column)?.split(" ") ?? [];
  return words.filter((word) => !own.includes(singular(word))).join(" ");
}

/** `key`: no duplicates and no missing values. `unique`: no duplicates, but some missing. `repeated`: duplicates. */
export type Uniqueness = "key" | "unique" | "repeated";

export function uniquenessIn(sample: Sample | undefined, columns: readonly string[]): Uniqueness {
  const tuples = tuplesOf(sample, columns);
  const present = tuples.flatMap((tuple) => tuple?.map(({ text }) => text.trim()).join("\0") ?? []);
  return new Set(present).size < present.length ? "repeated" : present.length < tuples.length ? "unique" : "key";
}

export const looksUnique = (sample: Sample | undefined, columns: readonly string[]) =>
  uniquenessIn(sample, columns) === "key" && tuplesOf(sample, columns).length > 0;

/**
 * Chooses a table's key: the described one, else a declared one, else a guess from column names and the sample.
 * `tablesWith` returns the tables that have a column of a given name, ignoring case.
 */
export function chooseKey(
  table: Outline,
  sample: Sample | undefined,
  tablesWith: (column: string) => readonly Outline[],
): readonly string[] {
  if (table.setting.key) return table.setting.key;
  if (table.primaryKey.length > 0) return table.primaryKey;
  const names = table.columns.map(({ name }) => name);
  const required = table.columns.filter(({ isRequired }) => isRequired).map(({ name }) => name);
  const declared = table.uniques.find((unique) => unique.every((name) => required.includes(name)));
  if (declared) return declared;

  const hasIdentifier = (columns: string[]) => columns.some((name) => IDENTIFIER.test(table.labels.get(name) ?? ""));
  const own = OWN_KEYS.flatMap((word) => names.filter((name) => restOf(table, name) === word));
  // A composite key is guessed only if another table has the same columns, and so could refer to it.
  const isShared = (columns: string[]) =>
    tablesWith(columns[0]).some(
      (other) => other !== table && columns.every((name) => tablesWith(name).includes(other)),
    );
  const leading = [1, 2, 3]
    .filter((length) => length < names.length || length === 1)
    .map((length) => names.slice(0, length));
  const candidates = [...own.map((name) => [name]), ...leading.filter(hasIdentifier)];
  return (
    candidates.find((columns) => looksUnique(sample, columns) && (columns.length === 1 || isShared(columns))) ?? []
  );
}

/** Checks over all rows whether some columns are unique. `values` holds the SQL expression to compare for each. */
export async function uniquenessOf(
  connection: Connection,
  table: Outline,
  values: readonly string[],
): Promise<Uniqueness> {
  const names = values.map((_, at) => `v${at}`);
  const isMissing = names.map((name) => `${name} IS NULL`).join(" OR ");
  const [row] = await connection.rows(
    `SELECT CASE WHEN ${isMissing} THEN 'unique' ELSE 'repeated' END
    FROM (SELECT ${values.map((value, at) => `${value} AS ${names[at]}`).join(", ")} FROM ${tableSql(table)}) AS t
    GROUP BY ${names.join(", ")} HAVING count(*) > 1 OR ${isMissing} ORDER BY 1 LIMIT 1`,
    1,
  );
  return (row?.[0] as Uniqueness | undefined) ?? "key";
}
