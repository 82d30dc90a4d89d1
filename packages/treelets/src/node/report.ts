import { exportHeader, exportRow, hitRecord } from "../hit-records.ts";
import type { Group } from "../search/group.ts";
import type { Hit } from "../search/search.ts";
import { sourceOf } from "../views.ts";

export type HitFormat = "kwic" | "tree" | "conllu" | "tsv" | "json";

/** Formats hits lazily, as strings to print with a line feed after each. Only the chosen format's libraries load. */
export async function formatHits(
  hits: Iterable<Hit>,
  names: readonly string[],
  format: HitFormat,
): Promise<Iterable<string>> {
  function* each(describe: (hit: Hit) => string | undefined, header?: string) {
    if (header) yield header;
    for (const hit of hits) {
      const piece = describe(hit);
      if (piece !== undefined) yield piece;
    }
  }
  switch (format) {
    case "json":
      return each((hit) => JSON.stringify(hitRecord(hit)));
    case "tsv": {
      const { formatTsv } = await import("./tsv.ts");
      return each((hit) => formatTsv([exportRow(hit)]), formatTsv([exportHeader(names)]));
    }
    case "conllu": {
      let previous: number | undefined;
      return each(({ tree, sentence }) => {
        const isRepeat = tree === previous;
        previous = tree;
        return isRepeat ? undefined : sourceOf(sentence).slice(0, -1);
      });
    }
    default: {
      const { drawTree, formatKeywordInContext } = await import("./terminal.ts");
      return each((hit) => (format === "tree" ? `${drawTree(hit)}\n` : formatKeywordInContext(hit)));
    }
  }
}

/** Rows of cells as tab-separated values. */
export async function formatRows(rows: (readonly (string | number)[])[]): Promise<string> {
  return (await import("./tsv.ts")).formatTsv(rows);
}

/** Grouped counts as tab-separated values, under a header. */
export function formatGroups(keys: readonly string[], groups: readonly Group[]): Promise<string> {
  return formatRows([
    [...keys, "matches", "sentences", "perMillion"],
    ...groups.map(({ values, matches, sentences, perMillion }) => [
      ...values,
      matches,
      sentences,
      Number(perMillion.toFixed(2)),
    ]),
  ]);
}
