import {
  type Graph,
  gaussian,
  type Parameters,
  type Random,
  spansOf,
  type Tensor,
  type Weights,
  zeros,
} from "@espalier/tensor";
import type { Question, Rows } from "./encoder.ts";
import { FIT_SCORES } from "./fit.ts";

export type WeightName = "features" | "output" | "fit";

const HIDDEN = 60;
/** The number of columns that skip the hidden layer: one for all pronouns, and one for each group. */
const LINEAR = 4;
const GROUPS = 3;
const DROPOUT = 0.5;

/** Makes the starting weights. `output` and `fit` have a row for each pronoun group, then one that all share. */
export function initialWeights(featureValues: number, random: Random): Weights<WeightName> {
  const output = gaussian(GROUPS + 1, HIDDEN + LINEAR, 0.1, random);
  for (let row = 0; row <= GROUPS; row++) output.data[row * output.cols + HIDDEN + row] = 1;
  return {
    features: gaussian(featureValues, HIDDEN + LINEAR, 0.02, random),
    output,
    fit: zeros(GROUPS + 1, FIT_SCORES),
  };
}

/**
 * Gives a row of scores for each question, with a column for each option. `more` is added to the feature embeddings.
 */
export function scoreOptions(
  g: Graph,
  p: Parameters<WeightName>,
  questions: readonly Question[],
  more?: Tensor,
): Tensor {
  const owners: number[] = [];
  const phrases: Rows[] = [];
  const pairs: Rows[] = [];
  questions.forEach((question, owner) => {
    phrases.push(...question.phrases);
    pairs.push(...question.pairs);
    while (owners.length < pairs.length) owners.push(owner);
  });
  const embed = (rows: readonly Rows[]) => g.pool(p.features, rows, "sum");
  const slots = g.gather(embed(questions.map(({ shared }) => shared)), owners);
  const inputs = g.add(g.add(embed(phrases), embed(pairs)), more ? g.add(slots, more) : slots);
  const hidden = g.dropout(g.relu(g.slice(inputs, 0, inputs.cols - LINEAR)), DROPOUT);
  return weigh(g, p.output, questions, g.concat([hidden, g.slice(inputs, hidden.cols, LINEAR)]));
}

/** The DCS vectors' contribution to each option's score. `fit` holds the DCS scores of all options, in order. */
export function scoreFit(
  g: Graph,
  p: Parameters<WeightName>,
  questions: readonly Question[],
  fit: readonly number[],
): Tensor {
  return weigh(g, p.fit, questions, g.constant(fit.length / FIT_SCORES, FIT_SCORES, fit));
}

/** The sum of `scoreOptions` and `scoreFit`, for questions that carry their DCS scores. */
export function scoreWithFit(
  g: Graph,
  p: Parameters<WeightName>,
  questions: readonly (Question & { readonly fit: readonly number[] })[],
  more?: Tensor,
): Tensor {
  const fit = questions.flatMap((question) => question.fit);
  return g.add(scoreOptions(g, p, questions, more), scoreFit(g, p, questions, fit));
}

function weigh(g: Graph, weights: Tensor, questions: readonly Question[], options: Tensor): Tensor {
  const groups = questions.map(({ group }) => [group, GROUPS]);
  return g.scores(g.pool(weights, groups, "sum"), options, spansOf(questions.map(({ pairs }) => pairs.length)));
}
