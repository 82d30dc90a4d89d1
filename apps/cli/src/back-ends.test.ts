import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { beforeAll, expect, it, vi } from "vitest";
import { workbench } from "./testing/program.ts";

const { espalier, path, write } = workbench();

const EXAMPLES = ["moon", "planet"].flatMap((kind) => [
  [`list the ${kind}s`, `(list (${kind} all))`],
  [`count the ${kind}s`, `(size (${kind} all))`],
]);
const SETTINGS = {
  wordWidth: 8,
  encoderWidth: 8,
  decoderWidth: 12,
  nodeWidth: 8,
  training: { minUpdates: 30, maxUpdates: 30, batch: 4, rate: 0.06, dropout: 0, synthesis: 0 },
};

// TensorFlow.js in pure JavaScript stands in for the native engine, unless .ci/tfjs-node has put that on the path.
beforeAll(() => {
  const { resolve } = createRequire(join(import.meta.dirname, "../../../packages/tensor-tfjs/package.json"));
  const [core, ...others] = ["core", "backend-cpu", "layers"].map(
    (name) => `require(${JSON.stringify(resolve(`@tensorflow/tfjs-${name}`))});`,
  );
  mkdirSync(path("engines/@tensorflow"), { recursive: true });
  write("engines/@tensorflow/tfjs-node.js", `module.exports = ${core}${others.join("")}`);
  vi.stubEnv("NODE_PATH", [process.env.NODE_PATH, path("engines")].join(delimiter));
  write("examples.tsv", EXAMPLES.map((cells) => cells.join("\t")).join("\n"));
  write("settings.json", JSON.stringify(SETTINGS));
});

it.each(["simd", "tfjs"])("parses alike on both back ends with a model file that %s trained", (trainer) => {
  const training = espalier(
    `parser train examples.tsv --settings settings.json --out m --backend ${trainer}`.split(" "),
  );
  expect(training.status, training.stderr).toBe(0);
  const questions = EXAMPLES.map(([utterance]) => utterance).join("\n");
  const [onSimd, onTfjs] = ["simd", "tfjs"].map((backend) =>
    espalier(["parser", "parse", "m", "--json", "--min-confidence", "0", "--backend", backend], questions).json(),
  );
  expect(onSimd.map(({ form }) => form)).toEqual(EXAMPLES.map(([, form]) => form));
  expect(onTfjs).toMatchObject(
    onSimd.map(({ form, confidence }) => ({ form, confidence: expect.closeTo(confidence, 2) })),
  );
});
