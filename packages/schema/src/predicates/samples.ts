import { quoteIdentifier } from "../relations/catalog.ts";
import type { Database, Value } from "../relations/database.ts";
import type { Attribute, World } from "./world.ts";

/** Some different values of each column. */
export type Samples = ReadonlyMap<Attribute, readonly Value[]>;

const ROWS_READ = 5000;
const LONGEST_VALUE = 100;
/** How many texts a parser is told of, in all and for one column. The database itself is asked for the others. */
const TEXTS = { all: 5000, most: 300, least: 5 };
const OTHERS = 20;
const COLUMNS_AT_ONCE = 100;

/** A column with fewer sampled texts than this has no others, as far as its first rows tell. */
export function textsPerColumn({ attributes }: World): number {
  const share = TEXTS.all / attributes.filter(({ sort }) => sort === "text").length;
  return Math.floor(Math.min(Math.max(share, TEXTS.least), TEXTS.most));
}

/** It reads the start of each table, so the size of the database does not matter. */
export async function sampleValues(world: World, database: Database, attributes = world.attributes): Promise<Samples> {
  const texts = textsPerColumn(world);
  const samples = new Map<Attribute, Value[]>(attributes.map((attribute) => [attribute, []]));
  const selects = attributes.map(
    ({ view, sort }, at) => `SELECT * FROM (
      SELECT DISTINCT ${at}, value FROM (SELECT ${sort} AS value FROM ${quoteIdentifier(view)} LIMIT ${ROWS_READ})
      WHERE length(value) BETWEEN 1 AND ${LONGEST_VALUE} LIMIT ${sort === "text" ? texts : OTHERS})`,
  );
  for (let start = 0; start < selects.length; start += COLUMNS_AT_ONCE) {
    const sql = selects.slice(start, start + COLUMNS_AT_ONCE).join(" UNION ALL ");
    for (const [at, value] of await database.rows({ sql, parameters: {} }, COLUMNS_AT_ONCE * TEXTS.most))
      samples.get(attributes[at as number])?.push(value as Value);
  }
  return samples;
}
