/** Matrix products, cut into blocks that fit the caches. assembly/pack.ts describes the panels. */
import type { Heap } from "./heap.ts";
import type { Address, Kernels } from "./kernels.ts";

const LEFT_WIDTH = 4;
const RIGHT_WIDTH = 8;
const BLOCK_ROWS = 128;
const BLOCK_DEPTH = 256;
/** The columns in a block of the right operand: few enough to stay in the L2 cache while it is multiplied. */
const BLOCK_COLS = 256;
const STRIP_LINES = 64;

/** The right operand of a matrix product, packed into panels once and usable in any number of products. */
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

/**
 * The number format of matrix products. "int16" rounds each row and column of the operands to 16 bits at its own scale,
 * and sums exactly. That is about as accurate as the TF32 of GPUs, and x64 multiplies twice as many such numbers at
 * once.
 */
export type Precision = "float32" | "int16";

/** The number of floats that `pack` needs for a `depth × cols` matrix, at either precision. */
export function packedSize(depth: number, cols: number): number {
  return (depth + 1) * wholePanels(cols);
}

function wholePanels(cols: number): number {
  return Math.ceil(cols / RIGHT_WIDTH) * RIGHT_WIDTH;
}

/** Computes matrix products in a heap. Each thread needs its own instance, which holds scratch space. */
export class Products {
  readonly #kernels: Kernels;
  readonly #multiply: Kernels["multiply"];
  readonly #left: Address;
  readonly #right: Address;
  /** Scratch space for float panels before they are rounded to 16 bits; 0 at the precision "float32". */
  readonly #staging: Address;

  constructor(heap: Heap, precision: Precision = "float32") {
    this.#kernels = heap.kernels;
    this.#multiply = precision === "int16" ? heap.kernels.multiplyRounded : heap.kernels.multiply;
    this.#left = heap.allocate(BLOCK_ROWS * BLOCK_DEPTH);
    this.#right = heap.allocate(BLOCK_COLS * BLOCK_DEPTH);
    this.#staging = precision === "int16" ? heap.allocate(STRIP_LINES * BLOCK_DEPTH) : 0;
  }

  /** Packs the matrix at `source` into `b`. The source is `depth × cols`, or `cols × depth` if `transposed`. */
  pack(b: Packed, source: Address, transposed: boolean): void {
    const blockDepth = evenBlock(b.depth);
    for (let step = 0, block = b.at; step < b.depth; step += blockDepth) {
      const depth = Math.min(blockDepth, b.depth - step);
      if (transposed) this.#packRows(block, RIGHT_WIDTH, source + 4 * step, b.depth, b.cols, depth);
      else
        this.#packColumns(
          block,
          RIGHT_WIDTH,
          [{ at: source + 4 * step * b.cols, rows: depth }],
          b.cols,
          0,
          b.cols,
          depth,
        );
      block += wholePanels(b.cols) * this.#lineBytes(depth);
    }
  }

  /** `c = a · b`, added to what `c` holds if `keep`. */
  multiply(c: Address, a: Address, rows: number, b: Packed, keep: boolean): void {
    if (b.depth === 0 && !keep) this.#kernels.zero(c, rows * b.cols);
    const blockDepth = evenBlock(b.depth);
    for (let step = 0, block = b.at; step < b.depth; step += blockDepth) {
      const depth = Math.min(blockDepth, b.depth - step);
      const line = this.#lineBytes(depth);
      for (let row = 0; row < rows; row += BLOCK_ROWS) {
        const height = Math.min(BLOCK_ROWS, rows - row);
        this.#packRows(this.#left, LEFT_WIDTH, a + 4 * (row * b.depth + step), b.depth, height, depth);
        for (let col = 0; col < b.cols; col += BLOCK_COLS) {
          const width = Math.min(BLOCK_COLS, b.cols - col);
          const corner = c + 4 * (row * b.cols + col);
          this.#multiply(corner, b.cols, this.#left, block + col * line, height, width, depth, keep || step > 0);
        }
      }
      block += wholePanels(b.cols) * line;
    }
  }

  /**
   * Adds each term's `aᵀ · b` to the `rows × cols` matrix `c`. The terms are stacked into one product, so short ones
   * cost no more per row.
   */
  addOuter(c: Address, rows: number, cols: number, terms: readonly OuterTerm[]): void {
    for (const { a, b, depth } of depthBlocks(terms, rows, cols)) {
      for (let col = 0; col < cols; col += BLOCK_COLS) {
        const width = Math.min(BLOCK_COLS, cols - col);
        this.#packColumns(this.#right, RIGHT_WIDTH, b, cols, col, width, depth);
        for (let row = 0; row < rows; row += BLOCK_ROWS) {
          const height = Math.min(BLOCK_ROWS, rows - row);
          this.#packColumns(this.#left, LEFT_WIDTH, a, rows, row, height, depth);
          this.#multiply(c + 4 * (row * cols + col), cols, this.#left, this.#right, height, width, depth, true);
        }
      }
    }
  }

  #lineBytes(depth: number): number {
    return 4 * (this.#staging ? Math.ceil(depth / 2) + 1 : depth);
  }

  #packRows(panels: Address, width: number, source: Address, stride: number, lines: number, depth: number): void {
    this.#inStrips(panels, width, lines, depth, (to, line, count) => {
      this.#kernels.packRows(to, width, depth, source + 4 * line * stride, stride, count, depth);
    });
  }

  /** Packs `lines` columns, from column `first`, of the matrix that the pieces make when stacked. */
  #packColumns(
    panels: Address,
    width: number,
    pieces: readonly Piece[],
    stride: number,
    first: number,
    lines: number,
    depth: number,
  ): void {
    this.#inStrips(panels, width, lines, depth, (to, line, count) => {
      let step = 0;
      for (const { at, rows } of pieces) {
        this.#kernels.packColumns(to + 4 * step * width, width, depth, at + 4 * (first + line), stride, count, rows);
        step += rows;
      }
    });
  }

  /** Calls `pack` to fill the panels. At "int16", packs and rounds a strip of lines at a time, to stay in the cache. */
  #inStrips(
    panels: Address,
    width: number,
    lines: number,
    depth: number,
    pack: (to: Address, line: number, count: number) => void,
  ): void {
    if (!this.#staging) {
      pack(panels, 0, lines);
      return;
    }
    for (let line = 0; line < lines; line += STRIP_LINES) {
      const count = Math.min(STRIP_LINES, lines - line);
      pack(this.#staging, line, count);
      this.#kernels.roundPanels(panels + line * this.#lineBytes(depth), this.#staging, width, count, depth);
    }
  }
}

/** The block depth that divides `depth` most evenly, up to `BLOCK_DEPTH`, so that the last block is not tiny. */
function evenBlock(depth: number): number {
  return Math.ceil(depth / Math.ceil(depth / BLOCK_DEPTH));
}

/** Consecutive rows of a matrix. */
interface Piece {
  readonly at: Address;
  readonly rows: number;
}

/** Regroups the terms' rows into blocks of equal depth, splitting long terms and joining short ones. */
function depthBlocks(terms: readonly OuterTerm[], aCols: number, bCols: number) {
  const blockDepth = evenBlock(terms.reduce((sum, { rows }) => sum + rows, 0));
  const blocks: { a: Piece[]; b: Piece[]; depth: number }[] = [];
  for (const term of terms) {
    for (let row = 0; row < term.rows; ) {
      if ((blocks.at(-1)?.depth ?? blockDepth) === blockDepth) blocks.push({ a: [], b: [], depth: 0 });
      const block = blocks[blocks.length - 1];
      const rows = Math.min(term.rows - row, blockDepth - block.depth);
      block.a.push({ at: term.a + 4 * row * aCols, rows });
      block.b.push({ at: term.b + 4 * row * bCols, rows });
      block.depth += rows;
      row += rows;
    }
  }
  return blocks;
}
