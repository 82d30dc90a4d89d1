import type { Example } from "@espalier/lf";
import type { LearningOptions, Parse, Parser, Recipe, SettingsOverrides } from "@espalier/protoparser";
import { type Command, Option } from "commander";
import { warnIfForeign } from "../english.ts";
import { jsonOption, movedEncoderOption, probability, seedOption, wholeNumber } from "../options.ts";
import { print, warn } from "../output.ts";

export interface ModelFlags {
  entities?: string;
  encoder?: string;
  backend: "simd" | "tfjs";
}

interface LearningFlags extends ModelFlags {
  out: string;
  settings?: string;
  vectors?: string;
  seed: number;
  threads?: number;
}

interface ParseFlags extends ModelFlags {
  minConfidence?: number;
  nBest?: number;
  json?: boolean;
}

const EXAMPLES = "utterances and forms: .tsv, .txt, .csv or .jsonl";

/** Adds the flags of every command that makes or loads a parser. */
export function withModelFlags(command: Command, encoderOption = movedEncoderOption()): Command {
  return command
    .addOption(encoderOption)
    .option("--entities <file>", "names to add: phrase and constant")
    .addOption(new Option("--backend <name>", "what does the arithmetic").choices(["simd", "tfjs"]).default("simd"));
}

function withLearningFlags(command: Command, encoderOption?: Option): Command {
  return withModelFlags(command, encoderOption)
    .requiredOption("--out <model>", "where to write the model")
    .option("--settings <file>", "changes to the recipe, as JSON")
    .option("--vectors <file>", "word vectors, as GloVe or word2vec text")
    .addOption(seedOption())
    .option("--threads <n>", "threads to use (default: all cores, unless the run is short)", wholeNumber(1));
}

async function backendOf({ backend }: ModelFlags) {
  return backend === "tfjs" ? (await import("@espalier/tensor-tfjs/node")).loadTfjsBackend() : undefined;
}

export async function openParser(path: string, flags: ModelFlags): Promise<Parser> {
  const { loadParser } = await import("@espalier/protoparser/node");
  return loadParser(path, { entities: flags.entities, encoder: flags.encoder, backend: await backendOf(flags) });
}

/** Reads what `train` and `teach` both take, runs one of them with a progress bar, and saves the parser. */
async function runLearning(
  label: string,
  inputs: readonly [examples: string, ...others: string[]],
  flags: LearningFlags,
  learn: (examples: Example[], options: LearningOptions & { settings?: SettingsOverrides }) => Promise<Parser>,
): Promise<void> {
  const [{ checkOutput }, { readExamples }, files, { withProgress }] = await Promise.all([
    import("@espalier/io/node"),
    import("@espalier/lf/node"),
    import("@espalier/protoparser/node"),
    import("../progress.ts"),
  ]);
  await checkOutput(flags.out, [
    ...inputs,
    ...[flags.entities, flags.settings, flags.vectors].flatMap((path) => path ?? []),
  ]);
  const examples = await readExamples(inputs[0]);
  const options = {
    settings: flags.settings === undefined ? undefined : await files.readSettings(flags.settings),
    vectors: flags.vectors === undefined ? undefined : await files.readVectors(flags.vectors, examples),
    optimiser: files.onThreads(flags.threads),
    seed: flags.seed,
    onWarning: warn,
  };
  const parser = await withProgress(label, (onProgress) => learn(examples, { ...options, onProgress }));
  await files.saveParser(parser, flags.out);
  reportLearned(examples.length, flags.out);
}

function reportLearned(count: number, out: string): void {
  console.error(`Learned ${count} ${count === 1 ? "example" : "examples"}, and wrote ${out}.`);
}

function describe({ form, reason, alternatives }: Parse, nBest: number | undefined): string {
  const answer = form ?? `(no parse: ${reason})`;
  const others =
    nBest === undefined ? [] : alternatives.map(({ form, confidence }) => `  ${confidence.toFixed(3)}  ${form}`);
  return [answer, ...others].join("\n");
}

export function addParserCommands(program: Command): Command {
  const group = program.command("parser").description("train, teach and run a semantic parser");

  const encoder = new Option(
    "--encoder <folder>",
    'a BERT-type model in the hub\'s format, or "none" (default: the English one)',
  );
  withLearningFlags(group.command("train"), encoder)
    .description("train a parser on examples")
    .argument("<examples>", EXAMPLES)
    .addOption(new Option("--recipe <name>", "the model to train").choices(["default", "paper"]).default("default"))
    .action((path: string, flags: LearningFlags & { recipe: Recipe }) =>
      runLearning("Training", [path], flags, async (examples, options) => {
        const [{ train }, { readEncoder, readEntities }] = await Promise.all([
          import("@espalier/protoparser"),
          import("@espalier/protoparser/node"),
        ]);
        const encoder =
          flags.encoder === undefined || flags.encoder === "none" ? flags.encoder : await readEncoder(flags.encoder);
        const entities = flags.entities === undefined ? [] : await readEntities(flags.entities);
        return train(examples, {
          ...options,
          entities,
          encoder,
          recipe: flags.recipe,
          backend: await backendOf(flags),
        });
      }),
    );

  withLearningFlags(group.command("teach"))
    .description("teach a parser new predicates or wordings, from as little as one example")
    .argument("<model>", "the parser to start from; it is left as it is")
    .argument("<examples>", EXAMPLES)
    .option("--no-fine-tune", "learn at once, from prototypes alone")
    .action(async (model: string, path: string, flags: LearningFlags & { fineTune: boolean }) => {
      const { isFolderModel } = await import("@espalier/dialogue/folder-model");
      if (await isFolderModel(model)) {
        const { teachFolderModel } = await import("@espalier/dialogue/node");
        return reportLearned(await teachFolderModel(model, path, flags.out), flags.out);
      }
      await runLearning("Teaching", [path, model], flags, async (examples, options) =>
        (await openParser(model, flags)).teach(examples, { ...options, fineTune: flags.fineTune }),
      );
    });

  withModelFlags(group.command("parse"))
    .description("parse utterances, one a line")
    .argument("<model>", "a trained parser")
    .argument("[file]", "the utterances", "-")
    .option("--min-confidence <p>", "abstain below this confidence; 0 always gives the best form", probability)
    .option("--n-best <n>", "list this many of the best forms", wholeNumber(1))
    .addOption(jsonOption())
    .action(async (model: string, path: string, flags: ParseFlags) => {
      const [parser, { readLineBatches }] = await Promise.all([openParser(model, flags), import("@espalier/io/node")]);
      for await (const lines of readLineBatches(path)) {
        for (const line of lines) {
          const parse = parser.parse(line, { minConfidence: flags.minConfidence, nBest: flags.nBest });
          if (parse.form === null) await warnIfForeign([line]);
          await print(flags.json ? JSON.stringify(parse) : line.trim() && describe(parse, flags.nBest));
        }
      }
    });
  return group;
}
