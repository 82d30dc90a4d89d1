import { checksumOf, decodeModel, encodeModel } from "@espalier/io";
import { restoreWeights, storeWeights, type Weights } from "@espalier/tensor";
import type { TokeniserFiles } from "./tokeniser.ts";
import type { Architecture } from "./transformer.ts";

/** The name and checksum by which a trained model records the encoder that it needs. */
export interface EncoderIdentity {
  readonly name: string;
  /** A hash of the encoder's file, which tells apart encoders that give different vectors. */
  readonly checksum: string;
}

/** An encoder as plain data. */
export interface EncoderModel extends EncoderIdentity {
  readonly architecture: Architecture;
  readonly tokeniser: TokeniserFiles;
  /**
   * The token embeddings (`tokens`), the weights for `transform`, and optionally a `salience` layer that weighs words.
   */
  readonly weights: Weights;
  /** The path that the encoder was read from. The bundled encoder has none. */
  readonly path?: string;
}

const FORMAT = { kind: "encoder", version: 1 };

/** Serialises an encoder as a model file, with its weight matrices quantised to 8 bits. */
export function encoderToBytes({ weights, ...metadata }: Omit<EncoderModel, "checksum" | "path">): Uint8Array {
  const tensors = storeWeights(weights, { quantise: true });
  const checksum = checksumOf("", encodeModel(FORMAT, { metadata, tensors }));
  return encodeModel(FORMAT, { metadata: { ...metadata, checksum }, tensors });
}

/** Reads an encoder from a model file. The result shares memory with `bytes`, so do not change them afterwards. */
export function encoderFromBytes(bytes: Uint8Array, file?: string): EncoderModel {
  const { metadata, tensors } = decodeModel<Omit<EncoderModel, "weights">>(FORMAT, bytes, file, { inPlace: true });
  return { ...metadata, weights: restoreWeights(tensors, { lazy: true }) };
}
