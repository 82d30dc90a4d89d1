// Follows what a derivation has accounted for so far, so that the decoder can see what it has yet to say.
import type { Derivation } from "./derivation.ts";
import type { Input } from "./relations.ts";

/** A word that is linked to a predicate this strongly is accounted for by it. */
const STRONG_LINK = 0.5;

/** Writes 1 for each token that has been pointed to, lies in a part that was kept, or is linked to one of those. */
export function markCovered({ tokens, byName }: Input, { pointed }: Derivation, covered: Float32Array): void {
  const size = tokens.length;
  for (const position of pointed) {
    covered[position] = 1;
    const { kind } = tokens[position].target;
    for (let other = 0; kind !== "word" && other < size; other++) {
      const [toIt, fromIt] = [other * size + position, position * size + other];
      // Pointing to a predicate covers the words that name it, but not those of its values, and only the parts that are
      // that bare name.
      const isLinked =
        kind === "part"
          ? byName[fromIt] > 0
          : byName[toIt] >= STRONG_LINK && (tokens[other].target.kind === "word" || tokens[other].fills.length === 0);
      if (isLinked) covered[other] = 1;
    }
  }
}
