import { dot, type Matrix, rowOf, unit } from "@espalier/tensor";
import type { DcsNode } from "./tree.ts";
import type { DcsVectors } from "./vectors.ts";
import { classOf, spellingOf, UNKNOWN } from "./words.ts";

export interface ScoredWord {
  /** The word's key, written `lemma/CLASS`. */
  readonly word: string;
  readonly score: number;
}

export interface SearchOptions {
  readonly limit?: number;
  /** Leaves out words whose count in `Vocabulary.wordCounts` is below this. Rare words' vectors are mostly noise. */
  readonly minCount?: number;
}

/** Finds the words most similar to a word or phrase, among those of the same word class as `root`. */
export function neighbours(vectors: DcsVectors, root: DcsNode, options: SearchOptions = {}): ScoredWord[] {
  const wanted = (word: string) => word !== root.word && classOf(word) === classOf(root.word);
  return search(vectors, vectors.weights.query, unit(vectors.query(root)), wanted, options);
}

/** Finds the nouns that best fill a slot, best first. */
export function fillers(vectors: DcsVectors, slot: DcsNode, options: SearchOptions = {}): ScoredWord[] {
  return search(vectors, vectors.weights.answer, vectors.slot(slot), (word) => classOf(word) === "NOUN", options);
}

/** Scores how well a filler, with the context in its tree, fits a slot. Higher is better. */
export function fit(vectors: DcsVectors, slot: DcsNode, filler: DcsNode): number {
  return dot(vectors.slot(slot), vectors.answer(filler));
}

function search(
  { vocabulary }: DcsVectors,
  table: Matrix,
  target: Float32Array,
  wanted: (word: string) => boolean,
  { limit = 10, minCount = 0 }: SearchOptions,
): ScoredWord[] {
  return vocabulary.words
    .flatMap((word, id) =>
      wanted(word) && spellingOf(word) !== UNKNOWN && vocabulary.wordCounts[id] >= minCount
        ? { word, score: dot(target, rowOf(table, id)) }
        : [],
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, limit);
}

/** Formats the query or answer vectors as word2vec text. A space inside a word becomes `_`. */
export function word2vecText({ vocabulary, weights }: DcsVectors, table: "query" | "answer" = "query"): string {
  const { rows, cols } = weights[table];
  const lines = vocabulary.words.map((word, id) => {
    const values = Array.from(rowOf(weights[table], id), (value) => value.toFixed(4));
    return `${word.replace(/\s/g, "_")} ${values.join(" ")}\n`;
  });
  return `${rows} ${cols}\n${lines.join("")}`;
}
