import type { Anaphor, Referent } from "../discourse/discourse.ts";
import { isIntensive } from "../discourse/phrases.ts";
import { DUMMY, NULL_OPTIONS, type Question, UNLISTED } from "./encoder.ts";
import { type Fit, noFit } from "./fit.ts";
import type { Ranker } from "./ranker.ts";

/** Below this, the best entity is no antecedent at all. Above it, a doubtful link with its confidence says more. */
const LEAST_PROBABILITY = 0.03;

/** A false dummy loses its link, while a missed one only gets a link of low confidence. */
const DUMMY_PROBABILITY = 0.7;

/** Neither the vectors nor the context often overturn an answer this likely, and they take most of the time. */
const SETTLED = 0.9;

/** The two rankers err differently, so each keeps a say. */
const CONTEXT_SHARE = 0.7;

/**
 * The ranker also learns to choose among nouns alone, and that choice gets this share of the say.
 * Without it, a pronoun would follow the one before it even where that one was resolved wrongly.
 */
const NOUN_SHARE = 0.3;

/** An entity, with the summed evidence of its mentions among a pronoun's candidates. */
export interface RankedEntity {
  /** Its likeliest mention. */
  readonly referent: Referent;
  readonly probability: number;
}

export interface Decision {
  readonly dummy: boolean;
  /** Of each option. */
  readonly probabilities: readonly number[];
  /** The probability that no candidate is the antecedent. */
  readonly none: number;
  /** Best first; and as they were before the vectors had their say. */
  readonly ranked: readonly RankedEntity[];
  readonly withoutVectors: readonly RankedEntity[];
  readonly chosen: RankedEntity | undefined;
}

/** Scores a pronoun's options again, given their DCS scores. It may decline. */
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

/** "The town itself" can only mean the town, though corpora mostly leave such a reflexive unmarked. */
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

/** A softmax over all options, with a share of the pronouns' mass handed on to the nouns. */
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
