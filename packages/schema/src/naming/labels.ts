// Reads the names in a schema as English: the table `tblOrderItems` is "order item", and `UnitAmt` is "unit amount".

import type { StoredTable } from "../source.ts";
import { ABBREVIATIONS, GLUED, TABLE_FILLERS } from "./abbreviations.ts";
import { inflected, singular, splitWords } from "./words.ts";

/** A table's label, and those of its columns in their order. */
export interface Labels {
  readonly table: string;
  readonly columns: readonly string[];
}

const SHORTEST_PART = 3;
/** A word longer than this is never split into parts, which bounds the search. */
const LONGEST_GLUED = 32;
/** The words that a run-together name such as `unitprice` may be split into, besides those in the schema itself. */
const ALWAYS_KNOWN = [...GLUED, ...[...ABBREVIATIONS.values()].flat(), "price", "cost"];

export function labelsOf(tables: readonly StoredTable[]): Labels[] {
  const names = tables.flatMap(({ name, columns }) => [name, ...columns.map((column) => column.name)]);
  const used = [...new Set([...new Set(names)].flatMap(splitWords))];
  const known = new Set([...ALWAYS_KNOWN, ...used, ...used.map(singular)]);
  const unglued = new Map(used.map((word) => [word, unglue(word, known)]));
  const expand = (name: string, owners: readonly string[]) => {
    // Drop text in parentheses, which is a unit, as in `Weight (kg)`.
    const words = splitWords(name.replace(/(?<=\p{L}\s*)\(.*\)/u, ""));
    // `LName` splits into "l" and "name", so the whole name is tried as an abbreviation first.
    const parts = ABBREVIATIONS.has(words.join("")) ? [words.join("")] : words.flatMap((w) => unglued.get(w) ?? w);
    return parts.flatMap((word, at) => {
      const isLast = at === parts.length - 1;
      // A prefix of the table's name stands for that name: in `doctors`, `doc_id` is "doctor id" and not "document id".
      const mayBeClipped = word.length >= SHORTEST_PART && !GLUED.has(word) && (!isLast || ABBREVIATIONS.has(word));
      const owner = mayBeClipped && !owners.includes(word) && owners.find((each) => each.startsWith(word));
      const isDenial = word === "no" && !isLast && parts[at + 1] !== "of";
      return owner || (isDenial ? word : (ABBREVIATIONS.get(word) ?? word));
    });
  };

  const whole = tables.map(({ name }) => expand(name, []));
  const say = (words: readonly string[]) => inflected(words, singular).join(" ");
  const ofTables = unlessShared(
    whole.map((words) => say(words.filter((word) => !TABLE_FILLERS.has(word)))),
    (at) => say(whole[at]) || "row",
  );
  const ownWords = new Map(tables.map(({ name }, at) => [name, ofTables[at].split(" ")]));
  return tables.map((table, at) => {
    const short = table.columns.map(({ name }) => {
      const parents = table.foreignKeys.filter(({ columns }) => columns.includes(name)).map(({ parent }) => parent);
      const owners = [table.name, ...parents].flatMap((owner) => ownWords.get(owner) ?? []);
      return expand(name, owners).join(" ");
    });
    const spelled = (index: number) => table.columns[index].name.toLowerCase().replaceAll("_", " ").trim() || "value";
    return { table: ofTables[at], columns: unlessShared(short, spelled) };
  });
}

/** Replaces each label that is empty or duplicated with `longer(index)`. */
function unlessShared(labels: readonly string[], longer: (at: number) => string): string[] {
  const counts = new Map<string, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return labels.map((label, at) => (label && counts.get(label) === 1 ? label : longer(at)));
}

/** Splits a run-together name such as `invoicelineid` into `known` words and abbreviations. */
function unglue(word: string, known: ReadonlySet<string>): string[] {
  if (word.length > LONGEST_GLUED || ALWAYS_KNOWN.includes(word)) return [word];
  const isPart = (part: string) => known.has(part) || ABBREVIATIONS.has(part);
  for (let cut = word.length - 2; cut >= SHORTEST_PART; cut--) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    const isLikely = parts.some((part) => GLUED.has(part)) || parts.every((part) => part.length > SHORTEST_PART);
    if (!isLikely || !isPart(parts[1])) continue;
    const front = unglue(parts[0], known);
    if (front.every(isPart)) return [...front, parts[1]];
  }
  return [word];
}
