import { displayName, readLineBatches } from "@espalier/io/node";
import { ParallelTreebank } from "../rules/parallel-treebank.ts";
import type { Treebank } from "../store/treebank.ts";

/** Joins two treebanks by a file of Pharaoh alignments. */
export async function alignTreebanks(
  source: Treebank,
  target: Treebank,
  alignmentsPath: string,
): Promise<ParallelTreebank> {
  const batches: string[][] = [];
  for await (const lines of readLineBatches(alignmentsPath)) batches.push(lines);
  return new ParallelTreebank(source, target, batches.flat(), displayName(alignmentsPath));
}
