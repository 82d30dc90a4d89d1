// Says which readings of a question compete, and when an answer is a guess. It serves trained parsers too.

/** One thing that a question may mean. */
export interface Reading {
  readonly form: string;
  readonly confidence: number;
  /** The form in English. Only lambda calculus and query trees have one. */
  readonly reading: string | null;
}

/** A reading to put to the user. */
export interface Choice extends Reading {
  /** What tells it from the others: the thing that an ambiguous name means, or else the reading. */
  readonly description: string;
}

export interface Doubt {
  /** Best first: the readings that compete with the answer or, where there is none, with each other. */
  readonly choices?: readonly Choice[];
  /** Set where the answer is a guess, which the user should check against its reading. */
  readonly isDoubtful?: true;
}

type Weighed = Pick<Reading, "confidence">;

/** An answer that is less sure is a guess. */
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

/** `others` are best first. `answered` is the confidence of the reading that was answered, if one was. */
export function doubtOf(others: readonly Reading[], answered?: number): Doubt {
  if (answered !== undefined && answered >= SURE) return {};
  const choices = competing(others).map(choiceOf);
  return { ...(choices.length > 0 && { choices }), ...(answered !== undefined && { isDoubtful: true }) };
}
