import { lemmaOf } from "@espalier/dcs";
import { FIRST_AND_SECOND_PERSON, pronounForms, wordPattern } from "@espalier/text/word-classes";
import { mentionOf } from "../mention.ts";
import type { Discourse, Referent } from "./discourse.ts";
import { extentOf } from "./extent.ts";
import { type Phrase, Voice } from "./phrases.ts";

const QUANTIFIERS = new Set(["each", "every", "no", "any", "either", "neither", "many", "most", "few", "much"]);
const SPEECH_PARTICIPANT = wordPattern(pronounForms(FIRST_AND_SECOND_PERSON, "independent", "reflexive"));

/** An entity's best name is used only if it is this likely to name the antecedent. Otherwise the antecedent's words are. */
const SURE_NAME = 0.9;
/** Lowers the probability of a name that may be cut short, since the next word is a proper noun too. */
const DOUBTFUL = 0.5;

export interface Name {
  readonly phrase: Phrase;
  /** The probability that the phrase is the whole name of the antecedent's entity. */
  readonly probability: number;
}

/** The best phrase that can stand for a pronoun's antecedent; nothing where any would change the meaning. */
export function nameFor(discourse: Discourse, pronoun: Phrase, { phrase: noun, entity }: Referent): Name | undefined {
  // People do not speak of themselves in the third person, so such a link is wrong however likely it seemed.
  if (pronoun.voice === Voice.quoted && entity === discourse.teller && entity.person >= 50) return undefined;
  const { bestName = noun, joined } = entity;
  const isSame = mentionOf(bestName, true).text === mentionOf(noun, true).text;
  const together = isSame ? 1 : (joined.get(noun) ?? 1) * (joined.get(bestName) ?? 1);
  const [phrase, probability] = together >= SURE_NAME ? [bestName, together] : [noun, 1];
  if (isClause(phrase) || (phrase.kind !== "name" && !canStandFor(pronoun, phrase))) return undefined;
  return { phrase, probability: phrase.kind === "name" && isCut(phrase) ? DOUBTFUL * probability : probability };
}

/** Whether the phrase is really a misparsed sentence, such as "Piet likes Greta" with "likes" for a noun. */
function isClause(phrase: Phrase): boolean {
  const { parse, head } = phrase;
  const [first, last] = extentOf(phrase, true);
  const hasVerb = parse.words.slice(first - 1, last).some(({ feats }) => feats.includes("VerbForm=Fin"));
  const isWholeSentence = head.head === 0 && !parse.hasVerb && parse.words.at(-1)?.form === ".";
  return hasVerb || isWholeSentence || parse.dependent(head, "obj") !== undefined;
}

function isCut(name: Phrase): boolean {
  const [first, last] = extentOf(name, true);
  const goesOn = (from: number, step: number) => {
    const [next, beyond] = [1, 2].map((distance) => name.parse.words[from - 1 + distance * step]);
    const word = next?.form === "-" ? beyond : next;
    return word?.upos === "PROPN" && word.deprel !== "nmod:desc" && !name.name.includes(word);
  };
  return goesOn(first, -1) || goesOn(last, 1);
}

function canStandFor(pronoun: Phrase, noun: Phrase): boolean {
  // "Everyone loves their mother" has no paraphrase with a name; "which planet" and "this" are no names.
  const isWhole = noun.kind === "coordination";
  const isQuantified = noun.parse.dependents(noun.head).some((word) => QUANTIFIERS.has(lemmaOf(word)));
  if (noun.kind === "question" || isQuantified) return false;
  if (!isWhole && noun.head.upos !== "NOUN") return false;
  // A bare "director" is a role, and stands for no one.
  if (!noun.isPlural && noun.determiner === "" && noun.meaning.person >= 50) return false;
  const [first, last] = extentOf(noun, true);
  if (noun.parse === pronoun.parse && first <= pronoun.head.id && pronoun.head.id <= last) return false;
  const hasSpeaker = noun.parse.words.slice(first - 1, last).some(({ form }) => SPEECH_PARTICIPANT.test(form));
  const sameVoice = noun.parse.speaker === pronoun.parse.speaker && noun.quotation === pronoun.quotation;
  return !hasSpeaker || sameVoice;
}
