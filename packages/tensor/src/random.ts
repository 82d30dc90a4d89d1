/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs (the MurmurHash3 finaliser). */
export function scramble(bits: number): number {
  let x = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

const GOLDEN = 0x9e3779b9;

/** A seeded generator (sfc32). Further keys give independent streams: `new Random(seed, epoch)`. */
export class Random {
  // The state is a typed array, because V8 boxes number fields that outgrow its small integers.
  readonly #state = new Int32Array([GOLDEN, 0, 0, 1]);

  constructor(seed: number, ...keys: readonly number[]) {
    for (const key of [seed, ...keys]) {
      this.#state[1] ^= scramble(key);
      this.#state[2] ^= scramble(key / 2 ** 32 + GOLDEN);
      for (let round = 0; round < 12; round++) this.uint32();
    }
  }

  uint32(): number {
    const state = this.#state;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return result >>> 0;
  }

  /** Uniform in [0, 1). */
  next(): number {
    return this.uint32() / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  int(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  /** Gaussian, with mean 0 and variance 1. */
  normal(): number {
    return Math.sqrt(-2 * Math.log(1 - this.next())) * Math.cos(2 * Math.PI * this.next());
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.int(items.length)];
  }

  /** Shuffles in place, and returns its argument. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }

  /** Up to `count` of the items, without replacement, in random order. */
  sample<T>(items: Iterable<T>, count: number): T[] {
    return this.shuffle([...items]).slice(0, count);
  }
}
