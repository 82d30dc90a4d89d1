import { lemmaOf } from "@espalier/dcs";
import type { Discourse, Referent } from "./discourse.ts";
import { extentOf } from "./extent.ts";
import { type Phrase, Voice } from "./phrases.ts";

const QUANTIFIERS = new Set(["each", "every", "no", "any", "either", "neither", "many", "most", "few", "much"]);
const SPEECH_PARTICIPANT = /^(i|me|my|we|us|our|you|your)$/i;

/** The shortest phrase that can stand for a pronoun's antecedent; nothing where any would change the meaning. */
export function nameFor(discourse: Discourse, pronoun: Phrase, { phrase: noun, entity }: Referent): Phrase | undefined {
  // People do not speak of themselves in the third person, so such a link is wrong however likely it seemed.
  if (pronoun.voice === Voice.quoted && entity === discourse.teller && entity.person >= 50) return undefined;
  const { shortestName, fullestName } = entity;
  if (shortestName) return discourse.isShared(shortestName) ? fullestName : shortestName;

  // "Everyone loves their mother" has no paraphrase with a name; "which planet" and "this" are no names.
  const isWhole = noun.kind === "coordination";
  const isQuantified = noun.parse.dependents(noun.head).some((word) => QUANTIFIERS.has(lemmaOf(word)));
  if (noun.kind === "question" || isQuantified) return undefined;
  if (!isWhole && noun.head.upos !== "NOUN") return undefined;
  const [first, last] = extentOf(noun, true);
  if (noun.parse === pronoun.parse && first <= pronoun.head.id && pronoun.head.id <= last) return undefined;
  const hasSpeaker = noun.parse.words.slice(first - 1, last).some(({ form }) => SPEECH_PARTICIPANT.test(form));
  const sameVoice = noun.parse.speaker === pronoun.parse.speaker && noun.quotation === pronoun.quotation;
  return hasSpeaker && !sameVoice ? undefined : noun;
}
