import { ABSENT } from "./vocabulary.ts";

/** Every column takes two bytes a row. */
export const MAX_VOCABULARY = 2 ** 16;

/** A column of values that recur, as their places in a vocabulary. */
export class ColumnBuilder {
  ids: Uint16Array = new Uint16Array(0);
  readonly vocabulary = [""];
  readonly #idOf = new Map<string, number>();
  #lastWithForm?: Uint16Array;

  set(row: number, value: string): number {
    let id = this.#idOf.get(value);
    if (id === undefined) {
      id = this.vocabulary.push(value) - 1;
      this.#idOf.set(value, id);
    }
    this.ids[row] = id;
    return id;
  }

  /** A word mostly has the value that its form had last time, and comparing is much quicker than hashing. */
  setWithForm(row: number, value: string, form: number): void {
    this.#lastWithForm ??= new Uint16Array(MAX_VOCABULARY);
    const guess = this.#lastWithForm[form];
    if (guess !== ABSENT && this.vocabulary[guess] === value) this.ids[row] = guess;
    else this.#lastWithForm[form] = this.set(row, value);
  }
}

const encoder = new TextEncoder();

/** A text for each tree, as UTF-8 back to back, so that one can be read without decoding the others. */
export class TextBuilder {
  #bytes = new Uint8Array(0);
  readonly starts = [0];

  get length(): number {
    return this.starts[this.starts.length - 1];
  }

  get bytes(): Uint8Array {
    return this.#bytes.slice(0, this.length);
  }

  add(text: string): void {
    const { length } = this;
    const longest = length + 3 * text.length;
    if (longest > this.#bytes.length) {
      const grown = new Uint8Array(2 * longest);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.starts.push(text === "" ? length : length + encoder.encodeInto(text, this.#bytes.subarray(length)).written);
  }
}
