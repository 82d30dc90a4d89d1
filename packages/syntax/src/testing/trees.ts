import { parseConllu, type Sentence } from "@espalier/trees";

/** A sentence from `form/UPOS/head/relation` items. A form with `+` in front is written without a space before it. */
export function tree(items: string, ...multiwordTokens: [first: number, last: number, form: string][]): Sentence {
  const fields = items.split(" ").map((item) => item.split("/"));
  const lines = fields.flatMap(([written, upos, head, deprel], at) => {
    const form = written.replace(/^\+/, "");
    const misc = fields[at + 1]?.[0].startsWith("+") ? "SpaceAfter=No" : "_";
    const ranges = multiwordTokens.filter(([first]) => first === at + 1);
    return [
      ...ranges.map(([first, last, form]) => `${first}-${last}\t${form}${"\t_".repeat(8)}`),
      [at + 1, form, form.toLowerCase(), upos, "_", "_", head, deprel, "_", misc].join("\t"),
    ];
  });
  return parseConllu(`${lines.join("\n")}\n\n`)[0];
}

/** Whether exactly one word has the head 0, and every word leads to it. */
export function isTree(heads: readonly number[]): boolean {
  const reachesRoot = (id: number) => {
    let at = id;
    for (let steps = 0; at > 0 && steps <= heads.length; steps++) at = heads[at - 1];
    return at === 0;
  };
  return heads.filter((head) => head === 0).length === 1 && heads.every((_, at) => reachesRoot(at + 1));
}
