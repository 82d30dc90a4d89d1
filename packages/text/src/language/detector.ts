/** Tells English from other languages. It is a separate module, because its n-grams take a megabyte. */
import { eld } from "eld/extrasmall";
import { doubtfulSamples } from "./doubts.ts";

/** A text counts as English if its score for English reaches this share of the best language's score. */
const LEAST_SCORE = 0.85;

/** Whether sentence `index` is English. A sentence that is too short to tell is judged with its neighbours. */
export function isEnglish(sentences: readonly string[], index: number): boolean {
  const samples = doubtfulSamples(sentences, index);
  return samples.length === 0 || samples.some(looksEnglish);
}

function looksEnglish(sample: string): boolean {
  const result = eld.detect(sample);
  const scores = result.getScores();
  return result.language === "" || (scores.en ?? 0) >= LEAST_SCORE * scores[result.language];
}
