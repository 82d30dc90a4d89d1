import { type EncodedWords, type Encoder, matchesOf, meanOf, mismatch } from "@espalier/encoder";
import { dot, Random, rowOf } from "@espalier/tensor";
import { drawFrom, type Family } from "./families.ts";

/** A near miss is close if the two sentences have no more than so many words that the other lacks. */
const CLOSE = 3;

const differences = (a: readonly string[], b: readonly string[]) =>
  a.filter((word) => !b.includes(word)).length + b.filter((word) => !a.includes(word)).length;

/** The odds that some word of `a` has no match in `b`. */
export function oddsOfMismatch(a: EncodedWords, b: EncodedWords): number {
  const rows = ({ vectors }: EncodedWords) => Array.from({ length: vectors.rows }, (_, row) => rowOf(vectors, row));
  const cosines = rows(a).map((word) => Float32Array.from(rows(b), (other) => dot(word, other)));
  const best = matchesOf(cosines).map((matches) => Math.max(...matches));
  return best.reduce((odds, cosine, at) => odds + Math.exp(mismatch(cosine, a.salience?.[at])), 0);
}

/** How often a random paraphrase scores higher than a random near miss, in percent: the area under the ROC curve. */
function areaUnderCurve(pairs: readonly { score: number; isParaphrase: boolean }[]): number {
  let [paraphrases, nearMisses, inOrder] = [0, 0, 0];
  for (const { isParaphrase } of pairs.toSorted((a, b) => a.score - b.score)) {
    if (isParaphrase) [paraphrases, inOrder] = [paraphrases + 1, inOrder + nearMisses];
    else nearMisses++;
  }
  return (100 * inOrder) / (paraphrases * nearMisses);
}

/** How well an encoder tells paraphrases from near misses, over all pairs within each family. */
export function scoresOf(encoder: Encoder, families: readonly Family[]) {
  const random = new Random(1);
  const pairs = families.flatMap((family) => {
    const wordings = family.isExact ? drawFrom(family, random) : [];
    const encoded = encoder.encodeWords(wordings.map(({ words }) => words));
    return encoded.flatMap((a, first) =>
      encoded.slice(0, first).map((b, second) => ({
        isParaphrase: wordings[first].meaning === wordings[second].meaning,
        isClose: differences(wordings[first].words, wordings[second].words) <= CLOSE,
        bySentence: dot(meanOf(a.vectors), meanOf(b.vectors)),
        byWord: -oddsOfMismatch(a, b) - oddsOfMismatch(b, a),
      })),
    );
  });
  const hard = pairs.filter(({ isParaphrase, isClose }) => isParaphrase || isClose);
  const areaOf = (some: typeof pairs, kind: "bySentence" | "byWord") =>
    areaUnderCurve(some.map((pair) => ({ ...pair, score: pair[kind] }))).toFixed(1);
  return {
    bySentence: areaOf(pairs, "bySentence"),
    byWord: areaOf(pairs, "byWord"),
    closeByWord: areaOf(hard, "byWord"),
  };
}
