/**
 * Helpers on four floats at a time, which the build inlines. Kernels take byte addresses and counts of floats, at any
 * alignment and length. They may read up to 12 bytes past an array's end, but never write there. They keep no state,
 * so threads can share a memory.
 */

export function bytes(floats: i32): usize {
  return (floats as usize) << 2;
}

export function splat(value: f32): v128 {
  return f32x4.splat(value);
}

/** `a * b + c`. */
export function madd(a: v128, b: v128, c: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, c);
  return f32x4.add(f32x4.mul(a, b), c);
}

/** Stores a vector at `at`, writing only the lanes that fit in `room` bytes. */
export function put(at: usize, value: v128, room: usize): void {
  if (room >= 16) {
    v128.store(at, value);
    return;
  }
  v128.store32_lane(at, value, 0);
  if (room > 4) v128.store32_lane(at, value, 1, 4);
  if (room > 8) v128.store32_lane(at, value, 2, 8);
}

/** Adds `a * b` to the vector at `at`, writing only the lanes that fit in `room` bytes. */
export function accumulate(at: usize, a: v128, b: v128, room: usize): void {
  put(at, madd(a, b, v128.load(at)), room);
}

/** Keeps the lanes of `value` that fit in `room` bytes, and sets the rest to `other`. */
export function within(value: v128, room: usize, other: f32): v128 {
  if (room >= 16) return value;
  return v128.bitselect(value, splat(other), i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(room as i32)));
}

export function total(value: v128): f32 {
  const pairs = f32x4.add(value, f32x4.shuffle(value, value, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Computes e^x for |x| up to 80, as 2^n times a Taylor polynomial of the remainder. Relative error is near 1e-7. */
export function exp(x: v128): v128 {
  // Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the low bits.
  const shifter = splat(12582912);
  const shifted = madd(x, splat(Mathf.LOG2E), shifter);
  const r = madd(f32x4.sub(shifted, shifter), splat(-Mathf.LN2), x);
  const square = f32x4.mul(r, r);
  const high = madd(square, splat(1.0 / 720), madd(r, splat(1.0 / 120), splat(1.0 / 24)));
  const middle = madd(square, high, madd(r, splat(1.0 / 6), splat(0.5)));
  return i32x4.add(madd(square, middle, f32x4.add(r, splat(1))), i32x4.shl(shifted, 23));
}

/** `numerator / (1 + e^x)`. Saturating early keeps products of gates clear of denormals, which are slow. */
function logistic(numerator: f32, x: v128): v128 {
  const clamped = f32x4.pmin(f32x4.pmax(x, splat(-20)), splat(20));

  return f32x4.div(splat(numerator), f32x4.add(exp(clamped), splat(1)));
}

export function sigmoidOf(x: v128): v128 {
  return logistic(1, f32x4.neg(x));
}

export function tanhOf(x: v128): v128 {
  return f32x4.sub(splat(1), logistic(2, f32x4.add(x, x)));
}

/** The derivative of the sigmoid, computed from its output `y`. `tanhSlope` does the same for tanh. */
export function sigmoidSlope(y: v128): v128 {
  return f32x4.mul(y, f32x4.sub(splat(1), y));
}

export function tanhSlope(y: v128): v128 {
  return f32x4.sub(splat(1), f32x4.mul(y, y));
}
