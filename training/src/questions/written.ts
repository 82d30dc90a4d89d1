// Reads model-written databases and their questions. training/README.md has the formats.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type QuestionSet, runScript, type Turn } from "./sets.ts";

const textOf = (path: string) => (existsSync(path) ? readFileSync(path, "utf8") : undefined);

export const databasesIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".sql"))
    .map((file) => basename(file, ".sql"));

/** Questions with their trees. */
export function dialoguesIn(text: string): Turn[][] {
  const dialogues: Turn[][] = [];
  for (const [index, row] of text.split("\n").entries()) {
    if (!row.trim()) continue;
    const [question, tree = ""] = row.split("\t").map((cell) => cell.trim());
    const [marks] = /^(?:[>*] )*/.exec(question) as RegExpExecArray;
    const form = tree === "-" ? undefined : tree.startsWith("(show") ? `(query ${tree})` : tree;
    if (!marks.includes(">") || dialogues.length === 0) dialogues.push([]);
    dialogues
      .at(-1)
      ?.push({ line: index + 1, question: question.slice(marks.length), form, isJargon: marks.includes("*") });
  }
  return dialogues;
}

/** Questions, or dialogues, with their SQL. */
export function recordsAsDialogues(text = ""): Turn[][] {
  const records = text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return records.map((record) =>
    (record.turns ?? [record]).map(({ question, sql }: Turn) => ({ question, sql: sql ?? undefined })),
  );
}

export function writtenSet(folder: string, db: string, corpus = "written"): QuestionSet {
  const file = (extension: string) => textOf(join(folder, `${db}.${extension}`));
  return {
    corpus,
    db,
    dialogues: [
      ...dialoguesIn(file("tsv") ?? ""),
      ...recordsAsDialogues(file("jsonl")),
      ...recordsAsDialogues(file("dialogues.jsonl")),
    ],
    write: (path) => runScript(file("sql") ?? "", path),
    description: file("yaml"),
  };
}

export const writtenSets = (folder: string, corpus?: string) =>
  databasesIn(folder).map((db) => writtenSet(folder, db, corpus));
