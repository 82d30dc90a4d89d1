/** Both back ends share what `Graph` builds from primitives, so those parts are checked here against worked values. */
import { describe, expect, it } from "vitest";
import { filled, matrix, Random, simd, spansOf, train } from "./index.ts";

const weights = { x: matrix(3, 2, [1, 2, 3, 4, 5, 6]) };
const network = simd.load(weights);
const values = (compute) => [...network.infer((g, p) => g.read(compute(g, p.x))).data];
const near = (numbers) => numbers.map((x) => expect.closeTo(x, 4));

it.each([
  ["window", (g, x) => g.window(g.slice(x, 0, 1), [2, 1], 1), [0, 1, 3, 1, 3, 0, 0, 5, 0]],
  ["stack", (g, x) => g.stack([g.gather(x, [2]), g.gather(x, [-1, 0])]), [5, 6, 0, 0, 1, 2]],
  ["mean pool", (g, x) => g.pool(x, [[0, 2], []], "mean"), [3, 4, 0, 0]],
  ["weighted pool", (g, x) => g.pool(x, [[0, 1]], [[2, -1]]), [-1, 0]],
  ["sub", (g, x) => g.sub(x, g.gather(x, [0])), [0, 0, 2, 2, 4, 4]],
  ["sum", (g, x) => g.sum(x), [21]],
  ["normalize", (g) => g.normalize(g.constant(2, 2, [1, 3, 0, 0])), [0.25, 0.75, 0, 0]],
  ["mask", (g, x) => g.softmax(g.mask(x, [1, 0, 0, 1, 0, 0])), [1, 0, 0, 1, 0, 0]],
  ["layerNorm", (g, x) => g.layerNorm(g.gather(x, [2]), g.gather(x, [0]), g.gather(x, [1])), [2, 6]],
  ["dummy classes", (g) => g.crossEntropy(g.constant(1, 1, [Math.log(2)]), [0], { dummies: 6 }), [Math.log(4)]],
  ["dropout in inference", (g, x) => g.dropout(x, 0.5), [1, 2, 3, 4, 5, 6]],
])("%s", (_, compute, expected) => {
  expect(values(compute)).toEqual(near(expected));
});

it("drops the asked share of values in training, and keeps their mean", () => {
  simd.load({ x: filled(200, 101, 1) }).backward((g, p) => {
    const y = g.dropout(p.x, 0.2);
    const { data } = g.read(y);
    expect(new Set(data)).toEqual(new Set([0, 1.25]));
    expect(data.filter((value) => value === 0).length / data.length).toBeCloseTo(0.2, 1.7);
    return g.sum(y);
  }, new Random(1));
});

it("takes a batch with no rows", () => {
  const empty = simd.load({ input: filled(8, 2, 1), recurrent: filled(8, 2, 1) });
  const loss = empty.backward((g, p) => {
    const { h } = g.lstm(g.linear(g.gather(p.input, []), p.input), p.recurrent, []);
    return g.crossEntropy(g.scores(h, h, spansOf([])), []);
  }, new Random(1));
  expect(loss).toBe(0);
  expect(empty.gradients().input).toEqual(filled(8, 2, 0));
});

describe("a mistake is refused before it reaches memory", () => {
  it.each([
    ["a row past the end", (g, x) => g.gather(x, [3])],
    ["a missing index", (g, x) => g.pool(x, [[undefined]], "sum")],
    ["unequal widths", (g, x) => g.linear(x, g.zeros(2, 3))],
    ["no broadcast", (g, x) => g.add(x, g.zeros(2, 2))],
    ["a span past the end", (g, x) => g.scores(x, x, spansOf([2, 1, 1]))],
    ["a target that is no class", (g, x) => g.crossEntropy(x, [0, 1, 2])],
    ["too many tokens", (g) => g.lstm(g.zeros(2, 4), g.zeros(4, 1), [3])],
  ])("%s", (_, compute) => {
    expect(() => values(compute)).toThrow(RangeError);
  });

  it("a tensor of an earlier pass or another network", () => {
    for (const stale of [network.infer((g, p) => g.tanh(p.x)), simd.load(weights).infer((_, p) => p.x)]) {
      expect(() => values((g) => g.tanh(stale))).toThrow(/another pass or network/);
    }
  });
});

it("stops training at a loss that is not finite", async () => {
  const loss = (g, p) => g.crossEntropy(g.mask(p.x, [0, 1, 1, 1, 1, 1]), [0, 0, 0]);
  await expect(train(weights, { steps: 1, adam: () => ({ rate: 1 }), loss })).rejects.toThrow(/loss is Infinity/);
});
