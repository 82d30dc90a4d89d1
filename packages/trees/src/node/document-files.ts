import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import { explainFileError, extensionOf, STDIN } from "@espalier/io/node";
import { formatOfExtension } from "../formats.ts";

export const DOCUMENT_FORMATS = ["text", "conllu", "jsonl"] as const;

export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export interface ListingOptions {
  /** By default a file is read by its extension, and standard input as text. */
  readonly format?: DocumentFormat;
  readonly onWarning?: (message: string) => void;
}

export function formatOf(path: string, format?: DocumentFormat): DocumentFormat {
  const extension = extensionOf(path);
  if (format) return format;
  return formatOfExtension(extension) === "conllu" ? "conllu" : /^(?:nd)?jsonl?$/.test(extension) ? "jsonl" : "text";
}

/** A `.json` file in a folder is seldom JSON Lines. */
const DOCUMENT_EXTENSION = /^(txt|text|md|markdown|conllu?|jsonl|ndjson)$/;

/**
 * The files that some paths stand for, all known to exist. A folder gives its documents and its subfolders', in the
 * order of their names, without hidden ones. With `format`, every extension counts.
 */
export async function listDocumentFiles(paths: readonly string[], options: ListingOptions = {}): Promise<string[]> {
  const lists = [];
  for (const path of paths) {
    const isFolder = path !== STDIN && (await explained(path, stat(path))).isDirectory();
    lists.push(isFolder ? await documentsIn(path, options) : [path]);
  }
  return lists.flat();
}

async function documentsIn(folder: string, { format, onWarning }: ListingOptions): Promise<string[]> {
  const documents: string[] = [];
  const others: string[] = [];
  for await (const { path, isFile } of walk(folder)) {
    (isFile && (format || DOCUMENT_EXTENSION.test(extensionOf(path))) ? documents : others).push(path);
  }
  const remedy = "Only .txt, .md, .conllu and .jsonl files are read from a folder, unless --format is given.";
  if (documents.length === 0) throw new InputError("this folder has no documents.", { file: folder, remedy });
  if (others.length > 0) {
    onWarning?.(`left out ${others[0]}${others.length > 1 ? ` and ${others.length - 1} more` : ""}. ${remedy}`);
  }
  return documents;
}

/** Links to files count as files. Links to folders are not followed, since they can form a loop. */
async function* walk(folder: string): AsyncGenerator<{ path: string; isFile: boolean }> {
  const entries = await explained(folder, readdir(folder, { withFileTypes: true }));
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name.startsWith(".")) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) yield* walk(path);
    else yield { path, isFile: (await stat(path).catch(() => entry)).isFile() };
  }
}

function explained<Result>(path: string, result: Promise<Result>): Promise<Result> {
  return result.catch((error) => Promise.reject(explainFileError(error, path)));
}
