// Finds the examples that are relevant to a candidate form, and scores how well they support it.
import { dot, type Network, rowOf, simd, unit, zeros } from "@espalier/tensor";
import type { Word } from "../names/index.ts";
import { bestOf, getOrCreate, memoised } from "../tally.ts";
import { anyOf, average, Comparison, type Match, NO_DOUBT } from "./comparison.ts";
import type { ContextVectors } from "./context-vectors.ts";
import { FormPrototypes } from "./form-prototypes.ts";
import type { ExampleOutline, Outline } from "./outline.ts";
import { meanOf, vectorsOf } from "./sums.ts";
import type { Spread, Support } from "./support.ts";
import type { PrototypeSpace } from "./whitening.ts";

/**
 * How many examples an utterance is compared with, word by word: those with the candidate's template (`twins`), those
 * with only symbols that it has (`parts`), those of each of its symbols, and the nearest of any form.
 */
const CONSULTED = { twins: 5, parts: 4, ofSymbol: 2, any: 3 };
/** How many examples are sampled to measure how close the examples are to each other. */
const SURVEYED = 128;
/** The least share of utterances whose form is assumed to be one that no example has. */
const LEAST_NOVELTY = 0.05;

export class ExampleIndex {
  readonly #spread: Spread;
  readonly #network: Network<"sentences">;
  readonly #forms?: FormPrototypes;
  readonly #novelty: number;
  readonly #trained: ReadonlySet<string>;
  readonly #byTemplate = new Map<string, number[]>();
  readonly #bySymbol = new Map<string, number[]>();
  /** The usual cosine of unrelated texts, which `#scaled` maps to 0. It is 0 already for the shipped encoder. */
  readonly #floor: number;

  constructor(
    private readonly examples: readonly ExampleOutline[],
    private readonly vectors: ContextVectors,
    frame?: PrototypeSpace,
  ) {
    const { width, weighsWords } = vectors.encoder;
    const sentences = zeros(examples.length, width);
    const means = examples.map(({ text }) => vectors.meanOf(text));
    for (const [index, { template, symbols }] of examples.entries()) {
      rowOf(sentences, index).set(means[index]);
      unit(rowOf(sentences, index));
      getOrCreate(this.#byTemplate, template, () => []).push(index);
      for (const symbol of symbols) getOrCreate(this.#bySymbol, symbol, () => []).push(index);
    }
    const centre = weighsWords ? new Float32Array() : meanOf(means);
    this.#floor = Math.min(dot(centre, centre), 0.9);
    this.#network = simd.load({ sentences });
    this.#spread = this.#survey();
    const groups = [...this.#byTemplate.values()];
    const forms = groups.map((group) => ({
      sentences: group.map((index) => means[index]),
      isTaught: examples[group[0]].lesson > 0,
    }));
    this.#forms = frame && new FormPrototypes(forms, frame);
    // The Good-Turing estimate of the chance that an utterance has a form that no example has.
    const novelty = (groups.filter(({ length }) => length === 1).length + 1) / (examples.length + 2);
    this.#novelty = Math.log(Math.max(novelty, LEAST_NOVELTY));
    this.#trained = new Set(examples.flatMap(({ symbols, lesson }) => (lesson === 0 ? symbols : [])));
  }

  /** Returns a function that gives the support for a form of these words. Work on the words alone is done once. */
  supportFor(words: readonly Word[]): (form: Outline) => Support {
    const { examples, vectors } = this;
    const mean = meanOf(vectorsOf(words));
    const leads = this.#forms?.leadsOf(mean);
    const cosines = this.#network.infer((g, p) =>
      g.read(g.linear(g.constant(1, mean.length, unit(mean)), p.sentences)),
    ).data;
    const nearestOf = (among: Iterable<number>, count: number) => largest(among, cosines, count);
    const comparisons = new Map<number, Comparison>();
    const beside = (index: number) =>
      getOrCreate(
        comparisons,
        index,
        () => new Comparison(words, examples[index], vectors.of(examples[index].text), this.#scaled),
      );
    const anyNear = nearestOf(examples.keys(), CONSULTED.any);
    const nearestUses = memoised((symbol) => nearestOf(this.#bySymbol.get(symbol) ?? [], CONSULTED.ofSymbol));
    const groups = [...this.#byTemplate.values()];

    return ({ template, symbols, copied }) => {
      const own = this.#byTemplate.get(template);
      const isPart = (group: readonly number[]) =>
        group !== own && examples[group[0]].symbols.every((symbol) => symbols.includes(symbol));
      const uses = symbols.map((symbol) => this.#bySymbol.get(symbol) ?? []);
      const kinds = [
        nearestOf(own ?? [], CONSULTED.twins),
        nearestOf(groups.filter(isPart).flat(), CONSULTED.parts),
        symbols.flatMap((symbol) => nearestUses(symbol)),
        anyNear,
      ];
      const consulted = [...new Set(kinds.flat())].map(beside);
      const counted = [...words.keys()].filter((word) => !copied.includes(word));
      const near = nearestOf(kinds.find(({ length }) => length > 0) ?? [], CONSULTED.twins);
      const differences = near.map((index) => beside(index).differenceOver(counted));
      const unsaid = symbols
        .map((symbol) => consulted.flatMap((comparison) => comparison.unsaid(symbol) ?? []))
        .map((odds) => (odds.length > 0 ? odds : [NO_DOUBT]));
      return {
        spread: this.#spread,
        matches: counted.map(
          (word) =>
            bestOf(
              consulted.map((each) => each.matchOf(word, symbols)),
              ({ closeness }) => closeness,
            ) as Match,
        ),
        unsaid: { least: anyOf(unsaid.map((odds) => Math.min(...odds))), mean: anyOf(unsaid.map(average)) },
        twins: own?.length ?? 0,
        rarest: Math.min(examples.length, ...uses.map(({ length }) => length)),
        nearest: { ...differences[0], cosine: this.#scaled(cosines[near[0]]) },
        unlike: Math.min(...differences.map(({ added, lacking }) => anyOf([added, lacking]))),
        lead: own && leads ? leads[groups.indexOf(own)] : 0,
        novelty: !own && symbols.every((symbol) => this.#trained.has(symbol)) ? this.#novelty : 0,
      };
    };
  }

  readonly #scaled = (cosine: number) => (cosine - this.#floor) / (1 - this.#floor);

  #survey(): Spread {
    const { examples } = this;
    const count = Math.min(examples.length, SURVEYED);
    const surveyed = Array.from({ length: count }, (_, at) => Math.floor((at * examples.length) / count));
    const cosines = this.#network.infer((g, p) => g.read(g.linear(g.gather(p.sentences, surveyed), p.sentences)));
    const neighbours = surveyed.map((example, row) => {
      const others = rowOf(cosines, row).map((cosine, other) =>
        examples[other].text === examples[example].text ? 0 : cosine,
      );
      const [nearest] = largest(examples.keys(), others, 1);
      return {
        cosine: this.#scaled(others[nearest]),
        isTwin: examples[nearest].template === examples[example].template,
      };
    });
    const agreementOf = (some: typeof neighbours) => average(some.map(({ isTwin }) => Number(isTwin)));
    return {
      examples: examples.length,
      nearness: average(neighbours.map(({ cosine }) => cosine)),
      agreement: agreementOf(neighbours),
      consistency: agreementOf(neighbours.toSorted((a, b) => b.cosine - a.cosine).slice(0, Math.ceil(count / 2))),
    };
  }
}

/** The `count` indices with the largest values, largest first. */
function largest(indices: Iterable<number>, values: Float32Array, count: number): number[] {
  const best: number[] = [];
  for (const index of indices) {
    if (best.length === count && values[index] <= values[best[count - 1]]) continue;
    const at = best.findIndex((other) => values[index] > values[other]);
    best.splice(at < 0 ? best.length : at, 0, index);
    best.length = Math.min(best.length, count);
  }
  return best;
}
