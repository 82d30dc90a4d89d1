/** Non-linear functions of arrays. Each `…Backward` adds to `dx`, given the gradient `dy` and the value `y`. */
import {
  accumulate,
  bytes,
  exp,
  madd,
  put,
  sigmoidOf,
  sigmoidSlope,
  splat,
  tanhOf,
  tanhSlope,
  total,
  within,
} from "./lanes";

export function tanh(y: usize, x: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) put(y + i, tanhOf(v128.load(x + i)), end - i);
}

export function tanhBackward(dx: usize, dy: usize, y: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    accumulate(dx + i, v128.load(dy + i), tanhSlope(v128.load(y + i)), end - i);
  }
}

export function sigmoid(y: usize, x: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) put(y + i, sigmoidOf(v128.load(x + i)), end - i);
}

export function sigmoidBackward(dx: usize, dy: usize, y: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    accumulate(dx + i, v128.load(dy + i), sigmoidSlope(v128.load(y + i)), end - i);
  }
}

export function relu(y: usize, x: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) put(y + i, f32x4.pmax(v128.load(x + i), splat(0)), end - i);
}

export function reluBackward(dx: usize, dy: usize, y: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    accumulate(dx + i, v128.and(v128.load(dy + i), f32x4.gt(v128.load(y + i), splat(0))), splat(1), end - i);
  }
}

export function gelu(y: usize, x: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    const value = v128.load(x + i);
    put(y + i, f32x4.mul(value, normalShare(value, bell(value))), end - i);
  }
}

/** Adds GELU's gradient to `dx`. Unlike the other backward kernels, it takes the input `x` and not the output. */
export function geluBackward(dx: usize, dy: usize, x: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    const value = v128.load(x + i);
    const height = bell(value);
    const slope = madd(f32x4.mul(value, splat(1 / Mathf.sqrt(2 * Mathf.PI))), height, normalShare(value, height));
    accumulate(dx + i, v128.load(dy + i), slope, end - i);
  }
}

/** `e^(-x²/2)`, kept clear of denormals. */
function bell(x: v128): v128 {
  return exp(f32x4.pmax(f32x4.mul(f32x4.mul(x, x), splat(-0.5)), splat(-25)));
}

/** The standard normal CDF of `x`, to 1e-7 (Abramowitz and Stegun, 26.2.17). `height` must be `bell(x)`. */
function normalShare(x: v128, height: v128): v128 {
  const t = f32x4.div(splat(1), madd(f32x4.abs(x), splat(0.2316419), splat(1)));
  const high = madd(madd(t, splat(1.330274429), splat(-1.821255978)), t, splat(1.781477937));
  const series = f32x4.mul(madd(madd(high, t, splat(-0.356563782)), t, splat(0.31938153)), t);
  const tail = f32x4.mul(f32x4.mul(series, splat(1 / Mathf.sqrt(2 * Mathf.PI))), height);
  return v128.bitselect(tail, f32x4.sub(splat(1), tail), f32x4.lt(x, splat(0)));
}

export function maximum(y: usize, a: usize, b: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    put(y + i, f32x4.pmax(v128.load(a + i), v128.load(b + i)), end - i);
  }
}

export function maximumBackward(dx: usize, dy: usize, y: usize, x: usize, n: i32): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    const won = f32x4.eq(v128.load(x + i), v128.load(y + i));
    accumulate(dx + i, v128.and(v128.load(dy + i), won), splat(1), end - i);
  }
}

export function expShifted(y: usize, x: usize, shift: f32, n: i32): f32 {
  let sums = splat(0);
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    const shifted = f32x4.sub(v128.load(x + i), splat(shift));
    // Flush results below e^-40 to zero, since they would turn into slow denormals in the gradient.
    const value = v128.andnot(exp(shifted), f32x4.lt(shifted, splat(-40)));
    put(y + i, value, end - i);
    sums = f32x4.add(sums, within(value, end - i, 0));
  }
  return total(sums);
}

/** The same function as `scramble` in src/random.ts. */
function scramble(bits: v128): v128 {
  let x = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 16)), i32x4.splat(0x85ebca6b));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 13)), i32x4.splat(0xc2b2ae35));
  return v128.xor(x, i32x4.shr_u(x, 16));
}

export function addDropped(y: usize, x: usize, rate: f64, seed: i32, n: i32): void {
  const threshold = i32x4.splat((rate * 16777216) as i32);
  const factor = splat((1 / (1 - rate)) as f32);
  let counters = i32x4.add(i32x4.splat(seed), i32x4(0, 1, 2, 3));
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    const dropped = i32x4.lt_s(i32x4.shr_u(scramble(counters), 8), threshold);
    accumulate(y + i, v128.andnot(v128.load(x + i), dropped), factor, end - i);
    counters = i32x4.add(counters, i32x4.splat(4));
  }
}
