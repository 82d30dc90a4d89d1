// BERT's forward pass on arrays of numbers, straight from the hub's tensors: the oracle for the encoder.
import { CONFIG, TENSORS } from "./tiny-bert.ts";

export const sum = (values) => values.reduce((total, value) => total + value, 0);
const dot = (a, b) => sum(a.map((value, i) => value * b[i]));
export const plus = (a, b) => a.map((value, i) => value + b[i]);

function row(name, index) {
  const { shape, data } = TENSORS[`${name}.weight`];
  return [...data.subarray(index * shape[1], (index + 1) * shape[1])];
}

const linear = (name, x) => [...TENSORS[`${name}.bias`].data].map((bias, i) => bias + dot(row(name, i), x));

function norm(name, x) {
  const centred = x.map((value) => value - sum(x) / x.length);
  const deviation = Math.sqrt(dot(centred, centred) / x.length + CONFIG.layer_norm_eps);
  const [gain, bias] = [TENSORS[`${name}.weight`].data, TENSORS[`${name}.bias`].data];
  return centred.map((value, i) => (value / deviation) * gain[i] + bias[i]);
}

/** Computes GELU from the series for the normal CDF: 1/2 + density(x) (x + x³/3 + x⁵/15 + …). */
function gelu(x) {
  let series = 0;
  for (let n = 1, term = x; n < 200; n += 2, term *= (x * x) / n) series += term;
  return x * (0.5 + (series * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI));
}

function attend(name, xs) {
  const [queries, keys, values] = ["query", "key", "value"].map((use) => xs.map((x) => linear(`${name}.${use}`, x)));
  const width = CONFIG.hidden_size / CONFIG.num_attention_heads;
  return queries.map((query) => {
    const result = [];
    for (let start = 0; start < query.length; start += width) {
      const head = (vector) => vector.slice(start, start + width);
      const odds = keys.map((key) => Math.exp(dot(head(query), head(key)) / Math.sqrt(width)));
      for (let col = start; col < start + width; col++) {
        result.push(sum(values.map((value, token) => odds[token] * value[col])) / sum(odds));
      }
    }
    return result;
  });
}

/** Returns BERT's output vector for each token. */
export function plainBert(tokens) {
  let xs = tokens.map((token, position) => {
    const placed = plus(row("embeddings.word_embeddings", token), row("embeddings.position_embeddings", position));
    return norm("embeddings.LayerNorm", plus(placed, row("embeddings.token_type_embeddings", 0)));
  });
  for (let layer = 0; layer < CONFIG.num_hidden_layers; layer++) {
    const at = `encoder.layer.${layer}`;
    xs = attend(`${at}.attention.self`, xs).map((attended, token) => {
      const x = norm(
        `${at}.attention.output.LayerNorm`,
        plus(xs[token], linear(`${at}.attention.output.dense`, attended)),
      );
      const wide = linear(`${at}.intermediate.dense`, x).map(gelu);
      return norm(`${at}.output.LayerNorm`, plus(x, linear(`${at}.output.dense`, wide)));
    });
  }
  return xs;
}

export function largestDifference(actual, expected) {
  if (actual.length !== expected.length) return Infinity;
  return actual.reduce((most, value, i) => Math.max(most, Math.abs(value - expected[i])), 0);
}
