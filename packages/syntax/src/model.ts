import { decodeModel, encodeModel, type StoredTensor } from "@espalier/io";
import { restoreWeights, storeWeights, type Weights } from "@espalier/tensor";
import type { LemmatiserData } from "./lemmatiser.ts";
import { lineCueWeights } from "./network/boundary-network.ts";
import type { TreeNetworkData } from "./network/tree-network.ts";
import type { VocabularyData } from "./network/vocabulary.ts";
import type { TokeniserData } from "./segment/tokeniser.ts";

/** A trained syntax model, as plain data. */
export interface SyntaxModel {
  readonly tokeniser: TokeniserData;
  readonly lemmatiser: LemmatiserData;
  readonly vocabulary: VocabularyData;
  readonly network: TreeNetworkData;
  readonly treeWeights: Weights;
  readonly boundaryWeights: Weights;
}

interface Metadata extends Pick<SyntaxModel, "lemmatiser" | "network"> {
  readonly multiwords: TokeniserData["multiwords"];
  readonly joinsInnerStops?: boolean;
  /**
   * The feature names, joined with tabs like `words`. No form has a tab, and one JSON string loads faster than many.
   */
  readonly features: string;
  readonly words: string;
}

/** The model file's format. Version 1 files have no `joinsInnerStops`, and no weights for line cues. */
const FORMAT = { kind: "syntax", version: 2 };

export function encodeSyntaxModel(model: SyntaxModel): Uint8Array {
  const { tokeniser, lemmatiser, network, vocabulary, treeWeights, boundaryWeights } = model;
  const store = (prefix: string, weights: Weights) =>
    Object.entries(storeWeights(weights, { quantise: true })).map(([name, tensor]) => [prefix + name, tensor]);
  const { features, words, dimension, vectors } = vocabulary;
  return encodeModel<Metadata>(FORMAT, {
    metadata: {
      multiwords: tokeniser.multiwords,
      joinsInnerStops: tokeniser.joinsInnerStops,
      lemmatiser,
      network,
      features: features.join("\t"),
      words: words.join("\t"),
    },
    tensors: {
      tokenFeatures: { shape: [tokeniser.features.length], data: tokeniser.features },
      tokenWeights: { shape: [tokeniser.weights.length], data: tokeniser.weights },
      vectors: { shape: [words.length, dimension], data: vectors },
      ...Object.fromEntries([...store("tree.", treeWeights), ...store("boundary.", boundaryWeights)]),
    },
  });
}

export function decodeSyntaxModel(bytes: Uint8Array, file?: string): SyntaxModel {
  const { metadata, tensors } = decodeModel<Metadata>(FORMAT, bytes, file);
  const restore = (prefix: string) => {
    const own: Record<string, StoredTensor> = {};
    for (const [name, tensor] of Object.entries(tensors))
      if (name.startsWith(prefix)) own[name.slice(prefix.length)] = tensor;
    return restoreWeights(own);
  };
  const { features, words, multiwords, joinsInnerStops = false, ...rules } = metadata;
  const tokeniser = {
    features: tensors.tokenFeatures.data as Int32Array,
    weights: tensors.tokenWeights.data as Float32Array,
    multiwords,
    joinsInnerStops,
  };
  const vocabulary = {
    features: features.split("\t"),
    words: words ? words.split("\t") : [],
    dimension: tensors.vectors.shape[1],
    vectors: tensors.vectors.data as Int8Array,
  };
  const boundaryWeights = { ...lineCueWeights(), ...restore("boundary.") };
  return { ...rules, tokeniser, vocabulary, treeWeights: restore("tree."), boundaryWeights };
}
