// Finds the trees that an index would count twice, once some files have been added to it.
import { basename } from "node:path";
import { NONE } from "../store/derive.ts";
import type { Treebank } from "../store/treebank.ts";
import { sentenceIdOf, wordsOf } from "../views.ts";
import { type FileRun, isParsed, sizeOf } from "./file-runs.ts";
import { checksumOfTree, classesOf, hashWords } from "./fingerprints.ts";
import type { SegmentStore } from "./segment-store.ts";

/** Records that `file` has some trees in common with `other`. `trees` is how many. */
export interface Overlap {
  readonly file: FileRun;
  readonly other: FileRun;
  trees: number;
  /** The numbers of one shared tree: its copy in `file`, and its copy in `other`. */
  readonly sample: readonly [number, number];
}

/** The fewest shared sentences that rule out chance. Unrelated files may share a few, such as "Thanks." */
const BEYOND_CHANCE = 5;

function* treesOf(files: Iterable<FileRun>): Generator<[number, FileRun]> {
  for (const file of files) for (let tree = file.start; tree < file.end; tree++) yield [tree, file];
}

export class DuplicateFinder {
  readonly #bank: Treebank;
  readonly #hashes: Float64Array;
  /** For each tree, a number that is the same for all trees with the same words. */
  readonly #classes: Int32Array;

  constructor(private readonly store: SegmentStore) {
    this.#bank = store.treebank();
    this.#hashes = hashWords(store);
    this.#classes = classesOf(this.#hashes);
  }

  /** Finds the trees of each added file that are identical, comments included, in a present or larger added file. */
  copies(added: readonly FileRun[], present: readonly FileRun[]): Overlap[] {
    const files = [...present, ...added.toSorted((a, b) => sizeOf(b) - sizeOf(a))];
    const alike = this.#overlaps(this.#classes, files, present.length, files.length);
    if (alike.length === 0) return [];
    const isSuspect = new Uint8Array(this.#classes.length);
    for (const [tree] of treesOf(new Set(alike.map(({ file }) => file)))) isSuspect[this.#classes[tree]] = 1;
    // Compare parsed files by words alone: the parser's comments name the file and position, so copies differ there.
    const annotated = new Set(files.filter((file) => !isParsed(file)).map(({ id }) => id));
    const exact = this.#hashes.slice();
    const suspects = this.store.treesWhere((tree, file) => isSuspect[this.#classes[tree]] === 1 && annotated.has(file));
    for (const { tree, number } of suspects) exact[number] += checksumOfTree(tree);
    return this.#overlaps(classesOf(exact), files, present.length, files.length);
  }

  /**
   * Pairs the trees of files that no longer exist with their new versions in added files. The result gives each tree's
   * partner, or `NONE`. A new version has the same words in an overlapping file, or nearly the same words in the same
   * place.
   */
  successors(added: readonly FileRun[], missing: readonly FileRun[]): Int32Array {
    const partners = new Int32Array(this.#classes.length).fill(NONE);
    const pair = (old: number, fresh: number) => {
      partners[old] = fresh;
      partners[fresh] = old;
    };
    const related = this.#overlaps(this.#classes, [...missing, ...added], missing.length, missing.length);
    const isRelated = new Set(related.flatMap(({ file, other }) => [file, other]));
    const only = (files: readonly FileRun[], wanted: boolean) => files.filter((file) => isRelated.has(file) === wanted);

    // For each sequence of words, queue the old trees that have it. `first` and `next` form the linked lists.
    const [first, next] = [partners.slice(), partners.slice()];
    for (const { start, end } of only(missing, true).reverse()) {
      for (let old = end - 1; old >= start; old--) {
        next[old] = first[this.#classes[old]];
        first[this.#classes[old]] = old;
      }
    }
    for (const [fresh] of treesOf(only(added, true))) {
      const old = first[this.#classes[fresh]];
      if (old === NONE) continue;
      first[this.#classes[fresh]] = next[old];
      pair(old, fresh);
    }

    // A short file that was edited may share too few sentences, so it is matched by its name and length instead.
    const nameOf = (file: FileRun) => `${basename(file.name)} ${sizeOf(file)}`;
    const namesakes = new Map(only(missing, false).map((file) => [nameOf(file), file]));
    for (const file of only(added, false)) {
      const old = namesakes.get(nameOf(file));
      if (!old || partners[old.start] !== NONE) continue;
      let at = 0;
      while (at < sizeOf(file) && this.#isRevision(old.start + at, file.start + at, file)) at++;
      if (at === sizeOf(file)) pair(old.start, file.start);
    }

    const [oldFiles, freshFiles] = [missing, added].map((files) => {
      const fileOf = new Array<FileRun | undefined>(partners.length);
      for (const file of files) fileOf.fill(file, file.start, file.end);
      return fileOf;
    });
    for (const [paired] of treesOf(missing)) {
      for (const step of partners[paired] === NONE ? [] : [-1, 1]) {
        for (let old = paired + step, fresh = partners[paired] + step; ; old += step, fresh += step) {
          const file = freshFiles[fresh];
          const areFree = oldFiles[old] && file && partners[old] === NONE && partners[fresh] === NONE;
          if (!areFree || !this.#isRevision(old, fresh, file)) break;
          pair(old, fresh);
        }
      }
    }
    return partners;
  }

  /**
   * Finds the trees that each of `files`, from index `askedFrom` on, shares with earlier files whose index is below
   * `offered`. To exclude chance, one of the two files must share at least half of its trees with other files, as it
   * does after a rename, split or join.
   */
  #overlaps(classes: Int32Array, files: readonly FileRun[], askedFrom: number, offered: number): Overlap[] {
    const [firstFiles, firstTrees] = [new Int32Array(classes.length).fill(NONE), new Int32Array(classes.length)];
    // For each class of equal trees, the first later file that repeats it. Only that file adds to the original file's
    // `shared` count. Otherwise a stock phrase that many files repeat would make the original look like a copy.
    const firstRepeaters = firstFiles.slice();
    const shared = new Int32Array(files.length);
    const overlaps = files.flatMap((file, at) => {
      const byOther = new Map<number, Overlap>();
      for (let tree = file.start; tree < file.end; tree++) {
        const firstFile = firstFiles[classes[tree]];
        if (firstFile === NONE && at < offered) {
          firstFiles[classes[tree]] = at;
          firstTrees[classes[tree]] = tree;
        }
        if (firstFile === NONE || firstFile === at || at < askedFrom) continue;
        if (firstRepeaters[classes[tree]] === NONE) firstRepeaters[classes[tree]] = at;
        if (firstRepeaters[classes[tree]] === at) shared[firstFile]++;
        shared[at]++;
        const overlap = byOther.get(firstFile);
        if (overlap) overlap.trees++;
        else
          byOther.set(firstFile, {
            file,
            other: files[firstFile],
            trees: 1,
            sample: [tree, firstTrees[classes[tree]]],
          });
      }
      return [...byOther.values()];
    });

    const halfShared = new Set(files.filter((file, at) => 2 * shared[at] >= sizeOf(file)));
    return overlaps.filter(({ file, other, trees, sample }) => {
      const sides = [file, other].filter((side) => halfShared.has(side)).length;
      return sides > 0 && (trees >= BEYOND_CHANCE || (this.#idsAgree(...sample, file) ?? sides === 2));
    });
  }

  /** Whether two trees have the same `sent_id`. Undefined if either has none, or if the parser made up the IDs. */
  #idsAgree(one: number, other: number, file: FileRun): boolean | undefined {
    const [a, b] = isParsed(file) ? [] : [one, other].map((tree) => sentenceIdOf(this.#bank.tree(tree)));
    return a === undefined || b === undefined ? undefined : a === b;
  }

  /** Whether `fresh` looks like an edit of `old`: at most one word, or a quarter, differs, and any IDs agree. */
  #isRevision(old: number, fresh: number, file: FileRun): boolean {
    const [before, after] = [old, fresh].map((tree) => wordsOf(this.#bank.tree(tree)));
    const known = new Set(before);
    const kept = Math.min(after.filter((word) => known.has(word)).length, before.length);
    const length = Math.max(before.length, after.length);
    return length - kept <= Math.max(length / 4, 1) && (this.#idsAgree(old, fresh, file) ?? kept > 0);
  }
}
