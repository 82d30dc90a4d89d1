import { loadParser, parserBytes } from "@espalier/protoparser/node";
import type { TeachingWork } from "./corrections.ts";

export default () =>
  async ({ model, encoder, examples }: TeachingWork): Promise<Uint8Array> =>
    parserBytes(await (await loadParser(model, { encoder })).teach(examples), model);
