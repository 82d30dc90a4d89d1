// Scores how likely a message is to be a whole question. The parser's confidence is no guide: it is often high for "And
// Venus?".
import { AUXILIARIES } from "@espalier/text/word-classes";
import type { TurnContext } from "../understood.ts";
import type { Usage } from "../usage.ts";
import { bareAttributeIn, picksFromUnsaid } from "./gaps.ts";
import { has, isClause, isClauseWord, isOnly, lower, type Phrasing, phrasingOf } from "./phrasing.ts";

/** Tests for the parts that fragments often lack. A lack counts for less the more training examples share it. */
const LACKS = {
  /** The message has only a name or a number, as in "Venus?" and "Does Venus?". */
  predicate: ({ chunks, words }: Phrasing) =>
    isOnly(chunks, "name", "number") && words.filter(isClauseWord).every((word) => AUXILIARIES.includes(lower(word))),
  /** The message has no subject, as in "Which is the largest?". A word of class "other" may be an unrecognised noun. */
  subject: (phrasing: Phrasing) =>
    !has(phrasing.chunks, "name", "noun", "unknown") &&
    (!has(phrasing.chunks, "other") || picksFromUnsaid(phrasing) || bareAttributeIn(phrasing) !== undefined),
  /** A comparison has no "than" phrase, as in "Is Titan heavier?". */
  standard: ({ chunks, words }: Phrasing) =>
    has(chunks.slice(-1), "comparison") && !words.some((word) => lower(word) === "than"),
  /** The message is a bare phrase, as in "And the smallest moon?". */
  clause: (phrasing: Phrasing) => !isClause(phrasing),
};
type Lack = keyof typeof LACKS;

/** `unseen` is the score factor for a lack that no example has. It rises to 1 when `usualShare` of them have it. */
const WEIGHT = { unseen: 0.2, usualShare: 0.4 };
const SAMPLED_EXAMPLES = 200;

const samples = new WeakMap<Usage, Phrasing[]>();

function weightOf(lack: Lack, context: TurnContext): number {
  const { examples } = context.parser;
  const step = Math.ceil(examples.length / SAMPLED_EXAMPLES);
  const sample =
    samples.get(context.usage()) ??
    examples.flatMap(({ utterance }, at) => (at % step ? [] : phrasingOf({ utterance }, context)));
  samples.set(context.usage(), sample);
  const share = sample.filter(LACKS[lack]).length / sample.length;
  return WEIGHT.unseen + (1 - WEIGHT.unseen) * Math.min(1, share / WEIGHT.usualShare);
}

/**
 * From 0 to 1, how likely a message is to be a whole question. `refers` says that it has a pronoun, which then counts
 * as its subject.
 */
export function wholenessOf(message: Phrasing, refers: boolean, context: TurnContext): number {
  // People often leave out "show me", so a bare phrase is suspect only after "and" or "what about".
  const suspected: Lack[] = refers ? ["standard"] : ["predicate", "subject", "standard"];
  if (message.continues && !refers) suspected.push("clause");
  return suspected.reduce((weight, lack) => (LACKS[lack](message) ? weight * weightOf(lack, context) : weight), 1);
}
