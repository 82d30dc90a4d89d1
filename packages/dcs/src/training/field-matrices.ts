import { type Heap, type Packed, Products, packedSize } from "@espalier/tensor/kernels";
import { FLOAT_BYTES, type Layout } from "./parameters.ts";
import type { TrainingSettings } from "./settings.ts";

/** The most rows in one matrix product. At this size, the input and output blocks both stay in the cache. */
const BLOCK_ROWS = 96;

/** The fewest rows for a packed matrix product. With fewer, packing the matrix costs more than it saves. */
const LEAST_BLOCK_ROWS = 4;

/** Queued work items, grouped by the matrix that they use. */
class Groups {
  readonly #lists: number[][];

  constructor(matrices: number) {
    this.#lists = Array.from({ length: matrices }, () => []);
  }

  add(matrix: number, item: number): void {
    this.#lists[matrix].push(item);
  }

  /** Calls `take` with each matrix's items, up to `BLOCK_ROWS` at a time, and empties the lists. */
  drain(take: (matrix: number, items: readonly number[], start: number, count: number) => void): void {
    this.#lists.forEach((items, matrix) => {
      for (let start = 0; start < items.length; start += BLOCK_ROWS) {
        take(matrix, items, start, Math.min(BLOCK_ROWS, items.length - start));
      }
      if (items.length > 0) this.#lists[matrix] = [];
    });
  }
}

/**
 * Multiplies by and updates the field matrices, for one thread. Work is queued and grouped by matrix, which turns a
 * batch's vector-matrix products and rank-one updates into a few matrix products. Vectors are byte addresses in the
 * heap.
 */
export class FieldMatrices {
  /** Each matrix's Frobenius norm over √d, as of the last `measure`. */
  readonly norms: Float32Array;
  readonly #size: number;
  readonly #groups: Groups;
  readonly #scratch: readonly number[];
  readonly #products: Products;
  /** Each matrix and its transpose, packed for products when first needed after a `measure`. */
  readonly #packed: readonly Packed[];
  readonly #isPacked: Uint8Array;
  readonly #spare: Packed;
  /**
   * The queue of `queueChain`. Each entry has a vector, its next matrix's position, and the number of matrices left.
   */
  readonly #chains: Int32Array;
  #chainCount = 0;
  /** The two vectors of each queued rank-one update. Its weight is in `#weights`. */
  readonly #factors: Int32Array;
  readonly #weights: Float32Array;
  #updateCount = 0;

  constructor(
    readonly heap: Heap,
    readonly layout: Layout,
    readonly settings: TrainingSettings,
    capacity: number,
  ) {
    const size = settings.dimension;
    const count = (layout.queryUses - layout.matrices) / (FLOAT_BYTES * size * size);
    this.#size = size;
    this.norms = new Float32Array(count);
    this.#groups = new Groups(count);
    this.#scratch = [0, 1, 2, 3].map(() => heap.allocate(Math.max(BLOCK_ROWS, size) * size));
    this.#products = new Products(heap);
    const panels = () => ({ at: heap.allocate(packedSize(size, size)), depth: size, cols: size });
    this.#packed = Array.from({ length: 2 * count }, panels);
    this.#isPacked = new Uint8Array(2 * count);
    this.#spare = panels();
    this.#chains = new Int32Array(3 * capacity);
    this.#factors = new Int32Array(2 * capacity);
    this.#weights = new Float32Array(capacity);
  }

  /** Recomputes `norms` and discards the packed copies, so that products reflect all threads' updates so far. */
  measure(): void {
    this.#isPacked.fill(0);
    for (let matrix = 0; matrix < this.norms.length; matrix++) {
      const address = this.#address(matrix);
      this.norms[matrix] = Math.sqrt(this.heap.kernels.dot(address, address, this.#size ** 2) / this.#size);
    }
  }

  /** Queues a vector to be multiplied in place by `length` matrices, the first of which is at `place` in a sequence. */
  queueChain(vector: number, place: number, length: number): void {
    if (length === 0 || this.norms.length === 0) return;
    const at = 3 * this.#chainCount++;
    this.#chains[at] = vector;
    this.#chains[at + 1] = place;
    this.#chains[at + 2] = length;
  }

  /**
   * Runs the queued multiplications, with each matrix scaled to norm √d. Row vectors move forwards through `sequence`,
   * and column vectors backwards.
   */
  multiply(sequence: Int32Array, as: "rows" | "columns"): void {
    const chains = this.#chains;
    while (this.#chainCount > 0) {
      let unfinished = 0;
      for (let at = 0; at < 3 * this.#chainCount; at += 3) {
        this.#groups.add(sequence[chains[at + 1]], chains[at]);
        if (chains[at + 2] === 1) continue;
        chains[3 * unfinished] = chains[at];
        chains[3 * unfinished + 1] = chains[at + 1] + (as === "rows" ? 1 : -1);
        chains[3 * unfinished++ + 2] = chains[at + 2] - 1;
      }
      this.#chainCount = unfinished;
      this.#groups.drain((matrix, vectors, start, count) => this.#multiplyBlock(matrix, vectors, start, count, as));
    }
  }

  #multiplyBlock(matrix: number, vectors: readonly number[], start: number, count: number, as: string): void {
    const { kernels } = this.heap;
    const size = this.#size;
    const stride = size * FLOAT_BYTES;
    const [input, output] = this.#scratch;
    const address = this.#address(matrix);
    if (count >= LEAST_BLOCK_ROWS) {
      for (let row = 0; row < count; row++) kernels.copy(input + row * stride, vectors[start + row], size);
      const view = 2 * matrix + Number(as === "columns");
      if (!this.#isPacked[view]) this.#products.pack(this.#packed[view], address, as === "columns");
      this.#isPacked[view] = 1;
      this.#products.multiply(output, input, count, this.#packed[view], false);
    } else {
      kernels.zero(output, count * size);
      const product = as === "rows" ? kernels.addWeightedRows : kernels.dots;
      for (let row = 0; row < count; row++) product(output + row * stride, address, vectors[start + row], size, size);
    }
    const factor = 1 / this.norms[matrix];
    for (let row = 0; row < count; row++) kernels.scale(vectors[start + row], output + row * stride, factor, 0, size);
  }

  /** Queues `matrix += weight · column · row`. */
  queueUpdate(matrix: number, column: number, row: number, weight: number): void {
    const update = this.#updateCount++;
    this.#factors[2 * update] = column;
    this.#factors[2 * update + 1] = row;
    this.#weights[update] = weight;
    this.#groups.add(matrix, update);
  }

  applyUpdates(): void {
    const { kernels } = this.heap;
    const size = this.#size;
    const stride = size * FLOAT_BYTES;
    const [columns, rows] = this.#scratch;
    this.#groups.drain((matrix, updates, start, count) => {
      for (let index = 0; index < count; index++) {
        const update = updates[start + index];
        kernels.scale(columns + index * stride, this.#factors[2 * update], this.#weights[update], 0, size);
        kernels.copy(rows + index * stride, this.#factors[2 * update + 1], size);
      }
      const address = this.#address(matrix);
      if (count >= LEAST_BLOCK_ROWS) {
        this.#products.addOuter(address, size, size, [{ a: columns, b: rows, rows: count }]);
      } else {
        for (let at = 0; at < count * stride; at += stride)
          kernels.addOuter(address, columns + at, rows + at, size, size);
      }
    });
    this.#updateCount = 0;
  }

  /**
   * Takes one gradient step on a field's regulariser, γ|dev(NM)|² + κ(|dev(MMᵀ)|² + |dev(NNᵀ)|²), where dev(X) = X -
   * (trace X / d) I.
   */
  regularise(field: number, rate: number): void {
    const { heap } = this;
    const size = this.#size;
    const [m, n, deviation, gradient] = this.#scratch;
    const [matrixM, matrixN] = [2 * field, 2 * field + 1];
    heap.kernels.scale(m, this.#address(matrixM), 1 / this.norms[matrixM], 0, size * size);
    heap.kernels.scale(n, this.#address(matrixN), 1 / this.norms[matrixN], 0, size * size);

    const multiply = (c: number, a: number, b: number, transposeB: boolean) => {
      this.#products.pack(this.#spare, b, transposeB);
      this.#products.multiply(c, a, size, this.#spare, false);
    };
    const deviate = (a: number, b: number, transposeB: boolean) => {
      multiply(deviation, a, b, transposeB);
      const values = heap.view(deviation, size * size);
      let trace = 0;
      for (let at = 0; at < values.length; at += size + 1) trace += values[at];
      for (let at = 0; at < values.length; at += size + 1) values[at] -= trace / size;
    };
    const descend = (matrix: number, weight: number) => {
      heap.kernels.axpy(this.#address(matrix), gradient, -rate * weight * this.norms[matrix], size * size);
    };
    const { inverseWeight, orthogonalWeight } = this.settings;
    deviate(n, m, false);
    heap.kernels.zero(gradient, size * size);
    this.#products.addOuter(gradient, size, size, [{ a: n, b: deviation, rows: size }]);
    descend(matrixM, inverseWeight);
    multiply(gradient, deviation, m, true);
    descend(matrixN, inverseWeight);
    for (const [matrix, values] of [
      [matrixM, m],
      [matrixN, n],
    ]) {
      deviate(values, values, true);
      multiply(gradient, deviation, values, false);
      descend(matrix, orthogonalWeight);
    }
  }

  #address(matrix: number): number {
    return this.layout.matrices + matrix * this.#size * this.#size * FLOAT_BYTES;
  }
}
