// The pre-trained parser's network: relation-aware layers over the tokens, and a decoder that points to them.
import { type Graph, type LstmState, type Parameters, spansOf, type Tensor } from "@espalier/tensor";
import { markCovered } from "./coverage.ts";
import type { Derivation } from "./derivation.ts";
import { PRODUCTIONS } from "./grammar.ts";
import type { Input } from "./relations.ts";

export interface Shape {
  readonly width: number;
  readonly layers: number;
  readonly heads: number;
  /** The width of the encoder's vectors. */
  readonly inputWidth: number;
}

export interface Architecture extends Shape {
  /** The row of each feature's embedding. */
  readonly features: ReadonlyMap<string, number>;
  readonly dropout?: number;
}

const ACTIONS = PRODUCTIONS.length;
/**
 * Multiplies the relation biases so that they learn faster. Adam's step is too small for a bias to outweigh a dot
 * product.
 */
const BIAS_PACE = 8;
/** Scales up the input, since the encoder's vectors have a length of only 1. */
const INPUT_GAIN = 12;

const linearIn = (g: Graph, p: Parameters) => (x: Tensor, name: string) =>
  g.linear(x, p[`${name}.weight`], p[`${name}.bias`]);

/** The encoded tokens of a batch of inputs, one input after another, for the decoder to attend to. */
export interface Memory {
  readonly inputs: readonly Input[];
  readonly starts: ArrayLike<number>;
  readonly longest: number;
  readonly vectors: Tensor;
  /** The embeddings of all actions: the productions', then `vectors`. The decoder looks up its last action here. */
  readonly actions: Tensor;
  readonly links: readonly Tensor[];
  /** The positions of the tokens that a query is expected to use, as `due[0 for words, 1 for parts][input]`. */
  readonly due: readonly (readonly number[][])[];
}

export function encode(g: Graph, p: Parameters, architecture: Architecture, inputs: readonly Input[]): Memory {
  const { layers, heads, inputWidth, features, dropout = 0 } = architecture;
  const linear = linearIn(g, p);
  const norm = (x: Tensor, name: string) => g.layerNorm(x, p[`${name}.weight`], p[`${name}.bias`]);
  const tokens = inputs.flatMap((input) => input.tokens);
  const lengths = inputs.map((input) => input.tokens.length);
  const values = new Float32Array(tokens.length * inputWidth);
  for (const [row, { vector }] of tokens.entries()) if (vector) values.set(vector, row * inputWidth);
  const meanings = linear(g.dropout(g.constant(tokens.length, inputWidth, values), dropout), "input");
  const known = tokens.map((token) => token.features.flatMap((feature) => features.get(feature) ?? []));
  let x = g.dropout(g.add(g.scale(meanings, INPUT_GAIN), g.pool(p.features, known, "sum")), dropout);
  const kinds = inputs.map((input) => input.kinds);
  for (let layer = 0; layer < layers; layer++) {
    const relations = { kinds, biases: g.scale(p[`${layer}.relations`], BIAS_PACE) };
    const attended = g.selfAttention(
      linear(norm(x, `${layer}.attend.norm`), `${layer}.attend`),
      lengths,
      heads,
      relations,
    );
    x = g.add(x, g.dropout(linear(attended, `${layer}.merge`), dropout));
    const wide = g.relu(linear(norm(x, `${layer}.widen.norm`), `${layer}.widen`));
    x = g.add(x, g.dropout(linear(wide, `${layer}.narrow`), dropout));
  }
  const vectors = norm(x, "norm");
  const { starts } = spansOf(lengths);
  const longest = Math.max(...lengths);
  const links = (["byName", "byValue"] as const).map((field) => {
    const padded = new Float32Array(tokens.length * longest);
    for (const [index, size] of lengths.entries()) {
      for (let row = 0; row < size; row++)
        padded.set(inputs[index][field].subarray(row * size, (row + 1) * size), (starts[index] + row) * longest);
    }
    return g.constant(tokens.length, longest, padded);
  });
  const due = ["word", "part"].map((kind) =>
    inputs.map((input) => input.tokens.flatMap(({ target, isDue }, at) => (isDue && target.kind === kind ? at : []))),
  );
  return { inputs, starts, longest, vectors, actions: g.stack([p.actions, vectors]), links, due };
}

/** Consecutive states of one input's derivation: all of them in training, and one at a time in a search. */
export interface Run {
  readonly input: number;
  readonly states: readonly Derivation[];
}

/** Scores the next action for each state: the productions, then the tokens. Ungrammatical actions get -Infinity. */
export function decode(
  g: Graph,
  p: Parameters,
  { width, dropout = 0 }: Architecture,
  memory: Memory,
  runs: readonly Run[],
  initial: readonly LstmState[] = [],
) {
  const linear = linearIn(g, p);
  const { inputs, starts, longest, vectors } = memory;
  const steps = runs.flatMap(({ input, states }) => states.map((state) => ({ input, state })));
  const lengths = runs.map(({ states }) => states.length);
  const spans = {
    starts: steps.map(({ input }) => starts[input]),
    lengths: steps.map(({ input }) => inputs[input].tokens.length),
  };
  const scoresFor = (state: Tensor, name: string) =>
    g.scores(g.scale(linear(state, name), width ** -0.5), vectors, spans);

  const last = g.gather(
    memory.actions,
    steps.map(({ input, state: { action } }) => (action < ACTIONS ? action : action + starts[input])),
  );
  let x = g.concat([
    last,
    g.pool(
      p.slots,
      steps.map(({ state }) => state.features),
      "sum",
    ),
  ]);
  const marks = new Float32Array(steps.length * longest);
  for (const [row, { input, state }] of steps.entries())
    markCovered(inputs[input], state, marks.subarray(row * longest));
  const covered = g.constant(steps.length, longest, marks);
  const ifCovered = (state: Tensor, name: string) => g.mul(covered, linear(state, `${name}.covered`));
  const pending = memory.due.map((due) => {
    const rows = steps.map(({ input }, row) =>
      due[input].filter((at) => !marks[row * longest + at]).map((at) => starts[input] + at),
    );
    return g.scale(g.pool(vectors, rows, "sum"), 0.3);
  });
  const levels = [0, 1].map((level) => {
    const gates = linear(g.dropout(x, dropout), `lstm${level}`);
    const state = g.lstm(gates, p[`lstm${level}.recurrent`], lengths, { initial: initial[level] });
    const scores = scoresFor(state.h, `query${level}`);
    const attention = g.softmax(level === 0 ? scores : g.add(scores, ifCovered(state.h, "attention")));
    const context = g.weightedSum(attention, vectors, spans);
    x = g.concat([state.h, context]);
    return { state, attention, context };
  });
  const mixed = g.add(
    linear(g.concat([x, levels[0].context]), "state"),
    linear(g.dropout(g.concat(pending), dropout), "pending"),
  );
  const state = g.dropout(g.gelu(mixed), dropout);

  const allowed = new Uint8Array(steps.length * (ACTIONS + longest));
  const focused = new Int32Array(steps.length * longest).fill(-1);
  for (const [row, { input, state: derivation }] of steps.entries()) {
    const { kinds, tokens } = inputs[input];
    const { focus } = derivation;
    derivation.allow(allowed, row * (ACTIONS + longest));
    if (focus >= 0) focused.set(kinds.subarray(focus * tokens.length, (focus + 1) * tokens.length), row * longest);
  }
  const nearFocus = g.reshape(g.gather(g.scale(p.focus, BIAS_PACE), focused), steps.length, longest);
  // Boost the tokens that are linked to the attended words, whatever their names mean.
  const gates = g.scale(linear(state, "gates"), 2, 4);
  const pointers = memory.links.reduce(
    (sum, links, index) =>
      g.add(sum, g.mul(g.weightedSum(levels[1].attention, links, spans), g.slice(gates, index, 1))),
    g.add(g.add(scoresFor(state, "pointer"), nearFocus), ifCovered(state, "pointer")),
  );
  const scores = g.mask(g.concat([linear(state, "production"), pointers]), allowed);
  return { scores, states: levels.map((level) => level.state) };
}
