// Fits the weights that turn a parse's signals into its confidence, on dev examples only.
import { evaluate } from "@espalier/protoparser";
import { printTable } from "./report.ts";
import { CORPORA, loadSplit } from "./standard/corpora.ts";
import { commandWith, type Flags, parserFor } from "./standard/models.ts";

interface Sample {
  readonly signals: Readonly<Record<string, number>>;
  readonly right: boolean;
  readonly weight: number;
}

const flags = commandWith("calibration", Object.keys(CORPORA)).parse().opts<Flags>();

const samples: Sample[] = [];
for (const name of flags.sets) {
  const split = await loadSplit(flags.data, name, "dev");
  const parser = await parserFor(name, split, flags);
  const { outcomes } = evaluate(parser, split.scored);
  for (const { utterance, equivalent, confidence } of outcomes) {
    const { signals } = parser.parse(utterance, { nBest: 1, signals: true });
    // A large corpus counts for more, but not in proportion. Recalled examples owe nothing to the signals.
    if (signals && confidence < 1) samples.push({ signals, right: equivalent, weight: outcomes.length ** -0.5 });
  }
}

const [STEPS, RATE, SHRINKAGE] = [20_000, 0.1, 0.001];
const names = Object.keys(samples[0].signals);
const total = samples.reduce((sum, { weight }) => sum + weight, 0);
const inputs = samples.map(({ signals }) => names.map((name) => signals[name]));
let weights = names.map(() => 0);
for (let step = 0; step < STEPS; step++) {
  const gradient = weights.map((weight) => SHRINKAGE * weight);
  for (const [index, { right, weight }] of samples.entries()) {
    const score = inputs[index].reduce((sum, value, at) => sum + value * weights[at], 0);
    const error = ((1 / (1 + Math.exp(-score)) - Number(right)) * weight) / total;
    for (let at = 0; at < names.length; at++) gradient[at] += error * inputs[index][at];
  }
  weights = weights.map((weight, at) => weight - RATE * gradient[at]);
}
printTable(names, [weights.map((weight) => weight.toFixed(2))]);
