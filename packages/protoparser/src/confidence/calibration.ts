import { logistic, sum } from "../tally.ts";
import type { Signals } from "./parse.ts";

/**
 * A network with one hidden layer, from a form's signals to the chance that it is right. It is fitted once, on many
 * domains, so no user has to give up examples for it.
 */
export interface Calibration {
  readonly signals: readonly string[];
  /** For each hidden unit, a weight for each signal and then a bias. */
  readonly hidden: readonly (readonly number[])[];
  /** The output layer: a weight for each signal, one for each hidden unit, and a bias. */
  readonly output: readonly number[];
}

const affine = (weights: readonly number[], inputs: readonly number[]) =>
  sum(weights.map((weight, at) => weight * (inputs[at] ?? 1)));

export function calibrate({ signals: names, hidden, output }: Calibration, signals: Signals): number {
  const inputs = names.map((name) => signals[name]);
  return logistic(affine(output, [...inputs, ...hidden.map((weights) => Math.tanh(affine(weights, inputs)))]));
}
