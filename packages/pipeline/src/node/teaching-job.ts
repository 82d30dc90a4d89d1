import { loadParser } from "@espalier/protoparser/node";
import type { TeachingWork } from "./corrections.ts";

export default () =>
  async ({ model, examples }: TeachingWork): Promise<Uint8Array> =>
    (await (await loadParser(model)).teach(examples)).save();
