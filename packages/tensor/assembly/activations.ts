/** Non-linear functions of arrays. Each `…Backward` adds to `dx`, given the gradient `dy` and the value `y`. */
import { accumulate, bytes, exp, put, sigmoidOf, sigmoidSlope, splat, tanhOf, tanhSlope, total, within } from "./lanes";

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
    // Anything smaller would turn into denormals in the gradient.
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
