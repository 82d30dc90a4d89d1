import { existsSync } from "node:fs";
import { type Parser, train } from "@espalier/protoparser";
import { loadParser, onThreads, saveParser } from "@espalier/protoparser/node";
import { Command } from "commander";
import { CORPORA, type Split } from "./corpora.ts";

export interface Flags {
  readonly data: string;
  readonly sets: readonly string[];
  readonly out: string;
  readonly threads: number;
  readonly reuse?: boolean;
}

export function commandWith(name: string, sets: readonly string[]): Command {
  return new Command(name)
    .requiredOption("--data <dir>", "the data folder")
    .option("--sets <names...>", `some of ${Object.keys(CORPORA).join(", ")}`, [...sets])
    .option("--out <dir>", "where models and predictions go", "out/standard")
    .option("--threads <n>", "threads for training", Number, 1)
    .option("--reuse", "load the models of an earlier run, where there are any");
}

/** The default recipe, with the same settings for every corpus. */
export async function parserFor(name: string, split: Split, { out, threads, reuse }: Flags): Promise<Parser> {
  const path = `${out}/${name}-${split.train.length}.safetensors`;
  if (reuse && existsSync(path)) return loadParser(path);
  const parser = await train(split.train, { entities: split.entities, optimiser: onThreads(threads) });
  await saveParser(parser, path);
  return parser;
}
