// Reads the training splits of Spider, Spider-Syn, SParC, CoSQL and BIRD from a folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type QuestionSet, runScript, type Turn } from "./sets.ts";

const FILES = {
  spider: "spider/train.jsonl.gz",
  syn: "spider/train-syn.jsonl.gz",
  sparc: "sparc/train.jsonl.gz",
  cosql: "cosql/train.jsonl.gz",
  bird: "bird/train.jsonl.gz",
};
export type PublicCorpus = keyof typeof FILES;
export const PUBLIC_CORPORA = Object.keys(FILES) as PublicCorpus[];

/** Nothing is trained or tuned on these Spider databases, in any corpus. */
export const HELD_OUT: readonly string[] =
  "apartment_rentals document_management farm gas_company icfp_1 inn_1 loan_1 medicine_enzyme_interaction movie_1 musical sakila_1 voter_2".split(
    " ",
  );

interface Entry {
  readonly db: string;
  readonly question: string;
  readonly sql: string;
  readonly values?: string;
  readonly turns?: readonly Entry[];
  readonly ddl?: string;
}

const entriesIn = (file: string): Entry[] =>
  gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** SParC's SQL is tokenised, with a space inside `>=`. */
const turnOf = ({ question, sql, values }: Entry): Turn => ({
  question,
  sql: sql.replace(/('[^']*'|"[^"]*")|([<>!]) =/g, (_, text, sign) => text ?? `${sign}=`),
  isMasked: values === "masked",
});

/** BIRD's databases have tables but no rows. */
export function publicSets(folder: string, corpus: PublicCorpus): QuestionSet[] {
  const entries = entriesIn(join(folder, FILES[corpus]));
  const schemas = corpus === "bird" ? entriesIn(join(folder, "bird/schemas.jsonl.gz")) : [];
  return [...new Set(entries.map(({ db }) => db))].map((db) => ({
    corpus,
    db,
    dialogues: entries.filter((entry) => entry.db === db).map((entry) => (entry.turns ?? [entry]).map(turnOf)),
    write(path) {
      const ddl = schemas.find((schema) => schema.db === db)?.ddl;
      if (ddl) runScript(ddl.replace(/CREATE TABLE sqlite_\w+\(.*?\);/g, ""), path);
      else writeFileSync(path, gunzipSync(readFileSync(join(folder, "spider/databases", `${db}.sqlite.gz`))));
    },
  }));
}
