import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, relative, resolve, sep } from "node:path";
import type { Encoder } from "@espalier/encoder";
import { readBytes, writeAtomically } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { readEntities } from "@espalier/lf/node";
import type { Backend } from "@espalier/tensor";
import { tokenise } from "@espalier/text";
import type { Optimiser, WordVectors } from "../learn.ts";
import { modelFromBytes } from "../model.ts";
import { type Parser, parserOf } from "../parser.ts";
import { sum } from "../tally.ts";

export { readEntities, readExamples } from "@espalier/lf/node";
export { readSettings } from "./settings.ts";

export interface ParserFiles {
  /** A file of names to add to the model's. */
  readonly entities?: string;
  /** The folder of the encoder that the parser was trained with, if that folder has moved. */
  readonly encoder?: string;
  readonly backend?: Backend;
}

export async function loadParser(path: string, options: ParserFiles = {}): Promise<Parser> {
  const model = modelFromBytes(await readBytes(path), path);
  const recorded = model.vectors?.encoder.path;
  const folder = options.encoder ?? (recorded === undefined ? undefined : resolve(dirname(path), recorded));
  const isThere = folder !== undefined && (options.encoder !== undefined || existsSync(folder));
  const encoder = model.vectors && isThere ? await readEncoder(folder) : undefined;
  const parser = await parserOf(model, { file: path, backend: options.backend, encoder });
  return options.entities === undefined ? parser : parser.withEntities(await readEntities(options.entities));
}

/** Reads an encoder from a model folder in Hugging Face's format. */
export async function readEncoder(folder: string): Promise<Encoder> {
  return (await import("@espalier/encoder/node")).loadEncoder(folder);
}

/** Serialises a parser that will be saved at `path`. Its encoder's folder is recorded relative to that path. */
export function parserBytes(parser: Parser, path: string): Uint8Array {
  const folder = parser.encoder?.model.path;
  return parser.save(folder && relative(dirname(path), folder).replaceAll(sep, "/"));
}

export function saveParser(parser: Parser, path: string): Promise<void> {
  return writeAtomically(path, parserBytes(parser, path));
}

/** The least work, as examples times weights, for which extra threads repay the time that they take to start. */
const WORTH_THREADS = 1e10;

/**
 * The `optimiser` of `train` or `teach` that shares each batch among threads. By default there is one for each core,
 * unless the run is short.
 */
export function onThreads(threads?: number): Optimiser {
  return async (weights, trainingPlan, options) => {
    const { trainOnThreads } = await import("@espalier/tensor/node");
    const module = createRequire(import.meta.url).resolve("@espalier/protoparser/training-job");
    const examples = sum(trainingPlan.updates.map(({ batch }) => batch.length));
    const isShort = examples * sum(Object.values(weights).map(({ data }) => data.length)) < WORTH_THREADS;
    return trainOnThreads(
      weights,
      { module, data: trainingPlan },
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
