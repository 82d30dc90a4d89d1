import type { Word } from "../names/index.ts";
import { getOrCreate, logistic, sum } from "../tally.ts";
import { cuesUnder, type Expression, mapNodes, pointersUnder, type Sample, sitesOf } from "./expression.ts";
import { isConjunction, shapeOf, symbolOf } from "./rule.ts";

export interface ConjunctOrderData {
  readonly ranks: [symbol: string, rank: number][];
  /** How strongly conjuncts follow the order of their words. */
  readonly wordOrder: number;
}

/**
 * How often conjunct `first` preceded `second`. `direction` is 1 if their words did too, -1 if reversed, 0 if unknown.
 */
interface Precedence {
  readonly first: string;
  readonly second: string;
  readonly direction: number;
  count: number;
}

const ITERATIONS = 150;
const SHRINKAGE = 0.005;
/** The prior odds that a taught symbol ranks like a known one: its closest match, one of its shape, or any other. */
const ODDS = { twin: 30, sameShape: 1, other: 0.1 };

/**
 * Orders conjuncts as the examples do. Some corpora use a fixed order of predicates, and others the order of the words,
 * so this is a logistic model of which of two comes first, with a rank for each predicate and one weight for word
 * order.
 */
export class ConjunctOrder {
  readonly #ranks: ReadonlyMap<string, number>;

  constructor(private readonly data: ConjunctOrderData) {
    this.#ranks = new Map(data.ranks);
  }

  /** Fits the model. `taught` maps each symbol with too few examples to the known one that is most like it, if any. */
  static learn(samples: readonly Sample[], taught: ReadonlyMap<string, string | undefined>): ConjunctOrder {
    const { precedences, shapes } = observe(samples);
    const { ranks, wordOrder } = fit(
      precedences.filter(({ first, second }) => !taught.has(first) && !taught.has(second)),
    );
    const known = [...ranks].sort(([, a], [, b]) => a - b);
    // A taught symbol takes the median of the known ranks, each weighted by how well it fits the symbol's examples.
    for (const [symbol, twin] of taught) {
      const own = precedences.filter(({ first, second }) =>
        first === symbol ? ranks.has(second) : second === symbol && ranks.has(first),
      );
      const weights = known.map(([other, rank]) => {
        const rankOf = (each: string) => ranks.get(each) ?? rank;
        const odds =
          other === twin ? ODDS.twin : shapes.get(other) === shapes.get(symbol) ? ODDS.sameShape : ODDS.other;
        return own.reduce(
          (weight, { first, second, direction, count }) =>
            weight * logistic(rankOf(second) - rankOf(first) + direction * wordOrder) ** count,
          odds,
        );
      });
      let left = sum(weights) / 2;
      const median = known.find((_, index) => {
        left -= weights[index];
        return left <= 0;
      });
      if (median) ranks.set(symbol, median[1]);
    }
    return new ConjunctOrder({ ranks: [...ranks], wordOrder });
  }

  /** Sorts every conjunction. `inertia` is the log odds that two conjuncts are in the right order already. */
  sort({ words, root }: Sample, inertia: number): Expression {
    const rank = (symbol: string) => this.#ranks.get(symbol) ?? 0;
    return mapNodes(root, (node) => {
      if (!isConjunction(node.rule)) return node;
      const conjuncts = node.children.map((child) => describe(child, words));
      const follows = (j: number, i: number) => {
        const [a, b] = [conjuncts[i], conjuncts[j]];
        // If a conjunct has no aligned word, its current position is used in place of word order.
        const direction = directionOf(a, b) || Math.sign(j - i);
        return rank(b.symbol) - rank(a.symbol) + direction * this.data.wordOrder + Math.sign(j - i) * inertia > 0;
      };
      const indices = [...conjuncts.keys()];
      const lateness = indices.map((j) => indices.filter((i) => follows(j, i)).length);
      return {
        ...node,
        children: indices.sort((i, j) => lateness[i] - lateness[j]).map((index) => node.children[index]),
      };
    });
  }

  toJSON(): ConjunctOrderData {
    return this.data;
  }
}

function observe(samples: readonly Sample[]) {
  const precedences = new Map<string, Precedence>();
  const shapes = new Map<string, string>();
  for (const { words, root } of samples) {
    for (const { node } of sitesOf(root).filter(({ node }) => isConjunction(node.rule))) {
      const conjuncts = node.children.map((child) => describe(child, words));
      for (const [index, a] of conjuncts.entries()) {
        getOrCreate(shapes, a.symbol, () => shapeOf(node.children[index].rule));
        for (const b of conjuncts.slice(index + 1)) {
          const pair = { first: a.symbol, second: b.symbol, direction: directionOf(a, b), count: 0 };
          getOrCreate(precedences, `${pair.first} ${pair.second} ${pair.direction}`, () => pair).count++;
        }
      }
    }
  }
  return { precedences: [...precedences.values()], shapes };
}

/** Fits the ranks and the word-order weight by maximum likelihood, with damped Newton steps on each weight. */
function fit(precedences: readonly Precedence[]): { ranks: Map<string, number>; wordOrder: number } {
  const symbols = [...new Set(precedences.flatMap(({ first, second }) => [first, second]))];
  const rows = precedences.map((each) => ({
    ...each,
    a: symbols.indexOf(each.first),
    b: symbols.indexOf(each.second),
  }));
  const last = symbols.length;
  const weights = new Float64Array(last + 1);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const slopes = weights.map((weight) => -SHRINKAGE * weight);
    const curvatures = weights.map(() => SHRINKAGE);
    for (const { a, b, direction, count } of rows) {
      const error = logistic(weights[a] - weights[b] - direction * weights[last]);
      slopes[a] -= count * error;
      slopes[b] += count * error;
      slopes[last] += count * error * direction;
      for (const index of [a, b, last]) curvatures[index] += count * error * (1 - error);
    }
    for (const [index, slope] of slopes.entries())
      weights[index] += Math.max(-1, Math.min(1, slope / (2 * curvatures[index])));
  }
  return { ranks: new Map(symbols.map((symbol, index) => [symbol, weights[index]])), wordOrder: weights[last] };
}

/** A conjunct's symbol, and the position of its first name or else first aligned word (-1 if it has neither). */
function describe(conjunct: Expression, words: readonly Word[]): { symbol: string; position: number } {
  const anchor = pointersUnder(conjunct)[0] ?? cuesUnder(conjunct)[0];
  return { symbol: symbolOf(conjunct.rule), position: words.indexOf(anchor) };
}

function directionOf(a: { position: number }, b: { position: number }): number {
  return a.position < 0 || b.position < 0 ? 0 : Math.sign(b.position - a.position);
}
