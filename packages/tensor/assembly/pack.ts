/**
 * Packs the operands of a matrix product into panels. A panel interleaves `width` lines, which are 4 rows of the left
 * operand or 8 columns of the right one. Each of its `panelDepth` steps holds the next value of every line. The last
 * panel is padded with lines of zeros.
 *
 * A rounded panel holds two 16-bit integers in the place of each float, so it has half the steps. One more step
 * follows, with each line's scale factor: the float that the integer 1 stands for.
 */
import { bytes, madd, splat, within } from "./lanes";

export function packRows(
  panels: usize,
  width: i32,
  panelDepth: i32,
  source: usize,
  stride: i32,
  lines: i32,
  depth: i32,
): void {
  const step = bytes(width);
  const padded = (lines + width - 1) & -width;
  const end = bytes(depth);
  for (let line = 0; line < padded; line += 4) {
    let to = panels + bytes((line & -width) * panelDepth + (line & (width - 1)));
    const from = source + bytes(line * stride);
    const left = lines - line;
    for (let i: usize = 0; i < end; i += 16, to += 4 * step) {
      const r0 = left > 0 ? v128.load(from + i) : splat(0);
      const r1 = left > 1 ? v128.load(from + bytes(stride) + i) : splat(0);
      const r2 = left > 2 ? v128.load(from + 2 * bytes(stride) + i) : splat(0);
      const r3 = left > 3 ? v128.load(from + 3 * bytes(stride) + i) : splat(0);
      const low01 = f32x4.shuffle(r0, r1, 0, 4, 1, 5);
      const low23 = f32x4.shuffle(r2, r3, 0, 4, 1, 5);
      const high01 = f32x4.shuffle(r0, r1, 2, 6, 3, 7);
      const high23 = f32x4.shuffle(r2, r3, 2, 6, 3, 7);
      v128.store(to, f32x4.shuffle(low01, low23, 0, 1, 4, 5));
      if (i + 4 < end) v128.store(to + step, f32x4.shuffle(low01, low23, 2, 3, 6, 7));
      if (i + 8 < end) v128.store(to + 2 * step, f32x4.shuffle(high01, high23, 0, 1, 4, 5));
      if (i + 12 < end) v128.store(to + 3 * step, f32x4.shuffle(high01, high23, 2, 3, 6, 7));
    }
  }
}

/**
 * The number of source rows that `packColumns` reads together. They must fit in one cache set, since a power-of-two
 * stride maps them all to the same set.
 */
const BAND = 8;

export function packColumns(
  panels: usize,
  width: i32,
  panelDepth: i32,
  source: usize,
  stride: i32,
  lines: i32,
  depth: i32,
): void {
  const padded = (lines + width - 1) & -width;
  for (let band = 0; band < depth; band += BAND) {
    const steps = min(BAND, depth - band);
    for (let line = 0; line < padded; line += 4) {
      let to = panels + bytes((line & -width) * panelDepth + (line & (width - 1)) + band * width);
      let from = source + bytes(band * stride + line);
      const room = bytes(max(lines - line, 0));
      for (let step = 0; step < steps; step++, to += bytes(width), from += bytes(stride)) {
        v128.store(to, room > 0 ? within(v128.load(from), room, 0) : splat(0));
      }
    }
  }
}

/**
 * The Euclidean length that each line is scaled to before rounding. Every value then fits in 16 bits, and by
 * Cauchy-Schwarz the dot product of two lines fits in 32.
 */
const LENGTH: f32 = 32700;

export function roundPanels(rounded: usize, panels: usize, width: i32, lines: i32, depth: i32): void {
  const step = bytes(width);
  const pairs = (depth + 1) >> 1;
  // Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the low bits.
  const shifter = splat(12582912);
  for (let line = 0, padded = (lines + width - 1) & -width; line < padded; line += 4) {
    const start = panels + bytes((line & -width) * depth + (line & (width - 1)));
    const last = start + (depth - 1) * step;
    const unit = f32x4.div(lengths(start, last, step), splat(LENGTH));
    const factor = f32x4.div(splat(1), unit);
    let to = rounded + bytes((line & -width) * (pairs + 1) + (line & (width - 1)));
    for (let from = start; from <= last; from += 2 * step, to += step) {
      const even = madd(v128.load(from), factor, shifter);
      const odd = from < last ? madd(v128.load(from + step), factor, shifter) : shifter;
      v128.store(to, i16x8.shuffle(even, i32x4.shl(odd, 16), 0, 9, 2, 11, 4, 13, 6, 15));
    }
    v128.store(to, unit);
  }
}

/** The Euclidean lengths of four lines; never 0. */
function lengths(start: usize, last: usize, step: usize): v128 {
  let s0 = splat(1e-30);
  let s1 = splat(0);
  let s2 = s1;
  let s3 = s1;
  let at = start;
  for (; at + 3 * step <= last; at += 4 * step) {
    s0 = addSquare(at, s0);
    s1 = addSquare(at + step, s1);
    s2 = addSquare(at + 2 * step, s2);
    s3 = addSquare(at + 3 * step, s3);
  }
  for (; at <= last; at += step) s0 = addSquare(at, s0);
  return f32x4.sqrt(f32x4.add(f32x4.add(s0, s1), f32x4.add(s2, s3)));
}

function addSquare(at: usize, sums: v128): v128 {
  const value = v128.load(at);
  return madd(value, value, sums);
}
