import type { Anaphor, Referent } from "../discourse/discourse.ts";
import { isIntensive } from "../discourse/phrases.ts";
import { DUMMY, NULL_OPTIONS, type Question, UNLISTED } from "./encoder.ts";
import { type Fit, noFit } from "./fit.ts";
import type { Ranker } from "./ranker.ts";

/**
 * An entity less likely than this is never chosen. The bar is low because a doubtful link, with its confidence, is more
 * useful than none.
 */
const LEAST_PROBABILITY = 0.03;

/**
 * "It" counts as a dummy above this probability. The bar is high because a false dummy loses its link, while a missed
 * one only gets a link of low confidence.
 */
const DUMMY_PROBABILITY = 0.7;

/** An answer this likely skips the DCS vectors and the context ranker, which are slow and would seldom change it. */
const SETTLED = 0.9;

/** The context ranker's weight when its scores are mixed with the ranker's. The two make different errors. */
const CONTEXT_SHARE = 0.8;

/**
 * The share of the pronoun candidates' probability that is moved to the noun candidates, among which the ranker also
 * learns to choose. Without it, a pronoun would follow the one before it even where that one was resolved wrongly.
 */
const NOUN_SHARE = 0.3;

/** An entity, with the summed probability of its mentions among a pronoun's candidates. */
export interface RankedEntity {
  /** Its likeliest mention. */
  readonly referent: Referent;
  readonly probability: number;
}

export interface Decision {
  readonly dummy: boolean;
  /** The probability of each option: dummy, unlisted antecedent, then each candidate. */
  readonly probabilities: readonly number[];
  /** The probability that no candidate is the antecedent. */
  readonly none: number;
  /** The entities, best first. `withoutVectors` is the same ranking without the DCS scores. */
  readonly ranked: readonly RankedEntity[];
  readonly withoutVectors: readonly RankedEntity[];
  readonly chosen: RankedEntity | undefined;
}

/** Gives a function that rescores a pronoun's options from their DCS scores, or undefined to skip that pronoun. */
export type SecondOpinion = (anaphor: Anaphor) => ((fit: readonly number[]) => Float32Array) | undefined;

export function decide(
  ranker: Ranker,
  anaphor: Anaphor,
  question: Question,
  fit?: Fit,
  second?: SecondOpinion,
): Decision {
  const { referent, candidates, family } = anaphor;
  const weigh = (scores: Float32Array) => {
    const probabilities = probabilitiesOf(scores, candidates);
    return { probabilities, ranked: rankEntities(candidates, scores, probabilities) };
  };
  const plain = ranker.score(question);
  let blind = weigh(plain);
  let { probabilities, ranked } = blind;
  const sureness = ranked.length > 0 ? Math.max(ranked[0].probability, probabilities[DUMMY]) : 1;
  if (sureness < SETTLED) {
    const rescore = second?.(anaphor);
    const scoresWith = (fits: readonly number[]) => {
      const own = ranker.scoreFit(question, fits).map((added, option) => plain[option] + added);
      return rescore?.(fits).map((score, at) => CONTEXT_SHARE * score + (1 - CONTEXT_SHARE) * own[at]) ?? own;
    };
    if (rescore) blind = weigh(scoresWith(noFit(anaphor)));
    ({ probabilities, ranked } = fit ? weigh(scoresWith(fit(anaphor))) : blind);
  }
  const withoutVectors = blind.ranked;

  const dummy = family === "it" && probabilities[DUMMY] > DUMMY_PROBABILITY;
  const likely = dummy ? [] : ranked.filter(({ probability }) => probability >= LEAST_PROBABILITY);
  // In "He left. As he went, Berg waved", a chain that has no noun yet gains one from the subject that follows.
  const following = likely.find((entity) => entity.referent.phrase.position > referent.phrase.position);
  const chosen = likely.at(0)?.referent.noun ? likely[0] : (following ?? likely.at(0));
  return { dummy, probabilities, none: probabilities[DUMMY] + probabilities[UNLISTED], ranked, withoutVectors, chosen };
}

/** Resolves an emphatic reflexive by rule: "the town itself" means the town. Corpora mostly leave these unmarked. */
export function decideByGrammar({ referent: { phrase }, candidates }: Anaphor): Decision | undefined {
  const referent = isIntensive(phrase) && candidates.find((each) => each.phrase.head === phrase.governor);
  if (!referent) return undefined;
  const probabilities = [...Array(NULL_OPTIONS).fill(0), ...candidates.map((each) => Number(each === referent))];
  const ranked = [{ referent, probability: 1 }];
  return { dummy: false, probabilities, none: 0, ranked, withoutVectors: ranked, chosen: ranked[0] };
}

function rankEntities(candidates: readonly Referent[], scores: Float32Array, probabilities: readonly number[]) {
  const sums: { referent: Referent; probability: number; best: number }[] = [];
  candidates.forEach((referent, index) => {
    const score = scores[NULL_OPTIONS + index];
    const probability = probabilities[NULL_OPTIONS + index];
    const sum = sums.find((each) => each.referent.entity === referent.entity);
    if (!sum) sums.push({ referent, probability, best: score });
    else {
      sum.probability += probability;
      if (score <= sum.best) return;
      sum.best = score;
      sum.referent = referent;
    }
  });
  return sums.sort((a, b) => b.probability - a.probability);
}

/** A softmax over all options, with `NOUN_SHARE` of the pronoun candidates' probability moved to the nouns. */
function probabilitiesOf(scores: Float32Array, candidates: readonly Referent[]): number[] {
  let top = -Infinity;
  for (let option = 0; option < scores.length; option++) top = Math.max(top, scores[option]);
  const weights: number[] = [];
  let all = 0;
  let nouns = 0;
  let pronouns = 0;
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
