import { setFlagsFromString } from "node:v8";
import { expect, it, vi } from "vitest";
import builds from "../../generated/builds.js";
import { gaussian, Random, SimdBackend, simd, train, xavier } from "../index.ts";
import { Arena } from "./arena.ts";
import { Heap } from "./heap.ts";

const random = new Random(1);
const start = {
  words: gaussian(7, 4 * 33, 1, random),
  recurrent: xavier(4 * 33, 33, random),
  output: xavier(7, 33, random),
};

/** The losses of an LSTM that learns to name the word before the last. */
async function learningCurve(backend) {
  const losses = [];
  const task = {
    steps: 60,
    adam: () => ({ rate: 0.01 }),
    loss(g, p, step) {
      const rows = Array.from({ length: 30 }, () => step.random.int(7));
      const { h } = g.lstm(p.words, p.recurrent, [10, 10, 10], { rows });
      const targets = rows.map((_, token) => (token % 10 === 0 ? -1 : rows[token - 1]));
      return g.scale(g.crossEntropy(g.linear(g.dropout(h, 0.1), p.output), targets), 1 / 27);
    },
  };
  await train(start, task, { backend, onProgress: ({ loss }) => void losses.push(loss) });
  return losses;
}

it("learns alike with floats, with integers, and with fused multiply-add", async () => {
  const plain = await learningCurve(new SimdBackend("float32"));
  expect(plain.at(-1)).toBeLessThan(plain[0] / 4);
  const alike = plain.map((loss) => expect.closeTo(loss, 3));
  expect(await learningCurve(new SimdBackend("int16"))).toEqual(alike);

  if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");
  expect(WebAssembly.validate(Buffer.from(builds.fused.own, "base64"))).toBe(true);
  vi.resetModules();
  const fresh = await import("./network.ts");
  for (const precision of ["float32", "int16"])
    expect(await learningCurve(new fresh.SimdBackend(precision))).toEqual(alike);
});

it("gives a row the same result in any batch, so that threads and batching never change a parse", () => {
  const network = simd.load(start);
  const firstRow = (rows) =>
    network.infer((g, p) => g.read(g.linear(g.gather(p.recurrent, rows), p.recurrent)).data.slice(0, 132));
  for (const rows of [
    [5, 1],
    [5, 1, 2],
    [5, 1, 2, 3, 4, 6],
  ])
    expect(firstRow(rows)).toEqual(firstRow([5]));
});

it("keeps a pass's values while another pass runs inside it and grows the memory", () => {
  const network = simd.load(start);
  network.infer((g, p) => {
    const copy = g.scale(p.words, 1);
    network.infer((inner) => inner.zeros(2000, 2000));
    expect(g.read(copy)).toEqual(start.words);
  });
});

it("uses its memory again, even when every step is a little larger", () => {
  const heap = new Heap();
  const arena = new Arena(heap);
  for (let floats = 1000; floats <= 1e6; floats += 1000) arena.scope(() => [1, 2, 3].map(() => arena.allocate(floats)));
  expect(heap.memory.buffer.byteLength).toBeLessThan(4 * 12e6);
});
