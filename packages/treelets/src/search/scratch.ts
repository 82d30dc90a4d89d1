import { countUp } from "../store/arrays.ts";
import { BATCH_SIZE } from "./kernels.ts";

/** The length of pooled arrays. It is enough for any segment that has no very large trees. */
const USUAL_LENGTH = 2 * BATCH_SIZE;
const MAX_SPARES = 64;

const spares: Int32Array[] = [];

/** A pool of arrays that searches reuse, since allocating them costs more than a small search does. */
export class Scratch {
  readonly #taken: Int32Array[] = [];

  /** An array of at least this length. It is not cleared. */
  take(length: number): Int32Array {
    if (length > USUAL_LENGTH || this.#taken.length === MAX_SPARES) return new Int32Array(length);
    const array = spares.pop() ?? new Int32Array(USUAL_LENGTH);
    this.#taken.push(array);
    return array;
  }

  release(): void {
    spares.push(...this.#taken.splice(0).slice(0, MAX_SPARES - spares.length));
  }
}

let counting: Int32Array = new Int32Array(0);

/** The numbers from 0 to `length - 1`, as a view of a shared array that must not be modified. */
export function countTo(length: number): Int32Array {
  if (counting.length < length) counting = countUp(Math.max(length, Math.min(2 * counting.length, USUAL_LENGTH)));
  return counting.subarray(0, length);
}

let places: Uint16Array = new Uint16Array(0);

/** At least `length` numbers from 0, in 16 bits. Passed as `ids`, they make `keepAccepted` index verdicts by match. */
export function placesTo(length: number): Uint16Array {
  if (places.length < length) places = new Uint16Array(countTo(Math.max(length, USUAL_LENGTH)));
  return places;
}
