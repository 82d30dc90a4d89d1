import CRC32 from "crc-32";
import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "./input-error.ts";
import { checksumOf, decodeModel, encodeModel } from "./model-file.ts";

const FORMAT = { kind: "parser", version: 2 };
const contents = {
  metadata: { words: ["é", "__proto__"] },
  tensors: {
    small: { shape: [3], data: Int8Array.of(1, -2, 3) },
    wide: { shape: [1, 2], data: Float32Array.of(0.5, -1) },
  },
};
const bytes = encodeModel(FORMAT, contents);

it("reads back what it wrote, from unaligned bytes too", () => {
  expect(decodeModel(FORMAT, Uint8Array.of(0, ...bytes).subarray(1))).toEqual({ ...contents, version: 2 });
});

it("gives copies of the tensors, or with `inPlace` views wherever they are aligned", () => {
  expect(decodeModel(FORMAT, bytes).tensors.wide.data.buffer).not.toBe(bytes.buffer);
  for (const padding of [0, 1, 2, 4]) {
    const file = Uint8Array.of(...new Uint8Array(padding), ...bytes).subarray(padding);
    const { tensors } = decodeModel(FORMAT, file, "m", { inPlace: true });
    expect(tensors).toEqual(contents.tensors);
    expect(tensors.wide.data.buffer === file.buffer).toBe(padding % 4 === 0);
  }
});

it("takes the same checksum in Node as the package that browsers use", () => {
  const property = fc.property(fc.string({ unit: "grapheme" }), fc.uint8Array(), (text, body) => {
    expect(Number.parseInt(checksumOf(text, body), 16)).toBe(CRC32.buf(body, CRC32.str(text)) >>> 0);
  });
  fc.assert(property, { seed: 1 });
});

it("follows the safetensors layout: text metadata, and tensors with no gaps", () => {
  const length = Number(Buffer.from(bytes).readBigUInt64LE());
  const { __metadata__, ...entries } = JSON.parse(Buffer.from(bytes).toString("utf8", 8, 8 + length));
  expect(new Set(Object.values(__metadata__).map((value) => typeof value))).toEqual(new Set(["string"]));
  expect(Object.values(entries).map((entry) => entry.data_offsets)).toEqual([
    [0, 8],
    [8, 11],
  ]);
  expect(bytes.length).toBe(8 + length + 11);
});

it("refuses another kind, a newer version and a foreign file, each by name", () => {
  expect(() => decodeModel({ kind: "dcs", version: 2 }, bytes, "m")).toThrow("m: this is a parser model");
  expect(() => decodeModel({ kind: "parser", version: 1 }, bytes)).toThrow("Upgrade");
  expect(() => decodeModel(FORMAT, new TextEncoder().encode("utterance\tform\n"))).toThrow("not a model file");
});

it("refuses every truncation", () => {
  for (let length = 0; length < bytes.length; length++) {
    expect(() => decodeModel(FORMAT, bytes.slice(0, length))).toThrow(InputError);
  }
});

it("never misreads a changed byte", () => {
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
    try {
      expect(decodeModel(FORMAT, bytes.with(at, byte))).toMatchObject(contents);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
