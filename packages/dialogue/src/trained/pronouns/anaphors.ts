import type { Sentence, Word } from "@espalier/trees";
import type { ParsedSentence } from "../parsed-sentence.ts";
import type { Usage } from "../usage.ts";
import { type Pointer, pointersIn } from "./pointers.ts";

/** A pointer, with what its sentence says of it. */
export interface Anaphor extends Pointer {
  /** Its first word. */
  readonly word: Word;
  /** For a place, those that could stand before its name, likeliest first. */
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

/** The resolver knows pronouns only, so a place is shown to it as "it". */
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
