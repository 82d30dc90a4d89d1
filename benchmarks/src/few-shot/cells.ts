import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "@espalier/io/node";
import { evaluate, type Parser, RECIPES, type Recipe, type SettingsOverrides, train } from "@espalier/protoparser";
import { loadParser, onThreads, readVectors, saveParser } from "@espalier/protoparser/node";
import type { Corpus } from "./corpora.ts";
import { type Protocol, readSplit, type Split } from "./splits.ts";

export interface Run {
  readonly data: string;
  readonly out: string;
  readonly recipe: Recipe;
  readonly protocol: Protocol;
  readonly vectors?: string;
  readonly encoder?: "none";
  readonly instant?: boolean;
  readonly threads: number;
}

export interface Cell {
  readonly corpus: Corpus;
  readonly shots: number;
  readonly split: number;
  readonly settings: SettingsOverrides;
}

export interface Result {
  readonly exact: number;
  readonly equivalent: number;
  /** Exact match before teaching, where the protocol asks about what was known. */
  readonly before?: number;
  /** Exact match after a lesson with no fine-tuning, where the parser can take one. */
  readonly instant?: number;
  readonly teachCpuSeconds: number;
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const digest = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 8);

/** Teaches and scores one split. Results and pre-trained models are kept under their settings, so a run can resume. */
export async function runCell(run: Run, { corpus, shots, split, settings }: Cell): Promise<Result> {
  const identity = [RECIPES[run.recipe], run.vectors !== undefined, run.encoder];
  const folder = join(run.out, run.recipe, run.protocol, corpus);
  const name = join(folder, `${shots}-shot-split-${split}-${digest([identity, settings])}`);
  if (existsSync(`${name}.json`)) return JSON.parse(await readFile(`${name}.json`, "utf8"));

  const examples = await readSplit(run.data, run.protocol, corpus, shots, split);
  // These act only once the network is trained, so variants that differ in nothing else share one.
  const { teaching, prototypes, frozenDecoder, siblings, coverage, support, conjunctOrder, beam, ...shared } = settings;
  // In the default recipe, prototypes are part of the network.
  const pretraining = run.recipe === "default" && prototypes !== undefined ? { ...shared, prototypes } : shared;
  const parser = await pretrained(
    run,
    examples,
    pretraining,
    join(folder, `${digest([identity, pretraining])}.safetensors`),
  );
  const vectors = run.vectors === undefined ? undefined : await readVectors(run.vectors, examples.support);
  const start = cpuSeconds();
  const taught = await parser.teach(examples.support, { settings, vectors, optimiser: onThreads(run.threads) });
  const teachCpuSeconds = cpuSeconds() - start;

  const { exact, equivalent, outcomes } = evaluate(taught, examples.query);
  const before = run.protocol === "forgetting" ? evaluate(parser, examples.query).exact : undefined;
  const rows = outcomes.map(({ utterance, form, predicted, exact }) => [utterance, form, predicted, exact].join("\t"));
  await writeAtomically(`${name}.tsv`, ["utterance\tform\tpredicted\texact", ...rows, ""].join("\n"));
  const isInstant = run.instant && run.recipe === "default" && parser.settings.prototypes;
  const instant = isInstant
    ? evaluate(await parser.teach(examples.support, { fineTune: false }), examples.query).exact
    : undefined;
  const result = { exact, equivalent, before, instant, teachCpuSeconds };
  await writeAtomically(`${name}.json`, JSON.stringify(result));
  console.error(`${corpus}, ${shots}-shot, split ${split}: ${exact}`);
  return result;
}

async function pretrained(run: Run, split: Split, settings: SettingsOverrides, path: string): Promise<Parser> {
  if (existsSync(path)) return loadParser(path);
  const vectors = run.vectors === undefined ? undefined : await readVectors(run.vectors, split.train);
  const start = cpuSeconds();
  const parser = await train(split.train, {
    recipe: run.recipe,
    encoder: run.encoder,
    settings,
    vectors,
    optimiser: onThreads(run.threads),
  });
  await saveParser(parser, path);
  console.error(`Trained ${path} in ${(cpuSeconds() - start).toFixed(0)} CPU-s.`);
  return parser;
}
