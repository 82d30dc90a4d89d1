// Reads documents with their trees from text, CoNLL-U or JSON Lines. The parser is imported on first use, since CoNLL-U
// does not need it.
import type { MarkedEncoding } from "@espalier/io";
import { displayName, readText } from "@espalier/io/node";
import type { Document, Sentence } from "@espalier/trees";
import {
  formatOf,
  type ListingOptions,
  MAX_DOCUMENT_LENGTH,
  readConlluBatches,
  readConlluDocuments,
  readRecordBatches,
  refuseTrees,
} from "@espalier/trees/node";

export { DOCUMENT_FORMATS, type DocumentFormat, formatOf, readRecords } from "@espalier/trees/node";

export interface DocumentOptions extends ListingOptions {
  /** The number of threads that parse a large text. By default, one for each core. */
  readonly threads?: number;
  /** The path of a model from `syntax train`, to use in place of the English one. */
  readonly syntaxModel?: string;
  /** Splits a longer CoNLL-U document into pieces of about this many words. */
  readonly cutAfterWords?: number;
}

/** A document, with the details of its source that are needed to write it back in the same form. */
export interface SourcedDocument extends Document {
  /** The file's name, as shown in messages. */
  readonly file: string;
  /** The encoding that a text file's byte-order mark names, if it has one. */
  readonly marked?: MarkedEncoding;
  /** The line of JSON Lines that the document came from, if any. `line` is that line's number. */
  readonly record?: string;
  readonly line?: number;
}

/** A document before parsing. It has sentences only if it came from CoNLL-U. */
export type RawDocument = SourcedDocument | (Omit<SourcedDocument, "sentences"> & { readonly text: string });

/** Reads documents without parsing them, in batches. A text file is one document, as is each line of JSON Lines. */
export async function* readRawDocuments(path: string, options: DocumentOptions = {}): AsyncGenerator<RawDocument[]> {
  const file = displayName(path);
  const format = formatOf(path, options.format);
  if (format === "conllu") {
    for await (const document of readConlluDocuments(path, { cutAfterWords: options.cutAfterWords })) {
      yield [{ ...document, file }];
    }
  } else if (format === "jsonl") {
    for await (const records of readRecordBatches(path)) yield records.map((record) => ({ ...record, file }));
  } else {
    let marked: MarkedEncoding | undefined;
    const onMark = (encoding: MarkedEncoding) => {
      marked = encoding;
    };
    const text = await readText(path, { onMark }, MAX_DOCUMENT_LENGTH);
    refuseTrees(text, path);
    yield [{ text, marked, file }];
  }
}

/** Parses one batch from `readRawDocuments`. Threads are used only for a text file, since records are too short. */
export async function withTrees(
  documents: readonly RawDocument[],
  options: DocumentOptions,
): Promise<SourcedDocument[]> {
  if (documents.every((document) => "sentences" in document)) return [...documents];
  const { loadSyntaxParser, parseStream } = await import("./index.ts");
  const { threads, syntaxModel: model } = options;
  const [{ file, record, text = "" }] = documents;
  if (record === undefined) {
    const sentences: Sentence[] = [];
    for await (const batch of parseStream([text], { threads, model, file })) sentences.push(...batch);
    return [{ ...documents[0], sentences }];
  }
  const parsed = (await loadSyntaxParser(model)).parseAll(documents.map(({ text = "" }) => text));
  return documents.map((document, at) => {
    return { ...document, sentences: parsed[at].map((sentence) => ({ ...sentence, line: document.line })) };
  });
}

/**
 * Reads a file's documents, parsing them if they have no trees. Calls `onWarning` if the English model is given text in
 * another language.
 */
export async function* readDocuments(path: string, options: DocumentOptions = {}): AsyncGenerator<SourcedDocument> {
  const isChecked = formatOf(path, options.format) !== "conllu" && options.syntaxModel === undefined;
  const check = isChecked ? (await import("./index.ts")).languageWarner(options.onWarning) : undefined;
  for await (const batch of readRawDocuments(path, options)) {
    for (const document of await withTrees(batch, options)) {
      await check?.(document.sentences, document.file);
      yield document;
    }
  }
}

/** Reads the sentences of a text, CoNLL-U or JSON Lines file, with their trees, in batches and in bounded memory. */
export async function* readSentences(path: string, options: DocumentOptions = {}): AsyncGenerator<readonly Sentence[]> {
  if (formatOf(path, options.format) === "conllu") return yield* readConlluBatches(path);
  const { parseFile } = await import("./index.ts");
  yield* parseFile(path, { ...options, model: options.syntaxModel });
}
