// MUC, B³ and entity CEAF, as the CoNLL-2012 scorer has them (Pradhan et al., 2014). Mentions match by all their words.
import type { EntityMention } from "@espalier/trees";
import { munkres } from "munkres";
import { addressKey } from "../training/supervision.ts";

/** Percentages. */
export interface PrecisionAndRecall {
  readonly recall: number;
  readonly precision: number;
  readonly f1: number;
}

const METRICS = ["muc", "bCubed", "ceaf"] as const;

export interface ChainScores extends Record<(typeof METRICS)[number], PrecisionAndRecall> {
  /** The mean of the three F1s. */
  readonly conll: number;
}

type Chain = readonly string[];

/** OntoNotes marks no entity that has just one mention, so such entities are left out on both sides. */
function chainsOf(mentions: readonly EntityMention[]): Chain[] {
  const chains = new Map<string, string[]>();
  const seen = new Set<string>();
  for (const { entity, words } of mentions) {
    const key = words.map(addressKey).join();
    if (key === "" || seen.has(key)) continue;
    seen.add(key);
    if (!chains.get(entity)?.push(key)) chains.set(entity, [key]);
  }
  return [...chains.values()].filter(({ length }) => length > 1);
}

/** For each chain, a map from the index of a chain in `others` to the number of mentions that the two share. */
function overlaps(chains: readonly Chain[], others: readonly Chain[]): Map<number, number>[] {
  const owners = new Map(others.flatMap((chain, at) => chain.map((mention) => [mention, at])));
  return chains.map((chain) => {
    const counts = new Map<number, number>();
    for (const owner of chain.flatMap((mention) => owners.get(mention) ?? []))
      counts.set(owner, (counts.get(owner) ?? 0) + 1);
    return counts;
  });
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** The total similarity of the best one-to-one alignment of the two sets of chains, which is CEAF's numerator. */
function bestPairing(chains: readonly Chain[], others: readonly Chain[]): number {
  const losses = overlaps(chains, others).map((counts, own) =>
    others.map(({ length }, at) => (-2 * (counts.get(at) ?? 0)) / (chains[own].length + length)),
  );
  return -sum(munkres(losses).map(([own, other]) => losses[own][other]));
}

/** Each metric's numerator and denominator: of recall if `chains` is the gold standard, and else of precision. */
function fractions(chains: readonly Chain[], others: readonly Chain[], paired: number) {
  const shared = overlaps(chains, others).map((counts) => [...counts.values()]);
  const mentions = sum(chains.map(({ length }) => length));
  return {
    muc: [sum(shared.flat().map((count) => count - 1)), mentions - chains.length],
    bCubed: [sum(shared.flatMap((counts, own) => counts.map((count) => count ** 2 / chains[own].length))), mentions],
    ceaf: [paired, chains.length],
  };
}

export class ChainScorer {
  readonly #documents: Record<"recall" | "precision", ReturnType<typeof fractions>>[] = [];

  add(right: readonly EntityMention[], found: readonly EntityMention[]): void {
    const [key, response] = [right, found].map(chainsOf);
    const paired = bestPairing(key, response);
    this.#documents.push({ recall: fractions(key, response, paired), precision: fractions(response, key, paired) });
  }

  scores(): ChainScores {
    const [muc, bCubed, ceaf] = METRICS.map((metric) => {
      const [recall, precision] = (["recall", "precision"] as const).map((side) => {
        const [above, below] = [0, 1].map((at) => sum(this.#documents.map((each) => each[side][metric][at])));
        return (100 * above) / (below || 1);
      });
      return { recall, precision, f1: (2 * recall * precision) / (recall + precision || 1) };
    });
    return { muc, bCubed, ceaf, conll: (muc.f1 + bCubed.f1 + ceaf.f1) / 3 };
  }
}
