// Says why a question is not answered.
import { reasonFor } from "@espalier/sql";
import { competing, leading } from "../competing.ts";
import type { Ranking } from "./candidates.ts";
import type { Utterance } from "./lexicon.ts";

/**
 * The default confidence needed to answer. It is the lowest multiple of 0.05 at which at most 6% of the blind dev
 * questions get a wrong answer.
 */
export const MIN_CONFIDENCE = 0.6;

/** The most values that are offered for an ambiguous name. Each costs a parse. */
const MOST_VALUES = 6;

const eitherOf = (items: readonly string[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items.map((item) => `"${item}"`));

const unclearIn = ({ candidates: [best] }: Ranking) => best?.values.find(({ rivals }) => rivals.length > 0);

const unknownValuesIn = ({ candidates: [best] }: Ranking) =>
  best?.values.filter(({ how }) => how === "typed").map(({ values }) => values[0]) ?? [];

export const unknownWordsIn = (ranking: Ranking) => [
  ...unknownValuesIn(ranking),
  ...(ranking.candidates[0]?.unused ?? []),
];

/** If a phrase matches several stored values, returns one copy of the question for each, with that value written in. */
export function withEachValue({
  utterance: { text, named },
  ...ranking
}: Ranking & { utterance: Utterance }): string[] {
  const unclear = unclearIn(ranking);
  return (unclear ? [unclear.values[0], ...unclear.rivals] : []).slice(0, MOST_VALUES).flatMap((value) => {
    const match = named.find(({ values }) => values[0] === value);
    return match ? text.slice(0, match.start) + value + text.slice(match.end) : [];
  });
}

/** The reason to abstain, or undefined to answer with the best candidate. A `minConfidence` of 0 accepts any. */
export function doubtAbout(ranking: Ranking, minConfidence: number): string | undefined {
  const { candidates, none, refusal } = ranking;
  const [best] = candidates;
  if (best && minConfidence === 0) return undefined;
  const unclear = unclearIn(ranking);
  if (unclear) return `That could be ${eitherOf([unclear.values[0], ...unclear.rivals])}. Say which.`;
  if (best && best.confidence >= minConfidence) return undefined;
  if (refusal && none < 0.5) return reasonFor(refusal);
  const unknown = unknownValuesIn(ranking);
  if (unknown.length > 0 && none < 0.5) return `Nothing in the data is called ${eitherOf(unknown)}.`;
  const words = best?.unused.length ? ` Nothing was found for ${eitherOf(best.unused)}.` : "";
  if (none >= 0.5 || !best) return `The data does not seem to hold that.${words}`;
  const isAmbiguous = competing(leading(candidates)).length > 1;
  return `The question ${isAmbiguous ? "can be read in more than one way" : "is not clear enough to answer"}.${words}`;
}
