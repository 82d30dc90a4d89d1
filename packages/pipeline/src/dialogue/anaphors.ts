import type { Sentence, Span, Word } from "@espalier/trees";
import { isPlural, type Utterance } from "./utterance.ts";

/** A pronoun, or a "there" that is a place. */
export interface Anaphor extends Span {
  readonly word: Word;
  readonly kind: "thing" | "owner" | "place";
  readonly plural: boolean;
  /** A form of "he" or "she". */
  readonly personal: boolean;
}

const PLURAL = /^(?:they|them|their|theirs)$/i;
const PERSONAL = /^(?:he|him|his|she|hers?)$/i;
const POSSESSIVE = /^(?:its|his|their)$/i;
// Reflexives are left out: they are always bound within their sentence.
const PRONOUN = /^(?:it|its|he|him|his|she|her|hers|they|them|their|theirs)$/i;

/** A quick test, which spares most questions a syntax tree. */
export const mayRefer = (text: string) =>
  /\b(?:its?|he|him|his|she|hers?|they|them|theirs?)\b/i.test(text) || /\bthere\b/i.test(text.replace(EXISTENTIAL, ""));

const EXISTENTIAL =
  /\b(?:is|are|was|were|be)(?:n['’]t)?\s+there\b|\bthere(?:['’](?:s|re)|\s+(?:\w+\s+)?(?:is|are|was|were|be|been|exists?))\b/gi;

export function anaphorsOf(utterance: Utterance): Anaphor[] {
  const existential = [...utterance.text.matchAll(EXISTENTIAL)].flatMap(({ index, 0: phrase }) =>
    utterance.idsIn({ start: index, end: index + phrase.length }),
  );
  return utterance.words.flatMap((word): Anaphor | [] => {
    const { form, deprel, id } = word;
    const span = utterance.spanOf(word);
    if (/^there$/i.test(form))
      return existential.includes(id) ? [] : { ...span, word, kind: "place", plural: false, personal: false };
    // "IT" among small letters is a name.
    if (!PRONOUN.test(form) || (/^\p{Lu}{2,}$/u.test(form) && /\p{Ll}/u.test(utterance.text))) return [];
    const isOwner = POSSESSIVE.test(form) || (/^her$/i.test(form) && deprel === "nmod:poss");
    return {
      ...span,
      word,
      kind: isOwner ? "owner" : "thing",
      plural: PLURAL.test(form),
      personal: PERSONAL.test(form),
    };
  });
}

/** The resolver knows pronouns only, so a place is shown to it as "it". */
export function withPlacesAsPronouns(utterance: Utterance): Sentence {
  const places = new Set(anaphorsOf(utterance).flatMap(({ kind, word }) => (kind === "place" ? word : [])));
  const feats = "Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs";
  const asPronoun = { form: "it", lemma: "it", upos: "PRON", xpos: "PRP", feats, deprel: "obl" };
  return {
    ...utterance.sentence,
    words: utterance.words.map((word) => (places.has(word) ? { ...word, ...asPronoun } : word)),
  };
}

/**
 * Whether a thing named earlier in the sentence could bind the pronoun, as "state" does in "the state with the most
 * rivers in it". Another noun must stand between them: in "which state borders it", the two are different things.
 */
export function hasBinder(
  { word, plural, personal, kind }: Anaphor,
  utterance: Utterance,
  isThing: (word: Word) => boolean,
): boolean {
  if (kind === "place" || (personal && kind !== "owner")) return false;
  const earlier = utterance.words.slice(0, word.id - 1);
  const isNoun = ({ upos }: Word) => upos === "NOUN" || upos === "PROPN";
  return earlier.some((binder) => {
    if (!isThing(binder) || (binder.upos !== "PROPN" && isPlural(binder) !== plural)) return false;
    const between = earlier.slice(binder.id);
    if (kind === "owner") return binder.deprel.startsWith("nsubj") || binder.upos === "PROPN";
    const link = between.findIndex(({ form }) => /^(?:has|have|had|with|without|contains?)$/i.test(form));
    return link >= 0 && between.slice(link).some(isNoun) && earlier.at(-1)?.upos === "ADP";
  });
}
