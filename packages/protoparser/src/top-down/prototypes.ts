// Builds each symbol's prototypes, which need no training, from the encoder's vectors of its name and its examples.
import { addScaled, type Matrix, matrix, type Random, rowOf, unit, zeros } from "@espalier/tensor";
import { nameWordsOf } from "../lexicon/spelling.ts";
import type { PrototypePlan } from "../network/predicate-dropout.ts";
import type { Prototype, Prototypes } from "../network/weights.ts";
import type { ParserContext } from "../system.ts";
import { getOrCreate, memoised } from "../tally.ts";
import type { ContextVectors } from "../vectors/context-vectors.ts";
import type { ExampleOutline } from "../vectors/outline.ts";
import { meanOf, vectorsOf } from "../vectors/sums.ts";
import { centred, type PrototypeSpace, whitened, whiteningOf } from "../vectors/whitening.ts";
import { ownEntries } from "./inputs.ts";
import { isLexical, type Rule, shapeOf } from "./rule.ts";

/** How many one-example prototypes a symbol has, for predicate-dropout to choose from. */
const SHOTS = 6;

export function prototypePlanOf(
  language: ParserContext,
  examples: readonly ExampleOutline[],
  rules: readonly Rule[],
  random: Random,
): PrototypePlan {
  const maker = new PrototypeMaker(examples, language);
  const bySymbol = new Map<string, number[]>();
  for (const [action, rule] of rules.entries())
    if (isLexical(rule)) getOrCreate(bySymbol, rule.head, () => []).push(action);
  // Never drop a symbol that most forms have, such as `lambda`. It belongs to the notation, and will never be new.
  const symbols = [...bySymbol].filter(([symbol]) => 2 * maker.examplesOf(symbol).length <= examples.length);
  return {
    tables: maker.tables(rules),
    frame: maker.frame,
    shapes: shapesOf(rules, language),
    untrained: [],
    symbols: symbols.map(([symbol, actions]) => ({
      actions,
      nodes: actions
        .flatMap((action) => ownEntries(rules[action]))
        .flatMap((entry) => language.vocabularies.nodes.find(entry) ?? []),
      shots: maker.shots(symbol, random),
    })),
  };
}

/** For each rule, its row of `shapes`. Rules that differ only in their symbol share one. */
export function shapesOf(rules: readonly Rule[], { vocabularies }: ParserContext): number[] {
  return rules.map((rule) =>
    vocabularies.shapes.add(isLexical(rule) ? `${rule.kind} ${rule.role} ${shapeOf(rule)}` : rule.key),
  );
}

function frameOf(examples: readonly ExampleOutline[], vectors: ContextVectors): PrototypeSpace {
  const twins = new Map<string, Float32Array[]>();
  for (const { template, text } of examples) getOrCreate(twins, template, () => []).push(vectors.meanOf(text));
  const centre = meanOf([...twins.values()].flat());
  return { centre: matrix(1, centre.length, centre), whitening: whiteningOf([...twins.values()]) };
}

export class PrototypeMaker {
  readonly frame: PrototypeSpace;
  readonly #vectors: ContextVectors;
  readonly #nameOf = memoised((symbol) => vectorsOf(this.#vectors.read(nameWordsOf(symbol, this.language))));
  readonly #whole = memoised((symbol) => this.#prototypeOf(symbol, this.examplesOf(symbol)));
  readonly examplesOf = memoised((symbol) => this.examples.filter(({ symbols }) => symbols.includes(symbol)));

  constructor(
    private readonly examples: readonly ExampleOutline[],
    private readonly language: ParserContext,
  ) {
    this.#vectors = language.vectors as ContextVectors;
    this.frame = language.frame ?? frameOf(examples, this.#vectors);
  }

  /**
   * The prototype tables, with a row for each rule. Only the rows in `actions` are computed; the rest come from
   * `earlier`. A rule that no word expresses has zeros.
   */
  tables(rules: readonly Rule[], actions = [...rules.keys()], earlier?: Prototypes<Matrix>): Prototypes<Matrix> {
    const tableOf = (view: keyof Prototype) => {
      const table = zeros(rules.length, this.frame.centre.cols);
      table.data.set(earlier?.[view].data ?? []);
      for (const action of actions)
        if (isLexical(rules[action])) rowOf(table, action).set(this.#whole(rules[action].head)[view]);
      return table;
    };
    return { words: tableOf("words"), sentences: tableOf("sentences") };
  }

  /** Several prototypes for the symbol, each built from one random example, as if it had just been taught. */
  shots(symbol: string, random: Random): Prototype[] {
    const drawn = random.sample(this.examplesOf(symbol), SHOTS).map((example) => [example]);
    return (drawn.length > 0 ? drawn : [[]]).map((examples) => this.#prototypeOf(symbol, examples));
  }

  /** Averages the vectors of a symbol's examples into its prototypes. The symbol's name counts as one more example. */
  #prototypeOf(symbol: string, examples: readonly ExampleOutline[]): Prototype {
    const { frame } = this;
    const name = this.#nameOf(symbol);
    const words = name.length > 0 ? centred(frame, meanOf(name)) : new Float32Array(frame.centre.cols);
    const sentences = words.slice();
    for (const { text, cues } of examples) {
      const sayers = cues.flatMap((said, at) =>
        said?.includes(symbol) ? [rowOf(this.#vectors.of(text).vectors, at)] : [],
      );
      addScaled(sentences, centred(frame, this.#vectors.meanOf(text)));
      if (sayers.length > 0) addScaled(words, centred(frame, meanOf(sayers)));
    }
    return { words: unit(words), sentences: unit(whitened(frame.whitening, sentences)) };
  }
}
