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
import type { Vocabularies } from "./vocabulary.ts";

export type Lstm = "forward" | "backward" | "decoder" | "entity" | "variable";

type WeightName =
  | keyof Vocabularies
  | `${Lstm}.${"input" | "recurrent" | "bias"}`
  | `${"start" | "compose" | "gate"}.${"weight" | "bias"}`
  | "keys"
  | "output";

export type ParserWeights = Weights<WeightName>;
export type ParserParameters = Parameters<WeightName>;

/** The names of the stack LSTM's weights, with those of its first state and its composition. */
export function decoderWeights(weights: ParserWeights): string[] {
  return Object.keys(weights).filter((name) => /^(decoder|start|compose)\./.test(name));
}

/** Random weights for the vocabularies, with those of an earlier network laid over their first rows. */
export function initialWeights(
  settings: Settings,
  vocabularies: Vocabularies,
  random: Random,
  earlier?: ParserWeights,
): ParserWeights {
  const { wordWidth, encoderWidth, decoderWidth, nodeWidth } = settings;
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
    // An open forget gate lets early gradients travel. The paper's start half open.
    if (settings.transitions === "top-down") weights[`${name}.bias`].data.fill(1, width, 2 * width);
  };
  addLstm("forward", encoderWidth, wordWidth);
  addLstm("backward", encoderWidth, wordWidth);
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
  return mapValues(weights as ParserWeights, (values, name) => {
    if (earlier) values.data.set(earlier[name].data);
    return values;
  });
}
