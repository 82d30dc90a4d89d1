import { InputError } from "@espalier/io";
import { Dialogues, type Turn } from "@espalier/pipeline";
import type { OpenPipeline } from "@espalier/pipeline/node";
import { z } from "zod";
import { Example } from "../../api/ask.ts";
import { clipped, omission, type Page } from "../bounds.ts";
import { defineTool } from "../tool.ts";

const question = Example.shape.utterance;
const MAX_ROWS = 1000;
/** How many rows `teach` returns: enough to see that the lesson gives the right kind of answer. */
const ROWS_AFTER_TEACHING = 10;

/** The fields of a turn that an agent needs, with its answer cut to the first `rows` rows. */
function briefOf(turn: Turn, rows: number) {
  const { text, form, reading, confidence, isDoubtful, sql, parameters, columns, answer, notes } = turn;
  const { rowCount = answer?.length, reason, nearest, nearMatches, choices } = turn;
  return {
    ...{ text, form, reading, confidence, isDoubtful, sql, parameters, columns, rowCount },
    answer: answer?.slice(0, rows).map((row) => row.map(clipped)) ?? null,
    ...omission(rows, answer?.length ?? 0, "rows", "Ask a narrower question, or run the SQL yourself."),
    ...{ notes, reason, nearest, nearMatches },
    otherReadings: choices?.map(({ reading, confidence }) => ({ reading, confidence })),
  };
}

const pageOf = (turns: readonly Turn[], limit: number, details: object): Page => ({
  items: limit,
  withItems: (rows) => ({ ...details, turns: turns.map((turn) => briefOf(turn, rows)) }),
});

export function askTool(opening: Promise<OpenPipeline>) {
  let dialogues: Dialogues | undefined;
  return defineTool({
    description:
      "Answer a question in English from the database, offline and read-only. Each sentence gives a turn with its rows, " +
      "its SQL and its `reading`. Check that the reading says what you meant. If the question is not understood, " +
      "`answer` is null and `reason` says why.",
    input: z.strictObject({
      question,
      dialogue: z
        .string()
        .optional()
        .describe('For a follow-up, such as "only those in 2024": the ID of the last result'),
      limit: z.int().min(0).max(MAX_ROWS).default(50).describe("The most rows to give"),
    }),
    async run({ question, dialogue, limit }) {
      const pipeline = await opening;
      dialogues ??= new Dialogues(pipeline);
      const id = dialogue ?? dialogues.start();
      const turns = await dialogues.continue(id, (earlier) => earlier.ask(question.trim()));
      if (turns) return pageOf(turns, limit, { dialogue: id });
      throw new InputError("there is no such dialogue.", { remedy: "Ask the whole question, with no `dialogue`." });
    },
  });
}

export const teachTool = (opening: Promise<OpenPipeline>) =>
  defineTool({
    description:
      "Teach what a question means, when `ask` abstains or misreads it. From then on `ask` answers it, and questions " +
      "like it with other values. The lesson is saved for every user of this database, so teach only SQL that you have " +
      "checked against `describe`. SQL that cannot be run is refused. It gives the answer that the question now gets.",
    input: z.strictObject({
      question: question.describe("One sentence that needs no earlier question"),
      sql: Example.shape.form.describe(
        "One SELECT in the database's dialect, which for CSV and Excel is SQLite's. A parser of lambda calculus takes a form.",
      ),
    }),
    writes: true,
    async run({ question, sql }) {
      const pipeline = await opening;
      const { taught } = await pipeline.correct({ utterance: question, form: sql });
      await taught;
      const saved = pipeline.correctionsPath ?? "memory, until this server stops";
      return pageOf(await pipeline.ask(question), ROWS_AFTER_TEACHING, { savedIn: saved });
    },
  });
