// Finds a number that is compared with a column of another unit: "over 1000 miles", with `distance_km`.
import { literalType, nodesOf, type Tree } from "@espalier/lf";
import { splitWords } from "@espalier/schema";
import { readNumber } from "@espalier/text";
import type { Utterance } from "./lexicon.ts";

/** "Degrees" may be Celsius, and `min` and `in` are seldom minutes and inches in a column's name. */
const AMBIGUOUS = ["degree", "degrees", "min", "in"];

let units: ReadonlyMap<string, string> | undefined;

/** The unit that a folded word names or abbreviates, of those that the runtime can format. */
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

/** Why a form would compare unlike units. A number that the parser has converted differs from the typed one, and passes. */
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
