// Detects a number that is compared with a column in a different unit, such as "over 1000 miles" with `distance_km`.
import { literalType, nodesOf, type Tree } from "@espalier/lf";
import { splitWords } from "@espalier/schema";
import { readNumber } from "@espalier/text";
import type { Utterance } from "./lexicon.ts";

/** Words that are not taken as units: "degrees" may be Celsius, and `min` and `in` seldom mean minutes and inches. */
const AMBIGUOUS = ["degree", "degrees", "min", "in"];

let units: ReadonlyMap<string, string> | undefined;

/** The `Intl` unit that a lower-case word names or abbreviates, if any. */
function unitCalled(word = ""): string | undefined {
  const namesOf = (unit: string) =>
    (["long", "short"] as const).flatMap((unitDisplay) => {
      const format = new Intl.NumberFormat("en-GB", { style: "unit", unit, unitDisplay });
      return [1, 2].map((count) =>
        format
          .format(count)
          .replace(/^\d\s*/, "")
          .toLowerCase(),
      );
    });
  units ??= new Map(
    Intl.supportedValuesOf("unit").flatMap((unit) => [unit, `${unit}s`, ...namesOf(unit)].map((name) => [name, unit])),
  );
  return word.length > 1 && !AMBIGUOUS.includes(word) ? units.get(word) : undefined;
}

/**
 * The reason to abstain if a form compares a number with a column in a different unit. A number that the parser has
 * already converted no longer matches the typed one, and so passes.
 */
export function unitClashIn(form: Tree, { words }: Utterance): string | undefined {
  const texts = words.map(({ text }) => text);
  const numbers = texts.flatMap((_, at) => readNumber(texts, at) ?? []).filter(({ end }) => end < texts.length);
  for (const { children } of nodesOf(form)) {
    const [subject, ...operands] = children;
    const literals = operands.flatMap(({ label }) => (literalType(label) === "number" ? Number(label) : []));
    for (const { end } of numbers.filter(({ digits }) => literals.includes(Number(digits)))) {
      const column = nodesOf(subject).findLast(({ label }) => label.includes("."))?.label ?? "";
      const name = splitWords(column.slice(column.indexOf(".") + 1));
      const [asked, stored] = [unitCalled(texts[end]), name.at(-2) === "per" ? undefined : unitCalled(name.at(-1))];
      if (asked && stored && !name.some((word) => unitCalled(word) === asked))
        return `The unit of ${column} is the ${stored}, and not "${texts[end]}". Convert the number.`;
    }
  }
  return undefined;
}
