// Predicate-dropout, which trains the network for lessons: some symbols lose their trained weights for one update, and
// are scored by a prototype from one example.
import { type Matrix, type Random, rowOf } from "@espalier/tensor";
import type { PrototypeSpace } from "../vectors/whitening.ts";
import type { Encoding, Pass } from "./encoder.ts";
import { type ActionLayout, prototypeScorer, type Scorer } from "./scores.ts";
import type { Prototype, Prototypes } from "./weights.ts";

/** A symbol that predicate-dropout may treat as new for one update. */
export interface Droppable {
  readonly actions: readonly number[];
  /** The rows of the `nodes` embedding table that exist only because of this symbol. */
  readonly nodes: readonly number[];
  readonly shots: readonly Prototype[];
}

export interface PrototypePlan extends ActionLayout {
  readonly tables: Prototypes<Matrix>;
  readonly frame: PrototypeSpace;
  readonly symbols: readonly Droppable[];
}

/** The share of predicates that each predicate-dropout update treats as new. */
export const PREDICATE_DROPOUT = 0.5;

/** Makes the network act as if a random set of symbols were untrained. Returns the pass and the scorer to use. */
export function withDroppedPredicates(pass: Pass, plan: PrototypePlan, random: Random) {
  const { g, p } = pass;
  const dropped = plan.symbols.filter(() => random.next() < PREDICATE_DROPOUT);
  const [words, sentences] = [plan.tables.words, plan.tables.sentences].map((it) => ({ ...it, data: it.data.slice() }));
  const isKept = new Float32Array(p.nodes.rows).fill(1);
  for (const { actions, nodes, shots } of dropped) {
    const shot = random.pick(shots);
    for (const action of actions) {
      rowOf(words, action).set(shot.words);
      rowOf(sentences, action).set(shot.sentences);
    }
    for (const node of nodes) isKept[node] = 0;
  }
  const constant = ({ rows, cols, data }: Matrix) => g.constant(rows, cols, data);
  const layout = { shapes: plan.shapes, untrained: dropped.flatMap(({ actions }) => actions) };
  return {
    pass: { ...pass, p: { ...p, nodes: g.mul(p.nodes, g.constant(isKept.length, 1, isKept)) } },
    scorerOf: (encoding: Encoding): Scorer =>
      prototypeScorer(pass, encoding, layout, { words: constant(words), sentences: constant(sentences) }),
  };
}
