import type { Anaphor, Referent } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import { DUMMY, NULL_OPTIONS, UNLISTED } from "./encoder.ts";
import type { Scores } from "./ranker.ts";

/** Below this, the best entity is no antecedent at all. Above it, a doubtful link with its confidence says more. */
const LEAST_PROBABILITY = 0.03;

/**
 * The ranker also learns to choose among nouns alone, and that choice gets this share of the say.
 * Without it, a pronoun would follow the one before it even where that one was resolved wrongly.
 */
const NOUN_SHARE = 0.4;

/** An entity, with the summed evidence of its mentions among a pronoun's candidates. */
export interface RankedEntity {
  /** Its likeliest mention. */
  readonly referent: Referent;
  readonly probability: number;
  readonly withoutVectors: number;
}

export interface Decision {
  readonly dummy: boolean;
  /** Of each candidate. */
  readonly probabilities: readonly number[];
  /** The probability that no candidate is the antecedent. */
  readonly none: number;
  /** Best first. */
  readonly ranked: readonly RankedEntity[];
  readonly chosen: RankedEntity | undefined;
}

export function decide({ referent, candidates, family }: Anaphor, { total, plain }: Scores): Decision {
  const all = probabilitiesOf(total, candidates);
  const withoutVectors = probabilitiesOf(plain, candidates);
  const sums = new Map<Entity, { best: number; referent: Referent; probability: number; withoutVectors: number }>();
  candidates.forEach((candidate, index) => {
    const option = NULL_OPTIONS + index;
    const sum = sums.get(candidate.entity) ?? { best: option, referent: candidate, probability: 0, withoutVectors: 0 };
    sums.set(candidate.entity, sum);
    sum.probability += all[option];
    sum.withoutVectors += withoutVectors[option];
    if (total[option] > total[sum.best]) [sum.best, sum.referent] = [option, candidate];
  });
  const ranked = [...sums.values()].sort((a, b) => b.probability - a.probability);

  const dummy = family === "it" && all[DUMMY] > 0.5;
  const likely = dummy ? [] : ranked.filter(({ probability }) => probability >= LEAST_PROBABILITY);
  // In "He left. As he went, Berg waved", a chain that has no noun yet gains one from the subject that follows.
  const following = likely.find((entity) => entity.referent.phrase.position > referent.phrase.position);
  const chosen = likely[0]?.referent.noun ? likely[0] : (following ?? likely[0]);
  return { dummy, probabilities: all.slice(NULL_OPTIONS), none: all[DUMMY] + all[UNLISTED], ranked, chosen };
}

/** A softmax over all options, with a share of the pronouns' mass handed on to the nouns. */
function probabilitiesOf(scores: Float32Array, candidates: readonly Referent[]): number[] {
  const top = Math.max(...scores);
  const weights: number[] = [];
  let [all, nouns, pronouns] = [0, 0, 0];
  for (let option = 0; option < scores.length; option++) {
    const weight = Math.exp(scores[option] - top);
    weights.push(weight);
    all += weight;
    if (option < NULL_OPTIONS) continue;
    if (candidates[option - NULL_OPTIONS].phrase.family) pronouns += weight;
    else nouns += weight;
  }
  const share = nouns > 0 ? NOUN_SHARE : 0;
  return weights.map((weight, option) => {
    if (option < NULL_OPTIONS) return weight / all;
    const factor = candidates[option - NULL_OPTIONS].phrase.family ? 1 - share : 1 + (share * pronouns) / (nouns || 1);
    return (weight * factor) / all;
  });
}
