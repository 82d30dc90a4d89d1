import { availableParallelism } from "node:os";
import type { Sentence } from "@espalier/trees";
import { withMetadata } from "../metadata.ts";
import { BlockCutter } from "../segment/blocks.ts";
import { packageFile } from "./load.ts";
import parsingJob, { type ParsingSettings, type Work } from "./parsing-job.ts";

export interface StreamOptions extends ParsingSettings {
  /** By default, all cores. */
  readonly threads?: number;
}

/** Starting workers takes about as long as this many units of work, which the calling thread does itself. */
const WORK_BEFORE_WORKERS = 3;

/** Parses text as it arrives, in bounded memory. The sentences are those that `parse` gives for the whole text. */
export function parseStream(chunks: AsyncIterable<string>, options: StreamOptions = {}): AsyncGenerator<Sentence[]> {
  async function* blocks() {
    const cutter = new BlockCutter(options);
    for await (const chunk of chunks) for (const block of cutter.push(chunk)) yield { block };
    for (const block of cutter.end()) yield { block };
  }
  return numbered(results(blocks(), options));
}

/** Parses batches of sentences anew, as `annotate` does. */
export function annotateStream(
  batches: AsyncIterable<readonly Sentence[]>,
  options: StreamOptions = {},
): AsyncGenerator<Sentence[]> {
  async function* work() {
    for await (const sentences of batches) yield { sentences };
  }
  return numbered(results(work(), options));
}

async function* results(work: AsyncGenerator<Work>, options: StreamOptions): AsyncGenerator<Sentence[]> {
  const { threads = availableParallelism(), model, lineBreaks, offsets } = options;
  const data = { model, lineBreaks, offsets };
  const run = await parsingJob(data);
  let done = 0;
  for await (const unit of work) {
    if (threads === 1 || done++ < WORK_BEFORE_WORKERS) {
      yield run(unit);
      continue;
    }
    const { WorkerPool } = await import("@espalier/tensor/node");
    const pool = new WorkerPool<Work, Sentence[]>(
      { module: packageFile("@espalier/syntax/parsing-job"), data },
      threads,
    );
    try {
      yield* pool.map(prepend(unit, work));
    } finally {
      await pool.close();
    }
  }
}

async function* prepend<Item>(first: Item, rest: AsyncIterable<Item>): AsyncGenerator<Item> {
  yield first;
  yield* rest;
}

async function* numbered(batches: AsyncIterable<Sentence[]>): AsyncGenerator<Sentence[]> {
  let count = 0;
  for await (const sentences of batches) {
    if (sentences.length > 0) yield sentences.map((sentence) => withMetadata(sentence, ++count));
  }
}
