import type { Treebank } from "./treebank.ts";

/** A group of trees that have the same values for some metadata keys, such as all the trees of one genre. */
export interface CorpusPart {
  /** The part's value for each key, in the order of the keys. */
  readonly values: readonly (string | undefined)[];
  readonly trees: number;
  readonly words: number;
}

/** Divides a treebank by its metadata, as into genres or files. Parts come in the order of their first trees. */
export function partition(bank: Treebank, keys: readonly string[]): { parts: CorpusPart[]; partOfTree: Int32Array } {
  const parts: { values: (string | undefined)[]; trees: number; words: number }[] = [];
  const numbers = new Map<string, number>();
  const partOfTree = new Int32Array(bank.trees);
  for (const [at, segment] of bank.segments.entries()) {
    const readers = keys.map((key) => bank.metadata.reader(segment, key));
    for (let tree = 0, part = 0; tree < segment.size.trees; tree++) {
      if (tree === 0 || readers.some((read) => read(tree) !== read(tree - 1))) {
        const values = readers.map((read) => read(tree));
        const name = JSON.stringify(values);
        part = numbers.get(name) ?? parts.push({ values, trees: 0, words: 0 }) - 1;
        numbers.set(name, part);
      }
      parts[part].trees++;
      parts[part].words += segment.countWords(tree);
      partOfTree[bank.firstTrees[at] + tree] = part;
    }
  }
  return { parts, partOfTree };
}
