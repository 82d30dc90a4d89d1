/** What a back end computes. Models see only `Graph`, which checks shapes and builds the other operations from these. */
import type { Matrix } from "./matrix.ts";

/** A matrix inside a back end. A computed one lives until the `infer` or `backward` call that made it returns. */
export interface Tensor {
  readonly rows: number;
  readonly cols: number;
}

export type Parameters<Name extends string = string> = Readonly<Record<Name, Tensor>>;

/** A list of indices. The backward pass may read it again, so do not change it until then. Only `gather` copies it. */
export type Indices = ArrayLike<number>;

/** For each query, a run of consecutive rows in another tensor. */
export interface Spans {
  readonly starts: Indices;
  readonly lengths: Indices;
}

/** The relations between the tokens of each sequence, which bias the scores in relation-aware self-attention. */
export interface Relations<T extends Tensor = Tensor> {
  /** For each sequence of n tokens, an n × n table of the kind of relation from each token to each token. */
  readonly kinds: readonly Uint8Array[];
  /** The bias that is added to an attention score: a row for each head, and a column for each kind of relation. */
  readonly biases: T;
}

export interface LstmState {
  readonly h: Tensor;
  readonly c: Tensor;
}

export interface LstmOptions {
  /** Read each sequence from its end. Outputs stay in the order of the tokens. */
  readonly reverse?: boolean;
  /** For each token, its row of `inputs`, so that repeated words can share a row. By default, token i reads row i. */
  readonly rows?: Indices;
  /** The initial state, with a row for each sequence. By default, zeros. */
  readonly initial?: LstmState;
}

export type Elementwise = "tanh" | "sigmoid" | "relu" | "gelu" | "abs" | "log" | "reciprocal" | "inverseRoot";

/** Added to the argument of `log`, so that a probability of 0 gives a finite loss. */
export const LOG_FLOOR = 1e-20;

/** Added to the argument of `inverseRoot`, so that a row of zeros has a finite gradient in `unitRows`. */
export const ROOT_FLOOR = 1e-12;

/** The primitive operations. `Graph` documents each, and has checked the arguments. */
export interface Operations {
  constant(values: Matrix): Tensor;
  read(x: Tensor): Matrix;
  linear(x: Tensor, weight: Tensor, addend?: Tensor): Tensor;
  /** `sources` holds one tensor for all rows, or one for each. */
  gather(sources: readonly Tensor[], rows: Indices): Tensor;
  pool(x: Tensor, groups: readonly Indices[], weight: (group: number, member: number) => number): Tensor;
  concat(parts: readonly Tensor[]): Tensor;
  slice(x: Tensor, start: number, cols: number): Tensor;
  reshape(x: Tensor, rows: number, cols: number): Tensor;
  add(a: Tensor, b: Tensor): Tensor;
  mul(a: Tensor, b: Tensor): Tensor;
  scale(x: Tensor, factor: number, offset: number): Tensor;
  map(x: Tensor, name: Elementwise): Tensor;
  /** Element i is dropped when `scramble(seed + i) >>> 8` is less than `rate * 2 ** 24`, rounded down. */
  dropout(x: Tensor, rate: number, seed: number): Tensor;
  rowSums(x: Tensor): Tensor;
  softmax(x: Tensor): Tensor;
  /** Gives each row mean 0 and variance 1. */
  standardize(x: Tensor, epsilon: number): Tensor;
  maxout(x: Tensor, pieces: number): Tensor;
  lstmCell(gates: Tensor, c: Tensor): LstmState;
  lstm(inputs: Tensor, recurrent: Tensor, lengths: Indices, options: LstmOptions): LstmState;
  scores(queries: Tensor, keys: Tensor, spans: Spans, width: number): Tensor;
  weightedSum(weights: Tensor, values: Tensor, spans: Spans): Tensor;
  selfAttention(x: Tensor, lengths: Indices, heads: number, relations?: Relations): Tensor;
  crossEntropy(scores: Tensor, targets: Indices, weights: ArrayLike<number>, smoothing: number): Tensor;
}
