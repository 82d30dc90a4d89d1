// Which databases the parser is trained on, and which its confidence is fitted on.
import { checksumOf } from "@espalier/io";
import { HELD_OUT, PUBLIC_CORPORA, publicSets } from "./public.ts";
import type { QuestionSet } from "./sets.ts";
import { writtenSets } from "./written.ts";

export interface Folders {
  /** Holds the public corpora. */
  readonly public: string;
  /** Holds the model-written databases. */
  readonly written: string;
  readonly cache: string;
}

/** One database in so many is kept from training. */
const DEV_EVERY = 12;

const isDev = ({ corpus, db }: QuestionSet) =>
  corpus !== "bird" && Number.parseInt(checksumOf(db, new Uint8Array()), 16) % DEV_EVERY === 0;

export function splitSets(folders: Folders): { training: QuestionSet[]; dev: QuestionSet[] } {
  const sets = [
    ...PUBLIC_CORPORA.flatMap((corpus) => publicSets(folders.public, corpus)),
    ...writtenSets(folders.written),
  ];
  const usable = sets.filter(({ db, dialogues }) => !HELD_OUT.includes(db) && dialogues.length > 0);
  return { training: usable.filter((set) => !isDev(set)), dev: usable.filter(isDev) };
}
