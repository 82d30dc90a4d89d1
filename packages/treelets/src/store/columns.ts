import { grown } from "./arrays.ts";
import { ABSENT } from "./vocabulary.ts";

/** The most distinct values in one column of a segment, since each row stores its value's ID in two bytes. */
export const MAX_VOCABULARY = 2 ** 16;

/** The most arguments to pass to `String.fromCharCode` in one call. */
const MAX_SPREAD = 8192;

/**
 * Builds a dictionary-encoded column: each row holds its value's index in a vocabulary. Values are compared by a 96-bit
 * hash alone, since comparing their characters too takes 50% longer; about one full vocabulary in 10¹⁹ would have a
 * collision. A `Map` is slower still on slices of a file, and would keep the file's text in memory.
 */
export class ColumnBuilder {
  ids: Uint16Array = new Uint16Array(0);
  /** The number of distinct values, counting `ABSENT`. */
  size = 1;
  /** A hash table, at most half full. Each slot has four integers: a value's ID, then its 96-bit hash. */
  #slots = new Int32Array(4 * 64);
  /** The characters of all values, concatenated. `#ends` has the offset at which each value ends. */
  #characters: Uint16Array = new Uint16Array(0);
  readonly #ends = [0];

  get textLength(): number {
    return this.#ends[this.size - 1];
  }

  set(row: number, value: string): void {
    const { length } = value;
    let a = length;
    let b = length;
    let c = length;
    for (let at = 0; at < length; at++) {
      const character = value.charCodeAt(at);
      a = Math.imul(a ^ (a >>> 15) ^ character, 0x9e3779b1);
      b = Math.imul((b ^ (b >>> 13)) + character, 0x85ebca6b);
      c = Math.imul(c ^ (c >>> 16) ^ (character << 9), 0xc2b2ae35);
    }
    const slots = this.#slots;
    const slot = slotFor(slots, a, b, c);
    this.ids[row] = slots[slot] || this.#add(value, slot, a, b, c);
  }

  #add(value: string, slot: number, a: number, b: number, c: number): number {
    const start = this.textLength;
    const end = start + value.length;
    if (end > this.#characters.length) this.#characters = grown(this.#characters, end);
    for (let at = start; at < end; at++) this.#characters[at] = value.charCodeAt(at - start);
    this.#ends.push(end);
    fill(this.#slots, slot, this.size, a, b, c);
    if (8 * this.size > this.#slots.length) this.#slots = rehashed(this.#slots);
    return this.size++;
  }

  vocabulary(): string[] {
    const characters = this.#characters.subarray(0, this.textLength);
    let text = "";
    for (let at = 0; at < characters.length; at += MAX_SPREAD)
      text += Reflect.apply(String.fromCharCode, undefined, characters.subarray(at, at + MAX_SPREAD));
    return this.#ends.map((end, id) => (id === ABSENT ? "" : text.slice(this.#ends[id - 1], end)));
  }
}

/** Finds the hash table's slot for the hash `a`, `b`, `c`, or else the empty slot where that hash belongs. */
function slotFor(slots: Int32Array, a: number, b: number, c: number): number {
  let slot = a >>> 10;
  do slot = (slot + 4) & (slots.length - 4);
  while (slots[slot] !== ABSENT && ((slots[slot + 1] ^ a) | (slots[slot + 2] ^ b) | (slots[slot + 3] ^ c)) !== 0);
  return slot;
}

function fill(slots: Int32Array, slot: number, id: number, a: number, b: number, c: number): void {
  slots[slot] = id;
  slots[slot + 1] = a;
  slots[slot + 2] = b;
  slots[slot + 3] = c;
}

function rehashed(slots: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(4 * slots.length);
  for (let at = 0; at < slots.length; at += 4) {
    if (slots[at] === ABSENT) continue;
    const a = slots[at + 1];
    const b = slots[at + 2];
    const c = slots[at + 3];
    fill(larger, slotFor(larger, a, b, c), slots[at], a, b, c);
  }
  return larger;
}

const encoder = new TextEncoder();

/** Stores one string for each tree as concatenated UTF-8, so that each can be read without decoding the others. */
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
