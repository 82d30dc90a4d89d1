import { doubtfulSamples } from "./doubts.ts";

/** The index of the first sentence that is not English, or -1. The detector is loaded only if one is in doubt. */
export async function firstForeign(sentences: readonly string[]): Promise<number> {
  const first = sentences.findIndex((_, index) => doubtfulSamples(sentences, index).length > 0);
  if (first < 0) return -1;
  const { isEnglish } = await import("./detector.ts");
  return sentences.findIndex((_, index) => index >= first && !isEnglish(sentences, index));
}
