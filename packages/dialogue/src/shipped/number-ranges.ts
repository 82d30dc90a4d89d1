// Samples the range of each numeric column. The range tells a year from a price, and a range of 0 to 1 marks a flag.
import { InputError } from "@espalier/io";
import type { NumberRange } from "@espalier/protoparser/pretrained";
import type { Schema, Source } from "@espalier/schema";
import { draftQuery } from "@espalier/sql";
import { nameOf } from "./shorthand.ts";

const SAMPLE = { rows: 200, columns: 300, timeLimitMs: 300 };

/** The sampled range of each numeric column, keyed by its symbol. A table that is slow to read is left out. */
export async function sampleRanges(source: Source, schema: Schema): Promise<Map<string, NumberRange>> {
  const ranges = new Map<string, NumberRange>();
  for (const { name: table, columns } of schema.tables) {
    const numbers = columns.filter(({ type, ambiguity }) => type === "number" && !ambiguity).slice(0, SAMPLE.columns);
    if (numbers.length === 0) continue;
    const show = numbers.map(({ name: column }) => ({ kind: "reference", table, column }) as const);
    // `distinct` makes the query return values converted to numbers, and not as they are stored.
    const { sql } = draftQuery({ kind: "query", show, distinct: true, limit: SAMPLE.rows }, schema);
    const rows = await source
      .rows(sql, SAMPLE.rows, SAMPLE.timeLimitMs)
      .catch((error) => (error instanceof InputError ? [] : Promise.reject(error)));
    for (const [at, { name }] of numbers.entries()) {
      const values = rows.map((row) => row[at]).filter((value) => typeof value === "number");
      if (values.length > 0)
        ranges.set(nameOf(table, name), {
          least: Math.min(...values),
          most: Math.max(...values),
          isWhole: values.every(Number.isInteger),
        });
    }
  }
  return ranges;
}
