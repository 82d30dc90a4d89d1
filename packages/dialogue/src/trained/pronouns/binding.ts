import type { Word } from "@espalier/protoparser";
import { isPlural } from "../parsed-sentence.ts";
import type { TreeParse } from "../tree-parse.ts";
import type { TurnContext } from "../understood.ts";
import type { Pointer } from "./pointers.ts";

const HAVING = /^(?:has|have|had|with|without|contains?)$/i;
const TIE = /^(?:in|inside|within|on|through|around|across|to|\w+ing)$/i;

/**
 * Whether a pronoun refers to something earlier in its own sentence, as "it" does in "the state with the most rivers in
 * it". Unless the pronoun is possessive, that needs a word such as "with" or "has", a noun, and then a word such as
 * "in". So "it" is not bound in "which state borders it".
 */
export function isBound(pointer: Pointer, others: readonly Pointer[], text: string, context: TurnContext): boolean {
  const { form, plural, personal, possessive } = pointer;
  if (form !== "pronoun" || (personal && !possessive)) return false;
  const earlier = context.parser.names.read(text).filter(({ end }) => end <= pointer.start);
  const before = earlier.at(-1)?.text ?? "";
  const isName = (word: Word) => word.required === true || others.some(({ start }) => start === word.start);
  const isNoun = (word: Word) => context.usage().nounCalled(word.text) !== undefined;
  return earlier.some((binder, at) => {
    if (!(isName(binder) ? !plural : isNoun(binder) && isPlural(binder.text) === plural)) return false;
    const between = earlier.slice(at + 1);
    // A possessive is bound in "is Io larger than its neighbour", "which moon is nearest its planet" and "the moons and
    // their masses", but not in "which moon is its largest".
    if (possessive) return isName(binder) || /^(?:and|with)$/i.test(before) || (between.length > 1 && before !== "of");
    const having = between.findIndex((word) => HAVING.test(word.text));
    return having >= 0 && between.slice(having).some(isNoun) && TIE.test(before);
  });
}

/**
 * Whether an "it" refers to nothing, as in "how much does it cost to fly". The test is that training examples, which
 * have no earlier turns, use "it" next to the same words.
 */
export function isIdiom(
  { text, start, end }: Pointer,
  { utterance, mentions }: TreeParse,
  context: TurnContext,
): boolean {
  const [before, after] = [/(\w+)\s+$/.exec(utterance.slice(0, start)), /^\s+(\w+)/.exec(utterance.slice(end))];
  // A sentence with no name in it, such as "how much does it cost", is still a follow-up.
  if (!/^it$/i.test(text) || !before || !after || mentions.length === 0) return false;
  return context.usage().precedes(before[1], text) && context.usage().precedes(text, after[1]);
}
