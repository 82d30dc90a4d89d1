// Says why a question is not answered.
import type { InputError } from "@espalier/io";
import type { Ranking } from "./candidates.ts";

/** The least at which at most 6% of the blind dev questions get a wrong answer, in steps of 0.05. */
export const MIN_CONFIDENCE = 0.6;

const eitherOf = (items: readonly string[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items.map((item) => `"${item}"`));

/** A refusal, as the reason that a reply gives. */
export const reasonFor = ({ problem, details }: InputError) =>
  `${problem.replace(/^./, (first) => first.toUpperCase())} ${details.remedy}`;

/** Undefined if the best candidate should be answered. A `minConfidence` of 0 takes any. */
export function doubtAbout({ candidates: [best], none, refusal }: Ranking, minConfidence: number): string | undefined {
  if (best && minConfidence === 0) return undefined;
  const unclear = best?.values.find(({ rivals }) => rivals.length > 0);
  if (unclear) return `That could be ${eitherOf([unclear.values[0], ...unclear.rivals])}. Say which.`;
  if (best && best.confidence >= minConfidence) return undefined;
  if (refusal && none < 0.5) return reasonFor(refusal);
  const unknown = best?.values.filter(({ how }) => how === "typed").map(({ values }) => values[0]) ?? [];
  if (unknown.length > 0 && none < 0.5) return `Nothing in the data is called ${eitherOf(unknown)}.`;
  const words = best?.unused.length ? ` Nothing was found for ${eitherOf(best.unused)}.` : "";
  return `${none >= 0.5 || !best ? "The data does not seem to hold that." : "The question is not clear enough to answer."}${words}`;
}
