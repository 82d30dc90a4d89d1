/** Operations that move values: in and out of the heap, and between rows and columns. */

import type { Matrix } from "../../matrix.ts";
import type { Indices } from "../../operations.ts";
import type { Node, Tape } from "../tape.ts";

export function constant(tape: Tape, { rows, cols, data }: Matrix): Node {
  const y = tape.result(rows, cols, []);
  tape.heap.floats.set(data, y.at / 4);
  return y;
}

export function read(tape: Tape, x: Node): Matrix {
  const { rows, cols, at, size } = tape.own(x);
  return { rows, cols, data: tape.heap.floats.slice(at / 4, at / 4 + size) };
}

export function reshape(tape: Tape, x: Node, rows: number, cols: number): Node {
  const y = tape.result(rows, cols, [x], x.at);
  y.base = x.base;
  return y;
}

export function gather(tape: Tape, sources: readonly Node[], rows: Indices): Node {
  const { kernels } = tape;
  const { cols } = sources[0];
  const y = tape.result(rows.length, cols, sources);
  const stride = sources.length > 1 ? 1 : 0;
  if (cols === 1 && stride === 0) gatherNumbers(tape.heap.floats, y.at / 4, sources[0].at / 4, rows);
  else {
    for (let i = 0; i < rows.length; i++) {
      if (rows[i] < 0) kernels.zero(y.row(i), cols);
      else kernels.copy(y.row(i), sources[i * stride].row(rows[i]), cols);
    }
  }
  if (!y.needsGradient) return y;
  // Copy the arguments for the backward step, since decoders go on to change the lists that they pass in.
  const [keptSources, keptRows] = [[...sources], new Int32Array(rows)];
  tape.onGradient(y, (dy) => {
    for (let i = 0; i < keptRows.length; i++) {
      const source = keptSources[i * stride];
      if (keptRows[i] < 0 || !source.needsGradient) continue;
      kernels.axpy(tape.rowGradient(source, keptRows[i]), dy + y.offset(i), 1, cols);
    }
  });
  return y;
}

/** `gather` for a tensor of one column, where calling a kernel for each row would cost far more than the copy. */
function gatherNumbers(floats: Float32Array, to: number, from: number, rows: Indices): void {
  for (let i = 0; i < rows.length; i++) floats[to + i] = rows[i] < 0 ? 0 : floats[from + rows[i]];
}

export function pool(
  tape: Tape,
  x: Node,
  groups: readonly Indices[],
  weight: (group: number, member: number) => number,
): Node {
  const { kernels } = tape;
  const y = tape.result(groups.length, x.cols, [x]);
  kernels.zero(y.at, y.size);
  const picks = tape.arena.allocate(2 * groups.reduce((most, { length }) => Math.max(most, length), 0));
  const { floats, integers } = tape.heap;
  groups.forEach((rows, group) => {
    for (let i = 0, at = picks / 4; i < rows.length; i++) {
      integers[at++] = rows[i];
      floats[at++] = weight(group, i);
    }
    kernels.addPickedRows(y.row(group), x.at, picks, rows.length, x.cols);
  });
  tape.onGradient(y, (dy) => {
    groups.forEach((rows, group) => {
      const from = dy + y.offset(group);
      for (let i = 0; i < rows.length; i++) kernels.axpy(tape.rowGradient(x, rows[i]), from, weight(group, i), x.cols);
    });
  });
  return y;
}

export function concat(tape: Tape, parts: readonly Node[]): Node {
  const { kernels } = tape;
  const cols = parts.reduce((sum, part) => sum + part.cols, 0);
  const y = tape.result(parts[0].rows, cols, parts);
  let filled = 0;
  for (const x of parts) {
    const start = 4 * filled;
    for (let row = 0; row < y.rows; row++) kernels.copy(y.row(row) + start, x.row(row), x.cols);
    tape.flow(y, x, (dx, dy) => {
      for (let row = 0; row < y.rows; row++) kernels.axpy(dx + x.offset(row), dy + y.offset(row) + start, 1, x.cols);
    });
    filled += x.cols;
  }
  return y;
}

export function slice(tape: Tape, x: Node, start: number, cols: number): Node {
  const { kernels } = tape;
  const y = tape.result(x.rows, cols, [x]);
  for (let row = 0; row < y.rows; row++) kernels.copy(y.row(row), x.row(row) + 4 * start, cols);
  tape.flow(y, x, (dx, dy) => {
    for (let row = 0; row < y.rows; row++) kernels.axpy(dx + x.offset(row) + 4 * start, dy + y.offset(row), 1, cols);
  });
  return y;
}
