import { InputError } from "@espalier/io";
import { type Address, instantiate, type Kernels } from "./kernels.ts";

const PAGE_BYTES = 1 << 16;
const MOST_PAGES = 1 << 16;
const LEAST_GROWTH = 16;
const MOST_SPARE_PAGES = 1 << 11;
const CACHE_LINE = 64;

/**
 * The bytes to allocate for `floats` floats, rounded up to whole cache lines so that threads never write to one line.
 */
export function footprint(floats: number): number {
  return Math.ceil((4 * floats) / CACHE_LINE) * CACHE_LINE;
}

/** A WebAssembly memory, with an allocator and the kernels. Nothing is freed until the heap is garbage-collected. */
export class Heap {
  readonly memory: WebAssembly.Memory;
  readonly kernels: Kernels;
  /** A view of the whole memory, like `integers`; index it by `address / 4`. An allocation may replace both views. */
  floats: Float32Array;
  integers: Int32Array;
  #next = 0;
  #end = 0;

  /** Give `shared` to make a memory that workers can use, and `memory` to join one. Each thread may allocate. */
  constructor({ shared = false, memory }: { readonly shared?: boolean; readonly memory?: WebAssembly.Memory } = {}) {
    this.memory = memory ?? new WebAssembly.Memory({ initial: 1, maximum: shared ? MOST_PAGES : undefined, shared });
    this.kernels = instantiate(this.memory);
    this.floats = new Float32Array(this.memory.buffer);
    this.integers = new Int32Array(this.memory.buffer);
  }

  /** Allocates `floats` floats, all zero. The address is never 0. */
  allocate(floats: number): Address {
    const bytes = footprint(floats);
    if (this.#next + bytes >= this.#end) this.#grow(bytes);
    this.#next += bytes;
    return this.#next - bytes;
  }

  /** Views `floats` floats at an address. The view is valid until the next allocation, or always in a shared memory. */
  view(address: Address, floats: number): Float32Array {
    return new Float32Array(this.memory.buffer, address, floats);
  }

  #grow(bytes: number): void {
    // Leave a spare cache line at the end, since kernels read a little past the end of an array.
    const needed = Math.max(LEAST_GROWTH, Math.ceil((bytes + CACHE_LINE) / PAGE_BYTES));
    const pages = needed + this.#sparePages(needed);
    try {
      // Growing is atomic, so the new pages belong to this thread alone.
      const start = this.memory.grow(pages) * PAGE_BYTES;
      if (start !== this.#end + CACHE_LINE) this.#next = start;
      this.#end = start + pages * PAGE_BYTES - CACHE_LINE;
    } catch (cause) {
      const remedy = "Use a smaller batch, narrower layers or fewer threads.";
      throw new InputError("this network and its batch do not fit in 4 GB of memory.", { remedy, cause });
    }
    this.floats = new Float32Array(this.memory.buffer);
    this.integers = new Int32Array(this.memory.buffer);
  }

  /**
   * Extra pages to grow by. V8 runs a full garbage collection whenever a large memory grows, and untouched pages cost
   * nothing. A shared memory gets none, since one thread's spare pages are of no use to the others.
   */
  #sparePages(needed: number): number {
    const { buffer } = this.memory;
    if (buffer[Symbol.toStringTag] !== "ArrayBuffer") return 0;
    const total = buffer.byteLength / PAGE_BYTES + needed;
    return Math.max(0, Math.min(total >> 1, MOST_SPARE_PAGES, MOST_PAGES - total));
  }
}
