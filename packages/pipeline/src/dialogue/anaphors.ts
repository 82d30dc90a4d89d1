import type { Sentence, Word } from "@espalier/trees";
import { type Pointer, pointersIn } from "./pointers.ts";
import type { Usage } from "./usage.ts";
import { isPlural, type Utterance } from "./utterance.ts";

/** A pointer, with what its sentence says of it. */
export interface Anaphor extends Pointer {
  /** Its first word. */
  readonly word: Word;
  readonly kind: "thing" | "owner" | "place";
  /** A form of "he" or "she". */
  readonly personal: boolean;
  /** For a place, those that could stand before its name, likeliest first. */
  readonly prepositions: readonly string[];
}

const PERSONAL = /^(?:he|him|his|she|hers?)$/i;
const HAVING = /^(?:has|have|had|with|without|contains?)$/i;
const TIE = /^(?:in|inside|within|on|through|around|across|to|\w+ing)$/i;
const POSSESSIVE = /^(?:its|his|their)$/i;
const PLACE_PREPOSITIONS = ["in", "on", "to", "at"];

export function anaphorsOf(pointers: readonly Pointer[], utterance: Utterance, usage: Usage): Anaphor[] {
  return pointers.flatMap((pointer): Anaphor | [] => {
    const { text, form } = pointer;
    const word = utterance.words[utterance.idsIn(pointer)[0] - 1];
    if (!word) return [];
    const isOwner = POSSESSIVE.test(text) || (/^her$/i.test(text) && word.deprel === "nmod:poss");
    const before = utterance.words[word.id - 2]?.form ?? "";
    const attested = PLACE_PREPOSITIONS.filter((preposition) => usage.precedes(before, preposition));
    return {
      ...pointer,
      word,
      kind: form === "place" ? "place" : isOwner ? "owner" : "thing",
      personal: PERSONAL.test(text),
      prepositions: attested.length > 0 ? attested : PLACE_PREPOSITIONS,
    };
  });
}

/** The resolver knows pronouns only, so a place is shown to it as "it". */
export function withPlacesAsPronouns(utterance: Utterance): Sentence {
  const pointers = pointersIn(utterance.text, () => false);
  const places = pointers.flatMap((pointer) => (pointer.form === "place" ? utterance.idsIn(pointer) : []));
  const feats = "Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs";
  const asPronoun = { form: "it", lemma: "it", upos: "PRON", xpos: "PRP", feats, deprel: "obl" };
  return {
    ...utterance.sentence,
    words: utterance.words.map((word) => (places.includes(word.id) ? { ...word, ...asPronoun } : word)),
  };
}

/** What the parser makes of a word. It knows the domain's names and nouns better than the tagger does. */
export type ThingTest = (word: Word) => "name" | "noun" | undefined;

/**
 * Whether a thing spoken of earlier in the sentence binds the pronoun, as "state" does in "the state with the most
 * rivers in it". The state must have something that is then tied back to it: in "which state borders it", the two differ.
 */
export function hasBinder(
  { word, form, plural, personal, kind }: Anaphor,
  utterance: Utterance,
  thingOf: ThingTest,
): boolean {
  if (form !== "pronoun" || (personal && kind !== "owner")) return false;
  const earlier = utterance.words.slice(0, word.id - 1);
  return earlier.some((binder) => {
    const thing = thingOf(binder);
    if (!thing || (thing === "noun" && isPlural(binder.form)) !== plural) return false;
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
