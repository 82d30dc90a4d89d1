import { pronounForms, THIRD_PERSON } from "@espalier/text/word-classes";
import type { Word } from "@espalier/trees";

export const FAMILIES = THIRD_PERSON;

export type Family = (typeof FAMILIES)[number];

const FAMILY_OF_FORM = new Map(FAMILIES.flatMap((family) => pronounForms([family]).map((form) => [form, family])));

/** The family of a third-person pronoun; nothing for any other word. */
export function familyOf({ upos, form }: Word): Family | undefined {
  // "Hers" and "theirs" are accepted with any tag, because they are too rare for taggers to learn.
  return upos === "PRON" || form === "hers" || form === "theirs" ? FAMILY_OF_FORM.get(form.toLowerCase()) : undefined;
}

export function isReflexive({ form }: Word): boolean {
  return /sel(f|ves)$/i.test(form);
}

export function isPossessive({ form, deprel, feats }: Word): boolean {
  if (/^(him|them)$/i.test(form)) return false;
  return /^(his|hers|its|theirs?)$/i.test(form) || deprel === "nmod:poss" || feats.includes("Poss=Yes");
}
