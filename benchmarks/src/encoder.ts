/** The encoder: its start-up, its agreement with Python's `transformers`, and its speed beside ONNX Runtime. */
import { Encoder, englishEncoder } from "@espalier/encoder";
import { loadEncoder } from "@espalier/encoder/node";
import { SimdBackend, simd } from "@espalier/tensor";
import { Command } from "commander";
import { printAgreement } from "./encoder/agreement.ts";
import { espalier, onnxRuntimes } from "./encoder/contenders.ts";
import { printSpeed } from "./encoder/speed.ts";
import { printStartUp } from "./encoder/start-up.ts";

const command = new Command("encoder")
  .option("--models <folders...>", "models in the hub's format; the first is timed (default: the shipped encoder)")
  .option("--python <path>", "a Python with torch and transformers, to compare each model's output with")
  .option("--peers <folder>", "where onnxruntime-web and onnxruntime-node are installed")
  .option("--onnx <folder>", "the first model as model.onnx and model_quantized.onnx")
  .option("--rounds <n>", "rounds to take the median of", Number, 9)
  .parse();
const { models, python, peers, onnx, rounds } = command.opts<{
  models?: string[];
  python?: string;
  peers?: string;
  onnx?: string;
  rounds: number;
}>();
if (python && !models) command.error("--python needs --models.");
if ((peers || onnx) && !(peers && onnx && models)) command.error("Give --peers, --onnx and --models together.");

printStartUp(rounds);
console.log();

const encoder = await (models ? loadEncoder(models[0]) : englishEncoder());
const contenders = {
  [`Espalier, default (${simd.precision})`]: espalier(encoder),
  "Espalier, float32": espalier(new Encoder(encoder.model, new SimdBackend("float32"))),
  ...(peers && onnx && (await onnxRuntimes(peers, onnx, encoder))),
};
await printSpeed(contenders, encoder.tokeniser, rounds);

if (python && models) {
  console.log();
  await printAgreement(models, python);
}
