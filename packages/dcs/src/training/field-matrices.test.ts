import { Random } from "@espalier/tensor";
import { Heap } from "@espalier/tensor/kernels";
import { expect, it } from "vitest";
import { closeTo, inner, plus, product, rowsOf, rowTimes, transposed } from "../testing/matrices.ts";
import { FieldMatrices } from "./field-matrices.ts";
import { allocateParameters, initialise } from "./parameters.ts";
import { PAPER_SETTINGS } from "./settings.ts";

const SIZE = 10;

function setUp(count, changes = {}) {
  const settings = { ...PAPER_SETTINGS, dimension: SIZE, ...changes };
  const vocabulary = { words: Array(count).fill("w/NOUN"), fields: ["ARG", "SUBJ"] };
  const heap = new Heap({ shared: true });
  const layout = allocateParameters(heap, vocabulary, settings);
  initialise(heap, layout, vocabulary, settings, undefined);
  const matrices = new FieldMatrices(heap, layout, settings, count);
  matrices.measure();
  return {
    matrices,
    address: (row) => layout.query + 4 * SIZE * row,
    vectors: () => rowsOf(heap.view(layout.query, count * SIZE), SIZE, 0, count),
    matrix: (id) => rowsOf(heap.view(layout.matrices, 4 * SIZE * SIZE), SIZE, id * SIZE),
  };
}

// The counts reach the row-by-row path, the blocked one, and more than one block.
it.each(
  [2, 30, 500].flatMap((count) => [
    [count, "rows"],
    [count, "columns"],
  ]),
)("multiplies %i %s in groups as it would one by one", (count, as) => {
  const { matrices, address, vectors, matrix } = setUp(count);
  const random = new Random(1);
  const sequence = Int32Array.from({ length: 3 * count }, () => random.int(4));
  const expected = vectors().map((vector, row) => {
    const ids = [...sequence.slice(3 * row, 3 * row + 1 + (row % 3))];
    matrices.queueChain(address(row), 3 * row + (as === "rows" ? 0 : ids.length - 1), ids.length);
    const chain = as === "rows" ? ids.map(matrix) : ids.toReversed().map((id) => transposed(matrix(id)));
    return rowTimes(vector, ...chain).map((value) => ids.reduce((rest, id) => rest / matrices.norms[id], value));
  });
  matrices.multiply(sequence, as);
  expect(vectors().flat()).toEqual(closeTo(expect, expected.flat()));
});

it.each([2, 200])("applies %i rank-one updates together", (count) => {
  const { matrices, address, vectors, matrix } = setUp(count + 1);
  const rows = vectors();
  let expected = matrix(1);
  for (let at = 0; at < count; at++) {
    matrices.queueUpdate(1, address(at), address(at + 1), 0.5);
    expected = expected.map((row, index) => plus(row, rows[at + 1], 0.5 * rows[at][index]));
  }
  matrices.applyUpdates();
  expect(matrix(1).flat()).toEqual(closeTo(expect, expected.flat()));
});

it.each([
  ["N the inverse of M", { inverseWeight: 1, orthogonalWeight: 0 }, (m, n) => product(n, m)],
  ["M orthogonal", { inverseWeight: 0, orthogonalWeight: 1 }, (m) => product(m, transposed(m))],
  ["N orthogonal", { inverseWeight: 0, orthogonalWeight: 1 }, (_, n) => product(n, transposed(n))],
])("regularises towards %s", (_, weights, combine) => {
  const { matrices, matrix } = setUp(1, weights);
  // The share of a matrix's squared norm that is not a multiple of the identity.
  const deviation = () => {
    const x = combine(matrix(0), matrix(1));
    return 1 - x.reduce((trace, row, at) => trace + row[at], 0) ** 2 / SIZE / inner(x.flat(), x.flat());
  };
  expect(deviation()).toBeGreaterThan(0.3);
  for (let step = 0; step < 500; step++) {
    matrices.regularise(0, 0.05);
    matrices.measure();
  }
  expect(deviation()).toBeLessThan(0.01);
});
