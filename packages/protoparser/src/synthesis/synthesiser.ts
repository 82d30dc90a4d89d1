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
/** The log odds that two conjuncts of a made form are in the right order already. */
const TRUST_IN_ORDER = 0.5;

const CHANCE = {
  /** Of starting from a sibling's example, and not from a taught one. */
  sibling: 0.6,
  /** Of moving what is taught into another example. */
  transplant: 0.5,
  /** Of an edit to an example that is still as it was given, and of one more edit. */
  firstEdit: 0.95,
  edit: 0.55,
  /** Of making free text longer, each time. */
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

  /** `lessons[0]` are the examples of training. */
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

  /** An example of something that the lesson teaches. At worst it is one of the lesson's own. */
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

  /** A known example that differs little from those that are made for the lesson, if there is one. */
  contrast(lesson: number): Sample | undefined {
    const { symbol } = this.#topicOf(lesson);
    const sibling = symbol === undefined ? undefined : this.#analogy.pickSibling(symbol);
    return sibling && this.random.pick(sibling.hosts).sample;
  }

  /** The symbol in a sibling's place, in another example, in both, or where it was. */
  #elsewhere(given: Sample, symbol: string): Sample {
    const { random } = this;
    const usesSibling = this.language.settings.siblings && random.next() < CHANCE.sibling;
    const manner = random.next();
    const start = (usesSibling && attempt(() => this.#analogy.make(symbol, manner))) || given;
    return (random.next() < CHANCE.transplant && attempt(() => this.#recombination.transplant(start, symbol))) || start;
  }

  /** A symbol gets more practice if it is in more examples, and if it must be told from a twin. */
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
