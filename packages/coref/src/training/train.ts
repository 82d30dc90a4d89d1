import type { DcsVectors } from "@espalier/dcs";
import { InputError } from "@espalier/io";
import { type Graph, type Parameters, type Progress, Random, train } from "@espalier/tensor";
import { Discourse, type Referent } from "../discourse/discourse.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { decide } from "../ranker/decision.ts";
import { FeatureRows, NULL_OPTIONS, type Question, questionEncoder } from "../ranker/encoder.ts";
import { initialWeights, scoreOptions, type WeightName } from "../ranker/network.ts";
import { Ranker } from "../ranker/ranker.ts";
import type { Supervised, Verdict } from "./supervision.ts";

const BATCH = 64;
const RATE = 0.004;
const WEIGHT_DECAY = 0.7;
/** Rarer feature values get no weights. */
const LEAST_COUNT = 4;
/** The share of pronouns that train without their DCS scores, so that the ranker also works with no vectors. */
const WITHOUT_VECTORS = 0.2;
/** From more documents than this, a third is enough for the first ranker. */
const MANY_DOCUMENTS = 100;
const NOUN_LOSS = 0.6;

export interface RankerOptions {
  readonly lexicon: Lexicon;
  readonly vectors?: DcsVectors;
  readonly epochs?: number;
  readonly seed?: number;
  readonly onProgress?: (progress: Progress) => void;
}

interface Example extends Question {
  readonly weight: number;
  readonly verdicts: readonly Verdict[];
  /** The same for a choice among nouns alone, if one of them is right. */
  readonly nounVerdicts: readonly Verdict[];
}

/**
 * A pronoun's features depend on how the earlier ones were resolved. So a first, brief ranker learns from the right
 * history, and the final one from the history that the first produces, mistakes and all.
 */
export async function trainRanker(corpus: readonly Supervised[], options: RankerOptions): Promise<Ranker> {
  const { epochs = 4, onProgress } = options;
  const stage = (before: number, length: number) => (share: number) =>
    onProgress?.({ done: Math.round(100 * (before + share * length)), total: 100 * (epochs + 1) });
  const first = await trainStage(
    corpus.length > MANY_DOCUMENTS ? corpus.filter((_, index) => index % 3 === 0) : corpus,
    undefined,
    { ...options, epochs: 2 },
    stage(0, 1),
  );
  return trainStage(corpus, first, { ...options, epochs }, stage(1, epochs));
}

async function trainStage(
  corpus: readonly Supervised[],
  guide: Ranker | undefined,
  options: RankerOptions & { readonly epochs: number },
  report: (share: number) => void,
): Promise<Ranker> {
  const { lexicon, epochs, seed = 1 } = options;
  const rows = new FeatureRows(guide?.rows.list ?? [], true);
  const collected = corpus.flatMap((supervised) => collect(supervised, rows, guide, options));
  if (collected.length === 0) {
    const remedy = "Give CoNLL-U with Entity= brackets in its MISC column, or a GAP file.";
    throw new InputError("these files have no annotated third-person pronoun.", { remedy });
  }
  const { examples, features } = withoutRareFeatures(collected, rows);

  const random = new Random(seed);
  const order = Array.from({ length: epochs }, () => random.shuffle([...examples])).flat();
  const steps = Math.ceil(order.length / BATCH);
  const weights = await train(
    initialWeights(features.length, random),
    {
      steps,
      adam: (step) => ({ rate: RATE * (1 - step / steps), weightDecay: WEIGHT_DECAY, clip: 5 }),
      loss(g, p, { index, random }) {
        const batch = order
          .slice(index * BATCH, (index + 1) * BATCH)
          .map((each) => (random.next() < WITHOUT_VECTORS ? { ...each, fit: new Float32Array(0) } : each));
        return lossOf(g, p, batch);
      },
    },
    { seed, onProgress: ({ done, total }) => report(done / total) },
  );
  return new Ranker(lexicon, features, weights);
}

function collect(supervised: Supervised, rows: FeatureRows, guide: Ranker | undefined, options: RankerOptions) {
  const discourse = new Discourse(supervised.document, options.lexicon);
  const encode = questionEncoder(rows, discourse, options.vectors);
  const examples: Example[] = [];
  for (const anaphor of discourse.anaphors()) {
    const { candidates } = anaphor;
    const verdicts = supervised.judge(anaphor);
    const question = encode(anaphor);
    if (verdicts?.includes(true) && verdicts.includes(false)) {
      const nounVerdicts = verdicts.map((verdict, option) =>
        option < NULL_OPTIONS || candidates[option - NULL_OPTIONS].phrase.family ? undefined : verdict,
      );
      examples.push({ ...question, weight: supervised.weight, verdicts, nounVerdicts });
    }
    if (guide) {
      const known = mapRows(question, (row) => (row < guide.rows.list.length ? row : -1));
      const { chosen, none } = decide(anaphor, guide.score(known));
      discourse.link(anaphor, chosen?.referent, none);
    } else {
      const isRight = ({ phrase }: Referent, at: number) =>
        verdicts?.[NULL_OPTIONS + at] ?? phrase.family === anaphor.family;
      discourse.link(anaphor, candidates.find(isRight));
    }
  }
  return examples;
}

/** Renumbers a question's rows, and drops those that become -1. */
function mapRows<Asked extends Question>(question: Asked, renumber: (row: number) => number): Asked {
  const convert = (rows: readonly number[]) => {
    const kept: number[] = [];
    for (const row of rows) if (renumber(row) >= 0) kept.push(renumber(row));
    return kept;
  };
  return { ...question, shared: convert(question.shared), options: question.options.map(convert) };
}

function withoutRareFeatures(examples: readonly Example[], { list }: FeatureRows) {
  // Counted once for a pronoun, however many of its options have the value.
  const counts = new Int32Array(list.length);
  const lastSeen = new Int32Array(list.length).fill(-1);
  examples.forEach(({ shared, options }, index) => {
    for (const rows of [shared, ...options]) {
      for (const row of rows) {
        if (lastSeen[row] !== index) counts[row]++;
        lastSeen[row] = index;
      }
    }
  });
  let kept = 0;
  const renumbered = counts.map((count) => (count >= LEAST_COUNT ? kept++ : -1));
  return {
    examples: examples.map((example) => mapRows(example, (row) => renumbered[row])),
    features: list.filter((_, row) => renumbered[row] >= 0),
  };
}

/**
 * The negative log of the probability of all right options together. A second term asks the same of the nouns alone,
 * since the first is content with linking "he" to the previous "he".
 */
function lossOf(g: Graph, p: Parameters<WeightName>, batch: readonly Example[]) {
  const { plain, added } = scoreOptions(g, p, batch);
  const scores = g.add(plain, added);
  const term = (key: "verdicts" | "nounVerdicts", factor: number) => {
    const [known, right] = [0, 1].map(() => new Float32Array(scores.rows * scores.cols));
    batch.forEach((example, row) => {
      example[key].forEach((verdict, column) => {
        known[row * scores.cols + column] = Number(verdict !== undefined);
        right[row * scores.cols + column] = Number(verdict === true);
      });
    });
    const weights = batch.map((example) => (example[key].includes(true) ? (-factor * example.weight) / BATCH : 0));
    const mass = g.rowSums(g.mul(g.softmax(g.mask(scores, known)), g.constant(scores.rows, scores.cols, right)));
    return g.sum(g.mul(g.log(mass), g.constant(scores.rows, 1, weights)));
  };
  return g.add(term("verdicts", 1), term("nounVerdicts", NOUN_LOSS));
}
