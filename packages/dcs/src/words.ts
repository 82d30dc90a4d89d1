import { PERSONAL_PRONOUNS, pronounForms, STANDALONE_QUANTIFIERS, WH_WORDS } from "@espalier/text/word-classes";
import type { Word } from "@espalier/trees";

const CLASSES: Readonly<Record<string, string>> = {
  NOUN: "NOUN",
  PROPN: "NOUN",
  PRON: "NOUN",
  NUM: "NOUN",
  VERB: "VERB",
  AUX: "VERB",
  ADJ: "ADJ",
  ADV: "ADV",
};

export const WORD_CLASSES = ["NOUN", "VERB", "ADJ", "ADV", "PRON"] as const;

/** Maps each form of a personal pronoun to its word key. Treebanks disagree on these lemmas, so the form is used. */
const PRONOUN_KEYS = new Map(
  PERSONAL_PRONOUNS.flatMap((lemma) => pronounForms([lemma]).map((form) => [form, `${lemma}/PRON`])),
);

const FUNCTION_RELATIONS = new Set(["aux", "cop", "case", "mark", "det", "fixed", "goeswith", "cc", "expl", "punct"]);

/** The relation without its subtype: `nsubj` for `nsubj:pass`. */
export function mainRelation({ deprel }: Word): string {
  const colon = deprel.indexOf(":");
  return colon < 0 ? deprel : deprel.slice(0, colon);
}

export function lemmaOf({ lemma, form }: Word): string {
  return (lemma === "_" ? form : lemma).toLowerCase();
}

export function isWhWord(word: Word): boolean {
  return WH_WORDS.includes(lemmaOf(word)) || word.feats.includes("PronType=Rel");
}

/** A content word's vocabulary key, such as `give up/VERB`. Returns undefined for a word that gets no DCS node. */
export function wordKey(word: Word, particle: Word | undefined): string | undefined {
  const relation = mainRelation(word);
  if (FUNCTION_RELATIONS.has(relation) || word.deprel === "compound:prt" || isWhWord(word)) return undefined;
  const pronoun = word.upos === "PRON" && PRONOUN_KEYS.get(word.form.toLowerCase());
  if (pronoun) return pronoun;

  const lemma = lemmaOf(word);
  const wordClass = STANDALONE_QUANTIFIERS.has(lemma) && word.upos === "DET" ? "NOUN" : CLASSES[word.upos];
  if (!wordClass || lemma === "not") return undefined;
  if (/^[\d.,:/-]+$/.test(lemma)) return "*NUMERAL*/NOUN";
  const isAcronym = word.lemma.length > 1 && word.lemma === word.lemma.toUpperCase();
  const spelling = (isAcronym ? word.lemma : lemma) + (particle ? ` ${lemmaOf(particle)}` : "");
  return `${spelling}/${relation === "nsubj" || relation === "obj" ? "NOUN" : wordClass}`;
}

export const classOf = (key: string) => key.slice(key.lastIndexOf("/") + 1);

export const spellingOf = (key: string) => key.slice(0, key.lastIndexOf("/"));

/**
 * Normalises a key that a user typed: `Tea/noun` gives `tea/NOUN`. Acronyms keep their capitals. Returns undefined if
 * the text names no word class.
 */
export function typedKey(text: string): string | undefined {
  const [spelling, wordClass] = [spellingOf(text).normalize("NFKC"), classOf(text).toUpperCase()];
  if (!text.includes("/") || !WORD_CLASSES.some((name) => name === wordClass)) return undefined;
  return `${spelling.length > 1 && spelling === spelling.toUpperCase() ? spelling : spelling.toLowerCase()}/${wordClass}`;
}

export const UNKNOWN = "*UNKNOWN*";

/** The key of the unknown-word entry for this word's class. */
export const unknownLike = (key: string) => `${UNKNOWN}/${classOf(key)}`;
