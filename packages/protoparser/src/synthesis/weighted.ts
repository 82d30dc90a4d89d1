import type { Random } from "@espalier/tensor";
import { sum } from "../tally.ts";

/** Picks a random item, with a probability proportional to its weight. Undefined if all the weights are 0. */
export function pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number, random: Random) {
  const weights = items.map(weightOf);
  let left = random.next() * sum(weights);
  return items.find((_, index) => {
    left -= weights[index];
    return left < 0;
  });
}
