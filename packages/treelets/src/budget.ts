class BudgetSpent extends Error {}

/** The largest budget. Each match costs a step or more, so counts stay below 2⁵³, where numbers stop being exact. */
const MAX_STEPS = 2 ** 52;

/** Bounds a query's work in steps rather than time, so that the same query always gives the same result. */
export class Budget {
  readonly #limit: number;
  #spent = 0;

  constructor(steps: number) {
    this.#limit = Math.min(steps, MAX_STEPS);
  }

  get spent(): number {
    return this.#spent;
  }

  spend(steps: number): void {
    this.#spent += steps;
    if (this.#spent > this.#limit) throw new BudgetSpent();
  }

  /** Whether the budget ran out, so that some work was left undone. */
  get truncated(): boolean {
    return this.#spent > this.#limit;
  }

  /** Runs `work` and returns its result, or undefined if the budget runs out first. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof BudgetSpent) return undefined;
      throw error;
    }
  }

  /** Yields items until the budget runs out, and then stops without an error. */
  *within<Item>(items: Iterable<Item>): Generator<Item> {
    try {
      yield* items;
    } catch (error) {
      if (!(error instanceof BudgetSpent)) throw error;
    }
  }
}
