import { createRequire } from "node:module";
import { readBytes, writeAtomically } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { readEntities } from "@espalier/lf/node";
import type { Backend } from "@espalier/tensor";
import { tokenise } from "@espalier/text";
import type { Optimiser, WordVectors } from "../learn.ts";
import { load, type Parser } from "../parser.ts";
import { sum } from "../tally.ts";

export { readEntities, readExamples } from "@espalier/lf/node";
export { readSettings } from "./settings.ts";

/** `entities` is the path of a file of names to add to the model's. */
export async function loadParser(
  path: string,
  options: { entities?: string; backend?: Backend } = {},
): Promise<Parser> {
  const parser = await load(await readBytes(path), { file: path, backend: options.backend });
  return options.entities === undefined ? parser : parser.withEntities(await readEntities(options.entities));
}

export function saveParser(parser: Parser, path: string): Promise<void> {
  return writeAtomically(path, parser.save());
}

/** Examples times weights. A course with less work is over before more threads repay their start. */
const WORTH_THREADS = 1e10;

/**
 * The `optimiser` of `train` or `teach` that shares each batch among threads. By default there is one for each core,
 * unless the run is short.
 */
export function onThreads(threads?: number): Optimiser {
  return async (weights, course, options) => {
    const { trainOnThreads } = await import("@espalier/tensor/node");
    const module = createRequire(import.meta.url).resolve("@espalier/protoparser/course");
    const examples = sum(course.updates.map(({ batch }) => batch.length));
    const isShort = examples * sum(Object.values(weights).map(({ data }) => data.length)) < WORTH_THREADS;
    return trainOnThreads(
      weights,
      { module, data: course },
      { ...options, threads: threads ?? (isShort ? 1 : undefined) },
    );
  };
}

/** Reads the vectors of the examples' words from GloVe or word2vec text. */
export async function readVectors(path: string, examples: readonly Example[]): Promise<WordVectors> {
  const { readWordVectors } = await import("@espalier/tensor/node");
  const words = new Set(examples.flatMap(({ utterance }) => tokenise(utterance).map(({ text }) => text.toLowerCase())));
  return readWordVectors(path, (word) => words.has(word));
}
