/**
 * The primitive operations in TensorFlow.js, which derives their gradients itself. They favour simplicity over speed,
 * and pad their sequences, since tests also use them as the reference for the SIMD kernels.
 */
import {
  type Indices,
  LOG_FLOOR,
  type Operations,
  type Relations,
  ROOT_FLOOR,
  type Spans,
  scramble,
  spansOf,
  type Tensor,
} from "@espalier/tensor";
import type * as Core from "@tensorflow/tfjs-core";

export type TensorFlow = typeof Core;

interface Wrapped extends Tensor {
  readonly value: Core.Tensor;
}

export const wrap = (value: Core.Tensor): Wrapped => ({ rows: value.shape[0], cols: value.shape[1] as number, value });
export const unwrap = (x: Tensor): Core.Tensor => (x as Wrapped).value;

function tabulate<Item>(rows: number, cols: number, item: (row: number, col: number) => Item): Item[] {
  return Array.from({ length: rows * cols }, (_, i) => item(Math.floor(i / cols), i % cols));
}

export function operationsIn(tf: TensorFlow): Operations {
  const table = (rows: number, cols: number, value: (row: number, col: number) => number) =>
    tf.tensor2d(tabulate(rows, cols, value), [rows, cols]);

  /**
   * Selects rows of `x`, with zeros for -1. It has a custom gradient, since that of `tf.gather` takes a pass over the
   * indices for every row of `x`.
   */
  const take = (x: Core.Tensor, rows: Indices) => {
    const [count, cols] = x.shape as [number, number];
    if (rows.length * cols === 0) return tf.zeros([rows.length, cols]);
    // A plain array, since tensors of the forward pass are freed before the backward one.
    const indices = Array.from(rows, (row) => (row < 0 ? count : row));
    const lookUp = tf.customGrad((source) => ({
      value: tf.gather(source as Core.Tensor, indices),
      gradFunc: (dy: Core.Tensor) =>
        tf.scatterND(tf.tensor2d(indices, [rows.length, 1], "int32"), dy, [count + 1, cols]),
    }));
    return lookUp(tf.concat([x, tf.zeros([1, cols])]));
  };

  /** Gathers each query's span of the rows of `x`, padded with zeros, into a queries × width × cols tensor. */
  const padSpans = (x: Tensor, { starts, lengths }: Spans, width: number) => {
    const rows = tabulate(starts.length, width, (query, i) => (i < lengths[query] ? starts[query] + i : -1));
    return tf.reshape(take(unwrap(x), rows), [starts.length, width, x.cols]);
  };

  /**
   * Returns `logs`, each row's log-softmax, kept finite, and `exists`, which is 0 where a score is -Infinity, else 1.
   */
  const logSoftmax = (scores: Tensor) => {
    const values = unwrap(scores).dataSync();
    const exists = table(scores.rows, scores.cols, (row, col) => Number(values[row * scores.cols + col] !== -Infinity));
    const finite = tf.maximum(unwrap(scores), -1e30);
    return { exists, logs: tf.logSoftmax(finite) };
  };

  const cell = (gates: Core.Tensor, previous: Core.Tensor) => {
    const [input, forget, candidate, output] = tf.split(gates, 4, 1);
    const c = tf.add(tf.mul(tf.sigmoid(forget), previous), tf.mul(tf.sigmoid(input), tf.tanh(candidate)));
    return { h: tf.mul(tf.sigmoid(output), tf.tanh(c)), c };
  };

  const functions = {
    tanh: tf.tanh,
    sigmoid: tf.sigmoid,
    relu: tf.relu,
    gelu: (x: Core.Tensor) => tf.mul(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1)),
    inverseRoot: (x: Core.Tensor) => tf.rsqrt(tf.add(x, ROOT_FLOOR)),
    abs: (x: Core.Tensor) => tf.add(tf.relu(x), tf.relu(tf.neg(x))),
    log: (x: Core.Tensor) => tf.log(tf.add(x, LOG_FLOOR)),
    reciprocal(x: Core.Tensor) {
      const isZero = tf.tensor(
        Float32Array.from(x.dataSync(), (value) => Number(value === 0)),
        x.shape,
      );
      return tf.div(tf.sub(1, isZero), tf.add(x, isZero));
    },
  };

  return {
    constant: ({ rows, cols, data }) => wrap(tf.tensor2d(data.slice(), [rows, cols])),
    read: (x) => ({ rows: x.rows, cols: x.cols, data: Float32Array.from(unwrap(x).dataSync()) }),
    concat: (parts) => wrap(tf.concat(parts.map(unwrap), 1)),
    slice: (x, start, cols) => wrap(tf.slice(unwrap(x), [0, start], [x.rows, cols])),
    reshape: (x, rows, cols) => wrap(tf.reshape(unwrap(x), [rows, cols])),
    add: (a, b) => wrap(tf.add(unwrap(a), unwrap(b))),
    mul: (a, b) => wrap(tf.mul(unwrap(a), unwrap(b))),
    scale: (x, factor, offset) => wrap(tf.add(tf.mul(unwrap(x), factor), offset)),
    map: (x, name) => wrap(functions[name](unwrap(x))),
    rowSums: (x) => wrap(tf.sum(unwrap(x), 1, true)),

    linear(x, weight, addend) {
      const product = tf.matMul(unwrap(x), unwrap(weight), false, true);
      return wrap(addend ? tf.add(product, unwrap(addend)) : product);
    },

    gather(sources, rows) {
      const distinct = [...new Set(sources)];
      const { starts } = spansOf(distinct.map((source) => source.rows));
      const startOf = (i: number) => starts[distinct.indexOf(sources[i] ?? sources[0])];
      return wrap(
        take(
          tf.concat(distinct.map(unwrap)),
          Array.from(rows, (row, i) => (row < 0 ? -1 : startOf(i) + row)),
        ),
      );
    },

    pool(x, groups, weight) {
      const width = groups.reduce((longest, { length }) => Math.max(longest, length), 1);
      const members = take(
        unwrap(x),
        tabulate(groups.length, width, (group, i) => groups[group][i] ?? -1),
      );
      const weights = table(groups.length, width, (group, i) => (i < groups[group].length ? weight(group, i) : 0));
      return wrap(tf.sum(tf.mul(tf.reshape(members, [groups.length, width, x.cols]), tf.expandDims(weights, 2)), 1));
    },

    dropout(x, rate, seed) {
      const kept = (row: number, col: number) =>
        scramble(seed + row * x.cols + col) >>> 8 >= Math.floor(rate * 2 ** 24);
      return wrap(
        tf.mul(
          unwrap(x),
          table(x.rows, x.cols, (row, col) => Number(kept(row, col)) / (1 - rate)),
        ),
      );
    },

    softmax(scores) {
      const { exists, logs } = logSoftmax(scores);
      return wrap(tf.mul(tf.exp(logs), exists));
    },

    crossEntropy(scores, targets, weights, smoothing) {
      const { exists, logs } = logSoftmax(scores);
      const spread = tf.div(exists, tf.maximum(tf.sum(exists, 1, true), 1));
      const peaks = table(scores.rows, scores.cols, (row, col) => (col === targets[row] ? 1 - smoothing : 0));
      const counted = table(scores.rows, 1, (row) => (targets[row] < 0 ? 0 : -weights[row]));
      return wrap(tf.reshape(tf.sum(tf.mul(tf.mul(tf.add(peaks, tf.mul(spread, smoothing)), counted), logs)), [1, 1]));
    },

    standardize(x, epsilon) {
      const { mean, variance } = tf.moments(unwrap(x), 1, true);
      return wrap(tf.div(tf.sub(unwrap(x), mean), tf.sqrt(tf.add(variance, epsilon))));
    },

    maxout: (x, pieces) => wrap(tf.max(tf.reshape(unwrap(x), [x.rows, pieces, x.cols / pieces]), 1)),

    scores(queries, keys, spans, width) {
      const dots = tf.sum(tf.mul(padSpans(keys, spans, width), tf.expandDims(unwrap(queries), 1)), 2);
      return wrap(
        tf.add(
          dots,
          table(queries.rows, width, (query, i) => (i < spans.lengths[query] ? 0 : -Infinity)),
        ),
      );
    },

    weightedSum: (weights, values, spans) =>
      wrap(tf.sum(tf.mul(padSpans(values, spans, weights.cols), tf.expandDims(unwrap(weights), 2)), 1)),

    selfAttention(x, lengths, heads, relations) {
      const width = x.cols / 3 / heads;
      const owners = Array.from(lengths).flatMap((length, sequence) => new Array<number>(length).fill(sequence));
      const apart = table(x.rows, x.rows, (a, b) => (owners[a] === owners[b] ? 0 : -1e30));
      const { starts } = spansOf(lengths);
      const biasesOf = ({ kinds, biases }: Relations, head: number) => {
        const picks = owners.flatMap((own, a) =>
          owners.map((other, b) =>
            own === other ? kinds[own][(a - starts[own]) * lengths[own] + b - starts[own]] : 0,
          ),
        );
        const flat = tf.reshape(unwrap(biases), [-1]);
        return tf.reshape(
          tf.gather(
            flat,
            picks.map((kind) => head * biases.cols + kind),
          ),
          [x.rows, x.rows],
        );
      };
      const parts = tf.split(unwrap(x), 3 * heads, 1);
      const attended = Array.from({ length: heads }, (_, head) => {
        const [queries, keys, values] = [0, 1, 2].map((block) => parts[block * heads + head]);
        const scores = tf.div(tf.matMul(queries, keys, false, true), Math.sqrt(width));
        const biased = relations ? tf.add(scores, biasesOf(relations, head)) : scores;
        return tf.matMul(tf.softmax(tf.add(biased, apart)), values);
      });
      return wrap(tf.concat(attended, 1));
    },

    lstmCell(gates, previous) {
      const { h, c } = cell(unwrap(gates), unwrap(previous));
      return { h: wrap(h), c: wrap(c) };
    },

    lstm(inputs, recurrent, lengths, { reverse, rows, initial }) {
      const { starts } = spansOf(lengths);
      const counts = Array.from(lengths);
      /** Maps a token's position to the time step that reads it. The mapping is its own inverse. */
      const turn = (sequence: number, i: number) => (reverse ? lengths[sequence] - 1 - i : i);
      const start = (state?: Tensor) => (state ? unwrap(state) : tf.zeros([counts.length, recurrent.cols]));
      // Every sequence runs to the end of the longest, and the states past its own end are never read.
      const states = [{ h: start(initial?.h), c: start(initial?.c) }];
      for (let time = 0; counts.some((length) => time < length); time++) {
        const tokens = counts.map((length, sequence) => (time < length ? starts[sequence] + turn(sequence, time) : -1));
        const input = take(unwrap(inputs), rows ? tokens.map((token) => rows[token] ?? -1) : tokens);
        states.push(cell(tf.add(input, tf.matMul(states[time].h, unwrap(recurrent), false, true)), states[time].c));
      }
      const places = counts.flatMap((length, sequence) =>
        Array.from({ length }, (_, i) => (1 + turn(sequence, i)) * counts.length + sequence),
      );
      const collect = (part: "h" | "c") => wrap(take(tf.concat(states.map((state) => state[part])), places));
      return { h: collect("h"), c: collect("c") };
    },
  };
}
