/**
 * The inner loops of a matrix product, over packed operands. Every tile holds eight sums: fewer would stall the
 * multiply-add units, and V8 spills more, since it loads all operands of a step first and has 15 vector registers.
 */
import { bytes, madd, put, splat } from "./lanes";

/** Writes up to 8 columns of one row. */
function finish(c: usize, low: v128, high: v128, room: usize, keep: bool): void {
  put(c, keep ? f32x4.add(low, v128.load(c)) : low, room);
  if (room > 16) put(c + 16, keep ? f32x4.add(high, v128.load(c, 16)) : high, room - 16);
}

function tile4x8(c: usize, stride: usize, a: usize, b: usize, depth: i32, rows: i32, room: usize, keep: bool): void {
  let s0 = splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  let s6 = s0;
  let s7 = s0;
  const end = a + bytes(4 * depth);
  do {
    const low = v128.load(b);
    const high = v128.load(b, 16);
    const a0 = v128.load32_splat(a);
    const a1 = v128.load32_splat(a, 4);
    const a2 = v128.load32_splat(a, 8);
    const a3 = v128.load32_splat(a, 12);
    s0 = madd(a0, low, s0);
    s1 = madd(a0, high, s1);
    s2 = madd(a1, low, s2);
    s3 = madd(a1, high, s3);
    s4 = madd(a2, low, s4);
    s5 = madd(a2, high, s5);
    s6 = madd(a3, low, s6);
    s7 = madd(a3, high, s7);
    a += 16;
    b += 32;
  } while (a < end);
  finish(c, s0, s1, room, keep);
  if (rows > 1) finish(c + stride, s2, s3, room, keep);
  if (rows > 2) finish(c + 2 * stride, s4, s5, room, keep);
  if (rows > 3) finish(c + 3 * stride, s6, s7, room, keep);
}

function tile2x16(c: usize, stride: usize, a: usize, b: usize, panel: usize, depth: i32, keep: bool): void {
  let s0 = splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let s4 = s0;
  let s5 = s0;
  let s6 = s0;
  let s7 = s0;
  const end = a + bytes(4 * depth);
  do {
    const a0 = v128.load32_splat(a);
    const a1 = v128.load32_splat(a, 4);
    const b0 = v128.load(b);
    const b1 = v128.load(b, 16);
    const b2 = v128.load(b + panel);
    const b3 = v128.load(b + panel, 16);
    s0 = madd(a0, b0, s0);
    s1 = madd(a0, b1, s1);
    s2 = madd(a0, b2, s2);
    s3 = madd(a0, b3, s3);
    s4 = madd(a1, b0, s4);
    s5 = madd(a1, b1, s5);
    s6 = madd(a1, b2, s6);
    s7 = madd(a1, b3, s7);
    a += 16;
    b += 32;
  } while (a < end);
  finish(c, s0, s1, 32, keep);
  finish(c + 32, s2, s3, 32, keep);
  finish(c + stride, s4, s5, 32, keep);
  finish(c + stride + 32, s6, s7, 32, keep);
}

/** One row is bound by its loads, for which four sums are enough. */
function tile1x16(c: usize, a: usize, b: usize, panel: usize, depth: i32, keep: bool): void {
  let s0 = splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  const end = a + bytes(4 * depth);
  do {
    const a0 = v128.load32_splat(a);
    s0 = madd(a0, v128.load(b), s0);
    s1 = madd(a0, v128.load(b, 16), s1);
    s2 = madd(a0, v128.load(b + panel), s2);
    s3 = madd(a0, v128.load(b + panel, 16), s3);
    a += 16;
    b += 32;
  } while (a < end);
  finish(c, s0, s1, 32, keep);
  finish(c + 32, s2, s3, 32, keep);
}

export function multiply(
  c: usize,
  stride: i32,
  a: usize,
  b: usize,
  panelDepth: i32,
  rows: i32,
  cols: i32,
  depth: i32,
  keep: bool,
): void {
  const panel = bytes(8 * panelDepth);
  for (let row = 0; row < rows; row += 4, a += bytes(4 * depth), c += bytes(4 * stride)) {
    const left = rows - row;
    let col = 0;
    if (left <= 2) {
      for (; col + 16 <= cols; col += 16) {
        const from = b + bytes(col * panelDepth);
        if (left === 1) tile1x16(c + bytes(col), a, from, panel, depth, keep);
        else tile2x16(c + bytes(col), bytes(stride), a, from, panel, depth, keep);
      }
    }
    for (; col < cols; col += 8) {
      tile4x8(c + bytes(col), bytes(stride), a, b + bytes(col * panelDepth), depth, left, bytes(cols - col), keep);
    }
  }
}
