// The ranker's network, with the encoder's evidence and the vectors' scores among the inputs of its hidden layer.
import type { EncoderModel } from "@espalier/encoder";
import { type Graph, type Parameters, type Random, type Tensor, type Weights, zeros } from "@espalier/tensor";
import type { Question } from "../ranker/encoder.ts";
import { FIT_SCORES } from "../ranker/fit.ts";
import { initialWeights, scoreWithFit, type WeightName } from "../ranker/network.ts";
import { initialAdapters } from "./adapted-encoder.ts";
import { initialEvidenceWeights } from "./evidence.ts";

type FitQuestion = Question & { readonly fit: readonly number[] };

const FIT_GAIN = 2;
/** Each DCS score gives three inputs: itself, the best score among the options, and the gap between the two. */
const FIT_INPUTS = 3;

export function initialContextWeights(
  featureValues: number,
  encoder: EncoderModel,
  random: Random,
): Weights & Weights<WeightName> {
  const weights = initialWeights(featureValues, random);
  const { cols } = weights.features;
  return {
    ...weights,
    ...initialEvidenceWeights(cols, encoder.weights.tokens.cols, encoder.architecture, random),
    ...initialAdapters(encoder, random),
    fits: zeros(cols, FIT_INPUTS * FIT_SCORES),
  };
}

function fitInputs({ fit, pairs }: FitQuestion): number[] {
  const options = pairs.map((_, at) => fit.slice(at * FIT_SCORES, (at + 1) * FIT_SCORES));
  const best = options[0].map((_, col) => Math.max(...options.map((scores) => scores[col])));
  return options.flatMap((scores) =>
    scores.flatMap((score, col) => (score === 0 ? [0, 0, 0] : [score, score - best[col], best[col]])),
  );
}

export function scoreInContext(g: Graph, p: Parameters, questions: readonly FitQuestion[], evidence: Tensor): Tensor {
  const fits = g.scale(g.constant(evidence.rows, p.fits.cols, questions.flatMap(fitInputs)), FIT_GAIN);
  return scoreWithFit(g, p, questions, g.linear(fits, p.fits, evidence));
}
