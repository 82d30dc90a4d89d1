import { InputError } from "@espalier/io";
import type { AdamSettings, Backend, LoadOptions, Network } from "./backend.ts";
import type { Graph } from "./graph.ts";
import type { Weights } from "./matrix.ts";
import type { Parameters, Tensor } from "./operations.ts";
import { Random } from "./random.ts";
import { simd } from "./simd/network.ts";

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface Step {
  /** The step's number, from 0. */
  readonly index: number;
  /** A generator with the same seed on every thread, so that all threads draw the same batch. */
  readonly random: Random;
  /** This thread's part of a batch. */
  share<Item>(batch: readonly Item[]): Item[];
}

/** A loss and its optimisation schedule. Each thread has its own copy, and calls it for every step in order. */
export interface TrainingTask<Name extends string = string> {
  readonly steps: number;
  adam(step: number): AdamSettings;
  /**
   * The loss on this thread's part of the batch, or undefined if that part is empty. The threads' losses are summed, so
   * divide by the size of the whole batch.
   */
  loss(g: Graph, p: Parameters<Name>, step: Step): Tensor | undefined;
}

export interface TrainOptions<Name extends string = string> extends LoadOptions {
  readonly backend?: Backend;
  readonly seed?: number;
  /** Called after each step. It may evaluate or save the network, which no thread changes meanwhile. */
  readonly onProgress?: (
    progress: Progress & { readonly loss: number; readonly network: Network<Name> },
  ) => void | Promise<void>;
}

/** One thread's view of the group of threads that train a network together. */
export interface Team {
  readonly thread: number;
  readonly threads: number;
  /** Updates the network from the gradients of all threads, and gives the sum of their losses. */
  update(settings: AdamSettings, loss: number): number | Promise<number>;
}

export async function runSteps<Name extends string>(
  network: Network<Name>,
  task: TrainingTask<Name>,
  team: Team,
  { seed = 1, onProgress }: TrainOptions<Name>,
): Promise<void> {
  const share = <Item>(batch: readonly Item[]) => batch.filter((_, i) => i % team.threads === team.thread);
  for (let index = 0; index < task.steps; index++) {
    const step = { index, share, random: new Random(seed, index, -1) };
    const dropout = new Random(seed, index, team.thread);
    const ownLoss = network.backward((g, p) => task.loss(g, p, step) ?? g.zeros(1, 1), dropout);
    if (!Number.isFinite(ownLoss)) {
      const remedy = "Lower the learning rate. In a loss of your own, check that no target is masked.";
      throw new InputError(`the loss is ${ownLoss} at step ${index}.`, { remedy });
    }
    const loss = await team.update(task.adam(index), ownLoss);
    await onProgress?.({ done: index + 1, total: task.steps, loss, network });
  }
}

/** Trains on the calling thread, and gives the new weights. */
export async function train<Name extends string>(
  weights: Weights<Name>,
  task: TrainingTask<Name>,
  options: TrainOptions<Name> = {},
): Promise<Weights<Name>> {
  const network = (options.backend ?? simd).load(weights, options);
  const update = (settings: AdamSettings, loss: number) => {
    network.update(settings);
    return loss;
  };
  await runSteps(network, task, { thread: 0, threads: 1, update }, options);
  return network.weights();
}
