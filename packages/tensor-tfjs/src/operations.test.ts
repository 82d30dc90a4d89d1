import { Graph, gaussian, mapValues, Random, SimdBackend } from "@espalier/tensor";
import { describe, expect, it } from "vitest";
import { CASES } from "./testing/cases.ts";
import { expectClose, oracle } from "./testing/oracle.ts";

const DRAWS = 12;
const exact = new SimdBackend("float32");
const rounded = new SimdBackend("int16");

/** Adds the gradients of a random weighting of the output, and gives that output. */
function trainingPass(network, compute, seed) {
  let output;
  network.backward((g, p) => {
    const y = compute(g, p);
    output = g.read(y);
    return g.sum(g.mul(y, g.constant(y.rows, y.cols, gaussian(y.rows, y.cols, 1, new Random(2)).data)));
  }, new Random(seed));
  return output;
}

/** The output in inference and in training, and the gradients. */
function evaluate(backend, weights, compute) {
  const network = backend.load(weights);
  const inferred = network.infer((g, p) => g.read(compute(g, p)));
  // Twice, so that the second pass meets used memory and must add to a gradient.
  const [, trained] = [3, 4].map((seed) => trainingPass(network, compute, seed));
  return { inferred, trained, ...network.gradients() };
}

/** What `evaluate` must give without dropout, where all three passes are alike. It spares the slow oracle two. */
function expectedOf(weights, compute) {
  const network = oracle.load(weights);
  const output = trainingPass(network, compute, 3);
  const doubled = mapValues(network.gradients(), (gradient) => ({
    ...gradient,
    data: gradient.data.map((x) => 2 * x),
  }));
  return { inferred: output, trained: output, ...doubled };
}

function compare([shapes, compute], random, label, hasDropout = false) {
  const weights = mapValues(shapes, ([rows, cols]) => gaussian(rows, cols, 0.7, random));
  const expected = hasDropout ? evaluate(oracle, weights, compute) : expectedOf(weights, compute);
  const [floats, integers] = [exact, rounded].map((backend) => evaluate(backend, weights, compute));
  for (const name of Object.keys(expected)) {
    expectClose(floats[name], expected[name], `${label}, float32, ${name}`);
    expectClose(integers[name], expected[name], `${label}, int16, ${name}`, 5e-4);
  }
}

describe("the SIMD back end agrees with TensorFlow.js in value and gradient", () => {
  it.each(Object.keys(CASES))("%s", (name) => {
    for (let draw = 0; draw < DRAWS; draw++) {
      const random = new Random(draw, name.length);
      const [n, d, e] = [0, 1, 2].map(() => (draw === 0 ? 1 : 1 + random.int(19)));
      compare(CASES[name]({ n, d, e, random }), random, `draw ${draw}`, name === "dropout");
    }
  });

  it.each([
    [261, 35, 9],
    [5, 263, 17],
    [2, 19, 270],
    [1, 517, 35],
  ])("linear across cache blocks: %i × %i × %i", (n, d, e) => {
    compare(CASES.linear({ n, d, e }), new Random(1), "blocks");
  });

  it("on saturated activations and extreme scores", () => {
    const compute = (g, p) => {
      const x = g.scale(p.x, 200);
      return g.concat([g.tanh(x), g.sigmoid(x), g.softmax(x)]);
    };
    const weights = { x: gaussian(9, 13, 1, new Random(1)) };
    const [actual, expected] = [exact, oracle].map((backend) => evaluate(backend, weights, compute));
    expectClose(actual.inferred, expected.inferred, "value");
    expectClose(actual.x, expected.x, "gradient", 1e-4);
  });

  it("has a case for every operation", () => {
    const methods = Object.getOwnPropertyNames(Graph.prototype);
    expect(methods.filter((name) => !Object.hasOwn(CASES, name))).toEqual(["constructor", "training", "read"]);
  });
});
