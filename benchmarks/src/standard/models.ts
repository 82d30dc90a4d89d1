import { existsSync } from "node:fs";
import { type Parser, train } from "@espalier/protoparser";
import { loadParser, onThreads, readEncoder, readSettings, saveParser } from "@espalier/protoparser/node";
import { Command } from "commander";
import type { Split } from "./corpora.ts";

export interface Flags {
  readonly data: string;
  readonly sets: readonly string[];
  readonly out: string;
  readonly threads: number;
  readonly encoder?: string;
  readonly settings?: string;
  readonly reuse?: boolean;
}

export function commandWith(name: string, sets: readonly string[]): Command {
  return new Command(name)
    .requiredOption("--data <dir>", "the data folder")
    .option("--sets <names...>", "which to run", [...sets])
    .option("--out <dir>", "where models and predictions go", `out/${name}`)
    .option("--threads <n>", "threads for training", Number, 1)
    .option("--encoder <folder>", 'another encoder, or "none"')
    .option("--settings <file>", "changes to the recipe")
    .option("--reuse", "load the models of an earlier run, where there are any");
}

/** The default recipe, with the same settings for every corpus. */
export async function parserFor(name: string, split: Omit<Split, "scored">, flags: Flags): Promise<Parser> {
  const { out, threads, encoder, settings, reuse } = flags;
  const path = `${out}/${name}-${split.train.length}.safetensors`;
  if (reuse && existsSync(path)) return loadParser(path);
  const parser = await train(split.train, {
    entities: split.entities,
    encoder: encoder === undefined || encoder === "none" ? encoder : await readEncoder(encoder),
    settings: settings === undefined ? undefined : await readSettings(settings),
    optimiser: onThreads(threads),
  });
  await saveParser(parser, path);
  return parser;
}
