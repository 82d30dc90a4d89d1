import { spreadOverThreads } from "@espalier/tensor/node";
import type { Sentence } from "@espalier/trees";
import { withMetadata } from "../metadata.ts";
import { BlockCutter } from "../segment/blocks.ts";
import { packageFile } from "./load.ts";
import parsingJob, { type ParsingSettings, type Work } from "./parsing-job.ts";

export interface StreamOptions extends ParsingSettings {
  /** The number of threads that parse. By default, one for each core. */
  readonly threads?: number;
}

type Chunks = Iterable<string> | AsyncIterable<string>;

/** Starting workers takes about as long as parsing this many characters. */
const START_UP_LENGTH = 100_000;
const CHARACTERS_A_WORD = 5;

/** Parses text as it arrives, in bounded memory. The sentences are those that `parse` gives for the whole text. */
export function parseStream(chunks: Chunks, options: StreamOptions = {}): AsyncGenerator<Sentence[]> {
  return numbered(results(blocksOf(chunks, options), options));
}

/** Parses batches of sentences anew, as `annotate` does. */
export function annotateStream(
  batches: AsyncIterable<readonly Sentence[]>,
  options: StreamOptions = {},
): AsyncGenerator<Sentence[]> {
  return numbered(results(givenSentences(batches), options));
}

export async function* blocksOf(chunks: Chunks, options: ParsingSettings): AsyncGenerator<Work> {
  const cutter = new BlockCutter(options);
  for await (const chunk of chunks) for (const block of cutter.push(chunk)) yield { block };
  for (const block of cutter.end()) yield { block };
}

export async function* givenSentences(batches: AsyncIterable<readonly Sentence[]>): AsyncGenerator<Work> {
  for await (const sentences of batches) yield { sentences };
}

/** Parses units of work, on threads if there is enough work, and yields their results in order. */
export async function* results(work: AsyncGenerator<Work>, options: StreamOptions): AsyncGenerator<Sentence[][]> {
  const { threads, model, lineBreaks, offsets } = options;
  const data = { model, lineBreaks, offsets };
  const job = { module: packageFile("@espalier/syntax/parsing-job"), data };
  const cost = (unit: Work) => lengthOf(unit) / START_UP_LENGTH;
  yield* spreadOverThreads(job, work, { threads, run: await parsingJob(data), cost });
}

function lengthOf(work: Work): number {
  if ("block" in work) return work.block.text.length;
  if ("texts" in work) return work.texts.reduce((sum, { length }) => sum + length, 0);
  return work.sentences.reduce((sum, { words }) => sum + CHARACTERS_A_WORD * words.length, 0);
}

async function* numbered(batches: AsyncIterable<Sentence[][]>): AsyncGenerator<Sentence[]> {
  let count = 0;
  for await (const [sentences] of batches) {
    if (sentences.length > 0) yield sentences.map((sentence) => withMetadata(sentence, ++count));
  }
}
