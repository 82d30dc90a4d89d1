import { ABSENT } from "./vocabulary.ts";

/** Every column takes two bytes a row. */
export const MAX_VOCABULARY = 2 ** 16;

const HINTS = 2 ** 16;

/** A column of values that recur, as their places in a vocabulary. */
export class ColumnBuilder {
  ids: Uint16Array = new Uint16Array(0);
  readonly vocabulary = [""];
  readonly #idOf = new Map<string, number>();
  #lastWithHint?: Uint16Array;

  /**
   * The engine is slow to hash a fresh string, and quick to compare one. So the value is first compared with the last
   * that came with the same `hint`: any number that mostly tells values apart.
   */
  set(row: number, value: string, hint = hintOf(value)): number {
    this.#lastWithHint ??= new Uint16Array(HINTS);
    let id = this.#lastWithHint[hint & (HINTS - 1)];
    if (id === ABSENT || this.vocabulary[id] !== value) {
      id = this.#idOf.get(value) ?? this.#add(value);
      this.#lastWithHint[hint & (HINTS - 1)] = id;
    }
    this.ids[row] = id;
    return id;
  }

  #add(value: string): number {
    this.#idOf.set(value, this.vocabulary.length);
    return this.vocabulary.push(value) - 1;
  }
}

function hintOf(value: string): number {
  let hint = value.length;
  for (let at = Math.min(value.length, 10) - 1; at >= 0; at--) hint = (hint * 31 + value.charCodeAt(at)) & (HINTS - 1);
  return hint;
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
