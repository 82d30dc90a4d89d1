import { type Graph, gaussian, type Parameters, type Random, type Tensor, type Weights, zeros } from "@espalier/tensor";
import type { Question } from "./encoder.ts";
import { FIT_SCORES } from "./fit.ts";

export type WeightName = "features" | "output" | "fit";

const HIDDEN = 28;
/** Columns that skip the hidden layer: one for all pronouns, and one for each group. */
const LINEAR = 4;
const GROUPS = 3;
const DROPOUT = 0.3;

/** `output` and `fit` have a row for each group of pronouns, and then one that all groups add to theirs. */
export function initialWeights(featureValues: number, random: Random): Weights<WeightName> {
  const output = gaussian(GROUPS + 1, HIDDEN + LINEAR, 0.1, random);
  for (let row = 0; row <= GROUPS; row++) output.data[row * output.cols + HIDDEN + row] = 1;
  return {
    features: gaussian(featureValues, HIDDEN + LINEAR, 0.02, random),
    output,
    fit: zeros(GROUPS + 1, FIT_SCORES),
  };
}

/** A row of scores for each question: without the DCS vectors, and what they add. */
export function scoreOptions(g: Graph, p: Parameters<WeightName>, questions: readonly Question[]) {
  const starts: number[] = [];
  const owners: number[] = [];
  const options: (readonly number[])[] = [];
  questions.forEach((question, owner) => {
    starts.push(options.length);
    for (const option of question.options) {
      options.push(option);
      owners.push(owner);
    }
  });
  const fit = new Float32Array(options.length * FIT_SCORES);
  for (const [index, question] of questions.entries()) fit.set(question.fit, starts[index] * FIT_SCORES);
  const spans = { starts, lengths: questions.map(({ options }) => options.length) };
  const groups = questions.map(({ group }) => [group, GROUPS]);
  const sum = (table: Tensor, rows: readonly (readonly number[])[]) => g.pool(table, rows, "sum");

  const shared = sum(
    p.features,
    questions.map(({ shared }) => shared),
  );
  const inputs = g.add(sum(p.features, options), g.gather(shared, owners));
  const hidden = g.dropout(g.relu(g.slice(inputs, 0, inputs.cols - LINEAR)), DROPOUT);
  const keys = g.concat([hidden, g.slice(inputs, hidden.cols, LINEAR)]);
  return {
    plain: g.scores(sum(p.output, groups), keys, spans),
    added: g.scores(sum(p.fit, groups), g.constant(options.length, FIT_SCORES, fit), spans),
  };
}
