import { loadParser, parserBytes } from "@espalier/protoparser/node";
import { withCorrections } from "../teach.ts";
import type { TeachingWork } from "./corrections.ts";

export default () =>
  async ({ model, encoder, examples }: TeachingWork): Promise<Uint8Array> =>
    parserBytes(await withCorrections(await loadParser(model, { encoder }), examples), model);
