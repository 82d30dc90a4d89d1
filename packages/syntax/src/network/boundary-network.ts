/** A small BiLSTM that reads running text, and scores the place after each word as the end of a sentence. */
import { type Graph, gaussian, type Parameters, type Random, type Tensor, type Weights, zeros } from "@espalier/tensor";
import { LINE_CUES, type LineCues } from "../segment/line-cues.ts";
import { biLstm, biLstmWeights, dense, denseWeights } from "./layers.ts";
import type { Batch, Vocabulary } from "./vocabulary.ts";

const EMBEDDING_WIDTH = 20;
const WIDTH = 48;
const DROPOUT = 0.25;
/** The start value of the weight that makes a sentence boundary likelier after a short line. */
const SHORT_LINE_ODDS = 5;

/** The layout after each word: whether a space follows, and the cues of any line break there. */
export interface Gaps {
  readonly spaceAfter: readonly boolean[];
  readonly cues: readonly LineCues[];
}

export function boundaryWeights({ data }: Vocabulary, random: Random): Weights {
  return {
    embeddings: gaussian(data.features.length, EMBEDDING_WIDTH, 0.03, random),
    ...biLstmWeights("lstm", EMBEDDING_WIDTH + data.dimension, WIDTH, random),
    ...denseWeights("gap", 2 * WIDTH, WIDTH, random),
    spacing: zeros(4, WIDTH),
    ...denseWeights("boundary", WIDTH, 1, random),
    ...lineCueWeights(),
  };
}

export function lineCueWeights(): Weights {
  const cueOdds = zeros(LINE_CUES.length, 1);
  cueOdds.data[LINE_CUES.indexOf("short")] = SHORT_LINE_ODDS;
  return { cues: zeros(LINE_CUES.length, WIDTH), cueOdds };
}

/** Returns a column with, for each word, the log odds that a sentence ends after it. */
export function boundaryScores(
  g: Graph,
  p: Parameters,
  vocabulary: Vocabulary,
  batch: Batch,
  { spaceAfter, cues }: Gaps,
): Tensor {
  const inputs = g.dropout(vocabulary.embed(g, p.embeddings, batch.inputs), DROPOUT);
  const [forward, backward] = biLstm(g, p, "lstm", inputs, batch);
  const nextRows = spaceAfter.map((_, row) => (row + 1 < spaceAfter.length ? row + 1 : -1));
  const gaps = g.dropout(g.concat([forward, g.gather(backward, nextRows)]), DROPOUT);
  // The spaces on both sides of the next word tell an opening quote from a closing one.
  const spacings = spaceAfter.map((space, row) => Number(space) + 2 * Number(spaceAfter[row + 1] ?? true));
  const layout = g.add(g.gather(p.spacing, spacings), g.pool(p.cues, cues, "sum"));
  const hidden = g.relu(g.add(dense(g, p, "gap", gaps), layout));
  return g.add(dense(g, p, "boundary", hidden), g.pool(p.cueOdds, cues, "sum"));
}
