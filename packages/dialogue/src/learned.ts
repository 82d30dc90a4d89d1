import { InputError } from "@espalier/io";
import { equivalent } from "@espalier/lf";
import type { Answerer } from "./answerer.ts";
import type { Lesson } from "./shipped/lessons/lesson.ts";

/** Asks a lesson's question as a user would, and rejects unless it gets the lesson's meaning. */
export async function checkLearned(pipeline: Answerer, { utterance, form, after }: Lesson): Promise<void> {
  const { notation } = pipeline;
  const dialogue = pipeline.dialogue();
  if (after !== undefined) await dialogue.resume([{ text: utterance, form: after }]);
  const turn = (await dialogue.ask(utterance)).at(-1);
  const isRun = turn?.form && (!turn.reason || turn.rowCount);
  if (isRun && equivalent(notation.read(turn.form as string), notation.read(form), notation)) return;
  const outcome = isRun ? `is still read as "${turn.reading ?? turn.form}"` : "still gets no answer";
  throw new InputError(`the lesson is saved, but "${utterance}" ${outcome}.`, {
    remedy: "Undo it, and teach the question in other words, as one sentence.",
  });
}
