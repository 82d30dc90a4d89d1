import type { Treebank } from "@espalier/treelets";
import { type Subcorpus, subcorpus, type Warning } from "@espalier/treelets/search";
import { openIndex, type StoredTreebank } from "@espalier/treelets/sqlite";

/** How many recently used subcorpora to cache, since each copies its trees as they are needed. */
const KEPT_SUBCORPORA = 4;

let opened: StoredTreebank | undefined;
const subcorpora = new Map<string, Subcorpus>();

/** The server's one index, opened on first use, and opened again if its file has been rewritten. */
export function indexAt(path: string): StoredTreebank {
  if (opened?.isStale()) {
    opened.close();
    opened = undefined;
    subcorpora.clear();
  }
  opened ??= openIndex(path);
  return opened;
}

export function subcorpusAt(path: string, condition: string): Subcorpus {
  const index = indexAt(path);
  const part = subcorpora.get(condition) ?? subcorpus(index, condition);
  subcorpora.delete(condition);
  subcorpora.set(condition, part);
  if (subcorpora.size > KEPT_SUBCORPORA) subcorpora.delete([...subcorpora.keys()][0]);
  return part;
}

/** The subcorpus that meets the condition `within`, or the whole index if there is no condition. */
export const bankAt = (path: string, within?: string): Treebank & { readonly warnings?: readonly Warning[] } =>
  within === undefined ? indexAt(path) : subcorpusAt(path, within);

/** Runs `work` on the index or its subcorpus `within`, and adds the elapsed time and that condition's warnings. */
export function timedWithin<Result extends { readonly warnings: readonly Warning[] }>(
  path: string,
  within: string | undefined,
  work: (bank: Treebank) => Result,
): Result & { ms: number } {
  const start = performance.now();
  const bank = bankAt(path, within);
  const result = work(bank);
  const warnings = [...(bank.warnings ?? []), ...result.warnings];
  return { ...result, warnings, ms: Math.round(performance.now() - start) };
}
