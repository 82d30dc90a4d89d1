import type { Matrix } from "@espalier/tensor";
import { Heap } from "@espalier/tensor/kernels";

/** Multiplies vectors by field matrices, with SIMD. Crossing an edge from field A to field B multiplies by M_A N_B. */
export class EdgeTransforms {
  readonly #heap = new Heap();
  readonly #size: number;
  readonly #matrices: number;
  readonly #vector: number;
  readonly #halfway: number;
  readonly #values: Float32Array;

  constructor({ cols: size, data }: Matrix) {
    this.#size = size;
    this.#matrices = this.#heap.allocate(data.length);
    this.#vector = this.#heap.allocate(size);
    this.#halfway = this.#heap.allocate(size);
    this.#heap.view(this.#matrices, data.length).set(data);
    this.#values = this.#heap.view(this.#vector, size);
  }

  /** Returns `vector · M_from · N_to`, in a buffer that the next call overwrites. */
  row(vector: Float32Array, from: number, to: number): Float32Array {
    const { zero, addWeightedRows } = this.#heap.kernels;
    const size = this.#size;
    this.#values.set(vector);
    zero(this.#halfway, size);
    addWeightedRows(this.#halfway, this.#address(2 * from), this.#vector, size, size);
    zero(this.#vector, size);
    addWeightedRows(this.#vector, this.#address(2 * to + 1), this.#halfway, size, size);
    return this.#values;
  }

  /** Returns `M_from · N_to · vector`, in a buffer that the next call overwrites. */
  column(vector: Float32Array, from: number, to: number): Float32Array {
    const { dots } = this.#heap.kernels;
    const size = this.#size;
    this.#values.set(vector);
    dots(this.#halfway, this.#address(2 * to + 1), this.#vector, size, size);
    dots(this.#vector, this.#address(2 * from), this.#halfway, size, size);
    return this.#values;
  }

  #address(matrix: number): number {
    return this.#matrices + matrix * this.#size ** 2 * Float32Array.BYTES_PER_ELEMENT;
  }
}
