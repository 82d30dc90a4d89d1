import type { Random } from "@espalier/tensor";
import type { ParserContext } from "../system.ts";
import { ConjunctOrder } from "../top-down/conjunct-order.ts";
import type { Sample } from "../top-down/expression.ts";
import { Analogy } from "./analogy.ts";
import { AugmentationContext } from "./context.ts";
import { Corpus } from "./corpus.ts";
import { Recombination } from "./recombination.ts";
import { twinAmong } from "./siblings.ts";
import { withLongerText, withOtherSlots } from "./slots.ts";
import { symbolsOf, type Topic, topicsOf } from "./topics.ts";
import { pickWeighted } from "./weighted.ts";

/** How often an edit is attempted before it is given up. */
const ATTEMPTS = 12;
/** The prior log odds that two conjuncts of a synthesised form are already in the right order. */
const TRUST_IN_ORDER = 0.5;

const CHANCE = {
  /** The chance of starting from the example of a similar known predicate, and not from a taught example. */
  sibling: 0.6,
  /** The chance of moving the taught symbol's subtree into another example. */
  transplant: 0.5,
  /** The chance of editing an example that is still unchanged. `edit` is the chance of each further edit. */
  firstEdit: 0.95,
  edit: 0.55,
  /** The chance of making free text longer. It is tried again after each success. */
  lengthen: 0.4,
};

/** Makes new examples from aligned pieces of the given ones. */
export class Synthesiser {
  readonly order: ConjunctOrder;
  readonly #corpus: Corpus;
  readonly #topics: Topic[][];
  readonly #analogy: Analogy;
  readonly #recombination: Recombination;
  readonly #twins: ReadonlyMap<string, string | undefined>;

  /** `lessons` has the examples of each lesson. Lesson 0 is the original training set. */
  constructor(
    lessons: readonly (readonly Sample[])[],
    private readonly language: ParserContext,
    private readonly random: Random,
  ) {
    this.#topics = topicsOf(lessons);
    const symbols = new Set(this.#topics.flat().flatMap(({ symbol }) => symbol ?? []));
    const corpus = new Corpus(lessons.flat(), symbols);
    const context = new AugmentationContext(corpus, language, random);
    const taught = new Set(lessons.slice(1).flat());
    const donors = corpus.occurrences.filter(({ sample }) => taught.has(sample));
    this.#corpus = corpus;
    this.#analogy = new Analogy(context);
    this.#recombination = new Recombination(context, donors);
    this.#twins = new Map([...symbols].map((symbol) => [symbol, twinAmong(this.#analogy.siblingsOf(symbol))]));
    this.order = ConjunctOrder.learn(corpus.samples, this.#twins);
  }

  /** Synthesises an example of something that the lesson teaches. If no edit works, returns one of the lesson's own. */
  make(lesson: number): Sample {
    const { random } = this;
    const { symbol, samples } = this.#topicOf(lesson);
    const given = random.pick(samples);
    if (this.language.notation.quotesUtterance) return withOtherSlots(given, this.#corpus, random);
    // A form that only names an intent has no parts to edit.
    if (given.root.children.length === 0) return given;

    let sample = symbol === undefined ? given : this.#elsewhere(given, symbol);
    while (random.next() < (sample === given ? CHANCE.firstEdit : CHANCE.edit)) {
      const edited = attempt(() => {
        const made = this.#recombination.edit(sample);
        return made && (symbol === undefined || symbolsOf(made).includes(symbol)) ? made : undefined;
      });
      if (!edited) break;
      sample = edited;
    }
    const hasText = this.language.names.spellings.length > 0;
    while (hasText && random.next() < CHANCE.lengthen) sample = withLongerText(sample, this.#corpus, random);
    return sample === given ? given : { words: sample.words, root: this.order.sort(sample, TRUST_IN_ORDER) };
  }

  /** Picks an example of a known predicate that resembles one that the lesson teaches, if there is any. */
  contrast(lesson: number): Sample | undefined {
    const { symbol } = this.#topicOf(lesson);
    const sibling = symbol === undefined ? undefined : this.#analogy.pickSibling(symbol);
    return sibling && this.random.pick(sibling.hosts).sample;
  }

  /**
   * Puts the symbol in a new context at random: in a similar predicate's place, in another example, both, or neither.
   */
  #elsewhere(given: Sample, symbol: string): Sample {
    const { random } = this;
    const usesSibling = this.language.settings.siblings && random.next() < CHANCE.sibling;
    const manner = random.next();
    const start = (usesSibling && attempt(() => this.#analogy.make(symbol, manner))) || given;
    return (random.next() < CHANCE.transplant && attempt(() => this.#recombination.transplant(start, symbol))) || start;
  }

  /** Picks what to practise. A symbol is likelier if it has more examples, or is easily confused with a known one. */
  #topicOf(lesson: number): Topic {
    const weightOf = ({ symbol, samples }: Topic) =>
      Math.sqrt(samples.length) * (symbol !== undefined && this.#twins.get(symbol) ? 2 : 1);
    return pickWeighted(this.#topics[lesson], weightOf, this.random) as Topic;
  }
}

function attempt(make: () => Sample | undefined): Sample | undefined {
  for (let tries = 0; tries < ATTEMPTS; tries++) {
    const made = make();
    if (made) return made;
  }
  return undefined;
}
