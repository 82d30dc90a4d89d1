import { InputError } from "@espalier/io";
import { type Matrix, rowOf } from "@espalier/tensor";
import type { Sentence } from "@espalier/trees";
import { dot, normalised } from "./algebra.ts";
import { type DcsNode, dcsNodes, phrase } from "./tree.ts";
import type { DcsVectors } from "./vectors.ts";
import { classOf, spellingOf, UNKNOWN, WORD_CLASSES } from "./words.ts";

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
  return search(vectors, vectors.weights.query, normalised(vectors.query(root)), wanted, options);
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

/** The entry for `eat/VERB`, or the commonest one for a bare `eat`. */
export function lookUp(vectors: DcsVectors, text: string): DcsNode | undefined {
  const keys = [text, text.toLowerCase()].flatMap((word) => [word, ...WORD_CLASSES.map((name) => `${word}/${name}`)]);
  const ranks = keys.flatMap((key) => vectors.rank(key) ?? []);
  return ranks.length > 0 ? phrase(vectors.vocabulary.words[Math.min(...ranks)]) : undefined;
}

/** The node of the first word with this form, or else of the sentence's root. */
export function nodeIn(sentence: Sentence, form?: string): DcsNode {
  const word = sentence.words.find((each) => (form === undefined ? each.head === 0 : each.form === form));
  const node = word && dcsNodes(sentence)[word.id];
  if (node) return node;
  const remedy = "Reword it, with a noun, verb or adjective there.";
  throw new InputError(`"${word?.form ?? form}" is not a content word of this phrase.`, { remedy });
}

/** The words of a tree that the vectors lack, and that count as the unknown word of their class. */
export function unknownWords(vectors: DcsVectors, root: DcsNode): string[] {
  const nodes = new Set([root]);
  for (const { edges } of nodes) for (const { node } of edges) nodes.add(node);
  return [...nodes].map(({ word }) => word).filter((word) => vectors.rank(word) === undefined);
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
