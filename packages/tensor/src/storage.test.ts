import { decodeModel, encodeModel } from "@espalier/io";
import { expect, it } from "vitest";
import { gaussian, Random, restoreWeights, rowOf, storeWeights } from "./index.ts";

const FORMAT = { kind: "test", version: 1 };
const random = new Random(1);
const weights = { table: gaussian(300, 65, 1, random), bias: gaussian(1, 65, 1, random) };
rowOf(weights.table, 0).fill(0);
rowOf(weights.table, 1).fill(1000, 3);

const encode = (options) => encodeModel(FORMAT, { metadata: {}, tensors: storeWeights(weights, options) });
const decode = (bytes) => restoreWeights(decodeModel(FORMAT, bytes).tensors);

it("stores weights exactly by default", () => {
  expect(decode(encode())).toEqual(weights);
});

it("quantises to half a step of each row's own range, in little more than a quarter of the space", () => {
  const bytes = encode({ quantise: true });
  const { table, bias } = decode(bytes);
  expect(bytes.length / encode().length).toBeLessThan(0.28);
  expect(bias).toEqual(weights.bias);
  for (let row = 0; row < table.rows; row++) {
    const original = rowOf(weights.table, row);
    const errors = rowOf(table, row).map((value, i) => Math.abs(value - original[i]));
    expect(Math.max(...errors)).toBeLessThanOrEqual(Math.max(...original.map(Math.abs)) / 253);
  }
});
