/**
 * A bit for each short stretch of rows, set if a list has a row in it. With it a join passes over most occurrences
 * that cannot take an arc, in a tenth of the time that a search of the arc's list takes.
 */
export class Sieve {
  readonly #shift: number;
  readonly #bits: Int32Array;

  /** It takes one or two words for each of `rows`, so few others pass. */
  constructor(rows: Int32Array, rowCount: number) {
    this.#shift = Math.max(Math.floor(Math.log2(rowCount / (32 * rows.length))), 0);
    this.#bits = new Int32Array(((rowCount >>> this.#shift) >>> 5) + 1);
    setBits(rows, this.#shift, this.#bits);
  }

  /** The first place from `start` on, in strides, whose entry has a row that may be in the list. */
  next(entries: Int32Array, rows: Int32Array, start: number, stride: number): number {
    const bits = this.#bits;
    const shift = this.#shift;
    let at = start;
    for (; at < entries.length; at += stride) {
      const bit = rows[entries[at]] >>> shift;
      if ((bits[bit >>> 5] >>> (bit & 31)) & 1) break;
    }
    return at;
  }
}

function setBits(rows: Int32Array, shift: number, bits: Int32Array): void {
  for (let at = 0; at < rows.length; at++) bits[(rows[at] >>> shift) >>> 5] |= 1 << ((rows[at] >>> shift) & 31);
}

const sieves = new WeakMap<Int32Array, Sieve>();

/** The sieve of a list, which lasts as long as the list does. */
export function sieveOf(rows: Int32Array, rowCount: number): Sieve {
  if (!sieves.has(rows)) sieves.set(rows, new Sieve(rows, rowCount));
  return sieves.get(rows) as Sieve;
}
