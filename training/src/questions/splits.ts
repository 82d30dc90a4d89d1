// Which databases the parser is trained on, and which its confidence is fitted on.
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

/** Kept from training: nine of Spider's databases, and four of the written ones. */
const DEV = new Set([
  ..."customers_and_invoices debate election_representative machine_repair school_finance ship_1 student_1 wine_1 workshop_paper".split(
    " ",
  ),
  ..."event_tickets freight gym_members law_firm".split(" "),
]);

const isDev = ({ db }: QuestionSet) => DEV.has(db);

export function splitSets(folders: Folders): { training: QuestionSet[]; dev: QuestionSet[] } {
  const sets = [
    ...PUBLIC_CORPORA.flatMap((corpus) => publicSets(folders.public, corpus)),
    ...writtenSets(folders.written),
  ];
  const usable = sets.filter(({ db, dialogues }) => !HELD_OUT.includes(db) && dialogues.length > 0);
  return { training: usable.filter((set) => !isDev(set)), dev: usable.filter(isDev) };
}
