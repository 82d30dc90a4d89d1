import { edgeLabel } from "../retrieval/request-for.ts";
import type { Warning } from "../search/context.ts";
import { Search } from "../search/search.ts";
import type { Treebank } from "../store/treebank.ts";

/** A warning that marks all of `source`. Without a source, it is about the study as a whole. */
export const warning = (message: string, source = ""): Warning => ({
  message,
  source,
  span: { start: 0, end: source.length },
});

/** A warning, with near matches, for each of these relations that none of the indexes has. */
export function unknownRelations(banks: readonly Treebank[], relations: readonly string[], subtypes = true): Warning[] {
  return relations.flatMap((relation) => {
    const request = `pattern { H -[${subtypes ? "" : "1="}${edgeLabel(relation)}]-> D }`;
    const warnings = banks.map((bank) => new Search(bank, request).counts.warnings);
    return warnings.every(({ length }) => length > 0) ? warning(warnings[0][0].message) : [];
  });
}

/** Warns if the two corpora share sentences, since keyness assumes separate samples. */
export function overlap(target: Treebank, reference: Treebank): Warning[] {
  if (target.whole !== reference.whole) return [];
  const inTarget = new Uint8Array(target.whole.trees);
  for (let tree = 0; tree < target.trees; tree++) inTarget[target.numberInIndex(tree)] = 1;
  let shared = 0;
  for (let tree = 0; tree < reference.trees; tree++) shared += inTarget[reference.numberInIndex(tree)];
  if (shared === 0) return [];
  return [
    warning(`the reference has ${shared} of the corpus's own sentences, so the scores understate the difference.`),
  ];
}
