// Reads files of lessons as people write them: a question, and its SQL, its query tree or a rewording.
import { InputError, type Place } from "@espalier/io";
import { Journal, readTable } from "@espalier/io/node";
import { detectNotation } from "@espalier/lf";
import type { Lesson } from "../shipped/lessons/lesson.ts";

/** A lesson as read from a file. Its `form` may be SQL or a rewording, and not yet a query tree. */
export interface LessonRow extends Lesson, Place {}

const ALIASES = { question: "utterance", text: "utterance", sql: "form", meaning: "form" } as const;

/** Reads a file of lessons. A missing file counts as empty. */
export async function readLessonRows(path: string): Promise<LessonRow[]> {
  if ((await new Journal(path).text()).trim() === "") return [];
  const rows = await readTable(path, { required: ["utterance", "form"], optional: ["after"], aliases: ALIASES });
  return rows.map(({ file, line, cells }) => ({ ...cells, file, line }));
}

export const isQueryTree = (form: string) =>
  form.trim().startsWith("(") && detectNotation([form]).spec.name === "query";

/** Whether a form starts with a bracket but is neither SQL nor a query tree. Such a form comes from release 0.1. */
export const isOlderForm = (form: string) => /^\((?!\s*select\b)/i.test(form) && !isQueryTree(form);

export const keyOf = ({ utterance, form, after }: Lesson) => JSON.stringify([utterance, form, after]);

export function leftOut({ file, line }: Place, error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return new InputError(`this lesson was left out: ${error.problem}`, { file, line, remedy: error.details.remedy })
    .message;
}
