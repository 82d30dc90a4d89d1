import { NONE } from "../store/derive.ts";
import type { Vocabulary } from "../store/vocabulary.ts";

/** One numbering for the values of many vocabularies, since each segment has its own. */
export class Lexicon {
  readonly values: string[] = [];
  readonly #ids = new Map<string, number>();
  readonly #translations = new Map<Vocabulary, Int32Array>();

  /** Entries that `read` makes equal are one value. By default they are those that a request cannot tell apart. */
  constructor(private readonly read = (entry: string) => entry.normalize()) {}

  /** Gives `NONE` for a value that it has not met. */
  find(entry: string): number {
    return this.#ids.get(this.read(entry)) ?? NONE;
  }

  idOf(entry: string): number {
    const value = this.read(entry);
    let id = this.#ids.get(value);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.#ids.set(value, id);
    }
    return id;
  }

  /** For each entry of a vocabulary, its number here. */
  translate(vocabulary: Vocabulary): Int32Array {
    let ids = this.#translations.get(vocabulary);
    if (!ids) {
      const { values } = vocabulary;
      ids = new Int32Array(values.length);
      for (let at = 0; at < values.length; at++) ids[at] = this.idOf(values[at]);
      this.#translations.set(vocabulary, ids);
    }
    return ids;
  }
}
