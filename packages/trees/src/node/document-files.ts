import { InputError } from "@espalier/io";
import { extensionOf, STDIN } from "@espalier/io/node";
import { formatOfExtension } from "../formats.ts";
import { filesUnder, statOf } from "./folders.ts";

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

/** The extensions that are read from a folder. `.json` is left out, since such a file is seldom JSON Lines. */
const DOCUMENT_EXTENSION = /^(txt|text|md|markdown|conllu?|jsonl|ndjson)$/;

/**
 * The files that some paths stand for, all known to exist. A folder gives its documents and its subfolders', in the
 * order of their names, without hidden ones. With `format`, every extension counts.
 */
export async function listDocumentFiles(paths: readonly string[], options: ListingOptions = {}): Promise<string[]> {
  return paths.flatMap((path) => (path !== STDIN && statOf(path).isDirectory() ? documentsIn(path, options) : path));
}

function documentsIn(folder: string, { format, onWarning }: ListingOptions): string[] {
  const documents: string[] = [];
  const others: string[] = [];
  for (const { path, isFile } of filesUnder(folder)) {
    (isFile && (format || DOCUMENT_EXTENSION.test(extensionOf(path))) ? documents : others).push(path);
  }
  const remedy = "Only .txt, .md, .conllu and .jsonl files are read from a folder, unless --format is given.";
  if (documents.length === 0) throw new InputError("this folder has no documents.", { file: folder, remedy });
  if (others.length > 0) {
    onWarning?.(`left out ${others[0]}${others.length > 1 ? ` and ${others.length - 1} more` : ""}. ${remedy}`);
  }
  return documents;
}
