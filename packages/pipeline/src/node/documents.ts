import { InputError, type MarkedEncoding } from "@espalier/io";
import { displayName, extensionOf, readChunks, readLineBatches, readText } from "@espalier/io/node";
import { type Document, formatOfExtension, type Sentence } from "@espalier/trees";
import { proseOnly, readConlluBatches, readConlluDocuments } from "@espalier/trees/node";

export const DOCUMENT_FORMATS = ["text", "conllu", "jsonl"] as const;

/** A document is held in memory with its trees. This is nearly two million words, or three long novels. */
const MAX_DOCUMENT_LENGTH = 2 ** 23;

export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export interface DocumentOptions {
  /** By default a file is read by its extension, and standard input as text. */
  readonly format?: DocumentFormat;
  /** For parsing a large text. By default, all cores. */
  readonly threads?: number;
  /** A model from `syntax train`, in place of the English one. */
  readonly syntaxModel?: string;
  /** Gives a longer CoNLL-U document in pieces of about this many words. */
  readonly cutAfterWords?: number;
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
  if (format) return format;
  return formatOfExtension(extension) === "conllu" ? "conllu" : /^(?:nd)?jsonl?$/.test(extension) ? "jsonl" : "text";
}

const streamOptions = (path: string, { threads, syntaxModel }: DocumentOptions) => ({
  threads,
  model: syntaxModel,
  file: displayName(path),
});

/** Documents with their trees. A text file is one document, and each line of JSON Lines is one, `{ "text", "id"? }`. */
export async function* readDocuments(path: string, options: DocumentOptions = {}): AsyncGenerator<SourcedDocument> {
  const format = formatOf(path, options.format);
  if (format === "conllu") return yield* readConlluDocuments(path, { cutAfterWords: options.cutAfterWords });
  const { loadSyntaxParser, parseStream } = await import("@espalier/syntax/node");
  if (format === "jsonl") {
    const syntax = await loadSyntaxParser(options.syntaxModel);
    for await (const { text, id, line, record } of readRecords(path)) {
      yield { id, text, record, sentences: syntax.parse(text).map((sentence) => ({ ...sentence, line })) };
    }
    return;
  }
  let marked: MarkedEncoding | undefined;
  const onMark = (encoding: MarkedEncoding) => {
    marked = encoding;
  };
  const text = await readText(path, onMark, MAX_DOCUMENT_LENGTH);
  const sentences: Sentence[] = [];
  for await (const batch of parseStream(proseOnly([text], path), streamOptions(path, options))) {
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
    yield* parseStream(proseOnly(readChunks(path), path), streamOptions(path, options));
  }
}

export async function* readRecords(
  path: string,
): AsyncGenerator<{ text: string; id?: string; line: number; record: string }> {
  let line = 0;
  for await (const lines of readLineBatches(path)) {
    for (const excerpt of lines) {
      line++;
      if (excerpt.trim() !== "") yield { ...fieldsOf(excerpt, displayName(path), line), line, record: excerpt };
    }
  }
}

function fieldsOf(excerpt: string, file: string, line: number): { text: string; id?: string } {
  const fault = (problem: string, remedy = 'Write one JSON object on each line, such as {"text": "Owls hoot."}.') =>
    new InputError(problem, { file, line, excerpt, remedy });
  let record: { text?: unknown; id?: unknown } | null;
  try {
    record = JSON.parse(excerpt);
  } catch {
    throw fault("this line is not valid JSON on its own.");
  }
  if (Array.isArray(record)) throw fault("this line is a JSON array, not an object.");
  const { text, id = null } = record ?? {};
  if (typeof text !== "string") throw fault('this line is not an object with a "text".');
  if (text.length > MAX_DOCUMENT_LENGTH) {
    throw fault(`this text is longer than ${MAX_DOCUMENT_LENGTH} characters.`, "Split it into several lines.");
  }
  if (id === null) return { text };
  // Parsing has rounded a long number, such as a post's, so its digits come from the line.
  const digits = Array.from(excerpt.matchAll(/"id"\s*:\s*(\d{16,})/g), (match) => match[1]).find(
    (each) => Number(each) === id,
  );
  return { text, id: digits ?? (typeof id === "string" ? id : JSON.stringify(id)) };
}
