/**
 * The inner loops of a matrix product, over panels of `f32` or of `i16` (see pack.ts). Each tile of the result is
 * accumulated in eight SIMD vectors. Fewer would stall the multipliers, and more would spill, since V8 loads all
 * operands of a step first and has 15 registers. The tiles are unrolled by hand, because only local variables live in
 * registers.
 */
import { bytes, madd, put, splat } from "./lanes";

function step<T>(a: v128, b: v128, sums: v128): v128 {
  return isFloat<T>() ? madd(a, b, sums) : i32x4.add(i32x4.dot_i16x8_s(a, b), sums);
}

/** Converts integer sums to floats; float sums pass through. `a` and `b` point to the panels' scale factors. */
function toFloats<T>(sums: v128, a: usize, b: usize): v128 {
  return isFloat<T>() ? sums : f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(sums), v128.load32_splat(a)), v128.load(b));
}

/** Writes up to 8 columns of one row. */
function finish<T>(c: usize, low: v128, high: v128, a: usize, b: usize, room: usize, keep: bool): void {
  write(c, toFloats<T>(low, a, b), room, keep);
  if (room > 16) write(c + 16, toFloats<T>(high, a, b + 16), room - 16, keep);
}

function write(c: usize, value: v128, room: usize, keep: bool): void {
  put(c, keep ? f32x4.add(value, v128.load(c)) : value, room);
}

function tile4x8<T>(c: usize, stride: usize, a: usize, b: usize, steps: i32, rows: i32, room: usize, keep: bool): void {
  let s0 = splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  let s6 = s0;
  let s7 = s0;
  const end = a + bytes(4 * steps);
  do {
    const low = v128.load(b);
    const high = v128.load(b, 16);
    const a0 = v128.load32_splat(a);
    const a1 = v128.load32_splat(a, 4);
    const a2 = v128.load32_splat(a, 8);
    const a3 = v128.load32_splat(a, 12);
    s0 = step<T>(a0, low, s0);
    s1 = step<T>(a0, high, s1);
    s2 = step<T>(a1, low, s2);
    s3 = step<T>(a1, high, s3);
    s4 = step<T>(a2, low, s4);
    s5 = step<T>(a2, high, s5);
    s6 = step<T>(a3, low, s6);
    s7 = step<T>(a3, high, s7);
    a += 16;
    b += 32;
  } while (a < end);
  finish<T>(c, s0, s1, a, b, room, keep);
  if (rows > 1) finish<T>(c + stride, s2, s3, a + 4, b, room, keep);
  if (rows > 2) finish<T>(c + 2 * stride, s4, s5, a + 8, b, room, keep);
  if (rows > 3) finish<T>(c + 3 * stride, s6, s7, a + 12, b, room, keep);
}

function tile2x16<T>(c: usize, stride: usize, a: usize, b: usize, panel: usize, steps: i32, keep: bool): void {
  let s0 = splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  let s6 = s0;
  let s7 = s0;
  const end = a + bytes(4 * steps);
  do {
    const a0 = v128.load32_splat(a);
    const a1 = v128.load32_splat(a, 4);
    const b0 = v128.load(b);
    const b1 = v128.load(b, 16);
    const b2 = v128.load(b + panel);
    const b3 = v128.load(b + panel, 16);
    s0 = step<T>(a0, b0, s0);
    s1 = step<T>(a0, b1, s1);
    s2 = step<T>(a0, b2, s2);
    s3 = step<T>(a0, b3, s3);
    s4 = step<T>(a1, b0, s4);
    s5 = step<T>(a1, b1, s5);
    s6 = step<T>(a1, b2, s6);
    s7 = step<T>(a1, b3, s7);
    a += 16;
    b += 32;
  } while (a < end);
  finish<T>(c, s0, s1, a, b, 32, keep);
  finish<T>(c + 32, s2, s3, a, b + panel, 32, keep);
  finish<T>(c + stride, s4, s5, a + 4, b, 32, keep);
  finish<T>(c + stride + 32, s6, s7, a + 4, b + panel, 32, keep);
}

/** Computes a 1×16 tile of the product. With one row, loads limit the speed, so four accumulators are enough. */
function tile1x16<T>(c: usize, a: usize, b: usize, panel: usize, steps: i32, keep: bool): void {
  let s0 = splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  const end = a + bytes(4 * steps);
  do {
    const a0 = v128.load32_splat(a);
    s0 = step<T>(a0, v128.load(b), s0);
    s1 = step<T>(a0, v128.load(b, 16), s1);
    s2 = step<T>(a0, v128.load(b + panel), s2);
    s3 = step<T>(a0, v128.load(b + panel, 16), s3);
    a += 16;
    b += 32;
  } while (a < end);
  finish<T>(c, s0, s1, a, b, 32, keep);
  finish<T>(c + 32, s2, s3, a, b + panel, 32, keep);
}

function tiles<T>(c: usize, stride: i32, a: usize, b: usize, rows: i32, cols: i32, depth: i32, keep: bool): void {
  const steps = isFloat<T>() ? depth : (depth + 1) >> 1;
  const line = bytes(isFloat<T>() ? steps : steps + 1);
  for (let row = 0; row < rows; row += 4, a += 4 * line, c += bytes(4 * stride)) {
    const left = rows - row;
    let col = 0;
    if (left <= 2) {
      for (; col + 16 <= cols; col += 16) {
        if (left === 1) tile1x16<T>(c + bytes(col), a, b + col * line, 8 * line, steps, keep);
        else tile2x16<T>(c + bytes(col), bytes(stride), a, b + col * line, 8 * line, steps, keep);
      }
    }
    for (; col < cols; col += 8) {
      tile4x8<T>(c + bytes(col), bytes(stride), a, b + col * line, steps, left, bytes(cols - col), keep);
    }
  }
}

export function multiply(
  c: usize,
  stride: i32,
  a: usize,
  b: usize,
  rows: i32,
  cols: i32,
  depth: i32,
  keep: bool,
): void {
  tiles<f32>(c, stride, a, b, rows, cols, depth, keep);
}

export function multiplyRounded(
  c: usize,
  stride: i32,
  a: usize,
  b: usize,
  rows: i32,
  cols: i32,
  depth: i32,
  keep: bool,
): void {
  tiles<i16>(c, stride, a, b, rows, cols, depth, keep);
}
