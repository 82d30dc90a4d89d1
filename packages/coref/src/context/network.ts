// The ranker's network, with the encoder's evidence and the vectors' scores among the inputs of its hidden layer.
import { type Graph, gaussian, type Parameters, type Random, type Tensor, type Weights, zeros } from "@espalier/tensor";
import type { Question } from "../ranker/encoder.ts";
import { FIT_SCORES } from "../ranker/fit.ts";
import { initialWeights, scoreFit, scoreOptions } from "../ranker/network.ts";
import type { Context } from "./passages.ts";

export interface ContextQuestion extends Question {
  readonly context: Context;
  readonly fit: readonly number[];
}

/** The rank of the bilinear form that compares a pronoun's vector with a candidate's. */
const MATCH = 32;
const DROPOUT = 0.3;
/** Each score as it is, and below the best of its kind; and how far that best stands above the mean. */
const FIT_INPUTS = 3 * FIT_SCORES;

export function initialContextWeights(featureValues: number, { pronoun, attention }: Context, random: Random): Weights {
  const weights = initialWeights(featureValues, random);
  const { cols } = weights.features;
  return {
    ...weights,
    attention: zeros(cols, Math.max(...attention.map(({ length }) => length))),
    pronoun: gaussian(cols + MATCH, pronoun.length, 0.01, random),
    candidate: gaussian(cols + MATCH, pronoun.length, 0.01, random),
    match: gaussian(cols, MATCH, 0.05, random),
    fitInputs: zeros(cols, FIT_INPUTS),
  };
}

/** Short rows end in zeros. */
function padded(g: Graph, rows: readonly ArrayLike<number>[], cols: number): Tensor {
  const data = new Float32Array(rows.length * cols);
  for (const [at, row] of rows.entries()) data.set(row, at * cols);
  return g.constant(rows.length, cols, data);
}

function fitInputs({ fit, pairs }: ContextQuestion): number[][] {
  const options = pairs.map((_, at) => fit.slice(at * FIT_SCORES, (at + 1) * FIT_SCORES));
  const best = options[0].map((_, col) => Math.max(...options.map((scores) => scores[col])));
  return options.map((scores) =>
    scores.flatMap((score, col) => (score === 0 ? [0, 0, 0] : [score, score - best[col], best[col]])),
  );
}

export function scoreInContext(g: Graph, p: Parameters, questions: readonly ContextQuestion[]): Tensor {
  const { cols } = p.features;
  const through = (weight: Tensor, rows: readonly ArrayLike<number>[], dropout = DROPOUT, scale = 1) =>
    g.scale(g.linear(g.dropout(padded(g, rows, weight.cols), dropout), weight), scale);
  const contexts = questions.map(({ context }) => context);
  const owners = contexts.flatMap(({ heads }, owner) => heads.map(() => owner));
  const pronouns = g.gather(
    through(
      p.pronoun,
      contexts.map(({ pronoun }) => pronoun),
      DROPOUT,
      4,
    ),
    owners,
  );
  const heads = through(
    p.candidate,
    contexts.flatMap(({ heads }) => heads),
    DROPOUT,
    4,
  );
  const match = g.mul(g.slice(pronouns, cols, MATCH), g.slice(heads, cols, MATCH));
  const inputs = [
    g.slice(g.add(pronouns, heads), 0, cols),
    g.scale(g.linear(match, p.match), 1),
    through(
      p.attention,
      contexts.flatMap(({ attention }) => attention),
      0.1,
      0.5,
    ),
    through(p.fitInputs, questions.flatMap(fitInputs), 0, 1),
  ].reduce((sum, input) => g.add(sum, input));
  return g.add(
    scoreOptions(g, p, questions, inputs),
    scoreFit(
      g,
      p,
      questions,
      questions.flatMap(({ fit }) => fit),
    ),
  );
}
