import { stemmer } from "stemmer";

/** Irregular forms, and the halves of contractions, which no suffix rule reaches. */
const BASE_FORMS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    be: "is are was were been being 'm 're",
    have: "has had having 've",
    do: "does did done doing",
    go: "goes went gone",
    not: "n't cannot dont doesnt didnt isnt arent wasnt werent hasnt havent cant",
    will: "'ll",
    would: "'d",
    buy: "bought",
    child: "children",
    come: "came",
    fly: "flew flown flies",
    foot: "feet",
    give: "gave given",
    make: "made",
    man: "men",
    pay: "paid",
    person: "people",
    run: "ran",
    sell: "sold",
    send: "sent",
    take: "took taken",
    teach: "taught",
    win: "won",
    woman: "women",
    write: "wrote written",
  }).flatMap(([base, forms]) => forms.split(" ").map((form) => [form, base] as const)),
);

/** A word without the differences that typing makes: case, accents, curly apostrophes and the stops in "U.S.". */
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
