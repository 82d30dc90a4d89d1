import { InputError } from "@espalier/io";
import { mapValues } from "@espalier/tensor";
import fc from "fast-check";
import { expect, it } from "vitest";
import { encoderFromHub } from "./index.ts";
import { hubFiles, TENSORS, TOKENISER } from "./testing/tiny-bert.ts";

const read = (files) => encoderFromHub(files, "models/tiny");
const plain = read(hubFiles());
const WORDS = "embeddings.word_embeddings.weight";

it.each([
  ["half floats", { dtype: "F16" }],
  ["bfloat16", { dtype: "BF16" }],
  ["a model with a task's head", { rename: (name) => `bert.${name}` }],
  [
    "the first BERTs' names",
    { rename: (name) => name.replace("Norm.weight", "Norm.gamma").replace("Norm.bias", "Norm.beta") },
  ],
])("reads the same weights from %s", (_, options) => {
  expect(read(hubFiles(options)).weights).toEqual(plain.weights);
});

it("reads weights at any alignment, and JSON with a byte-order mark", () => {
  const marked = mapValues(hubFiles(), (bytes) => Buffer.concat([Buffer.from("\uFEFF"), bytes]));
  for (const padding of [0, 1, 2, 3]) {
    const weights = Buffer.concat([Buffer.alloc(padding), hubFiles()["model.safetensors"]]).subarray(padding);
    expect(read({ ...marked, "model.safetensors": weights })).toEqual(plain);
  }
});

it("is named after its folder, and known by its weights", () => {
  const changed = { ...TENSORS, [WORDS]: { ...TENSORS[WORDS], data: TENSORS[WORDS].data.with(5, 9) } };
  expect(plain.name).toBe("tiny");
  expect(encoderFromHub(hubFiles(), "C:\\elsewhere\\copy\\")).toMatchObject({ name: "copy", checksum: plain.checksum });
  expect(read(hubFiles({ tensors: changed })).checksum).not.toBe(plain.checksum);
});

const larger = { ...TOKENISER.model, vocab: { ...TOKENISER.model.vocab, extra: TENSORS[WORDS].shape[0] } };

it.each([
  [{ config: { model_type: "roberta" } }, `config.json: this model's model_type is "roberta", and only "bert"`],
  [{ config: { hidden_act: "relu" } }, `hidden_act is "relu"`],
  [{ config: { position_embedding_type: "relative_key" } }, `position_embedding_type is "relative_key"`],
  [{ config: { is_decoder: true } }, "is_decoder is true"],
  [{ config: { num_attention_heads: 4 } }, "config.json: 4 heads cannot share vectors of width 18"],
  [{ config: { num_attention_heads: "3" } }, "must be numbers above 0"],
  [{ config: { num_hidden_layers: 3 } }, 'model.safetensors: there is no tensor "encoder.layer.2.'],
  [{ dtype: "I8" }, "holds I8, and not floats"],
  [{ tensors: { ...TENSORS, [WORDS]: { ...TENSORS[WORDS], shape: [99, 18] } } }, "do not fill its shape"],
  [{ tokeniser: { model: undefined } }, "tokenizer.json: this defines no vocabulary"],
  [{ tokeniser: { model: larger } }, "tokenizer.json: this has 66 tokens, and the model has vectors for 65"],
])("refuses what it would compute wrongly (%#)", (options, message) => {
  expect(() => read(hubFiles(options))).toThrow(message);
});

it("names a file that is cut short", () => {
  const files = hubFiles();
  const property = fc.property(fc.constantFrom(...Object.keys(files)), fc.nat(999), (name, thousandths) => {
    const cut = () => read({ ...files, [name]: files[name].subarray(0, (files[name].length * thousandths) / 1000) });
    expect(cut).toThrow(InputError);
    expect(cut).toThrow(`models/tiny/${name}: `);
  });
  fc.assert(property, { seed: 1 });
});

it("says so when a clone has left a pointer in the place of the weights", () => {
  const pointer = Buffer.from("version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 90868376\n");
  expect(() => read({ ...hubFiles(), "model.safetensors": pointer })).toThrow("git lfs pull");
});
