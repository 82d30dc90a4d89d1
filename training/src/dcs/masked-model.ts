// DistilBERT with its head for masked words, from a folder in the hub's format.
import { join } from "node:path";
import { Tokeniser, transform } from "@espalier/encoder";
import { aligned, InputError, splitSafetensors } from "@espalier/io";
import { readBytes, readText } from "@espalier/io/node";
import { type Matrix, matrix, pickRows, rowOf, simd, spansOf } from "@espalier/tensor";

const ARCHITECTURE = { layers: 6, heads: 12, epsilon: 1e-12 };

const LAYER_PARTS = {
  merge: "attention.out_lin",
  "merge.norm": "sa_layer_norm",
  widen: "ffn.lin1",
  narrow: "ffn.lin2",
  "narrow.norm": "output_layer_norm",
};

export interface MaskedModel {
  /** The words that it can put in a blank: those asked for that are one token. */
  readonly words: readonly string[];
  /** For each text, the probability of each of `words` in the place of its `_`. */
  fill(texts: readonly string[]): Float32Array[];
}

async function readTensors(file: string): Promise<(...names: string[]) => Matrix> {
  const parts = splitSafetensors(await readBytes(file));
  if (!parts?.entries["vocab_transform.weight"]) {
    throw new InputError("this is not DistilBERT.", { file, remedy: "Download distilbert/distilbert-base-uncased." });
  }
  // Several tensors are read as one, whose outputs stand side by side.
  return (...names) => {
    const entries = names.map((name) => parts.entries[name]);
    const bytes = aligned(Buffer.concat(entries.map(({ data_offsets }) => parts.body.subarray(...data_offsets))));
    const data = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    const cols = entries[0].shape[1] ?? data.length;
    return matrix(data.length / cols, cols, data);
  };
}

export async function loadMaskedModel(folder: string, wanted: Iterable<string>): Promise<MaskedModel> {
  const readJson = async (name: string) => JSON.parse(await readText(join(folder, name)));
  const definition = await readJson("tokenizer.json");
  const tokeniser = new Tokeniser({ definition, config: await readJson("tokenizer_config.json") });
  const vocabulary = new Map<string, number>(Object.entries(definition.model.vocab));
  const mask = vocabulary.get("[MASK]") as number;
  const words = [...wanted].filter((word) => vocabulary.has(word));
  const ids = words.map((word) => vocabulary.get(word) as number);

  const read = await readTensors(join(folder, "model.safetensors"));
  const tokens = read("distilbert.embeddings.word_embeddings.weight");
  const biases = read("vocab_projector.bias").data;
  const weights: Record<string, Matrix> = {
    positions: read("distilbert.embeddings.position_embeddings.weight"),
    "words.weight": pickRows(tokens, ids),
    "words.bias": matrix(
      1,
      ids.length,
      Float32Array.from(ids, (id) => biases[id]),
    ),
  };
  for (const kind of ["weight", "bias"]) {
    weights[`norm.${kind}`] = read(`distilbert.embeddings.LayerNorm.${kind}`);
    weights[`head.${kind}`] = read(`vocab_transform.${kind}`);
    weights[`head.norm.${kind}`] = read(`vocab_layer_norm.${kind}`);
    for (let layer = 0; layer < ARCHITECTURE.layers; layer++) {
      const part = (name: string) => `distilbert.transformer.layer.${layer}.${name}.${kind}`;
      weights[`${layer}.attend.${kind}`] = read(...["q", "k", "v"].map((use) => part(`attention.${use}_lin`)));
      for (const [ours, theirs] of Object.entries(LAYER_PARTS))
        weights[`${layer}.${ours}.${kind}`] = read(part(theirs));
    }
  }
  const network = simd.load(weights, { frozen: Object.keys(weights) });

  const fill = (texts: readonly string[]) =>
    network.infer((g, p) => {
      const sequences = texts.map((text) => tokeniser.text(text.replace("_", "[MASK]")));
      const lengths = sequences.map(({ length }) => length);
      const blanks = Array.from(spansOf(lengths).starts)
        .slice(0, texts.length)
        .map((start, at) => start + sequences[at].indexOf(mask));
      const { rows, cols, data } = pickRows(tokens, sequences.flat());
      const x = g.gather(transform(g, p, ARCHITECTURE, { embeddings: g.constant(rows, cols, data), lengths }), blanks);
      const hidden = g.gelu(g.linear(x, p["head.weight"], p["head.bias"]));
      const normed = g.layerNorm(hidden, p["head.norm.weight"], p["head.norm.bias"], ARCHITECTURE.epsilon);
      const chances = g.read(g.softmax(g.linear(normed, p["words.weight"], p["words.bias"])));
      return texts.map((_, row) => rowOf(chances, row));
    });
  return { words, fill };
}
