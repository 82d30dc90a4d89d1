import { createRequire } from "node:module";
import { loadResolver, ResolutionWriter, type WriterOptions } from "@espalier/coref/node";
import { InputError } from "@espalier/io";
import { type RawDocument, readRawDocuments } from "@espalier/syntax/documents";
import { spreadOverThreads } from "@espalier/tensor/node";
import { formatOf, type ListingOptions, listDocumentFiles } from "@espalier/trees/node";
import { type ResolvingSettings, resolving } from "./resolving-job.ts";

export interface ResolveOptions
  extends ResolvingSettings,
    ListingOptions,
    Omit<WriterOptions, "file" | "namesDocuments"> {
  /** How many threads to use; by default, one for each core. The output does not depend on it. */
  readonly threads?: number;
}

/** Starting workers takes about as long as resolving this many characters. */
const START_UP_LENGTH = 50_000;
const CHARACTERS_A_SENTENCE = 100;

/**
 * The output for each document of some files and folders, in order. A thread takes whole documents.
 * Among several files, a document without an id is named after its file.
 */
export async function* resolveFiles(
  paths: readonly string[],
  options: ResolveOptions,
): AsyncGenerator<string | Uint8Array> {
  const { model, dcs, fast, output, format, threads } = options;
  const files = await listDocumentFiles(paths, options);
  const isOneFile = files.length === 1 && files[0] === paths[0];
  if (
    output === "replaced" &&
    !options.json &&
    !isOneFile &&
    files.some((file) => formatOf(file, format) !== "jsonl")
  ) {
    throw new InputError("the texts of several files would run together.", {
      remedy: "Add --json, which gives each text a line with its file's name.",
    });
  }
  async function* batches() {
    for (const path of files) {
      for await (const documents of readRawDocuments(path, { format }))
        yield isOneFile ? documents : documents.map(named);
    }
  }

  const resolver = await loadResolver({ model, dcs, fast });
  const writer = new ResolutionWriter(resolver, { ...options, file: files[0], namesDocuments: !isOneFile });
  const module = createRequire(import.meta.url).resolve("@espalier/pipeline/resolving-job");
  let batchesRead = 0;
  const results = spreadOverThreads({ module, data: { model, dcs, fast, output } }, batches(), {
    // A single text file is one document, so the threads go to the syntax parser and not to workers.
    threads: isOneFile && formatOf(files[0], format) === "text" ? 1 : threads,
    run: resolving(resolver, output, threads),
    // A file's first document may be its only one, and copying it to a worker would double the memory for nothing.
    cost: (documents) => (isOneFile && batchesRead++ === 0 ? 0 : costOf(documents)),
  });
  for await (const resolved of results)
    for (const { document, findings } of resolved) yield writer.format(document, findings);
}

function named(document: RawDocument): RawDocument {
  const { file, line, id = line === undefined ? file : `${file}:${line}` } = document;
  return { ...document, id };
}

function costOf(documents: readonly RawDocument[]): number {
  return documents.reduce((sum, document) => sum + lengthOf(document), 0) / START_UP_LENGTH;
}

function lengthOf(document: RawDocument): number {
  return "sentences" in document ? CHARACTERS_A_SENTENCE * document.sentences.length : document.text.length;
}
