// Tells whether a view's column has numbers that are stored as text, which SQLite sorts by their spelling.
//   "9", "12"  ->  true        "Ann", "Bo"  ->  false        "9 kg", "12 kg"  ->  refused
import { InputError } from "@espalier/io";
import { quoteIdentifier } from "../quoting.ts";
import { type Cell, isInformative, shareOf } from "../types/judgement.ts";
import { doubtAboutOrder } from "../types/text-order.ts";
import type { Database } from "./database.ts";

const SAMPLE_ROWS = 200;
const LONGEST = 100;

/** Rejects if the column is mostly figures, and one of its texts is neither a plain number nor empty. */
export async function hasNumbersAsText(database: Database, relation: string, column: string): Promise<boolean> {
  const value = quoteIdentifier(column);
  const select = async (result: string, condition: string, limit = 1) => {
    const rows = `${quoteIdentifier(relation)} WHERE ${condition} AND typeof(${value}) != 'blob'`;
    const sql = `SELECT ${result} FROM ${rows} LIMIT ${limit}`;
    return (await database.rows({ sql, parameters: {} }, limit)).map(([cell]) => cell);
  };
  const shortened = `substr(${value}, 1, ${LONGEST})`;
  const sample = await select(shortened, `${value} != ''`, SAMPLE_ROWS);
  const cells = sample.map((text): Cell => ({ text: String(text), kind: "text", count: 1 })).filter(isInformative);
  if (shareOf(cells, ({ text }) => Number.isFinite(Number(text))) < 0.5 && !doubtAboutOrder(cells)) return false;

  // Every text sorts above every number, so an index can serve this test.
  const isText = `${value} >= ''`;
  if ((await select("1", isText)).length === 0) return false;
  // The comparison converts the text only if all of it is a number.
  const [misfit] = await select(shortened, `${value} > '' AND CAST(${value} AS NUMERIC) != ${value}`);
  if (misfit === undefined) return true;
  // A sample that comes from an index starts with the few titles, such as "1984", that begin with a digit.
  // Distinct values are counted, so that many rows of "n/a" do not outweigh the numbers.
  const withDigits = `count(DISTINCT ${value}) FILTER (WHERE ${value} GLOB '*[0-9]*')`;
  const [isMostlyWords] = await select(`2 * ${withDigits} < count(DISTINCT ${value})`, `${value} != ''`);
  if (isMostlyWords) return false;
  throw new InputError(
    `${relation}.${column} holds ${JSON.stringify(misfit)}, which is not a plain number, so it cannot be ranked, compared or added up.`,
    {
      remedy: `In the views file, make "${relation}" give a number, an ISO date or NULL, with CAST, replace or nullif.`,
    },
  );
}
