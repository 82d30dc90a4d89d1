import type { AnyTree, Treebank } from "@espalier/treelets";
import type { TreeSource } from "@espalier/treelets/node";
import type { TreeFormat } from "@espalier/trees";
import { Option } from "commander";
import { wholeNumber } from "../../options.ts";

export type InputFormat = TreeFormat | "text" | "jsonl";

export const INDEX = ["<index>", "an index, or a file of trees to index in memory"] as const;
export const QUERIES = ["[file]", "the query sentences or trees", "-"] as const;

export const formatOption = () =>
  new Option("--format <format>", "by default a file's extension decides, and standard input is text").choices([
    "conllu",
    "penn",
    "egret",
    "text",
    "jsonl",
  ]);

export const labelOption = () =>
  new Option("--label <column>", "what a word matches on (default: lemma)").choices(["form", "lemma", "upos", "xpos"]);

export const sidesOption = () => new Option("--sides", "keep the side of its head that each word is on");

export const budgetOption = () =>
  new Option("--budget <steps>", "the work after which a result is truncated").argParser(wholeNumber(1));

export const TRUNCATED = "the budget ran out, so this result is truncated. Raise --budget, or ask for less.";

/** Every input of these commands comes through here: trees as they are, and plain text by way of the parser. */
export async function sourceFor(path: string, format?: InputFormat): Promise<TreeSource> {
  const { formatOfFile, treeFile } = await import("@espalier/treelets/node");
  const chosen = format ?? formatOfFile(path);
  if (chosen && chosen !== "text" && chosen !== "jsonl") return treeFile(path, chosen);
  const { readSentences } = await import("@espalier/pipeline/documents");
  return { path, kind: "dependency", format: chosen ?? "text", read: () => readSentences(path, { format: chosen }) };
}

export async function openTreebank(path: string): Promise<Treebank> {
  const { formatOfFile, loadTreebank, treeFile } = await import("@espalier/treelets/node");
  if (formatOfFile(path)) return loadTreebank(treeFile(path));
  return (await import("@espalier/treelets/sqlite")).openIndex(path);
}

/** Answers each query tree, and gives each answer its time. */
export async function* answerQueries<Answer>(
  path: string,
  format: InputFormat | undefined,
  answer: (query: AnyTree) => Answer,
): AsyncGenerator<{ query: AnyTree; result: Answer & { ms: number } }> {
  for await (const queries of (await sourceFor(path, format)).read()) {
    for (const query of queries) yield { query, result: timed(() => answer(query)) };
  }
}

export function timed<Result>(work: () => Result): Result & { ms: number } {
  const start = performance.now();
  return { ...work(), ms: Number((performance.now() - start).toFixed(3)) };
}

export const plural = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
