/** The interface that a back end implements to hold weights, run a model on them and train them. */
import type { Graph } from "./graph.ts";
import type { Weights } from "./matrix.ts";
import type { Parameters, Tensor } from "./operations.ts";
import type { Random } from "./random.ts";

export interface AdamSettings {
  readonly rate: number;
  /** Clips the gradient to this norm, taken over all parameters together. By default there is no clipping. */
  readonly clip?: number;
  readonly beta1?: number;
  readonly beta2?: number;
  readonly epsilon?: number;
  /** The rate of decoupled weight decay, as in AdamW. Rows that have never had a gradient do not decay. */
  readonly weightDecay?: number;
}

export function withAdamDefaults(settings: AdamSettings): Required<AdamSettings> {
  const { rate, clip = Infinity, beta1 = 0.9, beta2 = 0.999, epsilon = 1e-8, weightDecay = 0 } = settings;
  return { rate, clip, beta1, beta2, epsilon, weightDecay };
}

/** Weights loaded into a back end, with their gradients and optimiser state. A network needs no explicit disposal. */
export interface Network<Name extends string = string> {
  /** Runs `compute` without gradients or dropout. It must return plain values (from `g.read`), never tensors. */
  infer<Result>(compute: (g: Graph, p: Parameters<Name>) => Result): Result;
  /** Adds the gradient of a 1×1 loss to the gradients so far, and returns the loss. `random` drives dropout. */
  backward(loss: (g: Graph, p: Parameters<Name>) => Tensor, random: Random): number;
  /** Takes one Adam step, and clears the gradients. */
  update(settings: AdamSettings): void;
  /** A copy of the current weights. */
  weights(): Weights<Name>;
  /** A copy of the gradients since the last update. */
  gradients(): Weights<Name>;
}

export interface LoadOptions {
  /** Names of parameters that get no gradient. */
  readonly frozen?: readonly string[];
}

export interface Backend {
  readonly name: string;
  /** Makes a network from a copy of the weights. To resize one, such as a vocabulary, edit `weights()` and reload. */
  load<Name extends string>(weights: Weights<Name>, options?: LoadOptions): Network<Name>;
}
