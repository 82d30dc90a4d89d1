export type Numbers = Uint8Array | Uint16Array | Int16Array | Int32Array;

/** The first index from `low` on at which the ascending `values` are at least `target`, by exponential search. */
export function seek(values: Int32Array | Float64Array, target: number, low = 0): number {
  let high = low;
  for (let step = 1; high < values.length && values[high] < target; step *= 2) {
    low = high + 1;
    high += step;
  }
  high = Math.min(high, values.length);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < target) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The number of different values in an ascending list. */
export function countDistinct(values: Int32Array): number {
  let count = Math.min(values.length, 1);
  for (let at = 1; at < values.length; at++) if (values[at] !== values[at - 1]) count++;
  return count;
}

/** The numbers from 0 to `length - 1`. */
export function countUp(length: number): Int32Array {
  const numbers = new Int32Array(length);
  for (let at = 0; at < length; at++) numbers[at] = at;
  return numbers;
}

/** A copy with room for twice `length` elements. */
export function grown<Values extends Numbers>(values: Values, length: number): Values {
  const copy = new (values.constructor as new (length: number) => Values)(2 * length);
  copy.set(values);
  return copy;
}
