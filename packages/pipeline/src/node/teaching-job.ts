import { loadParser } from "@espalier/protoparser/node";
import { withCorrections } from "../teach.ts";
import type { TeachingWork } from "./corrections.ts";

export default () =>
  async ({ model, examples }: TeachingWork): Promise<Uint8Array> =>
    (await withCorrections(await loadParser(model), examples)).save();
