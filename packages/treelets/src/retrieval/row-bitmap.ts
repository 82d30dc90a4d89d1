/**
 * A lossy set of rows, with one bit for each short range of them. It has false positives and no false negatives. A join
 * uses it to skip most occurrences that an arc cannot extend, in a tenth of the time of a binary search.
 */
class RowBitmap {
  readonly #shift: number;
  readonly #bits: Int32Array;

  /** Builds the set of `rows`, out of `rowCount` in all. With 32 to 64 bits per member, false positives are few. */
  constructor(rows: Int32Array, rowCount: number) {
    this.#shift = Math.max(Math.floor(Math.log2(rowCount / (32 * rows.length))), 0);
    this.#bits = new Int32Array(((rowCount >>> this.#shift) >>> 5) + 1);
    setBits(rows, this.#shift, this.#bits);
  }

  /** The first of `start`, `start + stride`, … for which `rows[entries[at]]` may be in the set. */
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

const bitmaps = new WeakMap<Int32Array, RowBitmap>();

/** The bitmap of a list, cached for as long as the list lives. */
export function bitmapOf(rows: Int32Array, rowCount: number): RowBitmap {
  if (!bitmaps.has(rows)) bitmaps.set(rows, new RowBitmap(rows, rowCount));
  return bitmaps.get(rows) as RowBitmap;
}
