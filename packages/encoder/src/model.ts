import { checksumOf, decodeModel, encodeModel } from "@espalier/io";
import { restoreWeights, storeWeights, type Weights } from "@espalier/tensor";
import type { TokeniserFiles } from "./tokeniser.ts";
import type { Architecture } from "./transformer.ts";

/** What a model that depends on an encoder records of it. */
export interface EncoderIdentity {
  readonly name: string;
  /** Differs between any two encoders whose vectors differ. */
  readonly checksum: string;
}

/** An encoder as plain data. */
export interface EncoderModel extends EncoderIdentity {
  readonly architecture: Architecture;
  readonly tokeniser: TokeniserFiles;
  /** The `tokens` table, what `transform` needs and, if it was trained to weigh words, a `salience` map. */
  readonly weights: Weights;
  /** Where it was read from, unless it ships. */
  readonly path?: string;
}

const FORMAT = { kind: "encoder", version: 1 };

/** A model file, with a byte for each weight. */
export function encoderToBytes({ weights, ...metadata }: Omit<EncoderModel, "checksum" | "path">): Uint8Array {
  const tensors = storeWeights(weights, { quantise: true });
  const checksum = checksumOf("", encodeModel(FORMAT, { metadata, tensors }));
  return encodeModel(FORMAT, { metadata: { ...metadata, checksum }, tensors });
}

/** The model goes on reading `bytes`, so leave them unchanged. */
export function encoderFromBytes(bytes: Uint8Array, file?: string): EncoderModel {
  const { metadata, tensors } = decodeModel<Omit<EncoderModel, "weights">>(FORMAT, bytes, file, { inPlace: true });
  return { ...metadata, weights: restoreWeights(tensors, { lazy: true }) };
}
