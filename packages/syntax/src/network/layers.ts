/** Layers with named weights: for each, a function that makes its start values and one that applies it. */
import { type Graph, type Parameters, type Random, type Tensor, type Weights, xavier, zeros } from "@espalier/tensor";
import type { Batch } from "./vocabulary.ts";

export function denseWeights(name: string, inputs: number, outputs: number, random: Random): Weights {
  return { [`${name}.weight`]: xavier(outputs, inputs, random), [`${name}.bias`]: zeros(1, outputs) };
}

export function dense(g: Graph, p: Parameters, name: string, x: Tensor): Tensor {
  return g.linear(x, p[`${name}.weight`], p[`${name}.bias`]);
}

const DIRECTIONS = ["forward", "backward"] as const;

export function biLstmWeights(name: string, inputs: number, width: number, random: Random): Weights {
  const weights = {};
  for (const direction of DIRECTIONS) {
    Object.assign(weights, denseWeights(`${name}.${direction}`, inputs, 4 * width, random), {
      [`${name}.${direction}.recurrent`]: xavier(4 * width, width, random),
    });
  }
  return weights;
}

/** Runs a bidirectional LSTM, and returns the forward states and the backward states. */
export function biLstm(g: Graph, p: Parameters, name: string, x: Tensor, batch: Omit<Batch, "inputs">): Tensor[] {
  return DIRECTIONS.map((direction) => {
    const gates = dense(g, p, `${name}.${direction}`, x);
    const options = { reverse: direction === "backward", rows: batch.rows };
    return g.lstm(gates, p[`${name}.${direction}.recurrent`], batch.lengths, options).h;
  });
}
