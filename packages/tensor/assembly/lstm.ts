/** One LSTM step for one sequence. `gates` has four blocks of `width` floats: input, forget, candidate, output. */
import { accumulate, bytes, madd, put, sigmoidOf, sigmoidSlope, tanhOf, tanhSlope } from "./lanes";

export function lstmCell(h: usize, c: usize, gates: usize, input: usize, previous: usize, width: i32): void {
  const block = bytes(width);
  // Short loops, so that each keeps its constants in registers and many iterations overlap.
  activate(gates, input, 2 * block);
  for (let i = 2 * block, end = 3 * block; i < end; i += 16) {
    put(gates + i, tanhOf(f32x4.add(v128.load(gates + i), v128.load(input + i))), end - i);
  }
  activate(gates + 3 * block, input + 3 * block, block);
  for (let i: usize = 0; i < block; i += 16) {
    const kept = f32x4.mul(v128.load(gates + block + i), v128.load(previous + i));
    const cell = madd(v128.load(gates + i), v128.load(gates + 2 * block + i), kept);
    put(c + i, cell, block - i);
    put(h + i, f32x4.mul(v128.load(gates + 3 * block + i), tanhOf(cell)), block - i);
  }
}

function activate(gates: usize, input: usize, end: usize): void {
  for (let i: usize = 0; i < end; i += 16) {
    put(gates + i, sigmoidOf(f32x4.add(v128.load(gates + i), v128.load(input + i))), end - i);
  }
}

export function lstmCellBackward(
  gates: usize,
  dPrevious: usize,
  dh: usize,
  dc: usize,
  c: usize,
  previous: usize,
  width: i32,
): void {
  const block = bytes(width);
  for (let i: usize = 0; i < block; i += 16) {
    const room = block - i;
    const input = v128.load(gates + i);
    const forget = v128.load(gates + block + i);
    const candidate = v128.load(gates + 2 * block + i);
    const output = v128.load(gates + 3 * block + i);
    const squashed = tanhOf(v128.load(c + i));
    const dHidden = v128.load(dh + i);
    const dCell = madd(f32x4.mul(dHidden, output), tanhSlope(squashed), v128.load(dc + i));
    put(gates + i, f32x4.mul(f32x4.mul(dCell, candidate), sigmoidSlope(input)), room);
    put(gates + block + i, f32x4.mul(f32x4.mul(dCell, v128.load(previous + i)), sigmoidSlope(forget)), room);
    put(gates + 2 * block + i, f32x4.mul(f32x4.mul(dCell, input), tanhSlope(candidate)), room);
    put(gates + 3 * block + i, f32x4.mul(f32x4.mul(dHidden, squashed), sigmoidSlope(output)), room);
    accumulate(dPrevious + i, dCell, forget, room);
  }
}
