import type { Anaphor, Referent } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import { DUMMY, NULL_OPTIONS, UNLISTED } from "./encoder.ts";
import type { Scores } from "./ranker.ts";

/** Below this, the best entity is no antecedent at all. Above it, a doubtful link with its confidence says more. */
const LEAST_PROBABILITY = 0.05;

/** An entity, with the summed evidence of its mentions among a pronoun's candidates. */
export interface RankedEntity {
  /** Its likeliest mention. */
  readonly referent: Referent;
  readonly probability: number;
  readonly score: number;
  readonly dcs: number;
}

export interface Decision {
  readonly dummy: boolean;
  /** Best first. */
  readonly ranked: readonly RankedEntity[];
  readonly chosen: RankedEntity | undefined;
  /** The probability that no candidate is the antecedent. */
  readonly none: number;
}

export function decide({ candidates, family }: Anaphor, { total, plain, probabilities }: Scores): Decision {
  const optionsOf = new Map<Entity, number[]>();
  candidates.forEach(({ entity }, index) => {
    optionsOf.set(entity, [...(optionsOf.get(entity) ?? []), NULL_OPTIONS + index]);
  });
  const ranked = Array.from(optionsOf.values(), (options) => {
    const best = options.reduce((a, b) => (total[b] > total[a] ? b : a));
    const logSum = (scores: readonly number[]) =>
      scores[best] + Math.log(options.reduce((sum, option) => sum + Math.exp(scores[option] - scores[best]), 0));
    const probability = options.reduce((sum, option) => sum + probabilities[option], 0);
    const score = logSum(total);
    return { referent: candidates[best - NULL_OPTIONS], probability, score, dcs: score - logSum(plain) };
  }).sort((a, b) => b.score - a.score);
  const dummy = family === "it" && probabilities[DUMMY] > 0.5;
  const chosen = !dummy && ranked[0]?.probability >= LEAST_PROBABILITY ? ranked[0] : undefined;
  return { dummy, ranked, chosen, none: probabilities[DUMMY] + probabilities[UNLISTED] };
}
