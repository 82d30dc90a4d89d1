import { expect, it } from "vitest";
import { Budget } from "./budget.ts";

it("runs out while numbers are still exact, however much it is given", () => {
  const budget = new Budget(Infinity);
  budget.spend(2 ** 52);
  expect(budget.truncated).toBe(false);
  budget.attempt(() => budget.spend(1));
  expect(budget.truncated).toBe(true);
});
