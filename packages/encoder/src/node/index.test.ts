import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { Encoder, encoderFromBytes, encoderFromHub, encoderToBytes } from "../index.ts";
import { largestDifference } from "../testing/plain-bert.ts";
import { hubFiles } from "../testing/tiny-bert.ts";
import { loadEncoder } from "./index.ts";

const scratch = mkdtempSync(join(tmpdir(), "espalier-encoder-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function written(name, files) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  for (const [file, bytes] of Object.entries(files)) if (bytes) writeFileSync(join(folder, file), bytes);
  return folder;
}

const { checksum, ...model } = encoderFromHub(hubFiles(), "tiny");
const statesOf = (encoder) => encoder.encodeTokens(["open the blinds?"])[0].data;
const original = statesOf(new Encoder({ ...model, checksum }));

it("reads a model folder, and remembers where", async () => {
  const path = written("whole", hubFiles());
  const encoder = await loadEncoder(path);
  expect(encoder.model).toMatchObject({ name: "whole", checksum, path });
  expect(statesOf(encoder)).toEqual(original);
});

it.each(Object.keys(hubFiles()))("names %s when it is missing", async (name) => {
  const folder = written(`without-${name}`, { ...hubFiles(), [name]: undefined });
  await expect(loadEncoder(folder)).rejects.toThrow(`${join(folder, name)}: `);
});

it("reads back the file that it wrote, with vectors that are off only by the rounding to bytes", async () => {
  const bytes = encoderToBytes(model);
  const encoder = await loadEncoder(join(written("saved", { file: bytes }), "file"));
  expect(encoder.model).toMatchObject({ name: "tiny", architecture: model.architecture, tokeniser: model.tokeniser });
  expect(largestDifference(statesOf(encoder), original)).toBeLessThan(0.02);
  // A copy has floats for all its weights, where the encoder that was read computes from their bytes.
  expect(statesOf(new Encoder(structuredClone(encoderFromBytes(bytes))))).toEqual(statesOf(encoder));
});

it("gives a saved encoder a checksum that follows its contents", () => {
  const other = { ...model, weights: { ...model.weights, "norm.bias": model.weights["norm.weight"] } };
  const [first, again, changed] = [model, model, other].map((each) => encoderFromBytes(encoderToBytes(each)).checksum);
  expect(again).toBe(first);
  expect(changed).not.toBe(first);
});

it("refuses a file that is missing, cut short or only part of a folder", async () => {
  const folder = written("bad", { ...hubFiles(), short: encoderToBytes(model).subarray(0, -1) });
  await expect(loadEncoder(join(folder, "none"))).rejects.toMatchObject({ name: "InputError" });
  await expect(loadEncoder(join(folder, "short"))).rejects.toThrow("cut short or damaged");
  await expect(loadEncoder(join(folder, "model.safetensors"))).rejects.toThrow("Name the folder");
});
