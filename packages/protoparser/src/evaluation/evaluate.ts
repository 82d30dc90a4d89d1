import { type Example, equivalent, type Notation, parseExamples, predicatesOf, sameTree } from "@espalier/lf";
import type { Parse, ParseOptions } from "../confidence/index.ts";
import { getOrCreate, sum } from "../tally.ts";

export interface Evaluable {
  readonly notation: Notation;
  parse(utterance: string, options?: ParseOptions): Parse;
}

/** The result for one test example. `predicted` is the best form, even if the parser abstained. */
export interface Outcome extends Example {
  readonly predicted: string | null;
  readonly confidence: number;
  readonly abstained: boolean;
  readonly exact: boolean;
  readonly equivalent: boolean;
}

export interface PredicateScore {
  readonly predicate: string;
  /** How many gold forms have this predicate. */
  readonly examples: number;
  /** How many examples with this predicate were parsed wrongly, for any reason. */
  readonly wrong: number;
  /** How many predictions wrongly lack the predicate. `spurious` counts those that wrongly have it. */
  readonly missed: number;
  readonly spurious: number;
}

/** A parser's scores on a test set. All rates are percentages. */
export interface Evaluation {
  readonly examples: number;
  readonly exact: number;
  readonly equivalent: number;
  readonly abstained: number;
  /** The percentage answered with a confidence of 0.9 or more. `confidentRight` is the accuracy on those. */
  readonly confident: number;
  readonly confidentRight: number;
  /** The mean gap between confidence and accuracy, over ten bands of confidence, in points. */
  readonly calibrationError: number;
  /** The errors for each predicate, with the most often missed or spurious first. */
  readonly predicates: readonly PredicateScore[];
  readonly outcomes: readonly Outcome[];
}

const CONFIDENT = 0.9;
const BANDS = 10;

const percent = (part: number, whole: number) => Number(((100 * part) / (whole || 1)).toFixed(2));

export function evaluate(parser: Evaluable, examples: readonly Example[]): Evaluation {
  const { notation } = parser;
  const scores = new Map<string, { examples: number; wrong: number; missed: number; spurious: number }>();
  const outcomes = parseExamples(examples, notation).examples.map(({ utterance, form: gold }, index): Outcome => {
    const { form, confidence, alternatives } = parser.parse(utterance, { nBest: 1 });
    const predicted = alternatives[0]?.form ?? null;
    const tree = predicted === null ? undefined : notation.read(predicted);
    const isRight = tree !== undefined && equivalent(tree, gold, notation);

    const [wanted, given] = [gold, tree].map((side) => (side ? predicatesOf(notation.analyse(side)) : []));
    for (const predicate of new Set([...wanted, ...given])) {
      const score = getOrCreate(scores, predicate, () => ({ examples: 0, wrong: 0, missed: 0, spurious: 0 }));
      if (!wanted.includes(predicate)) score.spurious++;
      else {
        score.examples++;
        if (!isRight) score.wrong++;
        if (!given.includes(predicate)) score.missed++;
      }
    }
    const exact = tree !== undefined && sameTree(tree, gold);
    return { ...examples[index], predicted, confidence, abstained: form === null, exact, equivalent: isRight };
  });

  const share = (among: readonly Outcome[], test: (outcome: Outcome) => boolean) =>
    percent(among.filter(test).length, among.length);
  const isConfident = ({ confidence, abstained }: Outcome) => confidence >= CONFIDENT && !abstained;
  return {
    examples: outcomes.length,
    exact: share(outcomes, (outcome) => outcome.exact),
    equivalent: share(outcomes, (outcome) => outcome.equivalent),
    abstained: share(outcomes, (outcome) => outcome.abstained),
    confident: share(outcomes, isConfident),
    confidentRight: share(outcomes.filter(isConfident), (outcome) => outcome.equivalent),
    calibrationError: calibrationError(outcomes),
    predicates: [...scores]
      .map(([predicate, score]) => ({ predicate, ...score }))
      .sort((a, b) => b.missed + b.spurious - (a.missed + a.spurious) || b.wrong - a.wrong),
    outcomes,
  };
}

function calibrationError(outcomes: readonly Outcome[]): number {
  const gaps = new Array<number>(BANDS).fill(0);
  for (const { confidence, equivalent: isRight } of outcomes) {
    gaps[Math.min(Math.floor(confidence * BANDS), BANDS - 1)] += confidence - Number(isRight);
  }
  return percent(sum(gaps.map(Math.abs)), outcomes.length);
}
