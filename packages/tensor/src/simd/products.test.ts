import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { gaussian, Random } from "../index.ts";
import { Heap, Products, packedSize } from "./index.ts";

const size = fc.oneof({ arbitrary: fc.integer({ min: 1, max: 35 }), weight: 4 }, fc.integer({ min: 250, max: 270 }));
const GUARD = 12345;

function plainDot(a, inA, b, inB, length) {
  let sum = 0;
  for (let k = 0; k < length; k++) sum += a[inA + k] * b[inB + k];
  return sum;
}

describe.each([
  ["float32", 1e-6],
  ["int16", 1e-4],
])("products in %s", (precision, tolerance) => {
  const heap = new Heap();
  const products = new Products(heap, precision);
  const place = (values) => {
    const at = heap.allocate(values.length + 1);
    heap
      .view(at, values.length + 1)
      .fill(GUARD)
      .set(values);
    return at;
  };
  const transpose = (data, rows, cols) => data.map((_, i) => data[(i % rows) * cols + Math.floor(i / rows)]);

  /** Checks each way to get a · b against plain loops. The error is bounded by the lengths of the row and column. */
  function check(a, b, rows, depth, cols) {
    const packed = { at: heap.allocate(packedSize(depth, cols)), depth, cols };
    const outputs = [0, 1, 2].map(() => place(new Float32Array(rows * cols)));
    const columns = transpose(b, depth, cols);
    for (const [i, source] of [b, columns].entries()) {
      products.pack(packed, place(source), i === 1);
      products.multiply(outputs[i], place(a), rows, packed, i === 1);
    }
    const [left, right, cut] = [place(transpose(a, rows, depth)), place(b), depth >> 1];
    products.addOuter(outputs[2], rows, cols, [
      { a: left, b: right, rows: cut },
      { a: left + 4 * cut * rows, b: right + 4 * cut * cols, rows: depth - cut },
    ]);
    const lengths = (lines, count) =>
      Array.from({ length: count }, (_, line) => Math.hypot(...lines.subarray(line * depth, (line + 1) * depth)));
    const [rowLengths, colLengths] = [lengths(a, rows), lengths(columns, cols)];
    let worst = 0;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const expected = plainDot(a, row * depth, columns, col * depth, depth);
        const scale = rowLengths[row] * colLengths[col] || 1;
        for (const at of outputs)
          worst = Math.max(worst, Math.abs(heap.floats[at / 4 + row * cols + col] - expected) / scale);
      }
    }
    expect(outputs.map((at) => heap.floats[at / 4 + rows * cols])).toEqual([GUARD, GUARD, GUARD]);
    return worst;
  }

  it("equal plain loops at any shape, with rows of very different sizes", () => {
    const property = fc.property(size, size, size, (rows, depth, cols) => {
      const random = new Random(rows, depth, cols);
      const a = gaussian(rows, depth, 1, random).data.map((x, i) => x * [1, 1e-8, 1e6, 0][Math.floor(i / depth) % 4]);
      expect(check(a, gaussian(depth, cols, 1, random).data, rows, depth, cols)).toBeLessThan(tolerance);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("do not overflow on parallel lines, or on one large value", () => {
    const even = new Float32Array(256).fill(-3);
    const peaked = even.map((_, i) => (i === 7 ? -1e9 : 0));
    for (const line of [even, peaked]) expect(check(line, line, 1, 256, 1)).toBeLessThan(5 * tolerance);
  });

  it("pass a NaN on", () => {
    expect(check(Float32Array.of(1, Number.NaN), Float32Array.of(1, 1), 1, 2, 1)).toBeNaN();
  });
});
