// Two views of the same lesson: a paraphrase is near and a near miss is far, as a whole and word by word.
import { type EncodedWords, MATCH, RIVALRY } from "@espalier/encoder";
import { type Graph, rowOf, spansOf, type Tensor } from "@espalier/tensor";
import type { Wording } from "./families.ts";

/** A wording in a batch, whose words are consecutive rows of the batch's vectors. */
export interface Sentence extends Wording {
  readonly family: number;
  readonly isExact: boolean;
}

const SHARPNESS = 20;
/** What it weighs that the words which a near miss shares still match. That keeps a word's vector about that word. */
const SHARED_WORDS = 0.5;

/** A near miss that differs in few words is the hard kind, so its weight falls with this power of their number. */
const CLOSENESS = 1.5;

const range = (start: number, length: number) => Array.from({ length }, (_, offset) => start + offset);
const isParaphrase = (a: Sentence, b: Sentence) => a.family === b.family && a.meaning === b.meaning;

function rowsOf(sentences: readonly Sentence[]): number[][] {
  const { starts } = spansOf(sentences.map(({ words }) => words.length));
  return sentences.map(({ words }, at) => range(starts[at], words.length));
}

/** InfoNCE: each sentence picks each of its paraphrases from among all the sentences that mean something else. */
export function sentenceLoss(g: Graph, vectors: Tensor, sentences: readonly Sentence[]): Tensor {
  const means = g.unitRows(g.pool(vectors, rowsOf(sentences), "mean"));
  const pairs = sentences.flatMap((a, anchor) =>
    sentences.flatMap((b, target) => (a !== b && isParaphrase(a, b) ? { anchor, target } : [])),
  );
  const anchors = pairs.map(({ anchor }) => anchor);
  const targets = pairs.map(({ target }) => target);
  const allowed = pairs.flatMap(({ anchor, target }) =>
    sentences.map((other, at) => Number(at === target || !isParaphrase(sentences[anchor], other))),
  );
  const scores = g.mask(g.scale(g.gather(g.linear(means, means), anchors), SHARPNESS), allowed);
  return g.scale(g.crossEntropy(scores, targets), 1 / (pairs.length || 1));
}

/** Some words, each with the sentence that it is to be found in, and whether all of them should be. */
interface Claim {
  readonly lookups: readonly { readonly row: number; readonly from: number; readonly within: number }[];
  readonly kind: "paraphrase" | "near miss" | "shared words";
}

function claimsOf(sentences: readonly Sentence[], rows: readonly (readonly number[])[]): Claim[] {
  const lookupsOf = (from: number, within: number) =>
    sentences[from].words.map((word, at) => ({
      row: rows[from][at],
      from,
      within,
      isShared: sentences[within].words.includes(word),
    }));
  return sentences.flatMap((a, first) =>
    sentences.slice(0, first).flatMap((b, second): Claim[] => {
      if (a.family !== b.family || !a.isExact) return [];
      const lookups = [...lookupsOf(first, second), ...lookupsOf(second, first)];
      if (isParaphrase(a, b)) return [{ lookups, kind: "paraphrase" }];
      const differing = lookups.filter(({ isShared }) => !isShared);
      // Where only the order differs, the difference must show in the words that are shared.
      if (differing.length === 0) return [{ lookups, kind: "near miss" }];
      return [
        { lookups: differing, kind: "near miss" },
        { lookups: lookups.filter(({ isShared }) => isShared), kind: "shared words" },
      ];
    }),
  );
}

/**
 * Two sentences say the same if no word of either lacks a match in the other. The odds that a word does lack one come
 * from its salience and its best match, as in `mismatch`, and the odds that some word does are the sum of those.
 */
export function wordLoss(g: Graph, vectors: Tensor, salience: Tensor, sentences: readonly Sentence[]): Tensor {
  const rows = rowsOf(sentences);
  const claims = claimsOf(sentences, rows);
  if (claims.length === 0) return g.zeros(1, 1);
  const lookups = claims.flatMap((claim) => claim.lookups);
  const words = lookups.map(({ row }) => row);
  const cosines = g.scores(g.gather(vectors, words), vectors, {
    starts: lookups.map(({ within }) => rows[within][0]),
    lengths: lookups.map(({ within }) => rows[within].length),
  });
  // What `matchesOf` does, where no gradient goes to the rival.
  const all = g.read(g.linear(vectors, vectors));
  const rivals = rows.map((own) =>
    own.reduce(
      (best, row) => best.map((most, at) => Math.max(most, all.data[row * all.cols + at])),
      rowOf(all, own[0]),
    ),
  );
  const penalties = new Float32Array(cosines.rows * cosines.cols);
  for (const [at, { from, within }] of lookups.entries()) {
    for (const [word, row] of rows[within].entries())
      penalties[at * cosines.cols + word] = -RIVALRY * rivals[from][row];
  }
  const best = g.maxout(
    g.add(g.scale(cosines, 1 + RIVALRY), g.constant(cosines.rows, cosines.cols, penalties)),
    cosines.cols,
  );
  const mismatches = g.add(g.scale(best, -MATCH.slope, MATCH.slope * MATCH.midpoint), g.gather(salience, words));

  const counts = claims.map((claim) => claim.lookups.length);
  const [{ starts }, width] = [spansOf(counts), Math.max(...counts)];
  const cells = counts.flatMap((count, claim) => range(0, width).map((at) => (at < count ? starts[claim] + at : -1)));
  const padded = g.reshape(g.gather(mismatches, cells), claims.length, width);
  const exists = cells.map((cell) => Number(cell >= 0));
  const odds = g.concat([g.zeros(claims.length, 1), g.mask(padded, exists)]);
  const allMatch = g.slice(g.softmax(odds), 0, 1);

  const meanLogOf = (chances: Tensor, kind: Claim["kind"], weight: number) => {
    const own = [...claims.keys()].filter((claim) => claims[claim].kind === kind);
    const shares = own.map((claim) => (kind === "near miss" ? Math.max(counts[claim], 2) ** -CLOSENESS : 1));
    const total = shares.reduce((sum, share) => sum + share, 0);
    return g.scale(g.pool(g.log(chances), [own], [shares.map((share) => share / total)]), -weight);
  };
  return g.sum(
    g.concat([
      meanLogOf(allMatch, "paraphrase", 1),
      meanLogOf(allMatch, "shared words", SHARED_WORDS),
      meanLogOf(g.scale(allMatch, -1, 1 + 1e-6), "near miss", 1),
    ]),
  );
}

/** One minus the mean cosine of each word with its vector in the teacher, whose knowledge of topics is not to be lost. */
export function driftLoss(g: Graph, vectors: Tensor, taught: readonly EncodedWords[]): Tensor {
  const targets = g.stack(taught.map(({ vectors: { rows, cols, data } }) => g.constant(rows, cols, data)));
  return g.scale(g.sum(g.mul(vectors, targets)), -1 / vectors.rows, 1);
}
