// Decides which interpretations of a question to offer, and when an answer is a guess, for both kinds of parser.

/** One thing that a question may mean. */
export interface Reading {
  readonly form: string;
  readonly confidence: number;
  /** The form in English. Only lambda calculus and query trees have one. */
  readonly reading: string | null;
}

/** An interpretation that is offered for the user to pick. */
export interface Choice extends Reading {
  /** Text that tells this choice from the others: the thing that an ambiguous name means, or else the paraphrase. */
  readonly description: string;
}

export interface Doubt {
  /** The interpretations to offer instead of the answer, or to choose among if there is no answer. Best first. */
  readonly choices?: readonly Choice[];
  /** Set if the answer is a guess, so the user should check its English `reading`. */
  readonly isDoubtful?: true;
}

type Weighed = Pick<Reading, "confidence">;

/** An answer with a confidence below this is marked as a guess. */
export const SURE = 0.8;
const LEAST_CHOICE = 0.1;
const MAX_CHOICES = 3;

/**
 * The first few candidates. Their confidences were computed separately, so those after the best are scaled to keep the
 * sum within 1.
 */
export function leading<Candidate extends Weighed>([best, ...rest]: readonly Candidate[]): Candidate[] {
  if (!best) return [];
  const others = rest.slice(0, MAX_CHOICES);
  const [left, claimed] = [1 - best.confidence, others.reduce((sum, { confidence }) => sum + confidence, 0)];
  const scale = claimed > left ? left / claimed : 1;
  return [best, ...others.map((other) => ({ ...other, confidence: scale * other.confidence }))];
}

export const competing = <Other extends Weighed>(others: readonly Other[]) =>
  others.filter(({ confidence }) => confidence >= LEAST_CHOICE).slice(0, MAX_CHOICES);

export const choiceOf = (reading: Reading): Choice => ({ description: reading.reading ?? reading.form, ...reading });

/**
 * The choices to offer, and whether the answer is a guess. `others` are the other interpretations, best first.
 * `answered` is the confidence of the one that was answered, if any.
 */
export function doubtOf(others: readonly Reading[], answered?: number): Doubt {
  if (answered !== undefined && answered >= SURE) return {};
  const choices = competing(others).map(choiceOf);
  return { ...(choices.length > 0 && { choices }), ...(answered !== undefined && { isDoubtful: true }) };
}
