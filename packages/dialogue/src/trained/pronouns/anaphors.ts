import type { Sentence, Word } from "@espalier/trees";
import type { ParsedSentence } from "../parsed-sentence.ts";
import type { Usage } from "../usage.ts";
import { type Pointer, pointersIn } from "./pointers.ts";

/** A referring expression, such as "it" or "that planet", with details from its sentence's syntax tree. */
export interface Anaphor extends Pointer {
  /** Its first word. */
  readonly word: Word;
  /** The prepositions to try when "there" is replaced by the name of a place, likeliest first. */
  readonly prepositions: readonly string[];
}

const PLACE_PREPOSITIONS = ["in", "on", "to", "at"];

export function anaphorsOf(pointers: readonly Pointer[], utterance: ParsedSentence, usage: Usage): Anaphor[] {
  return pointers.flatMap((pointer): Anaphor | [] => {
    const word = utterance.words[utterance.idsIn(pointer)[0] - 1];
    if (!word) return [];
    const before = utterance.words[word.id - 2]?.form ?? "";
    const attested = PLACE_PREPOSITIONS.filter((preposition) => usage.precedes(before, preposition));
    return { ...pointer, word, prepositions: attested.length > 0 ? attested : PLACE_PREPOSITIONS };
  });
}

/** The sentence with each "there" that means a place changed to "it", since the resolver handles only pronouns. */
export function withPlacesAsPronouns(utterance: ParsedSentence): Sentence {
  const pointers = pointersIn(utterance.text, () => false);
  const places = pointers.flatMap((pointer) => (pointer.form === "place" ? utterance.idsIn(pointer) : []));
  const feats = "Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs";
  const asPronoun = { form: "it", lemma: "it", upos: "PRON", xpos: "PRP", feats, deprel: "obl" };
  return {
    ...utterance.sentence,
    words: utterance.words.map((word) => (places.includes(word.id) ? { ...word, ...asPronoun } : word)),
  };
}
