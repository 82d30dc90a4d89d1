import { readFileSync } from "node:fs";
import type { Models } from "@espalier/dialogue";
import { loadModels } from "@espalier/dialogue/node";
import { PretrainedParser, pretrainedFromBytes } from "@espalier/protoparser/pretrained";

/** The models that ship, or another parser beside the same encoder. */
export async function modelsFrom(file?: string): Promise<Models> {
  const shipped = await loadModels();
  return file ? { ...shipped, parser: new PretrainedParser(pretrainedFromBytes(readFileSync(file), file)) } : shipped;
}

/** The ranker then takes every candidate to share half of its treelets with the lesson. */
export function withoutTreelets({ parser: { model }, encoder }: Models): Models {
  const { signals = [], hidden = [], output = [] } = model.calibration ?? {};
  const [shared, like] = ["lessonShared", "lessonLike"].map((name) => signals.indexOf(name));
  const blind = (weights: readonly number[]) => weights.with(like, weights[like] + weights[shared] / 2).with(shared, 0);
  const calibration = { signals, hidden: hidden.map(blind), output: blind(output) };
  return { encoder, parser: new PretrainedParser({ ...model, calibration }) };
}
