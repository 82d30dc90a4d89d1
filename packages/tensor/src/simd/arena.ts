import { footprint, type Heap } from "./heap.ts";
import type { Address } from "./kernels.ts";

const FIRST_CHUNK_BYTES = 1 << 20;
/** The most spare room in a new chunk, so that over-allocating never makes a large batch run out of memory. */
const MOST_SPARE_BYTES = 1 << 26;

/** A bump allocator for the temporary values of one step. Later steps reuse its chunks of memory. */
export class Arena {
  readonly #heap: Heap;
  readonly #chunks: { readonly start: Address; readonly bytes: number }[] = [];
  #chunk = 0;
  #used = 0;

  constructor(heap: Heap) {
    this.#heap = heap;
  }

  /** Allocates room for `floats` floats. The memory is not cleared. */
  allocate(floats: number): Address {
    const bytes = footprint(floats);
    for (; ; this.#chunk++, this.#used = 0) {
      const chunk = this.#chunks[this.#chunk] ?? this.#addChunk(bytes);
      if (this.#used + bytes > chunk.bytes) continue;
      this.#used += bytes;
      return chunk.start + this.#used - bytes;
    }
  }

  /** Runs `work`, then frees all that it allocated. */
  scope<Result>(work: () => Result): Result {
    const [chunk, used] = [this.#chunk, this.#used];
    try {
      return work();
    } finally {
      this.#chunk = chunk;
      this.#used = used;
    }
  }

  #addChunk(needed: number) {
    // Growing geometrically bounds the waste when every batch is a little larger than the last.
    const held = this.#chunks.reduce((sum, { bytes }) => sum + bytes, 0);
    const bytes = Math.max(needed, FIRST_CHUNK_BYTES, Math.min(footprint(held / 8), MOST_SPARE_BYTES));
    const chunk = { start: this.#heap.allocate(bytes / 4), bytes };
    this.#chunks.push(chunk);
    return chunk;
  }
}
