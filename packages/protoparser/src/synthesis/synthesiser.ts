import type { Random } from "@espalier/tensor";
import type { Word } from "../names/index.ts";
import type { Language } from "../system.ts";
import { obtain } from "../tally.ts";
import { ConjunctOrder } from "../top-down/conjunct-order.ts";
import { cuesUnder, type Sample, type Site, sitesOf } from "../top-down/expression.ts";
import { isConjunction, isLexical, shapeOf, symbolOf } from "../top-down/rule.ts";
import { fillerOf } from "../top-down/types.ts";
import { Corpus, type Occurrence } from "./corpus.ts";
import { Editor } from "./edits.ts";
import { isConjunct } from "./phrases.ts";
import { type Heir, Plausibility } from "./plausibility.ts";
import { type Sibling, siblingsOf, twinAmong } from "./siblings.ts";
import { pickWeighted } from "./weighted.ts";
import { Wordings } from "./wordings.ts";

/** How often an edit is attempted before it is given up. */
const ATTEMPTS = 12;
const LONGEST_UTTERANCE = 40;
/** The log odds that two conjuncts of a made form are in the right order already. */
const TRUST_IN_ORDER = 0.5;

const CHANCE = {
  /** Of starting from a sibling's example, and not from a taught one. */
  sibling: 0.6,
  /** Of moving what is taught into another example. */
  transplant: 0.5,
  /** Of one more edit. */
  edit: 0.55,
  /** Of saying a new predicate with the words of its name, with none, or with an adjective that its example implies. */
  named: 0.2,
  wordless: 0.3,
  implied: 0.3,
  /** Of leaving the sibling's words beside the new ones, as in "population density". */
  beside: 0.25,
  /** That a donor is a taught example. */
  taughtDonor: 0.25,
};

/** Something that a lesson teaches: a new symbol or, where an example has none, that example's wording. */
interface Topic {
  readonly symbol?: string;
  readonly samples: readonly Sample[];
}

const isAlike = (a: Word, b: Word) => a.key === b.key && a.names[0]?.type === b.names[0]?.type;

const symbolsOf = ({ root }: Sample) => sitesOf(root).map(({ node }) => symbolOf(node.rule));

/** Makes new examples by recombining aligned pieces of the given ones. */
export class Synthesiser {
  readonly order: ConjunctOrder;
  readonly #corpus: Corpus;
  readonly #wordings: Wordings;
  readonly #editor: Editor;
  readonly #plausibility: Plausibility;
  readonly #topics: Topic[][];
  readonly #taught: readonly Occurrence[];
  readonly #twins: ReadonlyMap<string, string | undefined>;
  readonly #alike = new Map<string, string[]>();
  readonly #siblings = new Map<string, Sibling[]>();

  /** `lessons[0]` are the examples of training. */
  constructor(
    lessons: readonly (readonly Sample[])[],
    private readonly language: Language,
    private readonly random: Random,
  ) {
    const known = new Set<string>();
    this.#topics = lessons.map((samples, lesson) => {
      const topics = lesson === 0 ? [{ samples }] : topicsOf(samples, known);
      for (const symbol of samples.flatMap(symbolsOf)) known.add(symbol);
      return topics;
    });
    const taught = new Set(this.#topics.flat().flatMap(({ symbol }) => symbol ?? []));
    const corpus = new Corpus(lessons.flat(), taught);
    this.#corpus = corpus;
    this.#wordings = new Wordings(corpus, language, random);
    this.#editor = new Editor(corpus, this.#wordings, random);
    this.#plausibility = new Plausibility(
      corpus.samples.map(({ root }) => root),
      (symbol) => corpus.isRare(symbol),
    );
    const taughtSamples = new Set(lessons.slice(1).flat());
    this.#taught = corpus.occurrences.filter(({ sample }) => taughtSamples.has(sample));
    this.#twins = new Map([...taught].map((symbol) => [symbol, twinAmong(this.#siblingsOf(symbol))]));
    this.order = ConjunctOrder.learn(corpus.samples, this.#twins);
  }

  /** An example of something that the lesson teaches. At worst it is one of the lesson's own. */
  make(lesson: number): Sample {
    const { random } = this;
    const { symbol, samples } = this.#topicOf(lesson);
    const given = random.pick(samples);
    // The leaves of such a form are the whole utterance, which an edit would put out of step.
    if (this.language.notation.quotesUtterance) return given;

    let sample = given;
    if (symbol !== undefined) {
      const usesSibling = this.language.settings.siblings && random.next() < CHANCE.sibling;
      const manner = random.next();
      const isNegation = symbol === this.#corpus.negation?.head;
      if (usesSibling)
        sample = this.#attempt(() => (isNegation ? this.#negated() : this.#fromSibling(symbol, manner))) ?? sample;
      if (random.next() < CHANCE.transplant) sample = this.#attempt(() => this.#transplant(sample, symbol)) ?? sample;
    }
    while (sample === given ? random.next() < 0.95 : random.next() < CHANCE.edit) {
      const current = sample;
      const edited = this.#attempt(() => {
        const result = this.#accept(this.#edit(current), [current]);
        return result && (symbol === undefined || symbolsOf(result).includes(symbol)) ? result : undefined;
      });
      if (!edited) break;
      sample = edited;
    }
    return sample === given ? given : { words: sample.words, root: this.order.sort(sample, TRUST_IN_ORDER) };
  }

  /** A known example that differs little from those that are made for the lesson, if there is one. */
  contrast(lesson: number): Sample | undefined {
    const { symbol } = this.#topicOf(lesson);
    const sibling = symbol === undefined ? undefined : this.#siblingOf(symbol);
    return sibling && this.random.pick(sibling.hosts).sample;
  }

  /** A symbol gets more practice if it is in more examples, and if it must be told from a namesake. */
  #topicOf(lesson: number): Topic {
    const weightOf = ({ symbol, samples }: Topic) =>
      Math.sqrt(samples.length) * (symbol !== undefined && this.#twins.get(symbol) ? 2 : 1);
    return pickWeighted(this.#topics[lesson], weightOf, this.random) as Topic;
  }

  #siblingOf(symbol: string): Sibling | undefined {
    return pickWeighted(this.#siblingsOf(symbol), ({ weight }) => weight, this.random);
  }

  /** A sibling's example, with the new predicate in the sibling's place. */
  #fromSibling(symbol: string, manner: number): Sample | undefined {
    const { random } = this;
    const sibling = this.#siblingOf(symbol);
    if (!sibling) return undefined;
    const { sample, site } = random.pick(sibling.hosts);
    const { cues } = site.node;
    // "Arriving between 5 and 6" says its predicate once for two nodes.
    const nodes = sitesOf(sample.root)
      .map(({ node }) => node)
      .filter(
        (node) =>
          node === site.node || (node.rule.head === sibling.symbol && node.cues.some((cue) => cues.includes(cue))),
      );

    const wording = this.#wordingOf(symbol, sibling, site, manner);
    if (wording.length === 0 && !this.#goesWithoutSaying(site, sibling)) return undefined;
    const isBeside = wording.length > 0 && !sibling.isNamesake && random.next() < CHANCE.beside;
    return this.#accept(this.#editor.rename(sample, nodes, symbol, wording, isBeside), [sample], {
      symbol,
      sibling: sibling.symbol,
    });
  }

  /** Negation has no sibling, but any modifier can take it. */
  #negated(): Sample | undefined {
    const host = this.random.pick(this.#corpus.samples);
    const plain = sitesOf(host.root).filter((site) => this.#corpus.isModifier(site) && site.node.rule.role !== "not");
    return plain.length > 0 ? this.#editor.negate(host, this.random.pick(plain)) : undefined;
  }

  /** `manner`, from 0 to 1, is drawn before the host is, so that wordings which suit few hosts keep their share. */
  #wordingOf(symbol: string, sibling: Sibling, { node }: Site, manner: number): Word[] {
    if (manner < CHANCE.named) return this.#wordings.named(symbol);
    // Beside a namesake, the new predicate may be the one that is meant when neither is said.
    if (sibling.isNamesake && manner > 1 - CHANCE.wordless) return [];
    const implied =
      node.children.length > 0 && manner < CHANCE.named + CHANCE.implied ? this.#wordings.implied(symbol) : [];
    return implied.length > 0 ? implied : this.#wordings.seen(symbol);
  }

  /** Whether something else in the utterance calls for a predicate at this site, as "before 5" calls for a time. */
  #goesWithoutSaying({ node, parent }: Site, sibling: Sibling): boolean {
    if (parent && isLexical(parent.node.rule) && parent.node.cues.length > 0) return true;
    return sibling.isNamesake && node.children.some(({ pointer }) => pointer);
  }

  /** Moves a subtree that holds the symbol into another example. */
  #transplant(sample: Sample, symbol: string): Sample | undefined {
    const { random } = this;
    let site = random.pick(sitesOf(sample.root).filter(({ node }) => symbolOf(node.rule) === symbol));
    while (site.parent && (cuesUnder(site.node).length === 0 || random.next() < 0.4)) site = site.parent;
    const donor = { sample, site };
    const host = random.pick(this.#corpus.samples);
    const { types } = this.#plausibility;
    const filler = fillerOf(site.node.rule);
    const target = pickWeighted(
      sitesOf(host.root),
      ({ place }) => types.share(place, filler) + 0.01 * types.fit(place, filler),
      random,
    );
    if (!target) return undefined;
    const result = this.#corpus.isModifier(site)
      ? this.#editor.add(host, isConjunct(target) ? (target.parent as Site) : target, donor)
      : this.#replace(host, target, donor);
    return this.#accept(result, [host, sample]);
  }

  #edit(sample: Sample): Sample | undefined {
    const { random } = this;
    const site = random.pick(sitesOf(sample.root));
    const choice = random.next();
    if (choice < 0.05) return this.#editor.negate(sample, site);
    if (choice < 0.22) return this.#editor.remove(sample, site);
    if (choice < 0.5) return this.#vary(sample, site);
    const isTaught = this.#taught.length > 0 && random.next() < CHANCE.taughtDonor;
    const donors = isTaught ? this.#taught : this.#corpus.at(site.place);
    if (donors.length === 0) return undefined;
    const donor = random.pick(donors);
    if (choice < 0.7) return this.#replace(sample, site, donor);
    return this.#editor.add(sample, isConjunct(site) ? (site.parent as Site) : site, donor);
  }

  /** Like replaces like: a head noun a head noun, a modifier a modifier, and a whole question one of its kind. */
  #replace(sample: Sample, site: Site, donor: Occurrence): Sample | undefined {
    if (this.#corpus.isModifier(site) !== this.#corpus.isModifier(donor.site)) return undefined;
    if (isConjunct(site) && isConjunction(donor.site.node.rule)) return undefined;
    if (!site.parent && shapeOf(site.node.rule) !== shapeOf(donor.site.node.rule)) return undefined;
    return this.#editor.replace(sample, site, donor);
  }

  /** Says a predicate in other words, or swaps it for one of the same shape, such as `>` for `<`. */
  #vary(sample: Sample, site: Site): Sample | undefined {
    const { node, place } = site;
    const { random } = this;
    const { rule } = node;
    if (rule.kind !== "node" || rule.args.length === 0 || node.cues.length === 0) return undefined;
    const isTaught = this.#corpus.isRare(rule.head);
    const isModifier = this.#corpus.isModifier(site);
    const alike = obtain(this.#alike, `${place}\t${shapeOf(rule)}\t${isModifier}`, () => {
      const peers = this.#corpus.at(place).filter((peer) => this.#corpus.isModifier(peer.site) === isModifier);
      const rules = peers.map((peer) => peer.site.node.rule);
      return [
        ...new Set(
          rules.filter((other) => other.kind === "node" && shapeOf(other) === shapeOf(rule)).map(({ head }) => head),
        ),
      ];
    });
    const head = alike.length === 0 || random.next() < 0.3 ? rule.head : random.pick(alike);
    const isNamed = head === rule.head && isTaught && random.next() < 0.5;
    const wording = isNamed ? this.#wordings.named(head) : this.#wordings.seen(head);
    return wording.length > 0 ? this.#editor.rename(sample, [node], head, wording) : undefined;
  }

  #accept(result: Sample | undefined, sources: readonly Sample[], heir?: Heir): Sample | undefined {
    if (!result || result.words.length === 0 || result.words.length > LONGEST_UTTERANCE) return undefined;
    const { words } = sources[0];
    if (result.words.length === words.length && result.words.every((word, at) => isAlike(word, words[at])))
      return undefined;
    if (!this.language.settings.types) return result;
    const roots = sources.map(({ root }) => root);
    return this.random.next() < this.#plausibility.of(result.root, roots, heir) ? result : undefined;
  }

  #attempt(edit: () => Sample | undefined): Sample | undefined {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = edit();
      if (result) return result;
    }
    return undefined;
  }

  #siblingsOf(symbol: string): Sibling[] {
    return obtain(this.#siblings, symbol, () =>
      siblingsOf(symbol, this.#corpus, this.#plausibility.types, this.language.notation),
    );
  }
}

function topicsOf(samples: readonly Sample[], known: ReadonlySet<string>): Topic[] {
  const topics = new Map<string | Sample, { symbol?: string; samples: Sample[] }>();
  for (const sample of samples) {
    const fresh = sitesOf(sample.root).filter(({ node }) => isLexical(node.rule) && !known.has(node.rule.head));
    const predicates = fresh.filter(({ node }) => node.rule.args.length > 0);
    const symbols = new Set((predicates.length > 0 ? predicates : fresh).map(({ node }) => node.rule.head));
    for (const symbol of symbols) obtain(topics, symbol, () => ({ symbol, samples: [] })).samples.push(sample);
    if (symbols.size === 0) topics.set(sample, { samples: [sample] });
  }
  return [...topics.values()];
}
