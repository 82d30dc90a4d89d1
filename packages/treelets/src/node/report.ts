import type { Group } from "../search/group.ts";
import type { Hit } from "../search/search.ts";
import { exportHeader, exportRow, hitRecord, sourceOf } from "../views.ts";

export type HitFormat = "kwic" | "tree" | "conllu" | "tsv" | "json";

/** Writes hits piece by piece, each ending in a line feed. A format's libraries load only when it is asked for. */
export async function formatHits(hits: Iterable<Hit>, names: readonly string[], format: HitFormat): Promise<Iterable<string>> {
  function* each(describe: (hit: Hit) => string, header?: string) {
    if (header) yield header;
    for (const hit of hits) yield describe(hit);
  }
  switch (format) {
    case "json":
      return each((hit) => `${JSON.stringify(hitRecord(hit))}\n`);
    case "tsv": {
      const { formatTsv } = await import("./tsv.ts");
      return each((hit) => formatTsv([exportRow(hit)]), formatTsv([exportHeader(names)]));
    }
    case "conllu": {
      let previous: number | undefined;
      return each(({ tree, sentence }) => {
        const isRepeat = tree === previous;
        previous = tree;
        return isRepeat ? "" : sourceOf(sentence);
      });
    }
    default: {
      const { drawTree, formatKeywordInContext } = await import("./terminal.ts");
      return each((hit) => (format === "tree" ? `${drawTree(hit)}\n\n` : `${formatKeywordInContext(hit)}\n`));
    }
  }
}

/** Grouped counts as tab-separated values, under a header. */
export async function formatGroups(keys: readonly string[], groups: readonly Group[]): Promise<string> {
  const { formatTsv } = await import("./tsv.ts");
  return formatTsv([[...keys, "matches", "sentences"], ...groups.map(({ values, matches, sentences }) => [...values, matches, sentences])]);
}
