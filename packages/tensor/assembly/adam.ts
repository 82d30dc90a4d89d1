import { bytes, madd, put, splat } from "./lanes";

export function adam(
  weights: usize,
  gradient: usize,
  first: usize,
  second: usize,
  n: i32,
  gradientScale: f32,
  beta1: f64,
  beta2: f64,
  rate: f32,
  epsilon: f32,
  retained: f32,
): void {
  for (let i: usize = 0, end = bytes(n); i < end; i += 16) {
    const g = f32x4.mul(v128.load(gradient + i), splat(gradientScale));
    let m = madd(v128.load(first + i), splat(beta1 as f32), f32x4.mul(g, splat((1 - beta1) as f32)));
    let v = madd(v128.load(second + i), splat(beta2 as f32), f32x4.mul(f32x4.mul(g, g), splat((1 - beta2) as f32)));
    // Keep the moments out of the denormal range, which is slow. Those of a rarely used row would decay into it.
    m = v128.andnot(m, f32x4.lt(f32x4.abs(m), splat(1e-20)));
    v = f32x4.pmax(v, splat(1e-30));
    const direction = f32x4.div(m, f32x4.add(f32x4.sqrt(v), splat(epsilon)));
    put(weights + i, madd(direction, splat(-rate), f32x4.mul(v128.load(weights + i), splat(retained))), end - i);
    put(first + i, m, end - i);
    put(second + i, v, end - i);
    put(gradient + i, splat(0), end - i);
  }
}
