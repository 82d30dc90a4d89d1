import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { Example } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";

/** Gives the best form, and whether it is given under default settings. */
export type Classifier = (utterance: string) => Promise<{ best?: string; isAnswered: boolean }>;

export const classifierOf =
  (parser: Parser): Classifier =>
  async (utterance) => {
    const { form, alternatives } = parser.parse(utterance, { nBest: 1 });
    return { best: alternatives[0]?.form, isAnswered: form !== null };
  };

/** NLP.js as it comes. It names its answer "None" where it abstains. */
export async function trainNlpJs(examples: readonly Example[], peers: string): Promise<Classifier> {
  const { NlpManager } = createRequire(resolve(peers, "package.json"))("node-nlp");
  const manager = new NlpManager({ languages: ["en"], autoSave: false, autoLoad: false, nlu: { log: false } });
  for (const { utterance, form } of examples) manager.addDocument("en", utterance, form);
  await manager.train();
  return async (utterance) => {
    const { intent, classifications } = await manager.process("en", utterance);
    const best = classifications.find((each: { intent: string }) => each.intent !== "None")?.intent;
    return { best, isAnswered: intent !== "None" };
  };
}
