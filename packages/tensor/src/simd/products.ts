/** Matrix products, cut into blocks that fit the caches. assembly/pack.ts describes the panels. */
import type { Heap } from "./heap.ts";
import type { Address, Kernels } from "./kernels.ts";

const LEFT_WIDTH = 4;
const RIGHT_WIDTH = 8;
const BLOCK_ROWS = 128;
const BLOCK_DEPTH = 256;
/** The floats of the right operand that stay in the second-level cache while the left one passes by. */
const BLOCK_FLOATS = 1 << 16;
const BLOCK_COLS = BLOCK_FLOATS / BLOCK_DEPTH;

/** A right operand in panels, ready for any number of products. */
export interface Packed {
  readonly at: Address;
  readonly depth: number;
  readonly cols: number;
}

/** Two matrices with the same number of rows, which contribute `aᵀ · b` to a sum. */
export interface OuterTerm {
  readonly a: Address;
  readonly b: Address;
  readonly rows: number;
}

/** The floats that `pack` needs. */
export function packedSize(depth: number, cols: number): number {
  return depth * Math.ceil(cols / RIGHT_WIDTH) * RIGHT_WIDTH;
}

/** One thread's products on a heap. */
export class Products {
  readonly #kernels: Kernels;
  readonly #left: Address;
  readonly #right: Address;

  constructor(heap: Heap) {
    this.#kernels = heap.kernels;
    this.#left = heap.allocate(BLOCK_ROWS * BLOCK_DEPTH);
    this.#right = heap.allocate(BLOCK_FLOATS);
  }

  /** Packs the `depth × cols` matrix at `source`, or the transpose of the `cols × depth` one. */
  pack({ at, depth, cols }: Packed, source: Address, transposed: boolean): void {
    if (transposed) this.#kernels.packRows(at, RIGHT_WIDTH, depth, source, depth, cols, depth);
    else this.#kernels.packColumns(at, RIGHT_WIDTH, depth, source, cols, cols, depth);
  }

  /** `c = a · b`, added to what `c` holds if `keep`. */
  multiply(c: Address, a: Address, rows: number, b: Packed, keep: boolean): void {
    const kernels = this.#kernels;
    if (b.depth === 0 && !keep) kernels.zero(c, rows * b.cols);
    const blockDepth = evenBlock(b.depth);
    for (let step = 0; step < b.depth; step += blockDepth) {
      const depth = Math.min(blockDepth, b.depth - step);
      for (let row = 0; row < rows; row += BLOCK_ROWS) {
        const height = Math.min(BLOCK_ROWS, rows - row);
        kernels.packRows(this.#left, LEFT_WIDTH, depth, a + 4 * (row * b.depth + step), b.depth, height, depth);
        for (let col = 0; col < b.cols; col += BLOCK_COLS) {
          const panels = b.at + 4 * (col * b.depth + step * RIGHT_WIDTH);
          const width = Math.min(BLOCK_COLS, b.cols - col);
          const corner = c + 4 * (row * b.cols + col);
          kernels.multiply(corner, b.cols, this.#left, panels, b.depth, height, width, depth, keep || step > 0);
        }
      }
    }
  }

  /** Adds all the terms to the `rows × cols` matrix `c`, as one product however short each term is. */
  addOuter(c: Address, rows: number, cols: number, terms: readonly OuterTerm[]): void {
    const kernels = this.#kernels;
    for (const { pieces, depth } of depthBlocks(terms, rows, cols)) {
      for (let col = 0; col < cols; col += BLOCK_COLS) {
        const width = Math.min(BLOCK_COLS, cols - col);
        for (const { b, step, rows: steps } of pieces) {
          kernels.packColumns(
            this.#right + 4 * step * RIGHT_WIDTH,
            RIGHT_WIDTH,
            depth,
            b + 4 * col,
            cols,
            width,
            steps,
          );
        }
        for (let row = 0; row < rows; row += BLOCK_ROWS) {
          const height = Math.min(BLOCK_ROWS, rows - row);
          for (const { a, step, rows: steps } of pieces) {
            kernels.packColumns(
              this.#left + 4 * step * LEFT_WIDTH,
              LEFT_WIDTH,
              depth,
              a + 4 * row,
              rows,
              height,
              steps,
            );
          }
          kernels.multiply(
            c + 4 * (row * cols + col),
            cols,
            this.#left,
            this.#right,
            depth,
            height,
            width,
            depth,
            true,
          );
        }
      }
    }
  }
}

/** The depth of equal blocks, so that the last is not a sliver. */
function evenBlock(depth: number): number {
  return Math.ceil(depth / Math.ceil(depth / BLOCK_DEPTH));
}

/** Cuts and joins terms into blocks of equal depth. A piece's `step` is its place in its block. */
function depthBlocks(terms: readonly OuterTerm[], aCols: number, bCols: number) {
  const blockDepth = evenBlock(terms.reduce((sum, { rows }) => sum + rows, 0));
  const blocks: { pieces: (OuterTerm & { readonly step: number })[]; depth: number }[] = [];
  for (const { a, b, rows } of terms) {
    for (let row = 0; row < rows; ) {
      if ((blocks.at(-1)?.depth ?? blockDepth) === blockDepth) blocks.push({ pieces: [], depth: 0 });
      const block = blocks[blocks.length - 1];
      const taken = Math.min(rows - row, blockDepth - block.depth);
      block.pieces.push({ a: a + 4 * row * aCols, b: b + 4 * row * bCols, rows: taken, step: block.depth });
      block.depth += taken;
      row += taken;
    }
  }
  return blocks;
}
