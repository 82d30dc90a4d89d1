/**
 * Attention over spans of varying length. The backward steps of `scores` and `weightedSum` use each other's kernels.
 */
import type { Indices, Relations, Spans } from "../../operations.ts";
import type { Node, Tape } from "../tape.ts";

/** Calls `visit` with each query's number, the byte offset of its span in `rows`, and the span's length. */
function eachSpan({ starts, lengths }: Spans, rows: Node, visit: (query: number, at: number, length: number) => void) {
  for (let query = 0; query < starts.length; query++) visit(query, rows.offset(starts[query]), lengths[query]);
}

export function scores(tape: Tape, queries: Node, keys: Node, spans: Spans, width: number): Node {
  const { kernels } = tape;
  const { cols } = keys;
  const y = tape.result(queries.rows, width, [queries, keys]);
  tape.heap.floats.fill(-Infinity, y.at / 4, y.at / 4 + y.size);
  eachSpan(spans, keys, (i, at, length) => kernels.dots(y.row(i), keys.at + at, queries.row(i), length, cols));
  tape.flow(y, queries, (dQueries, dy) => {
    eachSpan(spans, keys, (i, at, length) => {
      kernels.addWeightedRows(dQueries + queries.offset(i), keys.at + at, dy + y.offset(i), length, cols);
    });
  });
  tape.flow(y, keys, (dKeys, dy) => {
    eachSpan(spans, keys, (i, at, length) =>
      kernels.addOuter(dKeys + at, dy + y.offset(i), queries.row(i), length, cols),
    );
  });
  return y;
}

export function weightedSum(tape: Tape, weights: Node, values: Node, spans: Spans): Node {
  const { kernels } = tape;
  const { cols } = values;
  const y = tape.result(weights.rows, cols, [weights, values], tape.zeros(weights.rows * cols));
  eachSpan(spans, values, (i, at, length) =>
    kernels.addWeightedRows(y.row(i), values.at + at, weights.row(i), length, cols),
  );
  tape.flow(y, weights, (dWeights, dy) => {
    const products = tape.arena.allocate(weights.cols);
    eachSpan(spans, values, (i, at, length) => {
      kernels.dots(products, values.at + at, dy + y.offset(i), length, cols);
      kernels.axpy(dWeights + weights.offset(i), products, 1, length);
    });
  });
  tape.flow(y, values, (dValues, dy) => {
    eachSpan(spans, values, (i, at, length) =>
      kernels.addOuter(dValues + at, weights.row(i), dy + y.offset(i), length, cols),
    );
  });
  return y;
}

export function selfAttention(tape: Tape, x: Node, lengths: Indices, heads: number, relations?: Relations<Node>): Node {
  const { kernels, arena } = tape;
  const biases = relations?.biases;
  const y = tape.result(x.rows, x.cols / 3, [x, biases]);
  const width = y.cols / heads;
  for (let sequence = 0, first = 0; sequence < lengths.length; first += lengths[sequence++]) {
    const tokens = lengths[sequence];
    const square = (Math.max(tokens, width) + 8) ** 2;
    const scratch = () => [arena.allocate(square), arena.allocate(square), arena.allocate(square)];
    const kinds = relations ? arena.allocate(Math.ceil(tokens ** 2 / 4)) : 0;
    if (relations) new Uint8Array(tape.heap.memory.buffer, kinds).set(relations.kinds[sequence]);
    for (let head = 0; head < heads; head++) {
      const [inX, inY] = [x.offset(first) + 4 * head * width, y.offset(first) + 4 * head * width];
      // The weights grow with the square of the length, and are kept only for a backward step.
      const kept = y.needsGradient ? arena.allocate(tokens * tokens) : 0;
      arena.scope(() => {
        const [weights, left, right] = scratch();
        const bias = biases?.row(head) ?? 0;
        kernels.attend(y.at + inY, kept || weights, left, right, x.at + inX, tokens, width, y.cols, kinds, bias);
      });
      tape.onGradient(y, (dy) => {
        const dx = tape.gradient(x) + inX;
        const dBias = biases?.needsGradient ? tape.rowGradient(biases, head) : 0;
        arena.scope(() => {
          const [scores, left, right] = scratch();
          kernels.attendBackward(
            dx,
            dy + inY,
            kept,
            scores,
            left,
            right,
            x.at + inX,
            tokens,
            width,
            y.cols,
            kinds,
            dBias,
          );
        });
      });
    }
  }
  return y;
}
