class BudgetSpent extends Error {}

/** Counting a match costs at least one step, so this cap keeps counts below 2⁵³, where numbers stop being exact. */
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

  /** Says whether some work was cut short. */
  get truncated(): boolean {
    return this.#spent > this.#limit;
  }

  /** The result of `work`, unless the budget runs out first. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof BudgetSpent) return undefined;
      throw error;
    }
  }

  /** The items that come before the budget runs out. */
  *within<Item>(items: Iterable<Item>): Generator<Item> {
    try {
      yield* items;
    } catch (error) {
      if (!(error instanceof BudgetSpent)) throw error;
    }
  }
}
