import type { AnyTree, MatchOptions, Treebank } from "@espalier/treelets";
import type { TreeSource } from "@espalier/treelets/node";
import type { Subcorpus } from "@espalier/treelets/search";
import type { TreeFormat } from "@espalier/trees";
import { Option } from "commander";
import { wholeNumber } from "../../options.ts";
import { warn } from "../../output.ts";

type InputFormat = TreeFormat | "text" | "jsonl";

export interface InputFlags {
  format?: InputFormat;
  model?: string;
  threads?: number;
}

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

export const modelOption = () =>
  new Option("--model <file>", "for text, a model from `syntax train` (default: the English one)");

export const withinOption = () =>
  new Option("--within <condition>", "keep to a subcorpus, such as: genre = news|academic; file = /.*train.*/");

export interface KeyFlags {
  groupBy?: string[];
  whether?: string[];
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export const groupByOption = () =>
  new Option("--group-by <key>", "count by a key, such as V.lemma, e.label or meta.genre; can be repeated").argParser(
    collect,
  );

export const whetherOption = () =>
  new Option("--whether <clauses>", "count by whether some clauses hold, such as O << V; can be repeated").argParser(
    collect,
  );

export const keysOf = ({ groupBy = [], whether = [] }: KeyFlags) => [
  ...groupBy,
  ...whether.map((clauses) => `whether { ${clauses} }`),
];

export const skipOption = (byDefault = "none") =>
  new Option("--skip <relations>", `relations to leave out, such as punct,det (default: ${byDefault})`).argParser(
    (list) => list.split(/\s*,\s*/).filter(Boolean),
  );

export const labelOption = (byDefault = "lemma") =>
  new Option("--label <column>", `what a word matches on (default: ${byDefault})`).choices([
    "form",
    "lemma",
    "upos",
    "xpos",
  ]);

export const sidesOption = () => new Option("--sides", "keep the side of its head that each word is on");

export const budgetOption = () =>
  new Option("--budget <steps>", "the work after which a result is truncated").argParser(wholeNumber(1));

export const TRUNCATED = "the budget ran out, so this result is truncated. Raise --budget, or ask for less.";

/** Opens an input of the `treelets` commands. Tree files are read as they are, and plain text is parsed first. */
export async function sourceFor(path: string, { format, model, threads }: InputFlags): Promise<TreeSource> {
  const { formatOfFile, treeFile } = await import("@espalier/treelets/node");
  const chosen = format ?? formatOfFile(path);
  if (chosen && chosen !== "text" && chosen !== "jsonl") return treeFile(path, chosen);
  const { readSentences } = await import("@espalier/pipeline/documents");
  // Record the syntax model in the format, so that an index parses the text again if the model changes.
  const parser = model ? ` ${(await import("@espalier/treelets/sqlite")).stampOf(model)}` : "";
  const read = () => readSentences(path, { format: chosen, syntaxModel: model, threads, onWarning: warn });
  return { path, kind: "dependency", format: (chosen ?? "text") + parser, read };
}

/** Opens an index or a file of trees, restricted to the sentences that meet the condition `within`, if given. */
export async function openTreebank(path: string, within?: string): Promise<Treebank> {
  const { formatOfFile, loadTreebank, treeFile } = await import("@espalier/treelets/node");
  const bank = formatOfFile(path)
    ? await loadTreebank(treeFile(path))
    : (await import("@espalier/treelets/sqlite")).openIndex(path);
  return within === undefined ? bank : subcorpusOf(bank, within, "--within");
}

/** The subcorpus that a flag's condition picks. */
export async function subcorpusOf(bank: Treebank, condition: string, flag: string): Promise<Subcorpus> {
  const [{ subcorpus }, { locating }] = await Promise.all([
    import("@espalier/treelets/search"),
    import("@espalier/io"),
  ]);
  const part = locating({ file: flag }, () => subcorpus(bank, condition));
  for (const { message } of part.warnings) warn(message);
  if (part.trees === 0) warn(`no sentence meets the condition of ${flag}.`);
  return part;
}

export function warnOfEmptyLabel(bank: Treebank, { label = "lemma" }: MatchOptions): void {
  if (bank.lacks(label)) warn(`no word of this index has a ${label}, so all words match alike. Try --label form.`);
}

/** Calls `answer` on each query tree in a file, and adds the milliseconds that it took to each result. */
export async function* answerQueries<Answer>(
  path: string,
  flags: InputFlags,
  answer: (query: AnyTree) => Answer,
): AsyncGenerator<{ query: AnyTree; result: Answer & { ms: number } }> {
  for await (const queries of (await sourceFor(path, flags)).read()) {
    for (const query of queries) yield { query, result: timed(() => answer(query)) };
  }
}

export function timed<Result>(work: () => Result): Result & { ms: number } {
  const start = performance.now();
  return { ...work(), ms: Number((performance.now() - start).toFixed(3)) };
}

export const plural = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
