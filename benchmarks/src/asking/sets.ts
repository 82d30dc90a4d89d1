// The questions that the shipped parser is scored on. It was trained on none of their databases.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { HELD_OUT, publicSets, type QuestionSet, recordsAsDialogues, writtenSets } from "@espalier/training/questions";

const here = (path: string) => join(import.meta.dirname, "../..", path);

export const SET_NAMES = ["spider", "syn", "sparc", "spider-dev", "blind", "blind-dev", "chinook"] as const;
export type SetName = (typeof SET_NAMES)[number];

export const blindFolder = (name: SetName) => here(`data/blind/${name === "blind" ? "test" : "dev"}`);

const SPIDER_DEV = ["car_1", "course_teach", "flight_2", "network_1", "singer", "voter_1"];

function setOf(corpus: string, db: string, data: string, files: readonly string[]): QuestionSet {
  const dialogues = files.flatMap((file) => recordsAsDialogues(readFileSync(file, "utf8")));
  return { corpus, db, dialogues, write: (path) => copyFileSync(join(data, `databases/${db}.sqlite`), path) };
}

export function setsNamed(name: SetName, data: string): QuestionSet[] {
  if (name === "blind" || name === "blind-dev") return writtenSets(blindFolder(name), name);
  if (name === "spider-dev")
    return SPIDER_DEV.map((db) => setOf("spider", db, data, [join(data, `databases/${db}.jsonl`)]));
  if (name !== "chinook") return publicSets(join(data, "text-to-sql"), name).filter(({ db }) => HELD_OUT.includes(db));
  return [
    setOf(
      name,
      name,
      data,
      ["chinook", "chinook-dialogues"].map((file) => here(`src/databases/${file}.jsonl`)),
    ),
  ];
}
