import { type CorpusPart, partition } from "./store/partition.ts";
import type { Treebank } from "./store/treebank.ts";

/** The metadata keys that a subcorpus can be chosen by, each in its shortest spelling: `genre` for `meta::genre`. */
export function metadataKeys(bank: Treebank): string[] {
  const keys = bank.metadata.keys();
  const shortened = (key: string) => key.replace(/^meta::/, "");
  return [...keys]
    .filter((key) => !/^(sent_id|text|global\..*)$/.test(key))
    .map((key) => (keys.has(shortened(key)) ? key : shortened(key)))
    .sort();
}

/** The values of a metadata key, with the size of each one's subcorpus, largest first. */
export function metadataValues(bank: Treebank, key: string): ({ value: string } & Omit<CorpusPart, "values">)[] {
  return partition(bank, [key])
    .parts.flatMap(({ values: [value], trees, words }) => (value === undefined ? [] : { value, trees, words }))
    .sort((a, b) => b.words - a.words);
}
