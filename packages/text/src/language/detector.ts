/** Tells English from other languages. It has an entry of its own, because its n-grams take a megabyte. */
import { eld } from "eld/extrasmall";
import { doubtfulSamples } from "./doubts.ts";

/** English need not come first: its score must only reach this share of the best one. */
const LEAST_SCORE = 0.85;

/** Whether one of the sentences of a text is English. One that is too short to tell goes with its neighbours. */
export function isEnglish(sentences: readonly string[], index: number): boolean {
  const samples = doubtfulSamples(sentences, index);
  return samples.length === 0 || samples.some(looksEnglish);
}

function looksEnglish(sample: string): boolean {
  const result = eld.detect(sample);
  const scores = result.getScores();
  return result.language === "" || (scores.en ?? 0) >= LEAST_SCORE * scores[result.language];
}
