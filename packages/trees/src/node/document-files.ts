import { InputError } from "@espalier/io";
import { extensionOf, STDIN } from "@espalier/io/node";
import { formatOfExtension } from "../formats.ts";
import { filesUnder, statOf } from "./folders.ts";

export const DOCUMENT_FORMATS = ["text", "conllu", "jsonl"] as const;

export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export interface ListingOptions {
  /** The format of every input. By default a file's extension decides, and standard input is read as text. */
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
 * Expands paths into a list of document files, and checks that they exist. A folder is replaced by the documents in and
 * below it, in order of name, except hidden ones. With `format`, files of any extension are taken.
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
