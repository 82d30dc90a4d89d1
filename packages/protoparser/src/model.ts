import { decodeModel, encodeModel } from "@espalier/io";
import type { NotationSpec } from "@espalier/lf";
import { restoreWeights, storeWeights } from "@espalier/tensor";
import { bottomUp } from "./bottom-up/index.ts";
import type { JudgeJSON } from "./confidence/index.ts";
import type { NamesJSON } from "./names/index.ts";
import type { VocabulariesData } from "./network/vocabulary.ts";
import type { ParserWeights } from "./network/weights.ts";
import type { Settings } from "./settings.ts";
import type { System } from "./system.ts";
import { topDown } from "./top-down/index.ts";
import type { StoredVectors } from "./vectors/context-vectors.ts";

export interface StoredExample {
  readonly utterance: string;
  readonly form: string;
  /** 0 for the examples of `train`, then 1 and up for each call of `teach`. */
  readonly lesson: number;
}

/** A trained parser as plain data. It keeps its examples, for precedents and so that `teach` can replay them. */
export interface Model {
  readonly settings: Settings;
  readonly notation: NotationSpec;
  readonly examples: readonly StoredExample[];
  readonly names: NamesJSON;
  readonly evidence: JudgeJSON;
  readonly vocabularies: VocabulariesData;
  /** What the transition system needs for decoding, besides the network. Only that system knows its type. */
  readonly knowledge: unknown;
  readonly weights: ParserWeights;
  /** The encoder that it needs, if any, and that encoder's vectors of the examples. */
  readonly vectors?: StoredVectors;
}

const FORMAT = { kind: "parser", version: 2 };

export function systemOf({ transitions }: Settings): System {
  return transitions === "top-down" ? topDown : bottomUp;
}

type Metadata = Omit<Model, "weights" | "vectors"> & { readonly vectors?: Pick<StoredVectors, "encoder" | "texts"> };

export function modelToBytes({ weights, vectors, ...rest }: Model): Uint8Array {
  const tensors = storeWeights(weights);
  if (!vectors) return encodeModel<Metadata>(FORMAT, { metadata: rest, tensors });
  const { bytes, salience, ...others } = vectors;
  for (const [name, data] of Object.entries({ bytes, salience }))
    tensors[`vectors.${name}`] = { shape: [data.length], data };
  return encodeModel<Metadata>(FORMAT, { metadata: { ...rest, vectors: others }, tensors });
}

export function modelFromBytes(file: Uint8Array, path?: string): Model {
  const { metadata, tensors, version } = decodeModel<Metadata>(FORMAT, file, path);
  const [bytes, salience] = [
    tensors["vectors.bytes"]?.data as Int8Array,
    tensors["vectors.salience"]?.data as Float32Array,
  ];
  return {
    ...metadata,
    // Version 1 had no encoder, nor the settings that go with one.
    settings:
      version === 1 ? { ...metadata.settings, projectionWidth: 0, vectorDropout: 0, support: 0 } : metadata.settings,
    weights: restoreWeights(tensors),
    vectors: metadata.vectors && { ...metadata.vectors, bytes, salience },
  };
}
