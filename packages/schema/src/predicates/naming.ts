// Reads the names in a schema as English.
import { ABBREVIATIONS, GLUED, TABLE_FILLERS } from "../english/abbreviations.ts";
import { NAME_PARTS, PEOPLE, SENSES } from "../english/thesaurus.ts";
import { inflected, singular, splitWords, wordSet } from "../english/words.ts";
import type { Column, Schema, Table } from "./schema.ts";

/** Words that end the name of a key. */
export const KEY_WORDS = wordSet("id code key number ref fk");

const SHORTEST_CLIPPING = 3;

export class Naming {
  readonly #known: ReadonlySet<string>;
  readonly #tables = new Map<string, string[]>();

  constructor(schema: Schema) {
    const names = schema.flatMap(({ name, columns }) => [name, ...columns.map((column) => column.name)]);
    const words = [...names.flatMap(splitWords), ...SENSES.flatMap(({ nouns }) => nouns)];
    this.#known = new Set([...GLUED, ...words, ...words.map(singular)]);

    const whole = schema.map(({ name }) => this.#expand(name).map(singular));
    const trimmed = whole.map((words) => words.filter((word) => !TABLE_FILLERS.has(word)));
    schema.forEach(({ name }, at) => {
      const isShared = trimmed.some((other, index) => index !== at && other.join() === trimmed[at].join());
      const words = isShared || trimmed[at].length === 0 ? whole[at] : trimmed[at];
      this.#tables.set(name, words.length > 0 ? words : ["row"]);
    });
  }

  /** What one row is called: "car" for `cars_data`. */
  ofTable(name: string): string[] {
    return this.#tables.get(name) as string[];
  }

  /** "student id" for the `StuID` of a student, or of a table that refers to one. */
  ofColumn(table: Table, { name, sort }: Column): string[] {
    const parents = table.foreignKeys.filter(({ columns }) => columns.includes(name)).map(({ parent }) => parent);
    const owners = [table.name, ...parents].flatMap((owner) => this.ofTable(owner));
    const words = this.#expand(name, owners).map((word, at, all) => {
      const mayBeClipped = at < all.length - 1 && word.length >= SHORTEST_CLIPPING && !GLUED.has(word);
      return (mayBeClipped && owners.find((owner) => owner.startsWith(word))) || word;
    });
    const said = sort === "flag" ? words.filter((word) => !["is", "yn", "flag"].includes(word)) : words;
    return said.length > 0 ? said : ["value"];
  }

  /** The column that says best which row is meant, if any does. */
  namingColumn(table: Table): Column | undefined {
    const own = this.ofTable(table.name);
    const references = table.foreignKeys.flatMap(({ columns }) => columns);
    const wordsOf = (column: Column) => inflected(this.ofColumn(table, column), singular);
    const restOf = (column: Column) =>
      wordsOf(column)
        .filter((word) => !own.includes(word))
        .join(" ");
    // The "author last name" of a book is not the book's own.
    const isPart = (column: Column) => NAME_PARTS.some((part) => part.exec(restOf(column))?.index === 0);
    const parts = this.partsOfName(table).filter(isPart);
    const hasFullName = table.columns.some((column) => /^(?:full )?name$/.test(restOf(column)));
    if (parts.length === 2 && !hasFullName) return parts[0];
    const isPerson = PEOPLE.has(own[own.length - 1]) || table.columns.some(isPart);
    const rank = (column: Column) => {
      const [words, rest] = [wordsOf(column), restOf(column)];
      if (isPerson && words.includes("title")) return Number.POSITIVE_INFINITY;
      const usual = ["name", "title", "", "full name", "label", "user name", "first name", "last name"].indexOf(rest);
      if (usual >= 0) return usual;
      if (column.variety < 0.5) return Number.POSITIVE_INFINITY;
      if (/\b(?:name|title)$/.test(rest)) return 10;
      // A lone column of text that differs from row to row is a name, whatever it is called.
      const isLone = candidates.length === 1 && column.variety === 1 && !/(?:type|category|status)$/.test(rest);
      return isLone && !KEY_WORDS.has(words[words.length - 1]) ? 20 : Number.POSITIVE_INFINITY;
    };
    const candidates = table.columns.filter(({ name, sort }) => sort === "text" && !references.includes(name));
    return candidates.filter((column) => Number.isFinite(rank(column))).sort((a, b) => rank(a) - rank(b))[0];
  }

  /** The first name and the last, if the table has both. */
  partsOfName(table: Table): Column[] {
    const parts = NAME_PARTS.flatMap(
      (part) =>
        table.columns.find((each) => each.sort === "text" && part.test(this.ofColumn(table, each).join(" "))) ?? [],
    );
    return parts.length === 2 ? parts : [];
  }

  /** The column that identifies a row. */
  keyColumn(table: Table): Column | undefined {
    const own = this.ofTable(table.name);
    const isKey = (column: Column) =>
      table.primaryKey.length === 1
        ? column.name === table.primaryKey[0]
        : this.ofColumn(table, column)
            .filter((word) => !own.includes(word))
            .join() === "id" && column.variety === 1;
    return table.columns.find(isKey);
  }

  /** In a table of doctors, `doc` is no document. */
  #expand(name: string, owners: readonly string[] = []): string[] {
    // What stands in brackets is a unit.
    const words = splitWords(name.replace(/(?<=\p{L}.*)\(.*\)/u, ""));
    // `LName` is cut into two words, neither of which is short for anything.
    const whole = words.join("");
    return (ABBREVIATIONS.has(whole) ? [whole] : words).flatMap(
      (word) =>
        (ABBREVIATIONS.has(word) &&
          word.length >= SHORTEST_CLIPPING &&
          owners.find((owner) => owner.startsWith(word))) ||
        (ABBREVIATIONS.get(word) ?? this.#unglue(word)),
    );
  }

  #unglue(word: string): readonly string[] {
    if (SENSES.some(({ nouns }) => nouns.includes(word))) return [word];
    const isPart = (part: string) => ABBREVIATIONS.has(part) || this.#known.has(part);
    for (let cut = SHORTEST_CLIPPING; cut < word.length - 1; cut++) {
      const parts = [word.slice(0, cut), word.slice(cut)];
      if (
        parts.every(isPart) &&
        (parts.some((part) => GLUED.has(part)) || parts.every((part) => part.length > SHORTEST_CLIPPING))
      ) {
        return parts.flatMap((part) => ABBREVIATIONS.get(part) ?? part);
      }
    }
    return [word];
  }
}
