import type { DcsVectors } from "@espalier/dcs";
import { InputError } from "@espalier/io";
import { type Progress, Random, type TrainOptions, train, type Weights } from "@espalier/tensor";
import type { Context } from "../context/passages.ts";
import { type Anaphor, Discourse, type Reader, type Referent } from "../discourse/discourse.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { decide } from "../ranker/decision.ts";
import { NULL_OPTIONS, type Question, questionEncoder, type Rows } from "../ranker/encoder.ts";
import { fitWith, noFit } from "../ranker/fit.ts";
import { initialWeights, type WeightName } from "../ranker/network.ts";
import { Ranker } from "../ranker/ranker.ts";
import { FeatureRows } from "../ranker/rows.ts";
import type { Supervised } from "./supervision.ts";
import { END, type Example, type TrainingSet, trainingTask } from "./task.ts";

/** A feature value that occurs in fewer training examples than this gets no weights. */
const LEAST_COUNT = 4;
/** With more documents than this, the first-stage ranker trains on only a third of them, which is enough. */
const MANY_DOCUMENTS = 100;

/** Runs gradient descent from some weights. */
export type Descend = (
  start: Weights<WeightName>,
  set: TrainingSet,
  options: TrainOptions<WeightName>,
) => Promise<Weights<WeightName>>;

export interface RankerOptions {
  readonly lexicon: Lexicon;
  readonly vectors?: DcsVectors;
  readonly epochs?: number;
  readonly seed?: number;
  /** How to run gradient descent; by default, on the calling thread. In Node, `onThreads` uses several. */
  readonly descend?: Descend;
  readonly onProgress?: (progress: Progress) => void;
}

export type Collected = Omit<Example, "start"> & { readonly rows: Int32Array };

export const onThisThread: Descend = (start, set, options) => train(start, trainingTask(set), options);

/**
 * Trains a ranker in two stages, because a pronoun's features depend on how earlier pronouns were resolved. A first,
 * brief ranker learns with the correct earlier links, and the final one with the first one's links, mistakes included.
 */
export async function trainRanker(corpus: readonly Supervised[], options: RankerOptions): Promise<Ranker> {
  const { lexicon, epochs: finalEpochs = 6, seed = 1, descend = onThisThread, onProgress } = options;

  async function stage(documents: readonly Supervised[], guide: Ranker | undefined, epochs: number): Promise<Ranker> {
    const rows = new FeatureRows(guide?.rows.list ?? [], true);
    const collected = documents.flatMap((supervised) => collect(supervised, rows, guide, options));
    const { features, ...packed } = pack(collected, rows);
    if (guide && features.length === 0) {
      const remedy = "Give CoNLL-U with Entity= brackets in its MISC column, or a GAP file.";
      throw new InputError(`these files have fewer than ${LEAST_COUNT} annotated third-person pronouns.`, { remedy });
    }
    const [before, length] = guide ? [1, epochs] : [0, 1];
    const report = ({ done, total }: Progress) =>
      onProgress?.({ done: Math.round(100 * (before + (length * done) / total)), total: 100 * (finalEpochs + 1) });
    const start = initialWeights(features.length, new Random(seed));
    return new Ranker(
      lexicon,
      features,
      await descend(start, { ...packed, epochs, seed }, { seed, onProgress: report }),
    );
  }

  const sample = corpus.length > MANY_DOCUMENTS ? corpus.filter((_, index) => index % 3 === 0) : corpus;
  return stage(corpus, await stage(sample, undefined, 2), finalEpochs);
}

interface Evidence extends Pick<RankerOptions, "lexicon" | "vectors"> {
  readonly reader?: Reader;
  readonly contextOf?: (anaphor: Anaphor) => Context | undefined;
}

export function collect(supervised: Supervised, rows: FeatureRows, guide: Ranker | undefined, options: Evidence) {
  const discourse = new Discourse(supervised.document, options.lexicon, options.reader);
  const encode = questionEncoder(rows, discourse);
  const fit = options.vectors && fitWith(options.vectors);
  const examples: Collected[] = [];
  for (const anaphor of discourse.anaphors()) {
    const { candidates } = anaphor;
    const verdicts = supervised.judge(anaphor);
    const question = encode(anaphor);
    if (verdicts?.includes(true) && verdicts.includes(false)) {
      const nounVerdicts = verdicts.map((verdict, option) =>
        option < NULL_OPTIONS || candidates[option - NULL_OPTIONS].phrase.family ? undefined : verdict,
      );
      const encoded = { group: question.group, rows: flatten(question), fit: (fit ?? noFit)(anaphor) };
      examples.push({
        ...encoded,
        context: options.contextOf?.(anaphor),
        weight: supervised.weight,
        verdicts,
        nounVerdicts,
      });
    }
    if (guide) {
      const { chosen, none } = decide(guide, anaphor, withRowsBelow(guide.rows.list.length, question), fit);
      discourse.link(anaphor, chosen?.referent, none);
    } else {
      const isRight = ({ phrase }: Referent, at: number) =>
        verdicts?.[NULL_OPTIONS + at] ?? phrase.family === anaphor.family;
      discourse.link(anaphor, candidates.find(isRight));
    }
  }
  return examples;
}

export function flatten({ shared, phrases, pairs }: Question): Int32Array {
  const lists = [shared, ...phrases, ...pairs];
  const flat = new Int32Array(lists.reduce((size, { length }) => size + length + 1, 0));
  let at = 0;
  for (const list of lists) {
    for (const row of list) flat[at++] = row;
    flat[at++] = END;
  }
  return flat;
}

export function withRowsBelow<Asked extends Question>(bound: number, question: Asked): Asked {
  const isKnown = (row: number) => row < bound;
  const known = (rows: Rows) => (rows.every(isKnown) ? rows : rows.filter(isKnown));
  const { shared, phrases, pairs } = question;
  return { ...question, shared: known(shared), phrases: phrases.map(known), pairs: pairs.map(known) };
}

/** Concatenates the examples' feature rows into one array, dropping rare feature values and renumbering the rest. */
export function pack(collected: readonly Collected[], { list }: FeatureRows) {
  const counts = new Int32Array(list.length);
  const lastSeen = new Int32Array(list.length).fill(-1);
  collected.forEach(({ rows }, index) => {
    for (const row of rows) {
      if (row === END || lastSeen[row] === index) continue;
      counts[row]++;
      lastSeen[row] = index;
    }
  });
  const features = list.filter((_, row) => counts[row] >= LEAST_COUNT);
  let kept = 0;
  const renumbered = counts.map((count) => (count >= LEAST_COUNT ? kept++ : -1));

  const rows = new Int32Array(collected.reduce((size, example) => size + example.rows.length, 0));
  let at = 0;
  const examples = collected.map(({ rows: own, ...example }): Example => {
    const start = at;
    for (const row of own) {
      if (row === END) rows[at++] = END;
      else if (renumbered[row] >= 0) rows[at++] = renumbered[row];
    }
    return { ...example, start };
  });
  const names = [...new Set(features.map(([name]) => name))];
  return { features, examples, rows, featureOfRow: Int32Array.from(features, ([name]) => names.indexOf(name)) };
}
