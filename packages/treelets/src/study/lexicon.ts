import { NONE } from "../store/derive.ts";
import type { Vocabulary } from "../store/vocabulary.ts";

/** Gives values IDs that hold across segments, each of which numbers its own vocabulary differently. */
export class Lexicon {
  readonly values: string[] = [];
  readonly #ids = new Map<string, number>();
  readonly #translations = new Map<Vocabulary, Int32Array>();

  /** `read` normalises each entry, and entries with the same result share an ID. The default is Unicode NFC. */
  constructor(private readonly read = (entry: string) => entry.normalize()) {}

  /** An entry's ID, or `NONE` if it has none yet. Unlike `idOf`, this adds nothing. */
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

  /** Maps each ID in a segment's vocabulary to its ID in this lexicon. */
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
