import { dot, type Matrix, rowOf, unit } from "@espalier/tensor";
import type { DcsNode } from "./tree.ts";
import type { DcsVectors } from "./vectors.ts";
import { classOf, spellingOf, UNKNOWN } from "./words.ts";

export interface ScoredWord {
  /** `lemma/CLASS`. */
  readonly word: string;
  readonly score: number;
}

export interface SearchOptions {
  readonly limit?: number;
  /** Leaves out words that started fewer paths an epoch, whose vectors are mostly noise. */
  readonly minCount?: number;
}

/** The words whose meaning is nearest a word's or a phrase's, among those of its root's class. */
export function neighbours(vectors: DcsVectors, root: DcsNode, options: SearchOptions = {}): ScoredWord[] {
  const wanted = (word: string) => word !== root.word && classOf(word) === classOf(root.word);
  return search(vectors, vectors.weights.query, unit(vectors.query(root)), wanted, options);
}

/** The nouns that best fill the place of a node. */
export function fillers(vectors: DcsVectors, slot: DcsNode, options: SearchOptions = {}): ScoredWord[] {
  return search(vectors, vectors.weights.answer, vectors.slot(slot), (word) => classOf(word) === "NOUN", options);
}

/** How well a filler, with all that its tree says of it, fits the place of a node. */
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

/** One table in the word2vec text format. A space inside a word becomes `_`. */
export function word2vecText({ vocabulary, weights }: DcsVectors, table: "query" | "answer" = "query"): string {
  const { rows, cols } = weights[table];
  const lines = vocabulary.words.map((word, id) => {
    const values = Array.from(rowOf(weights[table], id), (value) => value.toFixed(4));
    return `${word.replace(/\s/g, "_")} ${values.join(" ")}\n`;
  });
  return `${rows} ${cols}\n${lines.join("")}`;
}
