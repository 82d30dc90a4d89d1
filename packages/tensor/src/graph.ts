import { type Matrix, matrix, zeros } from "./matrix.ts";
import type { Indices, LstmOptions, LstmState, Operations, Relations, Spans, Tensor } from "./operations.ts";
import type { Random } from "./random.ts";
import {
  broadcasts,
  hasShape,
  longestSpan,
  requireIndex,
  requireIndices,
  requireShapes,
  totalLength,
} from "./shapes.ts";

export interface CrossEntropyOptions {
  /** Label smoothing: the share of the target spread evenly over all unmasked classes, dummies included. */
  readonly smoothing?: number;
  /** A factor for each row's loss. */
  readonly weights?: ArrayLike<number>;
  /** The number of extra classes whose score is fixed at 0. They follow the real ones, and can be targets. */
  readonly dummies?: number;
}

/**
 * The operations that models are written in. Rows are the items of a batch; sequences lie one after another, unpadded.
 * A score of -Infinity marks a choice that does not exist. It survives `add` and a positive `scale`, but not `mul`.
 */
export class Graph {
  readonly #ops: Operations;
  readonly #random: Random | undefined;

  /** `random` drives dropout in training. Leave it out for inference. */
  constructor(ops: Operations, random?: Random) {
    this.#ops = ops;
    this.#random = random;
  }

  get training(): boolean {
    return this.#random !== undefined;
  }

  constant(rows: number, cols: number, values: ArrayLike<number>): Tensor {
    return this.#ops.constant(matrix(rows, cols, values));
  }

  zeros(rows: number, cols: number): Tensor {
    return this.#ops.constant(zeros(rows, cols));
  }

  /** Copies a tensor's values into a plain matrix. */
  read(x: Tensor): Matrix {
    return this.#ops.read(x);
  }

  /**
   * Computes `x · weightᵀ + addend`. `weight` is `outputs × inputs`, and need not be a parameter. `addend` is one row
   * or a full matrix.
   */
  linear(x: Tensor, weight: Tensor, addend?: Tensor): Tensor {
    const addendFits = !addend || hasShape(addend, 1, weight.rows) || hasShape(addend, x.rows, weight.rows);
    requireShapes(x.cols === weight.cols && addendFits, "linear", x, weight, addend);
    return this.#ops.linear(x, weight, addend);
  }

  /** Selects rows: result row i is row `rows[i]` of `source`, or of `source[i]` if that is a list. -1 gives zeros. */
  gather(source: Tensor | readonly Tensor[], rows: Indices): Tensor {
    if ("rows" in source) {
      requireIndices("gather", rows, -1, source.rows);
      return this.#ops.gather([source], rows);
    }
    requireShapes(source.length === rows.length && source.length > 0, "gather", source[0]);
    source.forEach((each, i) => {
      if (each.cols !== source[0].cols) requireShapes(false, "gather", source[0], each);
      requireIndex("gather", rows[i], -1, each.rows);
    });
    return this.#ops.gather(source, rows);
  }

  /** Row i is the sum, mean or weighted sum of the rows `groups[i]` of `x`. An empty group gives zeros. */
  pool(x: Tensor, groups: readonly Indices[], how: "sum" | "mean" | readonly ArrayLike<number>[]): Tensor {
    for (const group of groups) requireIndices("pool", group, 0, x.rows);
    if (how === "sum") return this.#ops.pool(x, groups, () => 1);
    if (how === "mean") return this.#ops.pool(x, groups, (group) => 1 / groups[group].length);
    requireShapes(
      groups.every((group, i) => group.length === how[i]?.length),
      "pool",
      x,
    );
    return this.#ops.pool(x, groups, (group, member) => how[group][member]);
  }

  /**
   * Concatenates each token's row with those of its `radius` neighbours on either side, from left to right. Positions
   * outside the token's sequence are zeros.
   */
  window(x: Tensor, lengths: Indices, radius: number): Tensor {
    requireShapes(totalLength("window", lengths) === x.rows, "window", x);
    const width = 2 * radius + 1;
    const rows = new Int32Array(x.rows * width);
    for (let sequence = 0, start = 0, at = 0; sequence < lengths.length; start += lengths[sequence++]) {
      const end = start + lengths[sequence];
      for (let token = start; token < end; token++) {
        for (let row = token - radius; row <= token + radius; row++) rows[at++] = row >= start && row < end ? row : -1;
      }
    }
    return this.reshape(this.#ops.gather([x], rows), x.rows, x.cols * width);
  }

  /** Joins tensors side by side. They must have the same number of rows. */
  concat(parts: readonly Tensor[]): Tensor {
    requireShapes(parts.length > 0 && parts.every(({ rows }) => rows === parts[0].rows), "concat", ...parts);
    return parts.length === 1 ? parts[0] : this.#ops.concat(parts);
  }

  /** Joins tensors one below another. They must have the same number of columns. */
  stack(parts: readonly Tensor[]): Tensor {
    requireShapes(parts.length > 0 && parts.every(({ cols }) => cols === parts[0].cols), "stack", ...parts);
    const rows = parts.reduce((sum, part) => sum + part.rows, 0);
    const flat = parts.map((part) => this.reshape(part, 1, part.rows * part.cols));
    return this.reshape(this.concat(flat), rows, parts[0].cols);
  }

  /** Takes `cols` columns, starting at column `start`. */
  slice(x: Tensor, start: number, cols: number): Tensor {
    requireIndex("slice", start, 0, x.cols + 1);
    requireIndex("slice", cols, 0, x.cols - start + 1);
    return this.#ops.slice(x, start, cols);
  }

  /** Views the same values, in row-major order, in another shape. Nothing is copied. */
  reshape(x: Tensor, rows: number, cols: number): Tensor {
    requireIndices("reshape", [rows, cols], 0, 2 ** 31);
    requireShapes(rows * cols === x.rows * x.cols, "reshape", x, { rows, cols });
    return this.#ops.reshape(x, rows, cols);
  }

  /** Adds elementwise. Here and in `sub` and `mul`, `b` may be one row, one column or one number, and is broadcast. */
  add(a: Tensor, b: Tensor): Tensor {
    requireShapes(broadcasts(b, a), "add", a, b);
    return this.#ops.add(a, b);
  }

  sub(a: Tensor, b: Tensor): Tensor {
    return this.add(a, this.scale(b, -1));
  }

  mul(a: Tensor, b: Tensor): Tensor {
    requireShapes(broadcasts(b, a), "mul", a, b);
    return this.#ops.mul(a, b);
  }

  /** `x * factor + offset`. */
  scale(x: Tensor, factor: number, offset = 0): Tensor {
    return this.#ops.scale(x, factor, offset);
  }

  tanh(x: Tensor): Tensor {
    return this.#ops.map(x, "tanh");
  }

  sigmoid(x: Tensor): Tensor {
    return this.#ops.map(x, "sigmoid");
  }

  relu(x: Tensor): Tensor {
    return this.#ops.map(x, "relu");
  }

  /** The GELU activation: `x` times the standard normal CDF of `x`. */
  gelu(x: Tensor): Tensor {
    return this.#ops.map(x, "gelu");
  }

  abs(x: Tensor): Tensor {
    return this.#ops.map(x, "abs");
  }

  /** `ln(x + 1e-20)`, which is finite at 0. */
  log(x: Tensor): Tensor {
    return this.#ops.map(x, "log");
  }

  /** In training, zeroes a share `rate` of the values and scales up the rest. In inference, does nothing. */
  dropout(x: Tensor, rate: number): Tensor {
    if (!(rate >= 0 && rate < 1)) throw new RangeError(`dropout: the rate ${rate} is not at least 0 and below 1.`);
    return this.#random && rate > 0 ? this.#ops.dropout(x, rate, this.#random.uint32()) : x;
  }

  /** Sums each row, giving one column. */
  rowSums(x: Tensor): Tensor {
    return this.#ops.rowSums(x);
  }

  /** Sums all values, giving a 1×1 tensor. */
  sum(x: Tensor): Tensor {
    return this.rowSums(this.reshape(x, 1, x.rows * x.cols));
  }

  /** Divides each row by its sum. A row that sums to 0 gives zeros. */
  normalize(x: Tensor): Tensor {
    return this.mul(x, this.#ops.map(this.rowSums(x), "reciprocal"));
  }

  /** Scales each row to length 1, so that products of rows are cosines. A row of zeros stays as it is. */
  unitRows(x: Tensor): Tensor {
    return this.mul(x, this.#ops.map(this.rowSums(this.mul(x, x)), "inverseRoot"));
  }

  /** Sets each score to -Infinity where `allowed` is 0. `allowed` has an entry for each score, row after row. */
  mask(scores: Tensor, allowed: ArrayLike<number>): Tensor {
    const penalties = new Float32Array(allowed.length);
    for (let i = 0; i < allowed.length; i++) if (!allowed[i]) penalties[i] = -Infinity;
    return this.add(scores, this.constant(scores.rows, scores.cols, penalties));
  }

  /** Takes the softmax of each row. A row whose scores are all -Infinity gives zeros. */
  softmax(scores: Tensor): Tensor {
    return this.#ops.softmax(scores);
  }

  /**
   * Normalises each row to mean 0 and variance 1, then applies `gain` and `bias`. `epsilon` is added to the variance.
   */
  layerNorm(x: Tensor, gain: Tensor, bias: Tensor, epsilon = 1e-5): Tensor {
    requireShapes(hasShape(gain, 1, x.cols) && hasShape(bias, 1, x.cols), "layerNorm", x, gain, bias);
    return this.add(this.mul(this.#ops.standardize(x, epsilon), gain), bias);
  }

  /** Cuts the columns into `pieces` equal blocks, and takes their elementwise maximum. */
  maxout(x: Tensor, pieces: number): Tensor {
    requireIndex("maxout", pieces, 1, x.cols + 1);
    requireShapes(x.cols % pieces === 0, "maxout", x);
    return this.#ops.maxout(x, pieces);
  }

  /** One LSTM step. `gates` has four blocks of columns before their activations: input, forget, candidate, output. */
  lstmCell(gates: Tensor, c: Tensor): LstmState {
    requireShapes(hasShape(gates, c.rows, 4 * c.cols), "lstmCell", gates, c);
    return this.#ops.lstmCell(gates, c);
  }

  /**
   * Runs an LSTM of width H over sequences of the given lengths, and returns the state at every token. `inputs` is
   * already projected to the gates, as by `linear(x, weight, bias)`, and so is 4H wide. `recurrent` is 4H × H.
   */
  lstm(inputs: Tensor, recurrent: Tensor, lengths: Indices, options: LstmOptions = {}): LstmState {
    const { rows, initial } = options;
    const tokensFit = totalLength("lstm", lengths) === (rows?.length ?? inputs.rows);
    const startFits = !initial || [initial.h, initial.c].every((x) => hasShape(x, lengths.length, recurrent.cols));
    const widthsFit = hasShape(recurrent, inputs.cols, inputs.cols / 4);
    requireShapes(tokensFit && startFits && widthsFit, "lstm", inputs, recurrent, initial?.h, initial?.c);
    if (rows) requireIndices("lstm", rows, 0, inputs.rows);
    return this.#ops.lstm(inputs, recurrent, lengths, options);
  }

  /** Row i holds the dot products of query i with the keys in span i, then -Infinity up to the longest span's length. */
  scores(queries: Tensor, keys: Tensor, spans: Spans): Tensor {
    requireShapes(queries.cols === keys.cols, "scores", queries, keys);
    return this.#ops.scores(queries, keys, spans, longestSpan("scores", spans, queries, keys));
  }

  /** Row i sums the values in span i, weighted by row i of `weights`. With `scores` and `softmax`, this is attention. */
  weightedSum(weights: Tensor, values: Tensor, spans: Spans): Tensor {
    requireShapes(longestSpan("weightedSum", spans, weights, values) <= weights.cols, "weightedSum", weights, values);
    return this.#ops.weightedSum(weights, values, spans);
  }

  /**
   * Scaled dot-product attention of each token to those of its own sequence. `x` is already projected, and has three
   * blocks of columns: queries, keys and values. Each block is cut into `heads` equal parts. With `relations`, each
   * score gets the bias of its pair's kind.
   */
  selfAttention(x: Tensor, lengths: Indices, heads: number, relations?: Relations): Tensor {
    requireIndex("selfAttention", heads, 1, x.cols + 1);
    requireShapes(totalLength("selfAttention", lengths) === x.rows && x.cols % (3 * heads) === 0, "selfAttention", x);
    if (relations) {
      const { kinds, biases } = relations;
      const areSquares =
        kinds.length === lengths.length && kinds.every(({ length }, at) => length === lengths[at] ** 2);
      requireShapes(areSquares && biases.rows === heads, "selfAttention", x, biases);
      for (const square of kinds) requireIndices("selfAttention", square, 0, biases.cols);
    }
    return this.#ops.selfAttention(x, lengths, heads, relations);
  }

  /** The cross-entropy of each row's softmax with its target column, summed. A target of -1 skips the row. */
  crossEntropy(scores: Tensor, targets: Indices, options: CrossEntropyOptions = {}): Tensor {
    const { smoothing = 0, dummies = 0, weights = new Float32Array(scores.rows).fill(1) } = options;
    requireShapes(targets.length === scores.rows && weights.length === scores.rows, "crossEntropy", scores);
    requireIndices("crossEntropy", targets, -1, scores.cols + dummies);
    const padded = dummies > 0 ? this.concat([scores, this.zeros(scores.rows, dummies)]) : scores;
    return this.#ops.crossEntropy(padded, targets, weights, smoothing);
  }
}
