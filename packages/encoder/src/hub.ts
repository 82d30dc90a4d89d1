// Reads the files of a BERT model in the Hugging Face hub's format.
import { aligned, checksumOf, InputError, splitSafetensors } from "@espalier/io";
import type { Matrix } from "@espalier/tensor";
import { Float16Array } from "@petamoriken/float16";
import type { EncoderModel } from "./model.ts";

/** The files that a model folder must have. */
export const HUB_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"] as const;
export type HubFiles = Readonly<Record<(typeof HUB_FILES)[number], Uint8Array>>;

/** Maps our names for a layer's parts to Hugging Face's. Queries, keys and values are handled separately. */
const LAYER_PARTS = {
  merge: "attention.output.dense",
  "merge.norm": "attention.output.LayerNorm",
  widen: "intermediate.dense",
  narrow: "output.dense",
  "narrow.norm": "output.LayerNorm",
};

/**
 * The only supported value of each setting in config.json that changes what BERT computes. Each is also the default.
 */
const SUPPORTED = { model_type: "bert", hidden_act: "gelu", position_embedding_type: "absolute", is_decoder: false };

const FLOAT_READERS: Readonly<Record<string, (bytes: Uint8Array) => Float32Array>> = {
  F32: ({ buffer, byteOffset, length }) => new Float32Array(buffer, byteOffset, length / 4),
  F16: ({ buffer, byteOffset, length }) => Float32Array.from(new Float16Array(buffer, byteOffset, length / 2)),
  BF16: ({ buffer, byteOffset, length }) =>
    new Float32Array(new Uint32Array(new Uint16Array(buffer, byteOffset, length / 2)).map((half) => half << 16).buffer),
};

/** Converts the files of a Hugging Face BERT model. `folder` appears in errors, and its last part names the encoder. */
export function encoderFromHub(files: HubFiles, folder: string): EncoderModel {
  const refuse = (name: string, problem: string, remedy = "Download the model again.") =>
    new InputError(problem, { file: `${folder}/${name}`, remedy });
  const [config, definition, tokeniserConfig] = HUB_FILES.slice(0, 3).map((name) => {
    try {
      return { ...JSON.parse(new TextDecoder().decode(files[name])) };
    } catch {
      throw refuse(name, "this is not valid JSON.");
    }
  });
  for (const [setting, value] of Object.entries(SUPPORTED)) {
    if ((config[setting] ?? value) === value) continue;
    const problem = `this model's ${setting} is ${JSON.stringify(config[setting])}, and only ${JSON.stringify(value)} is supported.`;
    throw refuse("config.json", problem, "Use a BERT-type model, such as all-MiniLM-L12-v2.");
  }
  const architecture = {
    layers: config.num_hidden_layers ?? 12,
    heads: config.num_attention_heads ?? 12,
    epsilon: config.layer_norm_eps ?? 1e-12,
  };
  if (!Object.values(architecture).every((value) => typeof value === "number" && value > 0)) {
    throw refuse("config.json", "num_hidden_layers, num_attention_heads and layer_norm_eps must be numbers above 0.");
  }
  if (new TextDecoder().decode(files["model.safetensors"].subarray(0, 40)).includes("git-lfs")) {
    throw refuse("model.safetensors", "this is only a pointer to the weights.", "Run `git lfs pull` in its folder.");
  }
  const read = tensorReader(files["model.safetensors"], (problem) => refuse("model.safetensors", problem));
  const weights = weightsOf(read, architecture.layers);
  const { rows, cols } = weights.tokens;
  if (cols % architecture.heads !== 0) {
    throw refuse("config.json", `${architecture.heads} heads cannot share vectors of width ${cols}.`);
  }
  const vocabulary = definition.model?.vocab;
  if (!vocabulary) throw refuse("tokenizer.json", "this defines no vocabulary.");
  const size = vocabulary.length ?? Object.keys(vocabulary).length;
  if (size > rows) throw refuse("tokenizer.json", `this has ${size} tokens, and the model has vectors for ${rows}.`);
  return {
    name: folder.split(/[\\/]/).findLast(Boolean) ?? folder,
    checksum: checksumOf("", files["model.safetensors"]),
    architecture,
    tokeniser: { definition, config: tokeniserConfig },
    weights,
  };
}

function tensorReader(bytes: Uint8Array, refuse: (problem: string) => InputError): (name: string) => Matrix {
  const parts = splitSafetensors(bytes);
  if (!parts) throw refuse("this is not a whole safetensors file.");
  // Normalise tensor names: models with a task head add the prefix "bert.", and early BERTs call a layer norm's weight
  // and bias "gamma" and "beta".
  const plainName = (name: string) =>
    name
      .replace(/^bert\./, "")
      .replace(/gamma$/, "weight")
      .replace(/beta$/, "bias");
  const entries = new Map(Object.entries(parts.entries).map(([name, entry]) => [plainName(name), entry]));
  return (name) => {
    const entry = entries.get(name);
    if (!entry) throw refuse(`there is no tensor "${name}".`);
    const { dtype, shape, data_offsets: range } = entry;
    if (!Object.hasOwn(FLOAT_READERS, dtype)) throw refuse(`"${name}" holds ${dtype}, and not floats.`);
    if (range[1] > parts.body.length) throw refuse("this file is cut short.");
    const [rows, cols] = shape.length === 1 ? [1, shape[0]] : shape;
    const data = FLOAT_READERS[dtype](aligned(parts.body.subarray(...range)));
    if (data.length !== rows * cols) throw refuse(`the values of "${name}" do not fill its shape.`);
    return { rows, cols, data };
  };
}

function weightsOf(read: (name: string) => Matrix, layers: number): Record<string, Matrix> {
  const positions = read("embeddings.position_embeddings.weight");
  // All input is in BERT's first segment, so that segment's embedding is added to every position embedding.
  const segments = read("embeddings.token_type_embeddings.weight").data;
  const weights: Record<string, Matrix> = {
    tokens: read("embeddings.word_embeddings.weight"),
    positions: { ...positions, data: positions.data.map((value, at) => value + segments[at % positions.cols]) },
  };
  for (const kind of ["weight", "bias"]) {
    weights[`norm.${kind}`] = read(`embeddings.LayerNorm.${kind}`);
    for (let layer = 0; layer < layers; layer++) {
      const part = (name: string) => read(`encoder.layer.${layer}.${name}.${kind}`);
      weights[`${layer}.attend.${kind}`] = joined(
        ["query", "key", "value"].map((use) => part(`attention.self.${use}`)),
      );
      for (const [ours, theirs] of Object.entries(LAYER_PARTS)) weights[`${layer}.${ours}.${kind}`] = part(theirs);
    }
  }
  return weights;
}

/** Merges the weights, or the biases, of several linear layers into those of one layer with all their outputs. */
function joined(parts: readonly Matrix[]): Matrix {
  const [{ rows, cols }] = parts;
  const data = new Float32Array(parts.length * rows * cols);
  for (const [index, part] of parts.entries()) data.set(part.data, index * rows * cols);
  return rows === 1 ? { rows, cols: data.length, data } : { rows: parts.length * rows, cols, data };
}
