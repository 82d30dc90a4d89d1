// Tracks which input tokens a derivation has used so far, so that the decoder can see which are left.
import type { Derivation } from "./derivation.ts";
import type { Input } from "./relations.ts";

/** Choosing a predicate marks a word as covered if the word's link to its name is at least this strong. */
const STRONG_LINK = 0.5;

/** Sets `covered` to 1 for each token that the derivation has chosen, and for the tokens linked to a chosen one. */
export function markCovered({ tokens, byName }: Input, { pointed }: Derivation, covered: Float32Array): void {
  const size = tokens.length;
  for (const position of pointed) {
    covered[position] = 1;
    const { kind } = tokens[position].target;
    for (let other = 0; kind !== "word" && other < size; other++) {
      const [toIt, fromIt] = [other * size + position, position * size + other];
      // Choosing a predicate covers the words that name it, but not those of its values. Of an earlier query's parts,
      // it covers only those that are its bare name.
      const isLinked =
        kind === "part"
          ? byName[fromIt] > 0
          : byName[toIt] >= STRONG_LINK && (tokens[other].target.kind === "word" || tokens[other].fills.length === 0);
      if (isLinked) covered[other] = 1;
    }
  }
}
