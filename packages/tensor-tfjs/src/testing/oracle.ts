import { createRequire } from "node:module";
import { expect } from "vitest";
import { tfjsBackend } from "../index.ts";
import { loadTfjsBackend } from "../node/index.ts";

function pureJavaScript() {
  const require = createRequire(import.meta.url);
  const tf = require("@tensorflow/tfjs-core");
  require("@tensorflow/tfjs-backend-cpu");
  // Imported only to register the gradients: this is the smallest bundle that does.
  require("@tensorflow/tfjs-layers");
  tf.enableProdMode();
  return tfjsBackend(tf);
}

/** The reference back end for tests. .ci/tfjs-node sets the variable, to run the same tests on the native engine. */
export const oracle = process.env.ESPALIER_TFJS_NODE ? loadTfjsBackend() : pureJavaScript();

/** Asserts that two matrices have the same shape, and equal values within `tolerance` relative to the largest value. */
export function expectClose(actual, expected, label, tolerance = 2e-5) {
  expect([actual.rows, actual.cols], label).toEqual([expected.rows, expected.cols]);
  const scale = expected.data.reduce((most, x) => (Number.isFinite(x) ? Math.max(most, Math.abs(x)) : most), 1);
  const wrong = actual.data.findIndex(
    (x, i) => x !== expected.data[i] && !(Math.abs(x - expected.data[i]) <= tolerance * scale),
  );
  expect(wrong, `${label}: ${actual.data[wrong]} should be ${expected.data[wrong]}`).toBe(-1);
}
