import { gaussian, Random, SimdBackend, train } from "@espalier/tensor";
import { expect, it } from "vitest";
import { expectClose, oracle } from "./testing/oracle.ts";

const random = new Random(1);
const start = {
  words: gaussian(30, 7, 1, random),
  output: gaussian(3, 7, 1, random),
  bias: gaussian(1, 3, 1, random),
  unused: gaussian(2, 2, 1, random),
};

it.each([
  [{ rate: 0.01 }, []],
  [{ rate: 0.05, clip: 0.1, beta1: 0.8, beta2: 0.9, epsilon: 1e-3, weightDecay: 0.1 }, ["bias"]],
])("trains to the same weights as the SIMD back end, with %o", async (settings, frozen) => {
  const task = {
    steps: 15,
    adam: () => settings,
    loss(g, p, step) {
      const words = [step.random.int(30), step.random.int(30)];
      const scores = g.linear(g.dropout(g.gather(p.words, words), 0.2), p.output, p.bias);
      return g.crossEntropy(
        scores,
        words.map((word) => word % 3),
      );
    },
  };
  const actual = await train(start, task, { backend: new SimdBackend("float32"), frozen });
  const expected = await train(start, task, { backend: oracle, frozen });
  for (const name of Object.keys(start)) expectClose(actual[name], expected[name], name);
  expect(actual.output).not.toEqual(start.output);
  for (const name of ["unused", ...frozen]) expect(actual[name]).toEqual(start[name]);
});
