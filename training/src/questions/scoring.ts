// Says whether an answer is right: it has the reference's set of rows, in any order of rows and columns.
import { NOTATION, spelledOut } from "@espalier/dialogue";
import type { Tree } from "@espalier/lf";
import type { Source } from "@espalier/schema";
import { answerQuery } from "@espalier/sql";
import { runReference, TODAY, type Turn } from "./sets.ts";

export type Rows = readonly (readonly unknown[])[];

/** In these corpora an empty answer is most often a fault of the data. */
const PUBLIC = /^(?:spider|syn|sparc|cosql)$/;

/** An answer to an everyday question may have any number of other columns. */
export const spareColumns = (corpus: string) => (PUBLIC.test(corpus) ? 2 : Infinity);

function plain(cell: unknown): string {
  const text = String(typeof cell === "boolean" ? Number(cell) : cell).trim();
  if (/^-?\d{1,15}(?:\.\d+)?(?:e-?\d+)?$/.test(text))
    return String(Number.isInteger(Number(text)) ? Number(text) : Number(Number(text).toPrecision(6)));
  return text
    .replace(/^(\d{4}-\d\d-\d\d)[T ](?:00:00(?::00)?$)?/, "$1 ")
    .replace(/( \d\d:\d\d):00$/, "$1")
    .trim();
}

const columnsOf = (rows: Rows) => (rows[0] ?? []).map((_, at) => rows.map((row) => plain(row[at])));
const setOf = (columns: readonly string[][]) =>
  JSON.stringify([...new Set(columns[0].map((_, row) => JSON.stringify(columns.map((column) => column[row]))))].sort());

/** A name may come in one cell or two. */
function withNamesJoined(columns: readonly string[][]): string[][][] {
  const joined = (a: number, b: number) => columns[a].map((cell, row) => `${cell} ${columns[b][row]}`);
  const pairs = columns
    .slice(1)
    .flatMap((_, at) => [joined(at, at + 1), joined(at + 1, at)].map((name) => columns.toSpliced(at, 2, name)));
  return [[...columns], ...(columns.length > 8 ? [] : pairs)];
}

function holds(ours: readonly string[][], theirs: readonly string[][], chosen: readonly string[][] = []): boolean {
  if (chosen.length > 0 && setOf(chosen) !== setOf(theirs.slice(0, chosen.length))) return false;
  return (
    chosen.length === theirs.length ||
    ours.some((column) => !chosen.includes(column) && holds(ours, theirs, [...chosen, column]))
  );
}

/** `spare` is how many more columns the answer may have. */
export function isRight(answer: Rows, reference: Rows, spare: number): boolean {
  if (answer.length === 0 || reference.length === 0) return answer.length === reference.length;
  const [ours, theirs] = [answer, reference].map(columnsOf);
  if (ours.length > theirs.length + spare + 1) return false;
  const fits = (own: string[][], other: string[][]) => own.length <= other.length + spare && holds(own, other);
  return (
    withNamesJoined(theirs).some((other) => fits(ours, other)) ||
    withNamesJoined(ours)
      .slice(1)
      .some((own) => fits(own, theirs))
  );
}

/** Whether its last LIMIT falls among rows that tie, so that another engine might pick others. */
async function picksAmongTies(sql: string, rows: Rows, source: Source): Promise<boolean> {
  const [, start, limit] = /^(.*\border\s+by\b.*?)(\s+limit\s+\d+)\s*;?\s*$/is.exec(sql) ?? [];
  if (!limit) return false;
  const picks = ["asc", "desc"].map(async (way) => {
    const tieBreak = rows[0].map((_, at) => `, ${at + 1} ${way}`).join("");
    return JSON.stringify((await runReference(start + tieBreak + limit, source))?.rows.map(String).sort());
  });
  return (await picks[0]) !== (await picks[1]);
}

/** The right rows; null if the data cannot answer; undefined if the question is left out of the score. */
export async function referenceFor(
  turn: Turn,
  source: Source,
  corpus: string,
  last?: Tree,
): Promise<{ rows?: Rows | null; form?: Tree }> {
  if (turn.isMasked) return {};
  if (turn.form) {
    const form = spelledOut(NOTATION.read(turn.form), await source.schema(), last);
    const { rows, asked } = await answerQuery(form, source, { today: TODAY });
    return { form, rows: turn.isJargon ? undefined : rows.map((row) => row.slice(0, asked)) };
  }
  if (!turn.sql) return { rows: null };
  const { sql = "", rows } = (await runReference(turn.sql, source)) ?? {};
  if (!rows || rows.length === 0) return { rows: PUBLIC.test(corpus) ? undefined : rows };
  return { rows: (await picksAmongTies(sql, rows, source)) ? undefined : rows };
}
