import { Readable } from "node:stream";
import { outcomeOf } from "@espalier/sql";
import { csvOf } from "@espalier/sql/csv";
import type { Hono } from "hono";
import { ASK } from "../../api/ask.ts";
import { routesOf } from "../handlers.ts";
import type { Sources } from "../sources.ts";

/** Starts a CSV download. Without it, Excel reads the file in the system's code page instead of UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

export function askRoutes(sources: Sources): Hono {
  const pipelineOf = async (source?: string) => (await sources.get(source)).pipeline;
  return routesOf(ASK, {
    ask: async ({ source, text, dialogue }) => (await sources.get(source)).ask(text, dialogue),
    resume: async ({ source, turns }) => ({ dialogue: await (await sources.get(source)).resume(turns) }),
    amend: async ({ source, dialogue, form }) => (await sources.get(source)).correct(dialogue, (it) => it.amend(form)),
    reword: async ({ source, dialogue, text }) =>
      (await sources.get(source)).correct(dialogue, (it) => it.reword(text)),
    answer: async ({ source, form }) => outcomeOf((await pipelineOf(source)).answer(form)),
    csv: async ({ source, form }, context) => {
      const answer = await (await pipelineOf(source)).answer(form, { maxRows: Infinity });
      const chunks = (function* () {
        yield BYTE_ORDER_MARK;
        yield* csvOf(answer);
      })();
      return context.body(Readable.toWeb(Readable.from(chunks, { objectMode: false })) as ReadableStream, 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": 'attachment; filename="answer.csv"',
      });
    },
    teach: async ({ source, wait, ...example }) => (await sources.get(source)).teach(example, wait),
    lessons: async ({ source }) => ({ lessons: await (await pipelineOf(source)).lessons() }),
    "lessons/undo": async ({ source, ...lesson }) => {
      await (await pipelineOf(source)).forget(lesson);
      return {};
    },
  });
}
