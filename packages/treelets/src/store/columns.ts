import { grown } from "./arrays.ts";
import { ABSENT } from "./vocabulary.ts";

/** Every column takes two bytes a row. */
export const MAX_VOCABULARY = 2 ** 16;

/** The hash table has twice as many slots as there can be values. */
const SLOT_BITS = 17;

/** The most arguments that one call is given. */
const MAX_SPREAD = 8192;

/**
 * A column of values that recur, as their places in a vocabulary. It keeps characters in a hash table of its own:
 * a `Map` is slower with fresh slices of a file, and would hold on to the text that they were cut from.
 */
export class ColumnBuilder {
  ids: Uint16Array = new Uint16Array(0);
  /** The number of values, with `ABSENT`. */
  size = 1;
  readonly #slots = new Uint16Array(2 ** SLOT_BITS);
  /** The values back to back, and where each ends. */
  #characters: Uint16Array = new Uint16Array(0);
  readonly #ends = new Int32Array(MAX_VOCABULARY);

  get textLength(): number {
    return this.#ends[this.size - 1];
  }

  set(row: number, value: string): void {
    const { length } = value;
    const slots = this.#slots;
    const ends = this.#ends;
    const end = ends[this.size - 1];
    if (end + length > this.#characters.length) this.#characters = grown(this.#characters, end + length);
    const characters = this.#characters;
    // The value is written after the others, and stays there if it is new.
    let hash = length;
    for (let at = 0; at < length; at++) {
      const character = value.charCodeAt(at);
      characters[end + at] = character;
      hash = Math.imul(hash, 31) ^ character;
    }
    for (let next = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS); ; ) {
      const slot = next++ & (slots.length - 1);
      if (slots[slot] === ABSENT) {
        ends[this.size] = end + length;
        slots[slot] = this.size++;
      }
      const id = slots[slot];
      const start = ends[id - 1];
      let same = 0;
      while (same < length && characters[start + same] === characters[end + same]) same++;
      this.ids[row] = id;
      if (same === length && ends[id] - start === length) return;
    }
  }

  vocabulary(): string[] {
    const characters = this.#characters.subarray(0, this.textLength);
    let text = "";
    for (let at = 0; at < characters.length; at += MAX_SPREAD)
      text += Reflect.apply(String.fromCharCode, undefined, characters.subarray(at, at + MAX_SPREAD));
    const values = [""];
    for (let id = ABSENT + 1; id < this.size; id++) values.push(text.slice(this.#ends[id - 1], this.#ends[id]));
    return values;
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
    return this.#bytes.subarray(0, this.length);
  }

  add(text: string): void {
    const { length } = this;
    const longest = length + 3 * text.length;
    if (longest > this.#bytes.length) this.#bytes = grown(this.#bytes, longest);
    this.starts.push(text === "" ? length : length + encoder.encodeInto(text, this.#bytes.subarray(length)).written);
  }
}
