class BudgetSpent extends Error {}

/** Bounds a query's work in steps rather than time, so that the same query always gives the same result. */
export class Budget {
  constructor(private steps: number) {}

  spend(steps: number): void {
    this.steps -= steps;
    if (this.steps < 0) throw new BudgetSpent();
  }

  /** Says whether some work was cut short. */
  get truncated(): boolean {
    return this.steps < 0;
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
