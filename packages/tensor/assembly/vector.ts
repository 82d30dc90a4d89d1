/** Arithmetic on arrays. `Kernels` in src/simd/kernels.ts says what each computes. */
import { accumulate, bytes, madd, put, splat, total, within } from "./lanes";

export function zero(y: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) put(y + i, splat(0), end - i);
}

export function copy(y: usize, x: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) put(y + i, v128.load(x + i), end - i);
}

export function axpy(y: usize, x: usize, alpha: f32, n: i32): void {
  const factor = splat(alpha);
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) accumulate(y + i, v128.load(x + i), factor, end - i);
}

export function scale(y: usize, x: usize, factor: f32, offset: f32, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    put(y + i, madd(v128.load(x + i), splat(factor), splat(offset)), end - i);
  }
}

export function scaleBytes(y: usize, x: usize, factor: f32, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16, x += 4) {
    const whole = i32x4.extend_low_i16x8_s(v128.load8x8_s(x));
    put(y + i, f32x4.mul(f32x4.convert_i32x4_s(whole), splat(factor)), end - i);
  }
}

export function add(y: usize, a: usize, b: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    put(y + i, f32x4.add(v128.load(a + i), v128.load(b + i)), end - i);
  }
}

export function mul(y: usize, a: usize, b: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    put(y + i, f32x4.mul(v128.load(a + i), v128.load(b + i)), end - i);
  }
}

export function addProduct(y: usize, a: usize, b: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    accumulate(y + i, v128.load(a + i), v128.load(b + i), end - i);
  }
}

export function sum(x: usize, n: i32): f32 {
  let sums = splat(0);
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) sums = f32x4.add(sums, within(v128.load(x + i), end - i, 0));
  return total(sums);
}

export function largest(x: usize, n: i32): f32 {
  let best = splat(-Infinity);
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    best = f32x4.pmax(best, within(v128.load(x + i), end - i, -Infinity));
  }
  const pairs = f32x4.pmax(best, f32x4.shuffle(best, best, 2, 3, 0, 1));
  return max<f32>(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

export function dot(a: usize, b: usize, n: i32): f32 {
  const end = bytes(n);
  // Four sums, so that no multiply-add waits for the one before.
  let s0 = splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  let i: usize = 0;
  for (; i + 64 <= end; i += 64) {
    s0 = madd(v128.load(a + i), v128.load(b + i), s0);
    s1 = madd(v128.load(a + i, 16), v128.load(b + i, 16), s1);
    s2 = madd(v128.load(a + i, 32), v128.load(b + i, 32), s2);
    s3 = madd(v128.load(a + i, 48), v128.load(b + i, 48), s3);
  }
  for (; i < end; i += 16) s0 = f32x4.add(s0, within(f32x4.mul(v128.load(a + i), v128.load(b + i)), end - i, 0));
  return total(f32x4.add(f32x4.add(s0, s1), f32x4.add(s2, s3)));
}

export function dots(out: usize, matrix: usize, v: usize, rows: i32, cols: i32): void {
  for (let row = 0; row < rows; row++) store<f32>(out + bytes(row), dot(matrix + bytes(row * cols), v, cols));
}

export function addWeightedRows(y: usize, matrix: usize, weights: usize, rows: i32, cols: i32): void {
  for (let row = 0; row < rows; row++) axpy(y, matrix + bytes(row * cols), load<f32>(weights + bytes(row)), cols);
}

export function addPickedRows(y: usize, matrix: usize, picks: usize, count: i32, cols: i32): void {
  const end = picks + bytes(2 * count);
  let done = 0;
  // Work on sixteen columns at a time, so that their sums stay in registers.
  for (; done + 16 <= cols; done += 16, y += 64, matrix += 64) {
    let a = v128.load(y);
    let b = v128.load(y, 16);
    let c = v128.load(y, 32);
    let d = v128.load(y, 48);
    for (let pick = picks; pick < end; pick += 8) {
      const row = matrix + bytes(load<i32>(pick) * cols);
      const weight = v128.load32_splat(pick, 4);
      a = madd(v128.load(row), weight, a);
      b = madd(v128.load(row, 16), weight, b);
      c = madd(v128.load(row, 32), weight, c);
      d = madd(v128.load(row, 48), weight, d);
    }
    v128.store(y, a);
    v128.store(y, b, 16);
    v128.store(y, c, 32);
    v128.store(y, d, 48);
  }
  for (let pick = picks; done < cols && pick < end; pick += 8) {
    axpy(y, matrix + bytes(load<i32>(pick) * cols), load<f32>(pick, 4), cols - done);
  }
}

export function addOuter(matrix: usize, weights: usize, v: usize, rows: i32, cols: i32): void {
  for (let row = 0; row < rows; row++) axpy(matrix + bytes(row * cols), v, load<f32>(weights + bytes(row)), cols);
}
