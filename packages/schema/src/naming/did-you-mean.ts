import { closest, distance } from "fastest-levenshtein";

/** Returns `Did you mean "x"?` for the nearest of `names`, or undefined if it is more than `most` edits away. */
export function didYouMean(name: string, names: readonly string[], most = 2): string | undefined {
  const near = closest(name, ["", ...names]);
  return near && distance(near.toLowerCase(), name.toLowerCase()) <= most ? `Did you mean "${near}"?` : undefined;
}
