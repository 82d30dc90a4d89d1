// Finds in a question the synonyms that the description file defines for values.
// Example: "whodunits under $10"  ->  { start: 0, end: 9, table: "books", column: "genre", values: ["Mystery"] }
import { singular } from "../naming/words.ts";
import type { Schema } from "../schema.ts";
import type { ValueMatch } from "./matching.ts";
import { foldedWords, wordsIn } from "./words.ts";

export function synonymsIn(question: string, { tables }: Schema): ValueMatch[] {
  const words = wordsIn(question);
  const spansOf = (phrase: string) => {
    const wanted = foldedWords(phrase).map(singular);
    return words.flatMap(({ start }, first) => {
      const isSaid = wanted.length > 0 && wanted.every((word, at) => singular(words[first + at]?.text ?? "") === word);
      return isSaid ? { start, end: words[first + wanted.length - 1].end } : [];
    });
  };
  return tables.flatMap(({ name: table, columns, shownBy }) =>
    columns.flatMap(({ name: column, valueSynonyms = [] }) =>
      valueSynonyms.flatMap(({ phrase, value }) => {
        const match = {
          table,
          column,
          namesRow: shownBy.join() === column,
          values: [value],
          kind: "exact" as const,
          score: 1,
        };
        return spansOf(phrase).map((span) => ({ ...span, ...match }));
      }),
    ),
  );
}
