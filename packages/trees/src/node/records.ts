import { InputError } from "@espalier/io";
import { displayName, readLineBatches } from "@espalier/io/node";

/** The most characters in a document, which must fit in memory with its trees. It is about three long novels. */
export const MAX_DOCUMENT_LENGTH = 2 ** 23;

/** A document in JSON Lines, `{ "text", "id"? }`. */
export interface TextRecord {
  readonly text: string;
  readonly id?: string;
  readonly line: number;
  /** The original line of JSON, unparsed. */
  readonly record: string;
}

/** Characters per batch, about 2,500 words: enough to fill the parser's batches, yet easy to share among threads. */
const BATCH_LENGTH = 1 << 14;

/** Streams the documents of a JSON Lines file in small batches. It never waits for more input to fill a batch. */
export async function* readRecordBatches(path: string): AsyncGenerator<TextRecord[]> {
  let line = 0;
  for await (const lines of readLineBatches(path)) {
    let batch: TextRecord[] = [];
    let length = 0;
    try {
      for (const record of lines) {
        line++;
        if (record.trim() === "") continue;
        batch.push({ ...fieldsOf(record, displayName(path), line), line, record });
        length += record.length;
        if (length < BATCH_LENGTH) continue;
        const full = batch;
        [batch, length] = [[], 0];
        yield full;
      }
    } finally {
      // Yield the last batch even after an error, so that the documents before a faulty line are not lost.
      if (batch.length > 0) yield batch;
    }
  }
}

export async function* readRecords(path: string): AsyncGenerator<TextRecord> {
  for await (const batch of readRecordBatches(path)) yield* batch;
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
  // `JSON.parse` rounds a number of 16 digits or more, so such an ID is read from the line itself.
  const digits = Array.from(excerpt.matchAll(/"id"\s*:\s*(\d{16,})/g), (match) => match[1]).find(
    (each) => Number(each) === id,
  );
  return { text, id: digits ?? (typeof id === "string" ? id : JSON.stringify(id)) };
}
