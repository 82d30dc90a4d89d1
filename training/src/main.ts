import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { trainConfidence } from "./confidence/train.ts";
import { trainEncoder } from "./encoder/train.ts";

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

await program.parseAsync();
