import type { Discourse, Referent } from "./discourse.ts";
import { extentOf } from "./extent.ts";
import type { Phrase } from "./phrases.ts";

const QUANTIFIERS = new Set(["each", "every", "no", "any", "either", "neither"]);
const SPEECH_PARTICIPANT = /^(i|me|my|we|us|our|you|your)$/i;

/** The shortest phrase that can stand for a pronoun's antecedent; nothing where any would change the meaning. */
export function nameFor(discourse: Discourse, pronoun: Phrase, { phrase: noun, entity }: Referent): Phrase | undefined {
  const { shortestName, fullestName } = entity;
  if (shortestName) return discourse.isShared(shortestName) ? fullestName : shortestName;

  // "Everyone loves their mother" has no paraphrase with a name; "which planet" and "this" are no names.
  const isWhole = noun.kind === "coordination";
  if (noun.kind === "question" || QUANTIFIERS.has(noun.determiner)) return undefined;
  if (!isWhole && noun.head.upos !== "NOUN") return undefined;
  const [first, last] = extentOf(noun, true);
  if (noun.parse === pronoun.parse && first <= pronoun.head.id && pronoun.head.id <= last) return undefined;
  const hasSpeaker = noun.parse.words.slice(first - 1, last).some(({ form }) => SPEECH_PARTICIPANT.test(form));
  const quotation = ({ parse, head }: Phrase) => parse.quotations[head.id];
  const sameVoice = noun.parse.speaker === pronoun.parse.speaker && quotation(noun) === quotation(pronoun);
  return hasSpeaker && !sameVoice ? undefined : noun;
}
