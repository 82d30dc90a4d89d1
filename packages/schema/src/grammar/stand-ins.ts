// Invents values to train on. A model keeps its examples, so they must hold no cell of the database.
import type { Glossary } from "../predicates/glossary.ts";
import type { Samples } from "../predicates/samples.ts";
import type { Attribute } from "../predicates/world.ts";
import type { Value } from "../relations/database.ts";
import { isLikeYear } from "../requests/request.ts";
import type { RandomSource } from "./phrase.ts";

const MOST_TEXTS = 12;
const YEARS = { first: 1950, count: 75 };

/** A stand-in shows only what sort of value it replaces, and how many digits a number has. Texts join the glossary. */
export function standInsFor(samples: Samples, glossary: Glossary, random: RandomSource): Samples {
  const below = (limit: number) => Math.floor(random.next() * limit);
  const oneOf = (letters: string) => letters[below(letters.length)];
  const syllable = () => oneOf("bdklmnrtvz") + oneOf("aeiou");
  const year = () => YEARS.first + below(YEARS.count);

  const invent = ({ sort }: Attribute, value: Value): Value | [] => {
    if (sort === "text") {
      const name = `${oneOf("KQVXZ")}${oneOf("aeiou")}${syllable()}${syllable()}${oneOf("kqxz")}`;
      glossary.addValue(name, name);
      return name;
    }
    if (sort === "date") return new Date(Date.UTC(year(), 0, 1 + below(365))).toISOString().slice(0, 10);
    if (typeof value !== "number") return [];
    if (sort === "flag") return below(2);
    if (isLikeYear(value)) return year();
    return Number(String(value).replace(/\d/g, (_, at) => oneOf(at === 0 ? "123456789" : "0123456789")));
  };
  return new Map(
    [...samples].map(([attribute, values]) => {
      const nameable = () => values.filter((value) => glossary.lists(String(value))).slice(0, MOST_TEXTS);
      return [
        attribute,
        (attribute.sort === "text" ? nameable() : values).flatMap((value) => invent(attribute, value)),
      ];
    }),
  );
}
