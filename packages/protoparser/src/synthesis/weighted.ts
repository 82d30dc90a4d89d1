import type { Random } from "@espalier/tensor";
import { sum } from "../tally.ts";

/** One of the items, each as likely as its weight; nothing if no item has any. */
export function pickWeighted<Item>(items: readonly Item[], weightOf: (item: Item) => number, random: Random) {
  const weights = items.map(weightOf);
  let left = random.next() * sum(weights);
  return items.find((_, index) => {
    left -= weights[index];
    return left < 0;
  });
}
