// What the encoder says of a pronoun and each of its options, as inputs to the ranker's hidden layer.
import type { Architecture } from "@espalier/encoder";
import { type Graph, gaussian, type Parameters, type Random, type Tensor, type Weights, zeros } from "@espalier/tensor";
import type { EncodedPassages } from "./adapted-encoder.ts";
import type { Context, Place } from "./passages.ts";

/** The rank of the bilinear form that compares a pronoun and its governor with a candidate. */
const MATCH = 64;
/** Scales up the values and cosines of unit vectors, which are small beside the other inputs. */
const VECTOR_GAIN = 8;
const [VECTOR_DROPOUT, PAIR_DROPOUT] = [0.3, 0.1];
/** Attention below this is noise. */
const FAINT = 0.004;
/** The pronoun and its governor are each compared with an option and its governor. */
const COSINES = 4;

export function initialEvidenceWeights(
  hidden: number,
  width: number,
  { layers, heads }: Architecture,
  random: Random,
): Weights {
  const projection = () => gaussian(hidden + MATCH, width, 0.01, random);
  return {
    pronoun: projection(),
    governor: projection(),
    candidate: projection(),
    match: gaussian(hidden, MATCH, 0.05, random),
    pairs: zeros(hidden, 2 * layers * heads + COSINES),
  };
}

/** A context, and the row at which its passage starts among the encoded ones. */
export type PlacedContext = Context & { readonly start: number };

/** Computes the inputs to the hidden layer: a row for each option of each context. */
export function evidenceOf(
  g: Graph,
  p: Parameters,
  contexts: readonly PlacedContext[],
  { vectors, attends }: EncodedPassages,
  heads: number,
): Tensor {
  const vectorsOf = (placesOf: (context: Context) => readonly Place[]) =>
    (["head", "governor"] as const).map((part) => {
      const groups = contexts.flatMap((context) =>
        placesOf(context).map((place) => place[part].map((token) => context.start + token)),
      );
      return g.unitRows(g.pool(vectors, groups, "mean"));
    });
  const [own, others] = [vectorsOf(({ pronoun }) => [pronoun]), vectorsOf(({ options }) => options)];
  const owners = contexts.flatMap(({ options }, owner) => options.map(() => owner));
  const cosines = own.flatMap((a) => others.map((b) => g.rowSums(g.mul(g.gather(a, owners), b))));
  const attention = g.scale(g.log(g.scale(attentionBetween(g, contexts, attends, heads), 1 / FAINT, 1)), 1 / 2);
  const pairs = g.concat([attention, g.scale(g.concat(cosines), VECTOR_GAIN)]);

  const project = (x: Tensor, weight: Tensor) => g.scale(g.linear(g.dropout(x, VECTOR_DROPOUT), weight), VECTOR_GAIN);
  const slots = g.gather(g.add(project(own[0], p.pronoun), project(own[1], p.governor)), owners);
  const candidates = project(others[0], p.candidate);
  const hidden = slots.cols - MATCH;
  const matches = g.mul(g.slice(slots, hidden, MATCH), g.slice(candidates, hidden, MATCH));
  const sum = g.linear(matches, p.match, g.slice(g.add(slots, candidates), 0, hidden));
  return g.linear(g.dropout(pairs, PAIR_DROPOUT), p.pairs, sum);
}

/**
 * A row for each option: how much the pronoun attends to it in each attention head, and then how much it attends to
 * the pronoun. Some heads follow coreference before any tuning (Clark et al., 2019).
 */
export function attentionBetween(
  g: Graph,
  contexts: readonly PlacedContext[],
  attends: readonly Tensor[],
  heads: number,
) {
  const longest = Math.max(...contexts.map(({ passage }) => passage.length));
  const queryRows: number[] = [];
  const spans = { starts: [] as number[], lengths: [] as number[] };
  /** Adds a row to the table of attention, and gives a function from tokens to their cells in that table. */
  const attendFrom = ({ start, passage }: PlacedContext, [token]: readonly number[]) => {
    if (token === undefined) return () => [];
    spans.starts.push(start);
    spans.lengths.push(passage.length);
    const row = queryRows.push(start + token) - 1;
    return (tokens: readonly number[]) => tokens.map((column) => row * longest + column);
  };
  const cells = contexts.flatMap((context) => {
    const fromPronoun = attendFrom(context, context.pronoun.head);
    return context.options.flatMap(({ head, name }) => [
      fromPronoun(name),
      attendFrom(context, head)(context.pronoun.head),
    ]);
  });
  const columns = attends.flatMap((attend) => {
    const width = attend.cols / 3 / heads;
    const queries = g.scale(g.gather(attend, queryRows), 1 / Math.sqrt(width));
    return Array.from({ length: heads }, (_, head) => {
      const keys = g.slice(attend, (heads + head) * width, width);
      const table = g.softmax(g.scores(g.slice(queries, head * width, width), keys, spans));
      return g.pool(g.reshape(table, table.rows * longest, 1), cells, "sum");
    });
  });
  return g.reshape(g.concat(columns), cells.length / 2, 2 * columns.length);
}
