// The default transition system: a beam search that expands rules from the root down, and copies names from the words.
import type { System } from "../system.ts";
import { TopDownDecoder } from "./decode.ts";
import { entryOf, type TopDownKnowledge } from "./inputs.ts";
import { plan } from "./plan.ts";

export const topDown: System<TopDownKnowledge> = {
  entryOf,
  plan,
  decoder(language, knowledge) {
    const decoder = new TopDownDecoder(language, knowledge);
    return (pass, words) => decoder.decode(pass, words);
  },
};
