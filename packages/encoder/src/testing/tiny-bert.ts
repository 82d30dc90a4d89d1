// A small random BERT, and its files as the hub would hold them.
import { gaussian, Random } from "@espalier/tensor";
import { Float16Array } from "@petamoriken/float16";

export const CONFIG = {
  model_type: "bert",
  hidden_act: "gelu",
  hidden_size: 18,
  intermediate_size: 29,
  num_attention_heads: 3,
  num_hidden_layers: 2,
  max_position_embeddings: 150,
  // Unusually large, so that tests fail if the forward pass ignores this setting.
  layer_norm_eps: 0.01,
};

const SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyzσς"];
export const VOCABULARY = [...SPECIAL, "open", "the", "blind", "木", "?", ...LETTERS, ...LETTERS.map((c) => `##${c}`)];

export const TOKENISER = {
  added_tokens: SPECIAL.map((content, id) => ({ id, content, special: true, normalized: false })),
  normalizer: { type: "BertNormalizer", clean_text: true, handle_chinese_chars: true, lowercase: true },
  pre_tokenizer: { type: "BertPreTokenizer" },
  post_processor: { type: "BertProcessing", cls: ["[CLS]", 2], sep: ["[SEP]", 3] },
  decoder: { type: "WordPiece", prefix: "##" },
  model: {
    type: "WordPiece",
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
    vocab: Object.fromEntries(VOCABULARY.map((token, id) => [token, id])),
  },
};

function randomTensors() {
  const { hidden_size: width, intermediate_size: wide } = CONFIG;
  const random = new Random(1);
  const tensors = {};
  const add = (name, ...shape) => {
    // Multiples of 1/64 in this range are exact in every float format.
    const { data } = gaussian(shape[0], shape[1] ?? 1, 0.4, random);
    tensors[name] = { shape, data: data.map((value) => Math.round(64 * value) / 64) };
  };
  const addPart = (name, ...shape) => {
    add(`${name}.weight`, ...shape);
    add(`${name}.bias`, shape[0]);
  };
  add("embeddings.word_embeddings.weight", VOCABULARY.length, width);
  add("embeddings.position_embeddings.weight", CONFIG.max_position_embeddings, width);
  add("embeddings.token_type_embeddings.weight", 2, width);
  addPart("embeddings.LayerNorm", width);
  for (let layer = 0; layer < CONFIG.num_hidden_layers; layer++) {
    const at = `encoder.layer.${layer}`;
    for (const use of ["self.query", "self.key", "self.value", "output.dense"])
      addPart(`${at}.attention.${use}`, width, width);
    addPart(`${at}.attention.output.LayerNorm`, width);
    addPart(`${at}.intermediate.dense`, wide, width);
    addPart(`${at}.output.dense`, width, wide);
    addPart(`${at}.output.LayerNorm`, width);
  }
  return tensors;
}

export const TENSORS = randomTensors();

const WRITERS = {
  F32: (data) => data,
  F16: (data) => new Float16Array(data),
  BF16: (data) => new Uint16Array(data.buffer).filter((_, half) => half % 2 === 1),
  I8: (data) => new Int8Array(data),
};

const json = (value) => Buffer.from(JSON.stringify(value));

function safetensors(tensors, dtype, rename) {
  const [entries, chunks] = [{ __metadata__: { format: "pt" } }, []];
  let end = 0;
  for (const [name, { shape, data }] of Object.entries(tensors)) {
    const bytes = new Uint8Array(WRITERS[dtype](data).buffer);
    entries[rename(name)] = { dtype, shape, data_offsets: [end, end + bytes.length] };
    chunks.push(bytes);
    end += bytes.length;
  }
  const header = json(entries);
  return Buffer.concat([new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer), header, ...chunks]);
}

export function hubFiles({
  config = {},
  tokeniser = {},
  tensors = TENSORS,
  dtype = "F32",
  rename = (name) => name,
} = {}) {
  return {
    "config.json": json({ ...CONFIG, ...config }),
    "tokenizer.json": json({ ...TOKENISER, ...tokeniser }),
    "tokenizer_config.json": json({}),
    "model.safetensors": safetensors(tensors, dtype, rename),
  };
}
