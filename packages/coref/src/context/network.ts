// The ranker's network, with the encoder's evidence and the vectors' scores among the inputs of its hidden layer.
import { type Graph, gaussian, type Parameters, type Random, type Tensor, type Weights, zeros } from "@espalier/tensor";
import { NULL_OPTIONS, type Question } from "../ranker/encoder.ts";
import { FIT_SCORES } from "../ranker/fit.ts";
import { initialWeights, scoreWithFit } from "../ranker/network.ts";
import type { Context } from "./features.ts";

export interface ContextQuestion extends Question {
  readonly context: Context;
  readonly fit: readonly number[];
}

/** The rank of the bilinear form that compares a pronoun and its governor with a candidate. */
const MATCH = 64;
/** A vector has length 1, so its values are small beside the other inputs. */
const VECTORS = { dropout: 0.4, gain: 8 };
const PAIRS = { dropout: 0.1, gain: 1 };
const FITS = { dropout: 0, gain: 2 };
/** Each score as it is, and below the best of its kind; and how far that best stands above the mean. */
const FIT_INPUTS = 3;

export function initialContextWeights(featureValues: number, { pronoun, pairs }: Context, random: Random): Weights {
  const weights = initialWeights(featureValues, random);
  const { cols } = weights.features;
  const projection = () => gaussian(cols + MATCH, pronoun.length, 0.01, random);
  return {
    ...weights,
    pronoun: projection(),
    governor: projection(),
    candidate: projection(),
    match: gaussian(cols, MATCH, 0.05, random),
    pairs: zeros(cols, pairs[NULL_OPTIONS].length),
    fits: zeros(cols, FIT_INPUTS * FIT_SCORES),
  };
}

function fitInputs({ fit, pairs }: ContextQuestion): number[][] {
  const options = pairs.map((_, at) => fit.slice(at * FIT_SCORES, (at + 1) * FIT_SCORES));
  const best = options[0].map((_, col) => Math.max(...options.map((scores) => scores[col])));
  return options.map((scores) =>
    scores.flatMap((score, col) => (score === 0 ? [0, 0, 0] : [score, score - best[col], best[col]])),
  );
}

export function scoreInContext(g: Graph, p: Parameters, questions: readonly ContextQuestion[]): Tensor {
  const project = (weight: Tensor, rows: readonly ArrayLike<number>[], { dropout, gain }: typeof VECTORS) => {
    const data = new Float32Array(rows.length * weight.cols);
    for (const [at, row] of rows.entries()) data.set(row, at * weight.cols);
    return g.scale(g.linear(g.dropout(g.constant(rows.length, weight.cols, data), dropout), weight), gain);
  };
  const { cols } = p.features;
  const contexts = questions.map(({ context }) => context);
  const [pronouns, governors] = (["pronoun", "governor"] as const).map((name) =>
    project(
      p[name],
      contexts.map((context) => context[name]),
      VECTORS,
    ),
  );
  const owners = contexts.flatMap(({ heads }, owner) => heads.map(() => owner));
  const slots = g.gather(g.add(pronouns, governors), owners);
  const candidates = project(
    p.candidate,
    contexts.flatMap(({ heads }) => heads),
    VECTORS,
  );
  const inputs = [
    g.slice(g.add(slots, candidates), 0, cols),
    g.linear(g.mul(g.slice(slots, cols, MATCH), g.slice(candidates, cols, MATCH)), p.match),
    project(
      p.pairs,
      contexts.flatMap(({ pairs }) => pairs),
      PAIRS,
    ),
    project(p.fits, questions.flatMap(fitInputs), FITS),
  ].reduce((sum, input) => g.add(sum, input));
  return scoreWithFit(g, p, questions, inputs);
}
