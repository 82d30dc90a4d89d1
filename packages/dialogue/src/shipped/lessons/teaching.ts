// Makes a lesson from a question and its meaning, which may be given as SQL, a query tree or a rewording.
import { InputError } from "@espalier/io";
import { detectNotation, nodesOf, type Tree, treeKey } from "@espalier/lf";
import { type Earlier, literalsOf, partsOf } from "@espalier/protoparser/pretrained";
import { formOf, localToday, readQuery, soundOutcomeOf } from "@espalier/sql";
import { fold, isAnaphor, tokenise } from "@espalier/text";
import { doubtAbout, MIN_CONFIDENCE } from "../doubts.ts";
import { NOTATION } from "../grounding.ts";
import type { Interpreter } from "../interpreter.ts";
import { answerForm } from "../running.ts";
import { spelledOut } from "../shorthand.ts";
import type { Lesson } from "./lesson.ts";
import { withRelativePeriods } from "./periods.ts";

/** Matches text that starts like SQL, even if it is invalid, but not English such as "Select the cheapest shop". */
const SQL = /^\s*(?:--.*\n\s*|\/\*.*?\*\/\s*)*(?:select\b(?!\s+(?:the|me|a|an)\b)|with\s+\S+(?:\s+\S+)?\s+as\b)/is;

/** The query tree for `meaning`, which is SQL, a query tree or a rewording. `last` is the turn before the question. */
export async function formMeant(
  question: string,
  meaning: string,
  interpreter: Interpreter,
  last?: Earlier,
): Promise<Tree> {
  const { source } = interpreter;
  if (SQL.test(meaning)) {
    const form = formOf(await (await import("@espalier/sql/from-sql")).queryFromSql(meaning, source));
    // Only a tree with a year in it can hold a relative period, so other lessons skip the parse below.
    if (!literalsOf(form).some((literal) => /^\d{4}\b/.test(literal))) return form;
    const { candidates } = await interpreter.interpret(question, last);
    const said = candidates.slice(0, 1).flatMap((it) => nodesOf(it.form).filter(({ label }) => label === "calendar"));
    return withRelativePeriods(form, said, interpreter.options.today ?? localToday());
  }
  if (meaning.trim().startsWith("(")) {
    if (detectNotation([meaning]).spec.name === "query")
      return formOf(readQuery(spelledOut(NOTATION.read(meaning), await source.schema(), last?.form)));
    throw new InputError("this form is not a query tree.", {
      excerpt: meaning,
      remedy: 'Begin it with "(query (show", or give SQL.',
    });
  }
  const interpretation = await interpreter.interpret(meaning, last);
  const doubt = doubtAbout(interpretation, MIN_CONFIDENCE);
  if (!doubt) return interpretation.candidates[0].form;
  throw new InputError(`"${meaning}" is not understood either.`, { remedy: `${doubt} Try other words, or give SQL.` });
}

/**
 * Whether a question depends on the previous one: it has a pronoun, or its tree reuses a part of the previous tree that
 * its words do not mention.
 */
function leansOn(last: Earlier, utterance: string, form: Tree): boolean {
  const keys = new Set(nodesOf(form).map(treeKey));
  const isSaid = (part: Tree) =>
    literalsOf(part).length > 0 && literalsOf(part).every((literal) => fold(utterance).includes(fold(literal)));
  const keeps = partsOf(last, false).some(
    (part) => part.fills.length > 0 && keys.has(treeKey(part.form)) && !isSaid(part.form),
  );
  return keeps || tokenise(utterance).some(({ text }) => isAnaphor(fold(text)));
}

export function lessonOf(utterance: string, form: Tree, last?: Earlier): Lesson {
  const after = last && leansOn(last, utterance, form) ? { after: NOTATION.print(last.form) } : {};
  return { utterance: utterance.trim(), form: NOTATION.print(form), ...after };
}

/** Makes a lesson from a question and its meaning. Rejects with an `InputError` if the meaning cannot be run. */
export async function lessonFor(
  utterance: string,
  meaning: string,
  interpreter: Interpreter,
  last?: Earlier,
): Promise<Lesson> {
  await interpreter.read(utterance);
  const form = await formMeant(utterance, meaning, interpreter, last);
  await soundOutcomeOf(answerForm(form, interpreter));
  return lessonOf(utterance, form, last);
}
