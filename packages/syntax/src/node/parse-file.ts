import { InputError } from "@espalier/io";
import { displayName, extensionOf, readChunks } from "@espalier/io/node";
import { formatOfExtension, type Sentence } from "@espalier/trees";
import { proseOnly, readConlluBatches } from "@espalier/trees/node";
import { annotateStream, parseStream, type StreamOptions } from "./stream.ts";

export interface FileOptions extends Omit<StreamOptions, "file"> {
  /** By default, CoNLL-U for its extensions, and otherwise text. */
  readonly format?: "text" | "conllu";
}

/** Parses a file, a gzipped file or standard input (`-`). Given CoNLL-U, it keeps the words and sentences. */
export function parseFile(path: string, options: FileOptions = {}): AsyncGenerator<Sentence[]> {
  if (options.format === undefined && /^(?:nd)?jsonl?$/.test(extensionOf(path))) {
    const remedy = "Give the text itself, with a blank line between documents.";
    throw new InputError("this is JSON, and only text and CoNLL-U are parsed here.", { file: path, remedy });
  }
  const { format = formatOfExtension(extensionOf(path)) === "conllu" ? "conllu" : "text" } = options;
  return format === "conllu"
    ? annotateStream(readConlluBatches(path, { ignoreHeads: true }), options)
    : parseStream(proseOnly(readChunks(path), path), { ...options, file: displayName(path) });
}
