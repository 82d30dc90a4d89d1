import type { Random } from "@espalier/tensor";

/** Draws indices in proportion to their counts, in constant time (Walker's alias method). */
export class NoiseDistribution {
  readonly #keep: Float32Array;
  readonly #alias: Int32Array;

  constructor(counts: readonly number[]) {
    const mean = counts.reduce((sum, count) => sum + count, 0) / counts.length;
    const keep = counts.map((count) => count / mean);
    this.#alias = Int32Array.from(counts.keys());
    const small = [...counts.keys()].filter((index) => keep[index] < 1);
    const large = [...counts.keys()].filter((index) => keep[index] >= 1);
    while (small.length > 0 && large.length > 0) {
      const short = small.pop() as number;
      const donor = large[large.length - 1];
      this.#alias[short] = donor;
      keep[donor] -= 1 - keep[short];
      if (keep[donor] < 1) small.push(large.pop() as number);
    }
    this.#keep = new Float32Array(keep);
  }

  draw(random: Random): number {
    const point = random.next() * this.#keep.length;
    const index = Math.floor(point);
    return point - index < this.#keep[index] ? index : this.#alias[index];
  }
}
