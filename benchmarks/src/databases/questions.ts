// People's questions about a database, and whether an answer to one is right.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Pipeline, Turn } from "@espalier/pipeline";
import Sqlite from "better-sqlite3";

type Rows = readonly (readonly unknown[])[];

export interface Question {
  /** Its line in the file. */
  readonly line: number;
  readonly question: string;
  readonly simple: boolean;
  readonly answer: Rows;
  /** What its SQL gives once padding is trimmed and numbers are numbers. */
  readonly cleanAnswer: Rows;
}

export interface Outcome extends Question {
  readonly turn: Turn;
  readonly isAnswered: boolean;
  readonly isRight: boolean;
  readonly isRightWhenClean: boolean;
}

export function readQuestions(folder: string, name: string): Question[] {
  const clean = cleanCopy(join(folder, `${name}.sqlite`));
  const lines = readFileSync(join(folder, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n");
  return lines.map((text, index) => {
    const record = JSON.parse(text);
    // The queries put strings in double quotes, which this build of SQLite refuses.
    const sql = record.sql.replace(/"([^"]*)"/g, "'$1'");
    return { ...record, line: index + 1, cleanAnswer: clean.prepare(sql).raw().all() };
  });
}

function cleanCopy(path: string): Sqlite.Database {
  const copy = new Sqlite(":memory:");
  copy.prepare("ATTACH ? AS source").run(path);
  const names = (sql: string, ...parameters: string[]) =>
    copy
      .prepare<string[], string>(sql)
      .pluck()
      .all(...parameters);
  for (const table of names(
    "SELECT name FROM source.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
  )) {
    const columns = names("SELECT name FROM pragma_table_info(?, 'source')", table).map((name) => `"${name}"`);
    copy.exec(`
      CREATE TABLE main."${table}" (${columns.map((column) => `${column} NUMERIC`)});
      INSERT INTO main."${table}" SELECT ${columns.map((column) => `nullif(trim(${column}), 'null')`)} FROM source."${table}"`);
  }
  return copy.exec("DETACH source");
}

/** The set of rows, in any order of rows and columns. */
export function keyOf(rows: Rows, clean: (cell: unknown) => unknown = (cell) => cell): string {
  const text = (cell: unknown) => JSON.stringify(typeof cell === "number" ? Number(cell.toPrecision(10)) : cell);
  return [...new Set(rows.map((row) => row.map(clean).map(text).sort().join()))].sort().join("\n");
}

const cleaned = (cell: unknown) =>
  typeof cell !== "string" ? cell : /^\s*-?[\d.]+\s*$/.test(cell) ? Number(cell) : cell === "null" ? null : cell.trim();

export const isRightWhenClean = ({ answer }: Turn, { cleanAnswer }: Question) =>
  answer !== null && keyOf(answer, cleaned) === keyOf(cleanAnswer, cleaned);

/** Each question is a dialogue of its own, and its last turn is the answer. */
export async function askAll(pipeline: Pipeline, questions: readonly Question[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const question of questions) {
    const turn = (await pipeline.ask(question.question)).at(-1) as Turn;
    const rows = turn.answer;
    const isRight = rows !== null && keyOf(rows) === keyOf(question.answer);
    outcomes.push({
      ...question,
      turn,
      isAnswered: rows !== null,
      isRight,
      isRightWhenClean: isRightWhenClean(turn, question),
    });
  }
  return outcomes;
}

export function share(outcomes: readonly Outcome[], test: (outcome: Outcome) => boolean): string {
  const count = outcomes.filter(test).length;
  return `${count}/${outcomes.length} (${((100 * count) / outcomes.length).toFixed(0)}%)`;
}
