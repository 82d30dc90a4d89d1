// The questions that the shipped parser is scored on. It was trained on none of their databases.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HELD_OUT, publicSets, type QuestionSet, recordsAsDialogues, writtenSets } from "@espalier/training/questions";

const here = (path: string) => join(import.meta.dirname, "../..", path);

export const SET_NAMES = ["spider", "syn", "sparc", "blind", "blind-dev", "chinook"] as const;
export type SetName = (typeof SET_NAMES)[number];

export const blindFolder = (name: SetName) => here(`data/blind/${name === "blind" ? "test" : "dev"}`);

export function setsNamed(name: SetName, data: string): QuestionSet[] {
  if (name === "blind" || name === "blind-dev") return writtenSets(blindFolder(name), name);
  if (name !== "chinook") return publicSets(join(data, "text-to-sql"), name).filter(({ db }) => HELD_OUT.includes(db));
  const dialogues = ["chinook", "chinook-dialogues"].flatMap((file) =>
    recordsAsDialogues(readFileSync(here(`src/databases/${file}.jsonl`), "utf8")),
  );
  return [
    { corpus: name, db: name, dialogues, write: (path) => copyFileSync(join(data, "databases/chinook.sqlite"), path) },
  ];
}
