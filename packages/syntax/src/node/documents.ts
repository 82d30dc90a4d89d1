// Documents with their trees, from text, CoNLL-U or JSON Lines. CoNLL-U needs no parser, so its code loads on first use.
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
  /** For parsing a large text. By default, all cores. */
  readonly threads?: number;
  /** A model from `syntax train`, in place of the English one. */
  readonly syntaxModel?: string;
  /** Gives a longer CoNLL-U document in pieces of about this many words. */
  readonly cutAfterWords?: number;
}

/** A document, with what it takes to write its text back as it came. */
export interface SourcedDocument extends Document {
  /** What messages call its file. */
  readonly file: string;
  /** The encoding that a text file's byte-order mark names, if it has one. */
  readonly marked?: MarkedEncoding;
  /** Its line of JSON Lines, and that line's number. */
  readonly record?: string;
  readonly line?: number;
}

/** A document as it was read. Only CoNLL-U has its sentences yet. */
export type RawDocument = SourcedDocument | (Omit<SourcedDocument, "sentences"> & { readonly text: string });

/** A text file is one document, and each line of JSON Lines is one. Short ones come a few at a time. */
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

/** Parses what `readRawDocuments` gave at one time. Only a text file is long enough to gain from threads. */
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

/** Documents with their trees. With `onWarning`, it says where the English model meets another language. */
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

/** The sentences of the same inputs, in batches and in bounded memory. */
export async function* readSentences(path: string, options: DocumentOptions = {}): AsyncGenerator<readonly Sentence[]> {
  if (formatOf(path, options.format) === "conllu") return yield* readConlluBatches(path);
  const { parseFile } = await import("./index.ts");
  yield* parseFile(path, { ...options, model: options.syntaxModel });
}
