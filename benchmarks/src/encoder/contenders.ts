import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { Encoder } from "@espalier/encoder";
import { readBytes } from "@espalier/io/node";

/** Gives a function that computes the last hidden states of texts that are equally long. Its result starts with the first text's. */
export type Contender = (texts: readonly string[]) => () => Promise<Float32Array>;

const ONNX_FILES = { float32: "model.onnx", int8: "model_quantized.onnx" };
/** Whichever loads first keeps the name "cpu", so in the other order both would run WebAssembly. */
const PROVIDERS = { node: "cpu", web: "wasm" };
const ONE_THREAD = { intraOpNumThreads: 1, interOpNumThreads: 1 };

export const espalier =
  (encoder: Encoder): Contender =>
  (texts) =>
  async () =>
    encoder.encodeTokens(texts)[0].data;

/** Both runtimes, as installed in `peers`, on both files of `folder`. They are given their tokens ready made. */
export async function onnxRuntimes(peers: string, folder: string, { tokeniser }: Encoder) {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const require = createRequire(resolve(peers, "package.json"));
  const contenders: Record<string, Contender> = {};
  for (const [runtime, provider] of Object.entries(PROVIDERS)) {
    const ort = require(`onnxruntime-${runtime}`);
    ort.env.wasm.numThreads = 1;
    for (const [precision, file] of Object.entries(ONNX_FILES)) {
      const options = { ...ONE_THREAD, executionProviders: [provider] };
      const session = await ort.InferenceSession.create(await readBytes(join(folder, file)), options);
      contenders[`onnxruntime-${runtime} ${ort.env.versions[runtime]}, ${precision}`] = (texts) => {
        const ids = texts.flatMap((text) => tokeniser.text(text));
        const shape = [texts.length, ids.length / texts.length];
        const tensor = (values: number[]) => new ort.Tensor("int64", BigInt64Array.from(values, BigInt), shape);
        const feeds = {
          input_ids: tensor(ids),
          attention_mask: tensor(ids.map(() => 1)),
          token_type_ids: tensor(ids.map(() => 0)),
        };
        return async () => (await session.run(feeds)).last_hidden_state.data;
      };
    }
  }
  return contenders;
}
