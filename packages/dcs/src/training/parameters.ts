import { dot, type Matrix, matrix, Random, rowOf, type WordVectors, zeros } from "@espalier/tensor";
import type { Heap } from "@espalier/tensor/kernels";
import { DcsVectors, type Vocabulary } from "../vectors.ts";
import { spellingOf } from "../words.ts";
import type { TrainingSettings } from "./settings.ts";

/**
 * The byte addresses of the parameter tables, which form one block of `floats` values in a heap that all threads share.
 * Matrix 2f is M of field f, and 2f + 1 is its N. The `Uses` tables count how often training has used each word and
 * field.
 */
export interface Layout {
  readonly floats: number;
  readonly query: number;
  readonly answer: number;
  readonly matrices: number;
  readonly queryUses: number;
  readonly answerUses: number;
  readonly fieldUses: number;
}

export const FLOAT_BYTES = 4;

/**
 * The length that pretrained vectors are scaled to. Updates turn a longer vector more slowly: at length 1, a word's
 * first fifty paths would erase its pretrained vector.
 */
const START_LENGTH = 3;

export function allocateParameters(heap: Heap, { words, fields }: Vocabulary, settings: TrainingSettings): Layout {
  const size = settings.dimension;
  const sizes = [
    words.length * size,
    words.length * size,
    settings.matrices ? 2 * fields.length * size * size : 0,
    words.length,
    words.length,
    fields.length,
  ];
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
  const start = heap.allocate(sum(sizes));
  const [query, answer, matrices, queryUses, answerUses, fieldUses] = sizes.map(
    (_, index) => start + FLOAT_BYTES * sum(sizes.slice(0, index)),
  );
  return { floats: sum(sizes), query, answer, matrices, queryUses, answerUses, fieldUses };
}

/** Views `count` values of the heap as unsigned integers, such as a table of use counts. */
export function usesAt(heap: Heap, address: number, count: number): Uint32Array {
  return new Uint32Array(heap.memory.buffer, address, count);
}

function tablesOf(heap: Heap, layout: Layout, size: number) {
  const table = (start: number, end: number) => {
    const floats = (end - start) / FLOAT_BYTES;
    return matrix(floats / size, size, heap.view(start, floats));
  };
  return {
    query: table(layout.query, layout.answer),
    answer: table(layout.answer, layout.matrices),
    matrices: table(layout.matrices, layout.queryUses),
  };
}

/** Scales a vector in place to the given length. A zero vector stays zero. */
function scaleToLength(vector: Float32Array, length: number): Float32Array {
  const factor = length / (Math.sqrt(dot(vector, vector)) || 1);
  for (let at = 0; at < vector.length; at++) vector[at] *= factor;
  return vector;
}

export function initialise(
  heap: Heap,
  layout: Layout,
  { words }: Vocabulary,
  { dimension: size, seed, startLength }: TrainingSettings,
  start: WordVectors | undefined,
): void {
  const random = new Random(seed);
  const noise = () => random.normal() / Math.sqrt(size);
  const { query, answer, matrices } = tablesOf(heap, layout, size);
  for (const { data } of [query, answer]) for (let at = 0; at < data.length; at++) data[at] = startLength * noise();
  for (let m = 0; m < matrices.data.length; m += 2 * size * size) {
    for (let row = 0; row < size; row++) {
      for (let col = 0; col < size; col++) {
        const value = (Number(row === col) + noise()) / 2;
        matrices.data[m + row * size + col] = value;
        matrices.data[m + (size + col) * size + row] = value;
      }
    }
  }
  if (start) copyStartVectors(words, start, [query, answer]);
}

/**
 * Copies pretrained vectors into `tables`, centred and scaled. They are truncated or padded to the tables' width, which
 * is safe because no axis of a word vector matters more than another.
 */
function copyStartVectors(words: readonly string[], start: WordVectors, tables: readonly Matrix[]): void {
  const found = words.map((word) => start.vectors.get(spellingOf(word).toLowerCase()));
  const known = found.filter((vector) => vector !== undefined);
  const mean = new Float32Array(tables[0].cols).map(
    (_, at) => known.reduce((sum, vector) => sum + (vector[at] ?? 0), 0) / known.length,
  );
  found.forEach((vector, id) => {
    if (!vector) return;
    const centred = scaleToLength(
      mean.map((centre, at) => (vector[at] ?? 0) - centre),
      START_LENGTH,
    );
    for (const table of tables) rowOf(table, id).set(centred);
  });
}

/** Copies the trained parameters into a model, scaling vectors to length 1 and matrices to Frobenius norm √d. */
export function finishedVectors(heap: Heap, layout: Layout, vocabulary: Vocabulary, size: number): DcsVectors {
  const rescaled = (table: Matrix, floats: number, length: number) => {
    const copy = zeros(table.rows, table.cols);
    copy.data.set(table.data);
    for (let at = 0; at < copy.data.length; at += floats) scaleToLength(copy.data.subarray(at, at + floats), length);
    return copy;
  };
  const { query, answer, matrices } = tablesOf(heap, layout, size);
  const { words, wordCounts, fields, fieldCounts } = vocabulary;
  return new DcsVectors(
    { words, wordCounts, fields, fieldCounts },
    {
      query: rescaled(query, size, 1),
      answer: rescaled(answer, size, 1),
      matrices: rescaled(matrices, size * size, Math.sqrt(size)),
    },
  );
}
