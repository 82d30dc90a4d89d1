import { decodeModel, encodeModel } from "@espalier/io";
import type { NotationSpec } from "@espalier/lf";
import { restoreWeights, storeWeights } from "@espalier/tensor";
import { bottomUp } from "./bottom-up/index.ts";
import type { EvidenceJSON } from "./confidence/index.ts";
import type { NamesJSON } from "./names/index.ts";
import type { VocabulariesData } from "./network/vocabulary.ts";
import type { ParserWeights } from "./network/weights.ts";
import type { Settings } from "./settings.ts";
import type { System } from "./system.ts";
import { topDown } from "./top-down/index.ts";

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
  readonly evidence: EvidenceJSON;
  readonly vocabularies: VocabulariesData;
  /** Belongs to the transition system. */
  readonly knowledge: unknown;
  readonly weights: ParserWeights;
}

const FORMAT = { kind: "parser", version: 1 };

export function systemOf({ transitions }: Settings): System {
  return transitions === "top-down" ? topDown : bottomUp;
}

export function modelToBytes({ weights, ...metadata }: Model): Uint8Array {
  return encodeModel(FORMAT, { metadata, tensors: storeWeights(weights) });
}

export function modelFromBytes(bytes: Uint8Array, file?: string): Model {
  const { metadata, tensors } = decodeModel<Omit<Model, "weights">>(FORMAT, bytes, file);
  return { ...metadata, weights: restoreWeights(tensors) };
}
