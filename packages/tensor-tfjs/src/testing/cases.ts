/**
 * A generator of random test cases for each method of `Graph`. A case is the shapes of the inputs, and a function of
 * them. `n`, `d` and `e` are sizes from 1 to 19, which cover every remainder of the kernels' tile sizes.
 */

const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const total = (numbers) => numbers.reduce((sum, x) => sum + x, 0);
const unary =
  (name) =>
  ({ n, d }) => [{ x: [n, d] }, (g, p) => g[name](g.scale(p.x, 3))];
const broadcast =
  (name) =>
  ({ n, d, random }) => [
    { a: [n, d], full: [n, d], row: [1, d], column: [n, 1], one: [1, 1] },
    (
      (order) => (g, p) =>
        order.reduce((y, b) => g[name](y, p[b]), p.a)
    )(random.shuffle(["a", "full", "row", "column", "one"])),
  ];

/** Sequence lengths, of which some but not all may be 0. */
const raggedLengths = (random) => random.shuffle([1 + random.int(6), ...list(random.int(6), () => random.int(6))]);

function randomSpans(queries, rows, random) {
  const starts = list(queries, () => random.int(rows));
  return { starts, lengths: starts.map((start, i) => (i === 0 ? rows - start : random.int(rows - start + 1))) };
}

export const CASES = {
  constant: ({ n, d }) => [{ x: [n, d] }, (g, p) => g.mul(g.constant(n, d, list(n * d, Math.sin)), p.x)],
  zeros: ({ n, d, e }) => [{ x: [n, d] }, (g, p) => g.concat([g.zeros(n, e), p.x])],
  linear: ({ n, d, e }) => [
    { x: [n, d], other: [e, d], weight: [e, d], bias: [1, e], addend: [n, e] },
    (g, p) => {
      const computed = g.tanh(p.weight);
      const parts = [g.linear(p.x, p.weight, p.bias), g.linear(p.other, p.weight), g.linear(p.x, computed, p.addend)];
      return g.stack([...parts, g.linear(computed, computed)]);
    },
  ],
  gather: ({ n, d, e, random }) => {
    const rows = list(e + 1, () => random.int(n + 1) - 1);
    const sources = list(e + 1, () => random.int(3));
    const choose = (g, p) => [p.a, g.tanh(p.b), g.constant(n, d, list(n * d, Math.cos))];
    return [
      { a: [n, d], b: [n, d] },
      (g, p) => {
        const tables = choose(g, p);
        return g.concat([
          g.gather(p.b, rows),
          g.gather(
            sources.map((i) => tables[i]),
            rows,
          ),
        ]);
      },
    ];
  },
  pool: ({ n, d, e, random }) => {
    const groups = list(e, () => list(random.int(5), () => random.int(n)));
    const weights = groups.map((group) => group.map(() => random.normal()));
    return [{ x: [n, d] }, (g, p) => g.concat(["sum", "mean", weights].map((how) => g.pool(p.x, groups, how)))];
  },
  window: ({ d, random }) => {
    const [lengths, radius] = [raggedLengths(random), random.int(3)];
    return [{ x: [total(lengths), d] }, (g, p) => g.window(p.x, lengths, radius)];
  },
  concat: ({ n, d, e }) => [{ a: [n, d], b: [n, e] }, (g, p) => g.concat([p.a, p.b, p.a])],
  stack: ({ n, d, e }) => [{ a: [n, d], b: [e, d] }, (g, p) => g.stack([p.a, p.b, p.a])],
  slice: ({ n, d, e }) => [{ x: [n, d + e] }, (g, p) => g.concat([g.slice(p.x, d, e), g.slice(p.x, 1, d)])],
  reshape: ({ n, d }) => [{ x: [n, d] }, (g, p) => g.gather(g.reshape(p.x, d, n), [d - 1, 0])],
  add: broadcast("add"),
  sub: broadcast("sub"),
  mul: broadcast("mul"),
  scale: ({ n, d }) => [{ x: [n, d] }, (g, p) => g.scale(p.x, -1.5, 0.25)],
  tanh: unary("tanh"),
  sigmoid: unary("sigmoid"),
  relu: unary("relu"),
  gelu: unary("gelu"),
  unitRows: ({ n, d }) => [{ x: [n, d + 1] }, (g, p) => g.unitRows(g.stack([p.x, g.zeros(1, d + 1)]))],
  abs: unary("abs"),
  rowSums: unary("rowSums"),
  sum: unary("sum"),
  softmax: unary("softmax"),
  log: ({ n, d }) => [{ x: [n, d] }, (g, p) => g.log(g.sigmoid(p.x))],
  normalize: ({ n, d }) => [{ x: [n, d] }, (g, p) => g.normalize(g.stack([g.sigmoid(p.x), g.zeros(1, d)]))],
  dropout: ({ n, d }) => [{ x: [n, d] }, (g, p) => g.concat([g.dropout(p.x, 0.3), g.dropout(p.x, 0.6)])],
  mask: ({ n, d, random }) => {
    const allowed = list(n * d, () => random.int(2));
    return [{ x: [n, d] }, (g, p) => g.softmax(g.mask(p.x, allowed))];
  },
  layerNorm: ({ n, d }) => [
    { x: [n, d + 3], gain: [1, d + 3], bias: [1, d + 3] },
    (g, p) => g.concat([g.layerNorm(p.x, p.gain, p.bias), g.layerNorm(p.x, p.gain, p.bias, 0.3)]),
  ],
  maxout: ({ n, d, e }) => [{ x: [n, d * (1 + (e % 3))] }, (g, p) => g.maxout(p.x, 1 + (e % 3))],
  lstmCell: ({ n, d, random }) => {
    const used = random.pick([["h"], ["c"], ["h", "c"]]);
    return [
      { gates: [n, 4 * d], c: [n, d] },
      (g, p) => {
        const state = g.lstmCell(p.gates, g.lstmCell(p.gates, p.c).c);
        return g.concat(used.map((part) => state[part]));
      },
    ];
  },
  lstm: ({ n, d, random }) => {
    const lengths = raggedLengths(random);
    const rows = list(total(lengths), () => random.int(n));
    const [used, reverse] = [random.pick(["h", "c"]), random.next() < 0.5];
    const start = [lengths.length, d];
    return [
      { tokens: [total(lengths), 4 * d], types: [n, 4 * d], recurrent: [4 * d, d], h: start, c: start },
      (g, p) => {
        const plain = g.lstm(p.tokens, p.recurrent, lengths, { reverse });
        const started = g.lstm(p.types, p.recurrent, lengths, { rows, reverse: !reverse, initial: { h: p.h, c: p.c } });
        return g.concat([plain[used], started.h, started.c]);
      },
    ];
  },
  scores: ({ n, d, e, random }) => {
    const spans = randomSpans(n, e, random);
    return [{ queries: [n, d], keys: [e, d] }, (g, p) => g.softmax(g.scores(p.queries, p.keys, spans))];
  },
  weightedSum: ({ n, d, e, random }) => {
    const spans = randomSpans(n, e, random);
    return [{ weights: [n, e], values: [e, d] }, (g, p) => g.weightedSum(p.weights, p.values, spans)];
  },
  selfAttention: ({ d, e, random }) => {
    const [lengths, heads] = [raggedLengths(random), 1 + (e % 3)];
    const kinds = lengths.map((length) => Uint8Array.from(list(length ** 2, () => random.int(3))));
    return [
      { x: [total(lengths), 3 * heads * d], biases: [heads, 3] },
      (g, p) =>
        g.concat([
          g.selfAttention(p.x, lengths, heads),
          g.selfAttention(p.x, lengths, heads, { kinds, biases: p.biases }),
        ]),
    ];
  },
  crossEntropy: ({ n, d, random }) => {
    const dummies = random.int(3);
    const targets = list(n, () => random.int(d + dummies + 1) - 1);
    const allowed = list(n * d, (i) => Number(i % d === targets[Math.floor(i / d)] || random.next() < 0.7));
    const options = { dummies, smoothing: 0.2, weights: list(n, () => random.int(3) / 2) };
    return [
      { x: [n, d] },
      (g, p) =>
        g.concat([g.crossEntropy(g.mask(p.x, allowed), targets, options), g.crossEntropy(p.x, targets, { dummies })]),
    ];
  },
};
