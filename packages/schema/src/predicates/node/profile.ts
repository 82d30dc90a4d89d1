// Finds out what columns hold, whatever types they were declared with.

import type Sqlite from "better-sqlite3";
import { SCALES } from "../../english/thesaurus.ts";
import { isParticiple } from "../../english/verbs.ts";
import { splitWords } from "../../english/words.ts";
import { quoteIdentifier } from "../../relations/catalog.ts";
import type { Column, Sort } from "../schema.ts";

export interface Declared {
  readonly name: string;
  readonly type: string;
}

/** About so many values are taken, from all over the table. */
const SAMPLE_SIZE = 1000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
/** Longer text is cut in the sample, which keeps memory bounded. */
const LONGEST_SAMPLED = 200;
/** Text that is longer on average names nothing. */
const PROSE_LENGTH = 80;
/** The share of values that decides a column's sort. */
const MOST = 0.9;

/** Fewer values may be all 0 and 1 by chance. */
const LEAST_FOR_FLAG = 10;

const BLANK = /^(?:|null|none|nil|n\/?a|nan|unknown|-+|\?)$/i;
const NUMBER = /^[-+]?\$?(?=\.?\d)(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d*)?%?$/;
const DATE = /^\d{4}-\d\d-\d\d(?:$|[ T]\d)/;
const YEAR = /^(?:1\d|2[01])\d\d$/;
const TIME_WORD = /year|^(?:yr|season|date|born|built|since|\w{3,}ed)$/;
const FLAG = /^(?:[01tfyn]|true|false|yes|no)$/i;
const STATE = /(?:able|ible|ive|\b(?:in stock|online|open|public|private|remote|valid|vegan|vegetarian))$/;
const NO_FLAG = /^(?:id|code|num|number|no|count|quantity|qty|total|sex|gender|.*[^s]s)$/;
const IDENTIFIER = /^(?:\w*id|code|key|zip|zipcode|postcode|phone|telephone|fax|ssn|isbn)$/;

/** The columns that hold anything but blobs. */
export function profile(sqlite: Sqlite.Database, table: string, declared: readonly Declared[]): Column[] {
  const from = `FROM main.${quoteIdentifier(table)}`;
  let row = 0;
  // Multiples of the golden ratio spread evenly, and fall in step with no pattern in the rows.
  sqlite.function("is_sampled", (share) => Number((row++ * GOLDEN_RATIO) % 1 < (share as number)));
  return declared.flatMap(({ name, type }) => {
    const column = quoteIdentifier(name);
    const cut = `CASE typeof(${column}) WHEN 'text' THEN trim(substr(${column}, 1, ${LONGEST_SAMPLED})) WHEN 'blob' THEN NULL ELSE ${column} END`;
    const select = (sql: string) => sqlite.prepare(sql).pluck().all();
    const share = `(SELECT ${SAMPLE_SIZE}.0 / count(*) ${from} WHERE ${column} != '')`;
    const sample = select(`SELECT ${cut} ${from} WHERE ${column} != '' AND is_sampled(${share})`);
    if (sample.includes(null) || (sample.length === 0 && /blob/i.test(type))) return [];

    // One stray value would spoil a comparison, so these look at every row. Text sorts after all numbers.
    const has = (test: string) => select(`SELECT 1 ${from} WHERE ${test} LIMIT 1`).length > 0;
    const hasText = has(`${column} >= ''`);
    const isPadded = hasText && has(`${column} GLOB ' *' OR substr(${column}, -1) IN (' ', '')`);
    const [ignoresCase] = select(
      `SELECT text = 'A' FROM (SELECT ${column} AS text ${from} WHERE 0 UNION ALL SELECT 'a' LIMIT 1)`,
    );
    // One rare 2 shows that a column of 0 and 1 is a count.
    const exceedsOne = has(`CAST(${column} AS INTEGER) > 1`);
    const values = sample.map(String).filter((value) => !BLANK.test(value));
    const variety = values.length === 0 ? 1 : new Set(values).size / values.length;
    return {
      name,
      sort: sortOf({ name, type }, values, exceedsOne),
      hasText,
      isPadded,
      ignoresCase: ignoresCase === 1,
      variety,
    };
  });
}

function sortOf({ name, type }: Declared, values: readonly string[], exceedsOne: boolean): Sort {
  const words = splitWords(name);
  const mostly = (pattern: RegExp, share = MOST) =>
    values.filter((value) => pattern.test(value)).length >= share * values.length;
  const isCalledFlag = /bool|^bit$/i.test(type) || /^(?:is|has|if|can) | (?:yn|flag)$/.test(words.join(" "));
  const isSpeltFlag = values.some((value) => /^(?:t|true|y|yes)$/i.test(value));
  // Of `discontinued` and `active`, 1 and 0 are no amounts.
  const isState = values.length > 0 && (isParticiple(words.at(-1) ?? "") || STATE.test(words.join(" ")));
  const isBinary =
    values.length >= LEAST_FOR_FLAG &&
    [...new Set(values)].sort().join() === "0,1" &&
    !words.some((word) => NO_FLAG.test(word));
  if ((isCalledFlag || isSpeltFlag || isState || isBinary) && !exceedsOne && values.every((value) => FLAG.test(value)))
    return "flag";

  const isIdentifier = IDENTIFIER.test(words.at(-1) ?? "") && !/^(?:paid|bid|liquid|acid)$/.test(words.at(-1) ?? "");
  const isYear = words.some((word) => TIME_WORD.test(word)) && mostly(YEAR);
  const numeric = isYear ? "year" : isIdentifier || words.includes("phone") ? "id" : "number";
  // A price is a number, though it be declared as text and be empty or "on request" for half the rows.
  if (SCALES.some(({ nouns }) => nouns.includes(words.at(-1) ?? "")) && mostly(NUMBER, 0.5)) return numeric;
  if (values.length === 0)
    return /int|real|floa|doub|num|dec/i.test(type) ? numeric : /date/i.test(type) ? "date" : "text";
  if (mostly(DATE)) return "date";
  // Leading zeros mark a code, which conversion would damage.
  if (values.some((value) => /^0\d/.test(value))) return "text";
  if (values.every((value) => NUMBER.test(value) || Number.isFinite(Number(value)))) return numeric;
  if (numeric !== "id" && mostly(NUMBER)) return numeric;
  return values.join("").length > PROSE_LENGTH * values.length ? "prose" : "text";
}
