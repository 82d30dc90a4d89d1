import { type Elementwise, LOG_FLOOR, ROOT_FLOOR } from "../../operations.ts";
import type { Node, Tape } from "../tape.ts";

/**
 * Plans an elementwise operation that broadcasts `b` over `a`. `each` visits runs of `length` values of `a`, with the
 * byte offsets into both. A run pairs with a run of `b` or, if `single`, with one number of `b`.
 */
function broadcast(a: Node, b: Node) {
  const whole = b.size === 1 || b.size === a.size;
  const [runs, length] = whole ? [1, a.size] : [a.rows, a.cols];
  const stride = b.rows > 1 ? b.offset(1) : 0;
  const each = (visit: (inA: number, inB: number) => void) => {
    for (let run = 0; run < runs; run++) visit(a.offset(run), run * stride);
  };
  return { each, length, single: b.cols === 1 && b.size !== a.size };
}

export function add(tape: Tape, a: Node, b: Node): Node {
  const { kernels, heap } = tape;
  const y = tape.result(a.rows, a.cols, [a, b]);
  const { each, length, single } = broadcast(a, b);
  if (single) each((i, j) => kernels.scale(y.at + i, a.at + i, 1, heap.floats[(b.at + j) / 4], length));
  else each((i, j) => kernels.add(y.at + i, a.at + i, b.at + j, length));
  tape.flow(y, a, (da, dy) => kernels.axpy(da, dy, 1, y.size));
  tape.flow(y, b, (db, dy) => {
    each((i, j) => {
      if (single) heap.floats[(db + j) / 4] += kernels.sum(dy + i, length);
      else kernels.axpy(db + j, dy + i, 1, length);
    });
  });
  return y;
}

export function mul(tape: Tape, a: Node, b: Node): Node {
  const { kernels, heap } = tape;
  const y = tape.result(a.rows, a.cols, [a, b]);
  const { each, length, single } = broadcast(a, b);
  if (single) each((i, j) => kernels.scale(y.at + i, a.at + i, heap.floats[(b.at + j) / 4], 0, length));
  else each((i, j) => kernels.mul(y.at + i, a.at + i, b.at + j, length));
  tape.flow(y, a, (da, dy) => {
    if (single) each((i, j) => kernels.axpy(da + i, dy + i, heap.floats[(b.at + j) / 4], length));
    else each((i, j) => kernels.addProduct(da + i, dy + i, b.at + j, length));
  });
  tape.flow(y, b, (db, dy) => {
    each((i, j) => {
      if (single) heap.floats[(db + j) / 4] += kernels.dot(dy + i, a.at + i, length);
      else kernels.addProduct(db + j, dy + i, a.at + i, length);
    });
  });
  return y;
}

export function scale(tape: Tape, x: Node, factor: number, offset: number): Node {
  const y = tape.result(x.rows, x.cols, [x]);
  tape.kernels.scale(y.at, x.at, factor, offset, y.size);
  tape.flow(y, x, (dx, dy) => tape.kernels.axpy(dx, dy, factor, y.size));
  return y;
}

export function dropout(tape: Tape, x: Node, rate: number, seed: number): Node {
  const y = tape.result(x.rows, x.cols, [x], tape.zeros(x.size));
  tape.kernels.addDropped(y.at, x.at, rate, seed, y.size);
  tape.flow(y, x, (dx, dy) => tape.kernels.addDropped(dx, dy, rate, seed, y.size));
  return y;
}

/** Functions that are only used on few values, and so need no kernel. */
const SCALAR_FUNCTIONS = {
  abs: { value: Math.abs, slope: Math.sign },
  log: { value: (x: number) => Math.log(x + LOG_FLOOR), slope: (x: number) => 1 / (x + LOG_FLOOR) },
  reciprocal: { value: (x: number) => x && 1 / x, slope: (x: number) => x && -1 / (x * x) },
  inverseRoot: {
    value: (x: number) => (x + ROOT_FLOOR) ** -0.5,
    slope: (x: number) => -0.5 * (x + ROOT_FLOOR) ** -1.5,
  },
};

export function map(tape: Tape, x: Node, name: Elementwise): Node {
  const y = tape.result(x.rows, x.cols, [x]);
  if (name === "tanh" || name === "sigmoid" || name === "relu" || name === "gelu") {
    tape.kernels[name](y.at, x.at, y.size);
    const source = name === "gelu" ? x : y;
    tape.flow(y, x, (dx, dy) => tape.kernels[`${name}Backward`](dx, dy, source.at, y.size));
    return y;
  }
  const { value, slope } = SCALAR_FUNCTIONS[name];
  const view = (at: number) => tape.heap.view(at, y.size);
  view(y.at).set(view(x.at).map(value));
  tape.flow(y, x, (dx, dy) => {
    const [inputs, from, to] = [x.at, dy, dx].map(view);
    for (let i = 0; i < to.length; i++) to[i] += from[i] * slope(inputs[i]);
  });
  return y;
}
