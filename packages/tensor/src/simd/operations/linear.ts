import type { Node, Tape } from "../tape.ts";

export function linear(tape: Tape, x: Node, weight: Node, addend?: Node): Node {
  const { kernels, products } = tape;
  const y = tape.result(x.rows, weight.rows, [x, weight.deferred ? undefined : weight, addend]);
  if (addend) {
    const stride = addend.rows > 1 ? addend.offset(1) : 0;
    for (let row = 0; row < y.rows; row++) kernels.copy(y.row(row), addend.at + row * stride, y.cols);
    tape.flow(y, addend, (dAddend, dy) => {
      for (let row = 0; row < y.rows; row++) kernels.axpy(dAddend + row * stride, dy + y.offset(row), 1, y.cols);
    });
  }
  products.multiply(y.at, x.at, x.rows, tape.packed(weight, true), addend !== undefined);
  const terms = tape.termsOf(weight);
  if (terms) tape.onGradient(y, (dy) => terms.push({ a: dy, b: x.at, rows: x.rows }));
  tape.flow(y, x, (dx, dy) => products.multiply(dx, dy, x.rows, tape.packed(weight, false), true));
  return y;
}
