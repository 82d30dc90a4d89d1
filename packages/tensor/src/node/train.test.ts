import { join } from "node:path";
import { expect, it } from "vitest";
import { argmaxRows, gaussian, Random, SimdBackend, simd } from "../index.ts";
import { trainOnThreads } from "./train.ts";

const module = join(import.meta.dirname, "../../fixtures/tagging-task.js");
const random = new Random(1);
const start = { words: gaussian(11, 13, 0.3, random), tags: gaussian(3, 13, 0.3, random) };
const run = (data, options) => trainOnThreads(start, { module, data: { words: 9, ...data } }, options);

it("learns, reports every step, and leaves unused rows alone", async () => {
  const reports = [];
  const weights = await run({}, { threads: 2, onProgress: ({ done, total }) => void reports.push([done, total]) });
  const tags = simd.load(weights).infer((g, p) => argmaxRows(g.read(g.linear(p.words, p.tags))));
  expect([...tags.slice(0, 9)]).toEqual([0, 1, 2, 0, 1, 2, 0, 1, 2]);
  expect(reports).toEqual(Array.from({ length: 40 }, (_, step) => [step + 1, 40]));
  expect(weights.words.data.slice(9 * 13)).toEqual(start.words.data.slice(9 * 13));
});

it("takes the same steps on six threads as on one", async () => {
  const losses = async (threads) => {
    const seen = [];
    await run({}, { threads, backend: new SimdBackend("float32"), onProgress: ({ loss }) => void seen.push(loss) });
    return seen;
  };
  expect(await losses(6)).toEqual((await losses(1)).map((loss) => expect.closeTo(loss, 5)));
});

it("gives the same weights for the same seed and threads, and others for another seed", async () => {
  const seeded = (seed) => run({ dropout: 0.3 }, { threads: 2, seed });
  const first = await seeded(7);
  expect(await seeded(7)).toEqual(first);
  expect(await seeded(8)).not.toEqual(first);
});

it.each([
  ["throw", /the task failed/],
  ["exit", /exited/],
])("fails, and does not hang, when a worker fails: %s", async (workerFault, message) => {
  await expect(run({ workerFault }, { threads: 2 })).rejects.toThrow(message);
});
