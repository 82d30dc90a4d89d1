import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { trainConfidence } from "./confidence/train.ts";
import { trainResolver } from "./coref/train.ts";
import { trainDcs } from "./dcs/train.ts";
import { trainEncoder } from "./encoder/train.ts";
import { checkQuestions } from "./questions/check.ts";
import { fitParserConfidence } from "./questions/confidence.ts";
import { trainParser } from "./questions/train.ts";
import { trainSyntaxModel } from "./syntax/train.ts";

// Node 20 hides fused multiply-add behind this flag.
if (process.versions.node.startsWith("20.")) setFlagsFromString("--experimental-wasm-relaxed-simd");

const inCheckout = (path: string) => join(import.meta.dirname, "../..", path);
const program = new Command("npm run train --").description("Rebuild what ships.");

program
  .command("encoder")
  .description("fine-tune the English encoder")
  .requiredOption("--from <folder>", "the model to start from, in the hub's format")
  .option("--data <folder>", "families of wordings", inCheckout("training/data/wordings"))
  .option("--out <file>", "where to write it", inCheckout("packages/encoder/models/english.safetensors"))
  .option("--epochs <n>", "passes over the data", Number, 3)
  .option("--rate <n>", "the highest learning rate", Number, 2e-4)
  .option("--anchor <n>", "the weight of staying near the model that it starts from", Number, 4)
  .option("--threads <n>", "threads to use (default: all cores)", Number)
  .action(trainEncoder);

program
  .command("confidence")
  .description("fit the model that gives a parse its confidence")
  .option("--encoder <folder>", "fit the model for stock encoders, on this one")
  .option("--data <folders...>", "folders of domains", [inCheckout("training/data/domains")])
  .option(
    "--cache <folder>",
    "where parsers are kept; empty it after changing the parser",
    inCheckout("out/confidence"),
  )
  .option("--out <file>", "the file to update", inCheckout("packages/protoparser/src/confidence/calibrations.json"))
  .action(trainConfidence);

program
  .command("syntax")
  .description("train the English syntax model")
  .requiredOption("--data <folder>", "the public treebanks")
  .option("--vectors <file>", "GloVe's 100-dimensional vectors, as text, to start afresh")
  .option("--from <file>", "a model to go on from")
  .option("--keep-trees", "with --from, learn only words, sentences and lemmas")
  .option("--written <file>", "model-written sentences", inCheckout("training/data/syntax/sentences.txt"))
  .option("--out <file>", "where to write it", inCheckout("packages/syntax/models/english.safetensors"))
  .option("--epochs <n>", "passes over the treebanks (default: 30)", Number)
  .action(trainSyntaxModel);

program
  .command("check-questions")
  .description("run each written question of some databases")
  .argument("<names...>", "the databases")
  .option("--schema", "only print how the tables are understood")
  .option("--data <folder>", "databases and their questions", inCheckout("training/data/databases"))
  .option("--cache <folder>", "where the databases are built", inCheckout("out/databases"))
  .action(checkQuestions);

const parserCommand = (name: string) =>
  program
    .command(name)
    .requiredOption("--public <folder>", "the public corpora of questions with SQL")
    .option("--written <folder>", "model-written databases and questions", inCheckout("training/data/databases"))
    .option("--dev <folder>", "more databases to fit the confidence on", inCheckout("benchmarks/data/blind/dev"))
    .option(
      "--cache <folder>",
      "where examples are kept; empty it after changing the code",
      inCheckout("out/questions"),
    )
    .option("--model <file>", "the parser before its confidence is fitted", inCheckout("out/queries.safetensors"))
    .option("--out <file>", "where to write it", inCheckout("packages/protoparser/models/queries.safetensors"))
    .option("--misses <file>", "list the dev questions that it gets wrong");

parserCommand("parser")
  .description("pre-train the parser for databases, and fit its confidence")
  .option("--steps <n>", "batches to learn in a cycle", Number, 4000)
  .option("--cycles <n>", "cycles of the learning rate", Number, 6)
  .option("--rate <n>", "the highest learning rate", Number, 0.001)
  .option("--dropout <p>", "the share of values dropped", Number, 0.2)
  .option("--width <n>", "of each layer; a multiple of 20", Number, 180)
  .option("--layers <n>", "relation-aware layers", Number, 4)
  .option("--no-predicate-dropout", "never hide a predicate's name")
  .option("--threads <n>", "threads to use (default: all cores)", Number)
  .action((recipe) => trainParser(recipe).then(() => fitParserConfidence(recipe)));

parserCommand("parser-confidence")
  .description("fit the pre-trained parser's confidence, and score it on the dev databases")
  .action(fitParserConfidence);

program
  .command("dcs")
  .description("train the DCS vectors")
  .requiredOption("--data <folder>", "the public corpora")
  .requiredOption("--glove <file>", "GloVe vectors as text, commonest word first")
  .requiredOption("--masked <folder>", "distilbert-base-uncased, in the hub's format")
  .option("--out <folder>", "where the vectors and the steps towards them go", inCheckout("out/dcs"))
  .option("--threads <n>", "threads to use", Number, 1)
  .action(trainDcs);

program
  .command("coref")
  .description("train the resolver's models, for the syntax parser and the vectors that ship")
  .requiredOption("--data <folder>", "the public corpora")
  .option("--written <folder>", "model-written passages and labels", inCheckout("training/data/pronouns"))
  .option("--glove <file>", "build the lexicon again, from GloVe vectors as text")
  .option("--out <folder>", "where to write them", inCheckout("packages/coref/models"))
  .action(trainResolver);

await program.parseAsync();
