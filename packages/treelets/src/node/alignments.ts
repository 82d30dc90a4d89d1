import { displayName, readLineBatches } from "@espalier/io/node";
import { ParallelTreebank } from "../rules/parallel-treebank.ts";
import type { Treebank } from "../store/treebank.ts";

/** Pairs two treebanks sentence by sentence, with word alignments from a file in Pharaoh format (`0-0 1-2`). */
export async function alignTreebanks(
  source: Treebank,
  target: Treebank,
  alignmentsPath: string,
): Promise<ParallelTreebank> {
  const batches: string[][] = [];
  for await (const lines of readLineBatches(alignmentsPath)) batches.push(lines);
  return new ParallelTreebank(source, target, batches.flat(), displayName(alignmentsPath));
}
