import type { Word } from "../names/index.ts";
import { obtain, sum, tally } from "../tally.ts";
import { cuesUnder, type Expression, mapNodes, pointersUnder, type Sample, sitesOf } from "./expression.ts";
import { isConjunction, symbolOf } from "./rule.ts";

export interface ConjunctOrderData {
  readonly ranks: [symbol: string, rank: number][];
  /** How strongly conjuncts follow the order of their words. */
  readonly wordOrder: number;
}

const ITERATIONS = 300;
const STEP = 1.5;
const SHRINKAGE = 0.02;

const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));

/**
 * Some corpora write conjuncts in a fixed order of predicates, and others in the order of the words. This is a logistic
 * model of which of two comes first, with a rank for each predicate and one weight for word order.
 */
export class ConjunctOrder {
  readonly #ranks: ReadonlyMap<string, number>;

  constructor(private readonly data: ConjunctOrderData) {
    this.#ranks = new Map(data.ranks);
  }

  /** A symbol in `twins` is drawn towards its twin's rank. */
  static learn(samples: readonly Sample[], twins: ReadonlyMap<string, string>): ConjunctOrder {
    const precedences = new Map<string, { first: string; second: string; direction: number; count: number }>();
    for (const { words, root } of samples) {
      for (const { node } of sitesOf(root).filter(({ node }) => isConjunction(node.rule))) {
        const conjuncts = node.children.map((child) => describe(child, words));
        for (const [index, a] of conjuncts.entries()) {
          for (const b of conjuncts.slice(index + 1)) {
            const pair = { first: a.symbol, second: b.symbol, direction: directionOf(a, b), count: 0 };
            obtain(precedences, `${pair.first} ${pair.second} ${pair.direction}`, () => pair).count++;
          }
        }
      }
    }

    // Adagrad. The weight of word order goes by a key that no symbol has.
    const weights = new Map<string, number>();
    const squares = new Map<string, number>();
    const weight = (key: string | undefined) => (key === undefined ? 0 : (weights.get(key) ?? 0));
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      const gradient = new Map<string, number>();
      for (const key of new Set([...weights.keys(), ...twins.keys()])) {
        gradient.set(key, SHRINKAGE * (weight(twins.get(key)) - weight(key)));
      }
      for (const { first, second, direction, count } of precedences.values()) {
        const error = Math.sqrt(count) * sigmoid(weight(first) - weight(second) - direction * weight(""));
        tally(gradient, first, -error);
        tally(gradient, second, error);
        tally(gradient, "", direction * error);
      }
      for (const [key, slope] of gradient) {
        squares.set(key, 0.9 * (squares.get(key) ?? 0) + slope ** 2);
        tally(
          weights,
          key,
          (STEP * (1 - iteration / ITERATIONS) * slope) / Math.sqrt((squares.get(key) as number) + 1e-6),
        );
      }
    }
    return new ConjunctOrder({ ranks: [...weights].filter(([key]) => key !== ""), wordOrder: weight("") });
  }

  /** Sorts every conjunction. `inertia` is the log odds that two conjuncts are in the right order already. */
  sort({ words, root }: Sample, inertia: number): Expression {
    const rank = (symbol: string) => this.#ranks.get(symbol) ?? 0;
    return mapNodes(root, (node) => {
      if (!isConjunction(node.rule)) return node;
      const conjuncts = node.children.map((child) => ({ child, ...describe(child, words) }));
      const lateness = conjuncts.map((b, j) =>
        sum(
          conjuncts.map((a, i) =>
            sigmoid(
              rank(b.symbol) - rank(a.symbol) + directionOf(a, b) * this.data.wordOrder + Math.sign(j - i) * inertia,
            ),
          ),
        ),
      );
      const order = [...conjuncts.keys()].sort((i, j) => lateness[i] - lateness[j]);
      return { ...node, children: order.map((index) => conjuncts[index].child) };
    });
  }

  toJSON(): ConjunctOrderData {
    return this.data;
  }
}

/** A conjunct is where its first name is, or else its first cue; -1 if it has neither. */
function describe(conjunct: Expression, words: readonly Word[]): { symbol: string; position: number } {
  const anchor = pointersUnder(conjunct)[0] ?? cuesUnder(conjunct)[0];
  return { symbol: symbolOf(conjunct.rule), position: words.indexOf(anchor) };
}

function directionOf(a: { position: number }, b: { position: number }): number {
  return a.position < 0 || b.position < 0 ? 0 : Math.sign(b.position - a.position);
}
