import { readFileSync } from "node:fs";
import type { Models } from "@espalier/dialogue";
import { loadModels } from "@espalier/dialogue/node";
import { PretrainedParser, pretrainedFromBytes } from "@espalier/protoparser/pretrained";

/** The models that ship, or another parser beside the same encoder. */
export async function modelsFrom(file?: string): Promise<Models> {
  const shipped = await loadModels();
  return file ? { ...shipped, parser: new PretrainedParser(pretrainedFromBytes(readFileSync(file), file)) } : shipped;
}
