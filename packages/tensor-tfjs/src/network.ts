import {
  type AdamSettings,
  type Backend,
  Graph,
  type Matrix,
  mapValues,
  type Network,
  type Operations,
  type Parameters,
  type Random,
  type Tensor,
  type Weights,
  withAdamDefaults,
  zeros,
} from "@espalier/tensor";
import type * as Core from "@tensorflow/tfjs-core";
import { operationsIn, type TensorFlow, unwrap, wrap } from "./operations.ts";

const copy = ({ rows, cols, data }: Matrix): Matrix => ({ rows, cols, data: data.slice() });

/** A network on TensorFlow.js. It keeps plain arrays between calls, because tensors are not garbage-collected. */
class TfjsNetwork<Name extends string> implements Network<Name> {
  readonly #tf: TensorFlow;
  readonly #ops: Operations;
  readonly #trained: readonly Name[];
  readonly #state: Record<Name, Record<"value" | "gradient" | "first" | "second", Matrix>>;
  #steps = 0;

  constructor(tf: TensorFlow, weights: Weights<Name>, frozen: readonly string[]) {
    this.#tf = tf;
    this.#ops = operationsIn(tf);
    this.#trained = (Object.keys(weights) as Name[]).filter((name) => !frozen.includes(name));
    this.#state = mapValues(weights, (value) => {
      const blank = zeros(value.rows, value.cols);
      return { value: copy(value), gradient: blank, first: blank, second: blank };
    });
  }

  infer<Result>(compute: (g: Graph, p: Parameters<Name>) => Result): Result {
    return this.#scope(() => compute(new Graph(this.#ops), this.#parameters()));
  }

  backward(loss: (g: Graph, p: Parameters<Name>) => Tensor, random: Random): number {
    const tf = this.#tf;
    return this.#scope(() => {
      const parameters = this.#parameters();
      const inputs = this.#trained.map((name) => unwrap(parameters[name]));
      const { value, grads } = tf.valueAndGrads((...sources: Core.Tensor[]) => {
        const result = tf.reshape(unwrap(loss(new Graph(this.#ops, random), parameters)), []);
        // Add zero times each parameter, since TensorFlow.js refuses a loss that does not depend on them all.
        return tf.addN([result, ...sources.map((source) => tf.mul(tf.sum(source), 0))]);
      })(inputs);
      this.#trained.forEach((name, i) => {
        const state = this.#state[name];
        state.gradient = this.#read(tf.add(this.#tensor(state.gradient), grads[i]));
      });
      return value.dataSync()[0];
    });
  }

  update(settings: AdamSettings): void {
    const tf = this.#tf;
    const { rate, clip, beta1, beta2, epsilon, weightDecay } = withAdamDefaults(settings);
    const step = ++this.#steps;
    this.#scope(() => {
      const states = this.#trained.map((name) => this.#state[name]);
      const gradients = states.map(({ gradient }) => this.#tensor(gradient));
      const norm = Math.sqrt(gradients.reduce((sum, g) => sum + tf.sum(tf.square(g)).dataSync()[0], 0));
      states.forEach((state, i) => {
        const gradient = tf.mul(gradients[i], Math.min(1, clip / norm));
        const first = tf.add(tf.mul(this.#tensor(state.first), beta1), tf.mul(gradient, 1 - beta1));
        const second = tf.add(tf.mul(this.#tensor(state.second), beta2), tf.mul(tf.square(gradient), 1 - beta2));
        const deviation = tf.sqrt(tf.div(second, 1 - beta2 ** step));
        const direction = tf.div(tf.div(first, 1 - beta1 ** step), tf.add(deviation, epsilon));
        const value = this.#tensor(state.value);
        const hasHadGradient = tf.sign(tf.sum(second, 1, true));
        const decay = tf.mul(value, tf.mul(hasHadGradient, weightDecay));
        state.value = this.#read(tf.sub(value, tf.mul(tf.add(direction, decay), rate)));
        state.first = this.#read(first);
        state.second = this.#read(second);
        state.gradient = zeros(state.value.rows, state.value.cols);
      });
    });
  }

  weights(): Weights<Name> {
    return mapValues(this.#state, ({ value }) => copy(value));
  }

  gradients(): Weights<Name> {
    return mapValues(this.#state, ({ gradient }) => copy(gradient));
  }

  #parameters(): Parameters<Name> {
    return mapValues(this.#state, ({ value }) => wrap(this.#tensor(value)));
  }

  #tensor({ rows, cols, data }: Matrix): Core.Tensor {
    return this.#tf.tensor2d(data, [rows, cols]);
  }

  #read(x: Core.Tensor): Matrix {
    return this.#ops.read(wrap(x));
  }

  /**
   * Runs `work`, and frees every tensor that it makes. The result bypasses `tidy`, which would search it for tensors.
   */
  #scope<Result>(work: () => Result): Result {
    let result: Result | undefined;
    this.#tf.tidy(() => {
      result = work();
    });
    return result as Result;
  }
}

/** Makes a back end from a TensorFlow.js module, whose engine and gradients must already be registered. */
export function tfjsBackend(tf: TensorFlow): Backend {
  return { name: "tfjs", load: (weights, options) => new TfjsNetwork(tf, weights, options?.frozen ?? []) };
}
