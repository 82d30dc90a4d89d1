import { InputError, type MarkedEncoding } from "@espalier/io";
import { displayName, extensionOf, readChunks, readLineBatches, readText } from "@espalier/io/node";
import type { Document, Sentence } from "@espalier/trees";
import { proseOnly, readConlluBatches, readConlluDocuments } from "@espalier/trees/node";

export const DOCUMENT_FORMATS = ["text", "conllu", "jsonl"] as const;

export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export interface DocumentOptions {
  /** By default a file is read by its extension, and standard input as text. */
  readonly format?: DocumentFormat;
  /** For parsing a large text. By default, all cores. */
  readonly threads?: number;
}

/** A document, with what it takes to write its text back as it came. */
export interface SourcedDocument extends Document {
  /** Of a text file with a byte-order mark. */
  readonly marked?: MarkedEncoding;
  /** Its line of JSON Lines. */
  readonly record?: string;
}

export function formatOf(path: string, format?: DocumentFormat): DocumentFormat {
  const extension = extensionOf(path);
  return format ?? (/^conllu?$/.test(extension) ? "conllu" : /^(?:jsonl|ndjson)$/.test(extension) ? "jsonl" : "text");
}

/** Documents with their trees. A text file is one document, and each line of JSON Lines is one, `{ "text", "id"? }`. */
export async function* readDocuments(path: string, options: DocumentOptions = {}): AsyncGenerator<SourcedDocument> {
  const format = formatOf(path, options.format);
  if (format === "conllu") return yield* readConlluDocuments(path);
  const { loadSyntaxParser, parseStream } = await import("@espalier/syntax/node");
  if (format === "jsonl") {
    const syntax = await loadSyntaxParser();
    for await (const { text, id, line, record } of readRecords(path)) {
      yield { id, text, record, sentences: syntax.parse(text).map((sentence) => ({ ...sentence, line })) };
    }
    return;
  }
  let marked: MarkedEncoding | undefined;
  const text = await readText(path, (encoding) => {
    marked = encoding;
  });
  const sentences: Sentence[] = [];
  for await (const batch of parseStream(proseOnly([text], path), {
    threads: options.threads,
    file: displayName(path),
  })) {
    for (const sentence of batch) sentences.push(sentence);
  }
  yield { text, sentences, marked };
}

/** The sentences of the same inputs, in batches and in bounded memory. */
export async function* readSentences(path: string, options: DocumentOptions = {}): AsyncGenerator<readonly Sentence[]> {
  const format = formatOf(path, options.format);
  if (format === "conllu") yield* readConlluBatches(path);
  else if (format === "jsonl") for await (const { sentences } of readDocuments(path, options)) yield sentences;
  else {
    const { parseStream } = await import("@espalier/syntax/node");
    yield* parseStream(proseOnly(readChunks(path), path), { threads: options.threads, file: displayName(path) });
  }
}

export async function* readRecords(
  path: string,
): AsyncGenerator<{ text: string; id?: string; line: number; record: string }> {
  let line = 0;
  for await (const lines of readLineBatches(path)) {
    for (const excerpt of lines) {
      line++;
      if (excerpt.trim() === "") continue;
      const { text, id } = parseJson(excerpt) ?? {};
      if (typeof text !== "string") {
        const remedy = 'Write one JSON object on each line, such as {"text": "Owls hoot."}.';
        throw new InputError('this line is not an object with a "text".', {
          file: displayName(path),
          line,
          excerpt,
          remedy,
        });
      }
      yield { text, id: id === undefined || id === null ? undefined : String(id), line, record: excerpt };
    }
  }
}

function parseJson(text: string): { text?: unknown; id?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
