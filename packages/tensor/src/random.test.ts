import { expect, it } from "vitest";
import { Random } from "./random.ts";

const draws = (count, draw) => Array.from({ length: count }, draw);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

it("repeats for a seed, and differs for other seeds and keys", () => {
  const first = (keys) => new Random(...keys).uint32();
  expect(first([1, 2])).toBe(first([1, 2]));
  const streams = [[0], [1], [2 ** 32 + 1], [1, 0], [0, 1], [1, 2], [2, 1], [1, 2, -1], [1, 2, 0]];
  expect(new Set(streams.map(first)).size).toBe(streams.length);
});

it("draws normal numbers with the right moments", () => {
  const random = new Random(1);
  const values = draws(100_000, () => random.normal());
  expect([1, 2, 3].map((power) => mean(values.map((x) => x ** power)))).toEqual(
    [0, 1, 0].map((x) => expect.closeTo(x, 1)),
  );
});

it("shuffles into every order equally often, even as the first use of neighbouring streams", () => {
  const counts = new Map();
  for (let step = 0; step < 12_000; step++) {
    const order = new Random(1, step).shuffle([..."abc"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  for (const count of counts.values()) expect(Math.abs(count - 2000)).toBeLessThan(150);
});
