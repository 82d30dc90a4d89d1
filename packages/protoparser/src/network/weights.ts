import {
  gaussian,
  type Matrix,
  mapValues,
  type Parameters,
  type Random,
  type Weights,
  xavier,
  zeros,
} from "@espalier/tensor";
import type { Settings } from "../settings.ts";
import type { PrototypeSpace } from "../vectors/whitening.ts";
import type { Vocabularies } from "./vocabulary.ts";

export type Lstm = "forward" | "backward" | "decoder" | "entity" | "variable";

type WeightName =
  | keyof Vocabularies
  | `${Lstm}.${"input" | "recurrent" | "bias"}`
  | `${"start" | "compose" | "gate"}.${"weight" | "bias"}`
  | `prototypes.${"words" | "sentences"}`
  | "centre"
  | "whitening"
  | "projection"
  | "refinements"
  | "allowance"
  | "keys"
  | "output";

export type ParserWeights = Weights<WeightName>;
export type ParserParameters = Parameters<WeightName>;

/** The two prototypes of an action: one of the words that express it, and one of the whole sentences that have it. */
export interface Prototypes<Value> {
  readonly words: Value;
  readonly sentences: Value;
}

export type Prototype = Prototypes<Float32Array>;

export const frameIn = ({ centre, whitening }: ParserWeights): PrototypeSpace | undefined =>
  centre && { centre, whitening };

export function prototypeWeights({ words, sentences }: Prototypes<Matrix>) {
  return { "prototypes.words": words, "prototypes.sentences": sentences };
}

/** Extends the weights of a parser with prototypes, adding a row of zeros for each new vocabulary entry. */
export function widened(weights: ParserWeights, { words, nodes, actions, shapes }: Vocabularies): ParserWeights {
  const tables = mapValues({ words, nodes, actions, shapes, refinements: actions }, ({ size }, name) => {
    const table = zeros(size, weights[name].cols);
    table.data.set(weights[name].data);
    return table;
  });
  return { ...weights, ...tables };
}

/** The names of the stack LSTM's weights, with those of its first state and its composition. */
export function decoderWeights(weights: ParserWeights): string[] {
  return Object.keys(weights).filter((name) => /^(decoder|start|compose)\./.test(name));
}

/**
 * Makes the initial weights for these vocabularies. An `earlier` network's weights are copied into the first rows.
 * `vectorWidth` is the width of the encoder's vectors, or 0 if there is no encoder.
 */
export function initialWeights(
  settings: Settings,
  vocabularies: Vocabularies,
  vectorWidth: number,
  random: Random,
  earlier?: ParserWeights,
): ParserWeights {
  const { wordWidth, projectionWidth, encoderWidth, decoderWidth, nodeWidth } = settings;
  const valueWidth = 2 * encoderWidth;
  const inputWidth = nodeWidth + decoderWidth;
  const weights: Record<string, Matrix> = {
    words: gaussian(vocabularies.words.size, wordWidth, settings.embeddingDeviation, random),
    nodes: gaussian(vocabularies.nodes.size, nodeWidth, settings.embeddingDeviation, random),
    actions: xavier(vocabularies.actions.size, decoderWidth, random),
    keys: xavier(decoderWidth, valueWidth, random),
    output: xavier(decoderWidth, decoderWidth + valueWidth, random),
  };
  const addLinear = (name: string, outputs: number, inputs: number) => {
    weights[`${name}.weight`] = xavier(outputs, inputs, random);
    weights[`${name}.bias`] = zeros(1, outputs);
  };
  const addLstm = (name: Lstm, width: number, inputs: number) => {
    weights[`${name}.input`] = xavier(4 * width, inputs, random);
    weights[`${name}.recurrent`] = xavier(4 * width, width, random);
    weights[`${name}.bias`] = zeros(1, 4 * width);
    // A forget-gate bias of 1 helps early gradients flow. The bottom-up system keeps the paper's bias of 0.
    if (settings.transitions === "top-down") weights[`${name}.bias`].data.fill(1, width, 2 * width);
  };
  const embeddingWidth = wordWidth + (vectorWidth && projectionWidth);
  addLstm("forward", encoderWidth, embeddingWidth);
  addLstm("backward", encoderWidth, embeddingWidth);
  addLinear("start", decoderWidth, 2 * encoderWidth);
  addLstm("decoder", decoderWidth, inputWidth);
  if (settings.transitions === "bottom-up") {
    addLinear("compose", inputWidth, 2 * inputWidth);
    addLinear("gate", 1, decoderWidth);
    addLstm("entity", decoderWidth, nodeWidth);
    addLstm("variable", decoderWidth, inputWidth);
    weights.entities = xavier(vocabularies.entities.size, decoderWidth, random);
    weights.variables = xavier(vocabularies.variables.size, decoderWidth, random);
  }
  if (vectorWidth > 0) {
    // Start at zero, so that words and directions of the encoder's space that no example has add no noise.
    weights.words = zeros(vocabularies.words.size, wordWidth);
    weights.projection = zeros(projectionWidth, vectorWidth);
  }
  if (vectorWidth > 0 && settings.prototypes) {
    // New actions and their node embeddings start at zero, which is the state that predicate-dropout trains for.
    weights.actions = zeros(vocabularies.actions.size, decoderWidth);
    if (earlier) weights.nodes = zeros(vocabularies.nodes.size, nodeWidth);
    weights.shapes = xavier(vocabularies.shapes.size, decoderWidth, random);
    weights.refinements = zeros(vocabularies.actions.size, vectorWidth);
    weights.allowance = zeros(1, 1);
    addLinear("gate", 2, decoderWidth);
  }
  return mapValues(weights as ParserWeights, (values, name) => {
    if (earlier) values.data.set(earlier[name].data);
    return values;
  });
}
