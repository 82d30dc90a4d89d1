import { createWriteStream } from "node:fs";
import { basename } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "@espalier/io";
import { queryTreeOf } from "@espalier/pipeline/query-tree";
import { findOccurrences, hitRecord, markedText, requestFor, retrieve, shownNodes, textOf } from "@espalier/treelets";
import { formatGroups, formatHits } from "@espalier/treelets/node";
import { groupMatches, type Hit as Match, narrowRequest, Search, search } from "@espalier/treelets/search";
import { openIndex, type StoredTreebank } from "@espalier/treelets/sqlite";
import type { Input } from "../api/operations.ts";
import type { Checked, Found, Grouped, Hit, IndexDetails, Occurrences, Retrieved } from "../api.ts";

let opened: StoredTreebank | undefined;

/** A server has one index, which may be written anew while it runs. */
function bankAt(path: string): StoredTreebank {
  if (opened?.isStale()) {
    opened.close();
    opened = undefined;
  }
  opened ??= openIndex(path);
  return opened;
}

function drawn(hit: Match): Hit {
  const { sentence, nodes } = hit;
  return { ...hitRecord(hit), pieces: markedText(sentence, Object.values(nodes)), drawing: shownNodes(sentence) };
}

function timed<Result>(work: () => Result): Result & { ms: number } {
  const start = performance.now();
  return { ...work(), ms: Math.round(performance.now() - start) };
}

export function describe(index: string): IndexDetails {
  const { kind, trees, nodes } = bankAt(index);
  return { name: basename(index), kind, trees, nodes };
}

/** Reads the parts of the index that most requests need, and runs their code once, before anyone is waiting. */
export function warmUp(index: string): void {
  if (bankAt(index).kind !== "dependency") return;
  const request = "pattern { V [upos=VERB, lemma, form]; V -[obj]-> O } without { V -[nsubj]-> S; S << V }";
  find(index, { request, offset: 0, limit: 10 });
}

export function check(index: string, { request }: Input<"check">): Checked {
  const { names, counts } = new Search(bankAt(index), request);
  return { names, warnings: counts.warnings };
}

export function find(index: string, { request, offset, limit }: Input<"search">): Found {
  return timed(() => {
    const { hits, ...counts } = search(bankAt(index), request, { offset, limit });
    return { ...counts, hits: hits.map(drawn) };
  });
}

export function group(index: string, { request, key: keys, offset, limit }: Input<"groups">): Grouped {
  return timed(() => {
    const { groups, ...counts } = groupMatches(bankAt(index), request, keys);
    const page = groups.slice(offset, offset + limit);
    const narrowed = page.map((group) => ({ ...group, request: narrowRequest(request, keys, group.values) }));
    return { ...counts, groups: narrowed, groupCount: groups.length };
  });
}

/** Writes every hit or group to `file`. A part of them would pass for the whole, so it is refused. */
export async function save(
  index: string,
  { request, key: keys, format }: Input<"export">,
  file: string,
): Promise<void> {
  const pass = new Search(bankAt(index), request);
  const pieces =
    keys.length > 0 ? [await formatGroups(keys, pass.groups(keys))] : await formatHits(pass.hits(), pass.names, format);
  await pipeline(function* () {
    for (const piece of pieces) yield `${piece}\n`;
  }, createWriteStream(file));
  if (pass.counts.truncated)
    throw new InputError("this request takes too many steps to finish.", { remedy: "Make it narrower." });
}

export async function treelets(index: string, { sentence, tree, ...options }: Input<"treelets">): Promise<Retrieved> {
  const bank = bankAt(index);
  if (tree !== undefined && tree >= bank.trees)
    throw new InputError(`the index has no tree ${tree}.`, { remedy: "Pick a sentence from the hits of a search." });
  const syntax = async () => (await import("@espalier/syntax/node")).loadSyntaxParser();
  const query = tree === undefined ? await queryTreeOf(sentence ?? "", bank.kind, syntax) : bank.tree(tree);
  return { ...retrieve(bank, query, options), text: textOf(query), drawing: shownNodes(query) };
}

export function occurrences(index: string, { shape, offset, limit }: Input<"occurrences">): Occurrences {
  const bank = bankAt(index);
  const { hits, ...counts } = findOccurrences(bank, shape, { offset, limit });
  const named = (ids: readonly number[]) => Object.fromEntries(ids.map((id, at) => [`N${at + 1}`, id]));
  return {
    ...counts,
    hits: hits.map((hit) => drawn({ ...hit, nodes: named(hit.nodes), edges: {} })),
    request: bank.kind === "dependency" ? requestFor(shape) : undefined,
  };
}
