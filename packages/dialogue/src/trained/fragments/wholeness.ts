// Weighs how likely a message is to stand alone. The parser cannot tell: it is often sure of a form for "And Venus?".
import { AUXILIARIES } from "@espalier/text/word-classes";
import type { TurnContext } from "../understood.ts";
import type { Usage } from "../usage.ts";
import { bareAttributeIn, picksFromUnsaid } from "./gaps.ts";
import { has, isClause, isClauseWord, isOnly, lower, type Phrasing, phrasingOf } from "./phrasing.ts";

/** What fragments often lack. A lack counts against a message only as far as the parser's examples are free of it. */
const LACKS = {
  /** "Venus?" and "Does Venus?" */
  predicate: ({ chunks, words }: Phrasing) =>
    isOnly(chunks, "name", "number") && words.filter(isClauseWord).every((word) => AUXILIARIES.includes(lower(word))),
  /** "Which is the largest?" Any other word may be a noun that the examples do not show to be one. */
  subject: (phrasing: Phrasing) =>
    !has(phrasing.chunks, "name", "noun", "unknown") &&
    (!has(phrasing.chunks, "other") || picksFromUnsaid(phrasing) || bareAttributeIn(phrasing) !== undefined),
  /** "Is Titan heavier?" */
  standard: ({ chunks, words }: Phrasing) =>
    has(chunks.slice(-1), "comparison") && !words.some((word) => lower(word) === "than"),
  /** "And the smallest moon?" */
  clause: (phrasing: Phrasing) => !isClause(phrasing),
};
type Lack = keyof typeof LACKS;

/** The weight of a lack that no example has. It rises to 1 where `usualShare` of them have it. */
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

/** From 0 to 1. With `refers`, the message has a pronoun, which is its subject and its tie to the last question. */
export function wholenessOf(message: Phrasing, refers: boolean, context: TurnContext): number {
  // People often leave out "show me", so a bare phrase is suspect only after "and" or "what about".
  const suspected: Lack[] = refers ? ["standard"] : ["predicate", "subject", "standard"];
  if (message.continues && !refers) suspected.push("clause");
  return suspected.reduce((weight, lack) => (LACKS[lack](message) ? weight * weightOf(lack, context) : weight), 1);
}
