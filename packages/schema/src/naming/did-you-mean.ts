import { closest, distance } from "fastest-levenshtein";

/** A remedy that suggests the nearest of `names`, if that is at most `most` edits away. */
export function didYouMean(name: string, names: readonly string[], most = 2): string | undefined {
  const near = closest(name, ["", ...names]);
  return near && distance(near.toLowerCase(), name.toLowerCase()) <= most ? `Did you mean "${near}"?` : undefined;
}
