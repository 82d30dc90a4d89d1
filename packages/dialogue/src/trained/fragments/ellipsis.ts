// Resolves ellipsis: parses a message as typed and as completed from the last question, and keeps the likeliest.

import { type Notation, nodesOf, type Tree } from "@espalier/lf";
import { stem, tokenise } from "@espalier/text";
import { AUXILIARIES } from "@espalier/text/word-classes";
import type { Memory } from "../memory.ts";
import type { Pointer } from "../pronouns/pointers.ts";
import { isSettled, parseAlone, pointersOf, resolveReferences } from "../reference.ts";
import { bestOf, CLEAR_SHARE, heldTo, scaled } from "../rivals.ts";
import type { TreeParse } from "../tree-parse.ts";
import { abstain, type Message, type TurnContext, type Understood } from "../understood.ts";
import { isLiteral } from "../usage.ts";
import type { Completion } from "./completion.ts";
import { choicesOf, comparisonGapsOf, pronounGapsOf } from "./gaps.ts";
import { has, isClause, isClauseWord, lower, type Phrasing, phrasingOf } from "./phrasing.ts";
import { MAX_CHUNKS, replacementsOf } from "./replacements.ts";
import { wholenessOf } from "./wholeness.ts";

/** A message that scores at least this as typed is taken as a whole question, and no completion is tried. */
const STANDS_ALONE = 0.8;
/** The confidence at which a completion counts as a plausible parse, though it may still be too low to answer. */
const FITS = 0.25;
/**
 * Penalty factors for a completion. `UNACCOUNTED` applies to each unexplained change of a symbol, and to each dropped
 * question word such as "how". `DROPPED_AUXILIARY` applies to each dropped auxiliary verb.
 */
const UNACCOUNTED = 0.25;
const DROPPED_AUXILIARY = 0.5;
/** The prior of substituting a message into the last question when the message is itself worded as a question. */
const CLAUSE_AS_PART = 0.4;
/** Completions are not tried if their prior is below this fraction of the best score so far. */
const NEGLIGIBLE = 0.2;
const MAX_TRIALS = 12;

export async function understand(said: Message, memory: Memory, context: TurnContext): Promise<Understood> {
  const alone = parseAlone(said.text, context);
  const whole = await resolveReferences(alone, { said }, memory, context);
  if (isSettled(alone) || context.parser.notation.quotesUtterance) return whole;
  const message = phrasingOf(alone.parse, context);
  if (message.chunks.length > MAX_CHUNKS || (message.chunks.length === 0 && !isClause(message))) return whole;
  const pointers = pointersOf(alone.parse, memory, context).filter(({ form }) => form !== "definite");
  const wholeness = wholenessOf(message, pointers.length > 0, context);
  const wholeScore = whole.parse.confidence * wholeness;
  if (wholeScore >= STANDS_ALONE) return whole;

  const minConfidence = Math.min(context.minConfidence, FITS);
  const completions = completionsOf(message, pointers, memory, context);
  const trials = await tryAll(completions, message, memory, { ...context, minConfidence });
  const best = trials.length > 0 ? bestOf(trials) : undefined;
  // Use the best completion if it beats the message as typed. Its prior counts only if the message looks complete.
  if (
    best &&
    (wholeness < 1 ? best.parse.confidence : best.score) > wholeScore &&
    heldTo(best.parse, minConfidence).form
  ) {
    if (best.share >= CLEAR_SHARE)
      return { ...best, parse: heldTo(best.parse, context.minConfidence), isUnresolved: true };
    const reason = "this could change the last question in several ways; pick a reading, or ask the whole question";
    return { ...best, parse: { ...best.parse, form: null, reason }, isUnresolved: true, fragment: "incomplete" };
  }
  // Without a cue such as "and", keep the parser's own result if it abstained on a full clause, or if the message may
  // name its subject with a word that is not a known noun.
  const isRefused = whole.parse.form === null && isClause(message) && message.chunks.length > 0;
  const mayBeWhole = !message.continues && (isRefused || (completions.length === 0 && has(message.chunks, "other")));
  if (wholeness === 1 || mayBeWhole || wholeScore >= context.minConfidence) return whole;
  return { ...abstain(alone, whyIncomplete(alone.parse, memory)), fragment: "incomplete" };
}

function whyIncomplete({ cause, reason }: TreeParse, { lastQuestion }: Memory): string {
  if (!lastQuestion) return "this continues an earlier question, and there is none";
  if (cause === "unknown-word" && reason) return reason;
  return `this does not fit the last question, "${lastQuestion.parse.utterance}"; ask the whole question`;
}

function completionsOf(
  message: Phrasing,
  pointers: readonly Pointer[],
  memory: Memory,
  context: TurnContext,
): Completion[] {
  const { chunks } = message;
  const last = memory.lastQuestion;
  const choices = choicesOf(message, context);
  if (!last || choices.length > 0) return choices;
  const comparisons = isClause(message) ? comparisonGapsOf(message, last, context) : [];
  if (comparisons.length > 0) return comparisons;

  const hasSubject = has(chunks, "noun") && chunks.length > 1;
  const gaps = hasSubject ? [] : pronounGapsOf(message, pointers, last.isMany);
  // A replacement copies only the message's chunks into the last question, so it would drop the message's pronouns.
  if (chunks.length === 0 || pointers.length > 0 || has(chunks, "unknown")) return gaps;
  // A clause with several chunks is a new question, however unsure the parser is of it.
  if (isClause(message) && chunks.length > 1) return gaps;
  const weight = isClause(message) && !has(chunks, "asking") ? CLAUSE_AS_PART : 1;
  return [...gaps, ...replacementsOf(message, last, context).map((it) => ({ ...it, prior: weight * it.prior }))];
}

async function tryAll(completions: readonly Completion[], message: Phrasing, memory: Memory, context: TurnContext) {
  const trials: (Understood & { score: number })[] = [];
  for (const completion of completions.toSorted((a, b) => b.prior - a.prior).slice(0, MAX_TRIALS)) {
    const { text, prior, spliced, borrows } = completion;
    if (trials.some(({ score }) => prior < NEGLIGIBLE * score)) break;
    const understood = await resolveReferences(parseAlone(text, context), completion, memory, context);
    const likeness = likenessOf(understood.parse, completion, memory, context);
    const parse = scaled(understood.parse, likeness * (borrows ? faithfulnessOf(text, message) : 1));
    const score = parse.form === null ? 0 : prior * parse.confidence;
    trials.push({ ...understood, parse, spliced, score, fragment: borrows && "completed" });
  }
  return trials;
}

/** From 0 to 1, how well a completion keeps the message's question words and auxiliary verbs. */
function faithfulnessOf(completion: string, { words }: Phrasing): number {
  const keyOf = ({ text }: { text: string }) => stem(text).replace("which", "what").replace("whom", "who");
  const kept = tokenise(completion).map(keyOf);
  const dropped = words.filter((word) => isClauseWord(word) && !kept.includes(keyOf(word)));
  return dropped.reduce((all, word) => all * (AUXILIARIES.includes(lower(word)) ? DROPPED_AUXILIARY : UNACCOUNTED), 1);
}

/** From 0 to 1, how close a completion's form is to the last question's, and how well its new names' types fit. */
function likenessOf(
  { form, mentions }: TreeParse,
  { change }: Completion,
  memory: Memory,
  context: TurnContext,
): number {
  const earlier = memory.lastQuestion?.parse.form;
  if (!form || !earlier || !change) return 1;
  const { notation, names } = context.parser;
  const [before, after] = [symbolsOf(earlier, notation), symbolsOf(form, notation)];
  const [lost, gained] = [before.filter((it) => !after.includes(it)), after.filter((it) => !before.includes(it))];
  const fits = mentions.flatMap(({ text, constant }) => {
    const [word] = names.read(text);
    const name = isLiteral(word) ? undefined : word.names.find((it) => it.constant === constant);
    return name && gained.includes(name.constant)
      ? context.usage().fit(notation.analyse(form), name.constant, name.type)
      : [];
  });
  // An unchanged form suggests that the parser ignored the fragment. A lone name is exempt, since it is never ignored.
  const isIdle = lost.length + gained.length === 0 && change.gained > 1;
  const unaccounted = Math.max(lost.length - change.lost, gained.length - change.gained, isIdle ? 2 : 0);
  return UNACCOUNTED ** unaccounted * Math.min(1, ...fits);
}

function symbolsOf(form: Tree, notation: Notation): string[] {
  const nodes = nodesOf(notation.analyse(form));
  const meaningful = nodes.filter(({ role }) => ["predicate", "binder", "constant", "not"].includes(role));
  return [...new Set(meaningful.map(({ label }) => label))];
}
