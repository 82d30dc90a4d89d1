// Says which chart suits an answer: a line for a trend, and bars for a ranking or a grouping.
import type { Cell } from "./cell.ts";
import type { ColumnKind } from "./tree/column-kinds.ts";

/** A chart of an answer. Columns and rows are given by their indices in the answer. */
export interface Chart {
  readonly kind: "bar" | "line";
  /** The column that is drawn. */
  readonly figure: number;
  /** For bars, the columns that label each one. For a line, the time column and then the one that names each series. */
  readonly labels: readonly number[];
  /** The rows to draw, in order. Some are left out if there are too many. */
  readonly rows: readonly number[];
  /** For a line: the time of each of `rows`, in milliseconds since 1970. */
  readonly times?: readonly number[];
}

/** What the query tree says about the answer's columns. Without a tree, the chart is chosen from the rows alone. */
export interface Layout {
  readonly kinds?: readonly ColumnKind[];
  /** The column that the rows are sorted by first. */
  readonly sortedBy?: number;
  readonly isGrouped?: boolean;
}

type Rows = readonly (readonly Cell[])[];

const MOST_BARS = 15;
const MOST_LINES = 6;
const MOST_POINTS = 5000;
/** A line needs this many points in time. Two are drawn as bars. */
const FEWEST_TIMES = 3;

export function chartOf(rows: Rows, { kinds, sortedBy, isGrouped }: Layout = {}): Chart | undefined {
  if (rows.length < 2) return undefined;
  const columns = [...rows[0].keys()];
  const isAmount = (at: number) => (kinds ? kinds[at] === "amount" : at === 1);
  const isRanking = sortedBy !== undefined && isAmount(sortedBy);
  const figure = isRanking ? sortedBy : isGrouped || columns.length === 2 ? columns.find(isAmount) : undefined;
  const labels = columns.filter((at) => !isAmount(at));
  if (figure === undefined || labels.length === 0) return undefined;
  const figures = rows.map((row) => row[figure]);
  if (figures.some((cell) => cell !== null && typeof cell !== "number")) return undefined;

  const time = isRanking ? undefined : labels.find((at) => isTime(rows, at, kinds?.[at]));
  const line = time === undefined ? undefined : lineOf(rows, figure, [time, ...labels.filter((at) => at !== time)]);
  if (line) return line;
  const drawn = [...rows.keys()].filter((at) => figures[at] !== null);
  // Labels with a natural order, such as hours and weekdays, keep that order if all the bars fit.
  const isOrdinal =
    drawn.length <= 2 * MOST_BARS && (time !== undefined || typeof rows.at(-1)?.[labels[0]] === "number");
  if (!isRanking && !isOrdinal) drawn.sort((a, b) => Number(figures[b]) - Number(figures[a]));
  const bars = isOrdinal && !isRanking ? drawn : drawn.slice(0, MOST_BARS);
  return bars.length < 2 ? undefined : { kind: "bar", figure, labels: labels.slice(0, 2), rows: bars };
}

/** The start of a year, quarter, month, day or time, in milliseconds since 1970. NaN for anything else. */
function timeOf(cell: Cell): number {
  const text = String(cell).replace(/Q([1-4])$/, (_, quarter) => String(3 * quarter - 2).padStart(2, "0"));
  const [, date, clock] = /^([12]\d{3}(?:-\d\d){0,2})(?:[ T](\d\d:\d\d(?::\d\d)?).*)?$/.exec(text) ?? [];
  return Date.parse(clock ? `${date}T${clock}Z` : date);
}

/** Whether a column holds times. Years are usually typed as numbers, so values from 1800 to 2100 count too. */
function isTime(rows: Rows, column: number, kind?: ColumnKind): boolean {
  const isPlausible = (cell: Cell) => kind === "date" || !(Number(cell) < 1800 || Number(cell) > 2100);
  return rows.every(({ [column]: cell }) => cell === null || (!Number.isNaN(timeOf(cell)) && isPlausible(cell)));
}

function lineOf(rows: Rows, figure: number, labels: readonly number[]): Chart | undefined {
  if (rows.length > MOST_POINTS || labels.length > 2) return undefined;
  const [time, series] = labels;
  const points = rows
    .flatMap((row, at) => (row[time] === null ? [] : { at, time: timeOf(row[time]), series: row[series] }))
    .sort((a, b) => a.time - b.time);
  const distinct = (keyOf: (point: (typeof points)[number]) => unknown) => new Set(points.map(keyOf)).size;
  const isDrawable =
    distinct(({ time }) => time) >= FEWEST_TIMES &&
    distinct(({ series }) => series) <= MOST_LINES &&
    distinct(({ time, series }) => `${time} ${series}`) === points.length;
  if (!isDrawable) return undefined;
  return { kind: "line", figure, labels, rows: points.map(({ at }) => at), times: points.map(({ time }) => time) };
}
