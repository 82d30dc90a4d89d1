import { basename } from "node:path";
import { InputError } from "@espalier/io";
import { queryTreeOf } from "@espalier/pipeline/query-tree";
import {
  concordance,
  findOccurrences,
  hitRecord,
  markedText,
  metadataKeys,
  metadataValues,
  requestFor,
  retrieve,
  shownNodes,
  textOf,
} from "@espalier/treelets";
import { groupMatches, type Hit as Match, narrowRequest, Search } from "@espalier/treelets/search";
import type { StoredTreebank } from "@espalier/treelets/sqlite";
import type { Input } from "../api/operations.ts";
import type { Checked, Corpus, Found, Grouped, Hit, IndexDetails, Metadata, Occurrences, Retrieved } from "../api.ts";
import { bankAt, indexAt, timedWithin } from "./banks.ts";

export * from "./downloads.ts";
export * from "./study.ts";

function drawn(hit: Match, index: StoredTreebank): Hit {
  const { tree, sentence, nodes } = hit;
  return {
    ...hitRecord(hit),
    fingerprint: index.fingerprint(tree),
    pieces: markedText(sentence, Object.values(nodes)),
    drawing: shownNodes(sentence),
  };
}

export function describe(index: string): IndexDetails {
  const { kind, trees, nodes, stamp } = indexAt(index);
  return { name: basename(index), kind, trees, nodes, version: stamp };
}

export function corpus(index: string, { within }: Input<"corpus">): Corpus {
  const { trees, words, warnings = [] } = bankAt(index, within);
  return { index: describe(index), trees, words, warnings };
}

export function metadata(index: string, { key, offset, limit }: Input<"metadata">): Metadata {
  if (key === undefined) return { keys: metadataKeys(indexAt(index)) };
  const values = metadataValues(indexAt(index), key);
  return { values: values.slice(offset, offset + limit), total: values.length };
}

/** Runs a typical search, so that the commonly used parts of the index and code are loaded before the first request. */
export function warmUp(index: string): void {
  if (indexAt(index).kind !== "dependency") return;
  const request = "pattern { V [upos=VERB, lemma, form]; V -[obj]-> O } without { V -[nsubj]-> S; S << V }";
  find(index, { request, offset: 0, limit: 10 });
}

export function check(index: string, { request }: Input<"check">): Checked {
  const { names, counts } = new Search(indexAt(index), request);
  return { names, warnings: counts.warnings };
}

export function find(index: string, { within, request, ...options }: Input<"search">): Found {
  const whole = indexAt(index);
  return timedWithin(index, within, (bank) => {
    const search = new Search(bank, request);
    const hits = Array.from(concordance(search, options), (hit) => drawn(hit, whole));
    return { ...search.counts, hits };
  });
}

export function group(index: string, { within, request, key: keys, offset, limit }: Input<"groups">): Grouped {
  return timedWithin(index, within, (bank) => {
    const { groups, ...counts } = groupMatches(bank, request, keys);
    const page = groups.slice(offset, offset + limit);
    const narrowed = page.map((group) => ({ ...group, request: narrowRequest(request, keys, group.values) }));
    return { ...counts, groups: narrowed, groupCount: groups.length };
  });
}

export async function treelets(index: string, input: Input<"treelets">): Promise<Retrieved> {
  const { within, sentence, tree, fingerprint, ...options } = input;
  const whole = indexAt(index);
  const found = tree === undefined ? undefined : whole.findTree(tree, fingerprint);
  if (tree !== undefined && found === undefined) {
    const problem = fingerprint ? "this sentence is no longer in the index." : `the index has no tree ${tree}.`;
    throw new InputError(problem, { remedy: "Pick a sentence from the hits of a search." });
  }
  const syntax = async () => (await import("@espalier/syntax/node")).loadSyntaxParser();
  const query = found === undefined ? await queryTreeOf(sentence ?? "", whole.kind, syntax) : whole.tree(found);
  return {
    fingerprint: found === undefined ? undefined : whole.fingerprint(found),
    ...retrieve(bankAt(index, within), query, options),
    text: textOf(query),
    drawing: shownNodes(query),
  };
}

export function occurrences(index: string, { within, shape, offset, limit }: Input<"occurrences">): Occurrences {
  const [bank, whole] = [bankAt(index, within), indexAt(index)];
  const { hits, ...counts } = findOccurrences(bank, shape, { offset, limit });
  const named = (ids: readonly number[]) => Object.fromEntries(ids.map((id, at) => [`N${at + 1}`, id]));
  return {
    ...counts,
    hits: hits.map((hit) =>
      drawn({ ...hit, tree: bank.numberInIndex(hit.tree), nodes: named(hit.nodes), edges: {} }, whole),
    ),
    request: bank.kind === "dependency" ? requestFor(shape) : undefined,
  };
}
