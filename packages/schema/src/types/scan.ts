// Judges a column from all its values. SQL fetches the values that the sample's format does not cover, and the column
// is judged again with those.
import { quoteIdentifier, tableSql } from "../quoting.ts";
import type { Value } from "../relations/database.ts";
import type { Column, Engine, StoredType } from "../schema.ts";
import type { Connection, StoredTable } from "../source.ts";
import { judge } from "./judge.ts";
import { type Cell, type Clues, isBlank, type Judgement, weightOf } from "./judgement.ts";
import { isNumeric, type Operand, textOf } from "./sql-text.ts";

export type Scanned = Judgement & Pick<Column, "misfits">;

/**
 * The most distinct strays (see `Judgement.strays`) that a scan fetches. If there are more, and those fetched change
 * the format, the column is scanned again.
 */
const MOST_STRAYS = 2000;
const MOST_SCANS = 5;
const EXAMPLES = 3;
/** A longer text is fetched as just its start and end, to bound memory. */
const LONGEST = 100;
const BLOB_MARK = "\u0001";

/** The SQL that fetches a value for `cellOf`. */
export function cellSql(value: Operand): string {
  const { sql, stored, engine } = value;
  const text = textOf(value);
  const ends = `substr(${text}, 1, ${LONGEST / 2}) || substr(${text}, length(${text}) - ${LONGEST / 2})`;
  const short = `WHEN length(${text}) > ${LONGEST} THEN ${ends} ELSE ${text} END`;
  if (engine === "sqlite")
    return `CASE WHEN typeof(${sql}) = 'blob' THEN char(1) || hex(substr(${sql}, 1, 32)) ${short}`;
  if (stored === "blob") return `chr(1) || md5(substring(${engine === "duckdb" ? text : sql}, 1, ${LONGEST}))`;
  return stored === "text" || stored === "other" ? `CASE ${short}` : sql;
}

export function cellOf(value: Value, stored: StoredType, engine: Engine, count: number): Cell {
  const text = String(value);
  if (text.startsWith(BLOB_MARK)) return { text: text.slice(1), kind: "blob", count };
  // Count text as a number if it is a numeric column's value that `toValue` made text, such as an integer past 2^53.
  const isLong = isNumeric(stored) && (engine !== "sqlite" || /^-?(?:\d{16,}|Infinity)$/.test(text));
  return { text, kind: typeof value === "number" || isLong ? "number" : "text", count };
}

export async function scan(
  connection: Connection,
  table: StoredTable,
  sample: readonly Cell[],
  clues: Clues,
): Promise<Scanned> {
  let [cells, judgement] = [sample, judge(sample, clues)];
  for (let scans = 1; judgement.strays; scans++) {
    const last = judgement;
    const { strays, unlisted, others } = await findStrays(connection, table, clues, last);
    const listed = new Set(strays.map(({ text }) => text));
    const known = others > 0 ? cells.filter((cell) => last.fits(cell) && !listed.has(cell.text)) : [];
    if (strays.length === 0 && cells.every(last.fits)) break;
    cells = [...scaled(known, others), ...scaled(strays, weightOf(strays) + unlisted)];
    const next = judge(cells, clues);
    const isSame = JSON.stringify(next.format) === JSON.stringify(last.format);
    const isSettled = next.type === last.type && known.every(next.fits) && (unlisted === 0 || isSame);
    judgement = next;
    if (!isSettled && scans < MOST_SCANS) continue;
    const misfits = strays.filter((cell) => !isBlank(cell) && !next.fits(cell));
    if (misfits.length === 0) break;
    const examples = [...new Set(misfits.map(({ text }) => text))].slice(0, EXAMPLES);
    return { ...next, misfits: { count: weightOf(misfits) + unlisted, examples } };
  }
  return judgement;
}

function scaled(cells: readonly Cell[], total: number): Cell[] {
  const factor = total / weightOf(cells);
  return cells.map((cell) => ({ ...cell, count: cell.count * factor }));
}

/**
 * Fetches the values that `judgement.strays` selects. `unlisted` counts the selected rows whose values were not
 * fetched, and `others` the non-NULL rows that were not selected.
 */
async function findStrays(connection: Connection, table: StoredTable, { column }: Clues, judgement: Judgement) {
  const { engine } = connection;
  const value = { sql: quoteIdentifier(column.name), stored: column.stored, engine };
  const from = `FROM ${tableSql(table)}`;
  const condition = judgement.strays?.(value);
  // Numbers that differ only in their digits are read alike, so fetch only the least and greatest of each pattern.
  const replaced = [..."012345678"].reduce((text, digit) => `replace(${text}, '${digit}', '9')`, "cell");
  const group = !judgement.isByShape
    ? "cell"
    : engine === "sqlite"
      ? replaced
      : "translate(cell, '012345678', '999999999')";
  const rows = await connection.rows(
    `SELECT min(cell), max(cell), count(*), sum(count(*)) OVER (), (SELECT count(${value.sql}) ${from})
    FROM (SELECT ${cellSql(value)} AS cell ${from} WHERE (${condition}) AND ${value.sql} IS NOT NULL) AS strays
    GROUP BY ${group} ORDER BY 3 DESC, 1 LIMIT ${MOST_STRAYS}`,
    MOST_STRAYS,
  );
  const strays = rows.flatMap(([least, greatest, count]) => {
    const values = [...new Set([least, greatest])] as Value[];
    return values.map((each) => cellOf(each, column.stored, engine, Number(count) / values.length));
  });
  const [, , , strayCount = 0, total = 1] = (rows[0] ?? []).map(Number);
  return { strays, unlisted: strayCount - weightOf(strays), others: total - strayCount };
}
