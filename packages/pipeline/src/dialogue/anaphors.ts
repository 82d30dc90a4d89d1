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
const HAVING = /^(?:has|have|had|with|without|contains?)$/i;
const TIE = /^(?:in|inside|within|on|through|around|across|to|\w+ing)$/i;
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

/** What the parser made of a word. It knows the domain's names and nouns better than the tagger does. */
export type ThingTest = (word: Word) => "name" | "noun" | undefined;

/**
 * Whether a thing spoken of earlier in the sentence binds the pronoun, as "state" does in "the state with the most
 * rivers in it". The state must have something that is then tied back to it: in "which state borders it", the two differ.
 */
export function hasBinder(
  { word, plural, personal, kind }: Anaphor,
  utterance: Utterance,
  thingOf: ThingTest,
): boolean {
  if (kind === "place" || (personal && kind !== "owner")) return false;
  const earlier = utterance.words.slice(0, word.id - 1);
  return earlier.some((binder) => {
    const thing = thingOf(binder);
    if (!thing || (thing === "noun" && isPlural(binder)) !== plural) return false;
    const between = earlier.slice(binder.id);
    // In "is Io larger than its neighbour" and "which moon is nearest its planet", but not in "which moon is its largest".
    if (kind === "owner") return thing === "name" || (binder.deprel.startsWith("nsubj") && between.length > 1);
    const having = between.findIndex(({ form }) => HAVING.test(form));
    return (
      having >= 0 &&
      between.slice(having).some((other) => thingOf(other) === "noun") &&
      TIE.test(earlier.at(-1)?.form ?? "")
    );
  });
}
