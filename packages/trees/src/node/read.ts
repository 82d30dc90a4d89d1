import { InputError } from "@espalier/io";
import { displayName, readLineBatches } from "@espalier/io/node";
import { type ConlluOptions, ConlluParser } from "../conllu-read.ts";
import type { Document, Sentence } from "../document.ts";
import type { LineParser } from "../line-parser.ts";
import { documentOf, startsDocument } from "../sentence.ts";

/** Lines parsed per batch. Small batches read faster: they are freed before the garbage collector copies them. */
const BATCH_LINES = 512;

function parseBatch<Item>(parser: LineParser<Item>, lines: readonly string[]): Item[] {
  const items: Item[] = [];
  for (const line of lines) parser.push(line, items);
  return items;
}

/** Streams a file, a gzipped file or standard input (`-`) through a parser. Batches spare an `await` for each item. */
export async function* readBatches<Item>(path: string, parser: LineParser<Item>): AsyncGenerator<Item[]> {
  for await (const lines of readLineBatches(path)) {
    for (let start = 0; start < lines.length; start += BATCH_LINES) {
      const items = parseBatch(parser, lines.slice(start, start + BATCH_LINES));
      if (items.length > 0) yield items;
    }
  }
  const items: Item[] = [];
  parser.end(items);
  if (items.length > 0) yield items;
}

export function readConlluBatches(path: string, options?: ConlluOptions): AsyncGenerator<Sentence[]> {
  return readBatches(path, new ConlluParser({ file: displayName(path), ...options }));
}

export async function* readConllu(path: string, options?: ConlluOptions): AsyncGenerator<Sentence> {
  for await (const sentences of readConlluBatches(path, options)) yield* sentences;
}

/** The most words in one document. A whole document is held in memory, and this many fit in Node's heap. */
const MAX_DOCUMENT_WORDS = 2_000_000;

/** Streams the documents of a CoNLL-U file. A file without `# newdoc` is one document. */
export async function* readConlluDocuments(
  path: string,
  options: ConlluOptions & { readonly cutAfterWords?: number } = {},
): AsyncGenerator<Document> {
  const { cutAfterWords = Infinity } = options;
  let sentences: Sentence[] = [];
  let words = 0;
  for await (const batch of readConlluBatches(path, options)) {
    for (const sentence of batch) {
      if (sentences.length > 0 && (words >= cutAfterWords || startsDocument(sentence))) {
        yield documentOf(sentences);
        [sentences, words] = [[], 0];
      }
      sentences.push(sentence);
      words += sentence.words.length;
      if (words <= MAX_DOCUMENT_WORDS) continue;
      const place = { file: displayName(path), line: sentences[0].line };
      const remedy = 'Start each document, or each chapter, with "# newdoc".';
      throw new InputError(`this document has more than ${MAX_DOCUMENT_WORDS} words.`, { ...place, remedy });
    }
  }
  if (sentences.length > 0) yield documentOf(sentences);
}
