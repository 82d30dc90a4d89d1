import { stemmer } from "stemmer";
import { type IrregularVerb, participleOf, pastOf, wordList } from "./word-classes.ts";

/** The irregular verbs that are stemmed. Saved parsers contain stems, so changing this list would break them. */
const VERBS: IrregularVerb[] = [
  "buy",
  "come",
  "fly",
  "give",
  "go",
  "make",
  "pay",
  "run",
  "sell",
  "send",
  "take",
  "teach",
  "win",
  "write",
];

/** Maps irregular forms and parts of contractions to their base forms, which the suffix rules cannot find. */
const BASE_FORMS: ReadonlyMap<string, string> = new Map([
  ...VERBS.flatMap((verb) => [pastOf(verb), participleOf(verb)].map((form) => [form, verb] as const)),
  ...Object.entries({
    be: "is are was were been being 'm 're",
    have: "has had having 've",
    do: "does did done doing",
    go: "goes",
    fly: "flies",
    not: "n't cannot dont doesnt didnt isnt arent wasnt werent hasnt havent cant",
    will: "'ll",
    would: "'d",
    child: "children",
    foot: "feet",
    man: "men",
    person: "people",
    woman: "women",
  }).flatMap(([base, forms]) => wordList(forms).map((form) => [form, base] as const)),
]);

/** Normalises a word: lower case, no accents, straight apostrophes, and no full stops in "U.S.". */
export function fold(word: string): string {
  if (/^[a-z0-9]*$/.test(word)) return word;
  const plain = word
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
  return plain
    .replaceAll("’", "'")
    .replaceAll("−", "-")
    .replace(/(?<=\p{L})\./gu, "");
}

/** What the inflections of a word share: "citi" for "City" and "cities". It need not be a word. */
export function stem(word: string): string {
  const folded = fold(word);
  return stemmer(BASE_FORMS.get(folded) ?? folded);
}
