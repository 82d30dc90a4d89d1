// Fetches a bounded sample of each table: its first rows and its last, in at most two queries.
import { InputError } from "@espalier/io";
import { quoteIdentifier, tableSql } from "../quoting.ts";
import type { Row } from "../relations/database.ts";
import type { Connection } from "../source.ts";
import type { Cell } from "../types/judgement.ts";
import { cellOf, cellSql } from "../types/scan.ts";
import type { Outline } from "./outline.ts";

export interface Sample {
  /** The sampled cells, by column name: one for each row, undefined for NULL. */
  readonly columns: ReadonlyMap<string, readonly (Cell | undefined)[]>;
  /** Whether the sample has all the table's rows. */
  readonly isWhole: boolean;
}

/** The target number of cells in all tables' samples together. It is exceeded if a sample would have too few rows. */
const CELLS = 60_000;
const [FEWEST_ROWS, MOST_ROWS] = [20, 400];
/** The time limit for a query that samples a view, since a view can be arbitrarily slow to return its first row. */
export const VIEW_TIME_MS = 300;
/**
 * Each view is allowed `QUICK_VIEW_MS`. Once the overruns add up to `SLOW_VIEWS_MS`, the remaining views are not
 * sampled.
 */
const [SLOW_VIEWS_MS, QUICK_VIEW_MS] = [1000, 20];

export function sampleSize(tables: readonly Outline[]): number {
  const columns = tables.reduce((sum, table) => sum + table.columns.length, 0);
  return Math.max(FEWEST_ROWS, Math.min(MOST_ROWS, 2 * Math.floor(CELLS / columns / 2)));
}

/** Samples each table, and returns the samples by name. An unreadable table is skipped: querying it reports why. */
export async function sampleAll(connection: Connection, tables: readonly Outline[]): Promise<Map<string, Sample>> {
  const size = sampleSize(tables);
  const samples = new Map<string, Sample>();
  let delay = 0;
  for (const table of tables) {
    if (table.isView && delay > SLOW_VIEWS_MS) continue;
    const start = performance.now();
    const sample = await sampleOf(connection, table, size, table.isView ? VIEW_TIME_MS : undefined).catch(
      unlessInputError,
    );
    if (sample) samples.set(table.name, sample);
    if (table.isView) delay += performance.now() - start - QUICK_VIEW_MS;
  }
  return samples;
}

export function unlessInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

export async function sampleOf(
  connection: Connection,
  table: Outline,
  size: number,
  timeLimitMs?: number,
): Promise<Sample> {
  const { engine } = connection;
  const cells = table.columns.map(({ name, stored }) => cellSql({ sql: quoteIdentifier(name), stored, engine }));
  const { rows, isWhole } = await endsOf(connection, table, cells, size, timeLimitMs);
  const columns = table.columns.map(({ name, stored }, at) => {
    return [
      name,
      rows.map(({ [at]: value }) => (value === null ? undefined : cellOf(value, stored, engine, 1))),
    ] as const;
  });
  return { columns: new Map(columns), isWhole };
}

/** Selects `cells` from about `size` rows, half from each end of the table. */
export async function endsOf(
  connection: Connection,
  table: Outline,
  cells: readonly string[],
  size: number,
  timeLimitMs?: number,
): Promise<{ rows: Row[]; isWhole: boolean }> {
  const select = (order: string, limit: number) =>
    connection.rows(
      `SELECT ${cells.join(", ")} FROM ${tableSql(table)} AS t ${order} LIMIT ${limit}`,
      limit,
      timeLimitMs,
    );
  // The last rows can be read quickly only by a primary key or a rowid.
  const hasRowid = connection.engine === "sqlite" && !table.isView && table.primaryKey.length === 0;
  const key = hasRowid ? ["_rowid_"] : table.primaryKey.map((name) => `t.${quoteIdentifier(name)}`);
  const orderBy = (direction: string) =>
    key.length > 0 ? `ORDER BY ${key.map((each) => each + direction).join(", ")}` : "";

  let rows: Row[] = await select(hasRowid ? "" : orderBy(""), size + 1);
  const isWhole = rows.length <= size;
  if (!isWhole && key.length > 0) {
    const last = await select(orderBy(" DESC"), size / 2).catch(unlessInputError);
    if (last) rows = [...rows.slice(0, size / 2), ...last];
  }
  return { rows, isWhole };
}

/** The distinct values in a column's sample, with their counts. */
export function cellsOf(sample: Sample | undefined, column: string): Cell[] {
  const counted = new Map<string, Cell & { count: number }>();
  for (const cell of sample?.columns.get(column) ?? []) {
    if (!cell) continue;
    const known = counted.get(cell.kind + cell.text);
    if (known) known.count++;
    else counted.set(cell.kind + cell.text, { ...cell });
  }
  return [...counted.values()];
}

/** The number of different values in a column, divided by the number of rows. It is 1 for an empty sample. */
export function varietyIn(sample: Sample | undefined, column: string): number {
  const rows = sample?.columns.get(column)?.length;
  return rows ? cellsOf(sample, column).length / rows : 1;
}

/** For each sampled row, its cells in `columns`, or undefined if any of them is NULL or blank. */
export function tuplesOf(sample: Sample | undefined, columns: readonly string[]): (Cell[] | undefined)[] {
  const cells = columns.map((column) => sample?.columns.get(column) ?? []);
  return (cells[0] ?? []).map((_, row) => {
    const tuple = cells.map((column) => column[row]);
    return tuple.every((cell) => cell?.text.trim()) ? (tuple as Cell[]) : undefined;
  });
}
