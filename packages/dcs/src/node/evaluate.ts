import { InputError } from "@espalier/io";
import { displayName } from "@espalier/io/node";
import type { Document } from "@espalier/trees";
import { formatAccuracy } from "../evaluation/accuracy.ts";
import { drawChoices } from "../evaluation/choices.ts";
import { correlation, hasUnknownWord, plausibility, similarity } from "../evaluation/ratings.ts";
import { evaluateChoices, type TaskResult } from "../evaluation/tasks.ts";
import type { DcsVectors } from "../vectors.ts";
import { readPlausibilities, readSimilarities } from "./ratings.ts";

export interface EvaluationData {
  /** Held-out documents for pseudo-disambiguation. The context-sensitive tasks need coreference links in them. */
  readonly documents?: AsyncIterable<Document> | Iterable<Document>;
  /** The paths of files of human ratings, here and in `similarity`. */
  readonly plausibility?: readonly string[];
  readonly similarity?: readonly string[];
  readonly seed?: number;
}

export interface RatingResult {
  readonly task: "plausibility" | "similarity";
  readonly file: string;
  readonly items: number;
  /** How many of the items have a word outside the vocabulary. */
  readonly unknown: number;
  readonly spearman: number;
}

const RATING_TASKS = [
  { task: "plausibility", read: readPlausibilities, score: plausibility },
  { task: "similarity", read: readSimilarities, score: similarity },
] as const;

/** Evaluates the vectors on every task that `data` has input for. */
export async function evaluateVectors(
  vectors: DcsVectors,
  data: EvaluationData,
): Promise<(TaskResult | RatingResult)[]> {
  const results: (TaskResult | RatingResult)[] = [];
  if (data.documents) {
    const choices = await drawChoices(vectors, data.documents, { seed: data.seed });
    if (choices.plain.length === 0) {
      throw new InputError("these documents have too few subjects and objects that the vectors know.", {
        remedy: "Give more text.",
      });
    }
    results.push(...evaluateChoices(vectors, choices).filter(({ items }) => items > 0));
  }
  for (const { task, read, score } of RATING_TASKS) {
    for (const file of data[task] ?? []) {
      const ratings = await read(file);
      const spearman = await correlation(ratings, (rating) => score(vectors, rating));
      const unknown = ratings.filter((rating) => hasUnknownWord(vectors, rating)).length;
      if (Number.isNaN(spearman)) {
        const remedy = "Give English lemmas that the vectors know, in the right columns.";
        throw new InputError("the vectors give every item the same score.", { file: displayName(file), remedy });
      }
      results.push({ task, file, items: ratings.length, unknown, spearman });
    }
  }
  return results;
}

export function describeResult(result: TaskResult | RatingResult): string {
  const columns =
    "file" in result
      ? [result.file, `Spearman ${result.spearman.toFixed(3)}`]
      : [`target ${result.targetDepth}`, `context ${result.contextDepth}`, formatAccuracy(result)];
  const unknown = "file" in result && result.unknown > 0 ? `, ${result.unknown} with an unknown word` : "";
  return [result.task, ...columns, `${result.items} items${unknown}`].join("\t");
}
