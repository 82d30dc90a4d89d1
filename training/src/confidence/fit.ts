import type { Calibration } from "@espalier/protoparser";
import { gaussian, type Matrix, pickRows, Random, rowOf, train, zeros } from "@espalier/tensor";
import { mean, standardDeviation } from "simple-statistics";
import type { Trial as ParserTrial } from "./trials.ts";

type Trial = Pick<ParserTrial, "signals" | "isRight">;

const HIDDEN = 12;
const MEMBERS = 4;
const SCHEDULE = { steps: 3000, batch: 512, rate: 0.01 };
/** The weight of the squared weights in the loss. A smooth model carries over to other domains better. */
const SHRINKAGE = 2e-4;

/** Several networks are fitted, and their log odds are averaged, which makes them one network with all their hidden units. */
export async function fit(trials: readonly Trial[]): Promise<Calibration> {
  const members = await Promise.all(Array.from({ length: MEMBERS }, (_, seed) => fitMember(trials, seed)));
  const [{ signals }] = members;
  const meanAt = (at: number) => mean(members.map(({ output }) => output.at(at) ?? 0));
  const ofHidden = members.flatMap(({ output }) => output.slice(signals.length, -1).map((weight) => weight / MEMBERS));
  const rounded = (weights: readonly number[]) => weights.map((weight) => Number(weight.toPrecision(4)));
  return {
    signals,
    hidden: members.flatMap(({ hidden }) => hidden.map(rounded)),
    output: rounded([...signals.map((_, at) => meanAt(at)), ...ofHidden, meanAt(-1)]),
  };
}

async function fitMember(trials: readonly Trial[], seed: number): Promise<Calibration> {
  const signals = Object.keys(trials[0].signals);
  const columns = signals.map((name) => trials.map((trial) => trial.signals[name]));
  const [means, spreads] = [columns.map(mean), columns.map((column) => standardDeviation(column) || 1)];
  const rows = trials.map((_, row) => columns.map((column, at) => (column[row] - means[at]) / spreads[at]));
  const inputs = { rows: trials.length, cols: signals.length, data: Float32Array.from(rows.flat()) };
  const start = {
    hidden: gaussian(HIDDEN, signals.length, 0.2, new Random(seed)),
    hiddenBias: zeros(1, HIDDEN),
    output: zeros(1, signals.length + HIDDEN),
    outputBias: zeros(1, 1),
  };
  const { steps, batch, rate } = SCHEDULE;
  const fitted = await train(
    start,
    {
      steps,
      adam: (step) => ({ rate: rate * (1 - step / steps) }),
      loss(g, p, { random }) {
        const drawn = Array.from({ length: batch }, () => random.int(trials.length));
        const x = g.constant(batch, signals.length, pickRows(inputs, drawn).data);
        const odds = g.linear(g.concat([x, g.tanh(g.linear(x, p.hidden, p.hiddenBias))]), p.output, p.outputBias);
        const errors = g.crossEntropy(
          odds,
          drawn.map((row) => Number(!trials[row].isRight)),
          { dummies: 1 },
        );
        const sizes = g.concat([p.hidden, p.output].map((weights) => g.sum(g.mul(weights, weights))));
        return g.add(g.scale(errors, 1 / batch), g.scale(g.sum(sizes), SHRINKAGE));
      },
    },
    { seed },
  );

  /** The same map, of signals as they come. */
  const unscaled = (weights: Matrix, row: number, bias: number) => {
    const own = Array.from(rowOf(weights, row), (weight, at) => weight / (spreads[at] ?? 1));
    const shift = own.reduce((total, weight, at) => total + weight * (means[at] ?? 0), 0);
    return [...own, bias - shift];
  };
  return {
    signals,
    hidden: Array.from(fitted.hiddenBias.data, (bias, row) => unscaled(fitted.hidden, row, bias)),
    output: unscaled(fitted.output, 0, fitted.outputBias.data[0]),
  };
}
