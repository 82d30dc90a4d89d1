import { InputError } from "./input-error.ts";

/** The most characters in a line. No reader here could use a longer one, and refusing it bounds memory. */
export const MAX_LINE_LENGTH = 2 ** 28;

/**
 * Bytes are decoded in pieces of this size. V8 maps fresh memory for each larger string, which is slower than the
 * decoding.
 */
const PIECE_BYTES = 1 << 15;

/** An encoding that a byte-order mark announces. */
export type MarkedEncoding = "utf-8" | "utf-16le" | "utf-16be";

/** Called with the encoding of a text's byte-order mark, so that the text can be written back with it. */
export type MarkListener = (encoding: MarkedEncoding) => void;

export interface TextOptions {
  /** The encoding of a text with no byte-order mark: a label that `TextDecoder` knows. UTF-8 by default. */
  readonly encoding?: string;
  readonly onMark?: MarkListener;
}

function decoderFor(opening: Uint8Array | undefined, { encoding = "utf-8", onMark }: TextOptions): TextDecoder {
  const starts = (...mark: number[]) => mark.every((byte, at) => opening?.[at] === byte);
  const announced = starts(0xff, 0xfe) ? "utf-16le" : starts(0xfe, 0xff) ? "utf-16be" : "utf-8";
  const isMarked = announced !== "utf-8" || starts(0xef, 0xbb, 0xbf);
  if (isMarked) onMark?.(announced);
  try {
    return new TextDecoder(isMarked ? announced : encoding, { fatal: true });
  } catch (cause) {
    const remedy = "Name one such as windows-1252, shift_jis or utf-16le.";
    throw new InputError(`there is no encoding called "${encoding}".`, { remedy, cause });
  }
}

/**
 * Decodes a stream of bytes as text, in the encoding of its byte-order mark or else `options.encoding`. Invalid bytes
 * are an error: the encoding is never guessed.
 */
export async function* decodeChunks(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  options: TextOptions = {},
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let line = 1;
  const decode = (chunk?: Uint8Array) => {
    decoder ??= decoderFor(chunk, options);
    const { encoding } = decoder;
    let text: string;
    try {
      // Without `stream`, Node 20 reads Windows-1252 as Latin-1, which has no euro sign.
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      // Find the line of the first invalid byte. Skip any at the start, where the chunk may begin in mid-character.
      const lossy = new TextDecoder(encoding).decode(chunk).replace(/^\uFFFD+/, "");
      throw notText(encoding, file, line + countLineFeeds(lossy, lossy.indexOf("\uFFFD")));
    }
    // A regular expression is faster here than `includes`, which pauses at every zero byte of a two-byte string.
    if (/\0/.test(text)) throw notText(encoding, file, line + countLineFeeds(text, text.indexOf("\0")));
    line += countLineFeeds(text);
    return text;
  };
  for await (const chunk of bytes) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) yield decode(chunk.subarray(at, at + PIECE_BYTES));
  }
  yield decode();
}

function notText(encoding: string, file: string, line: number): InputError {
  const remedy =
    'Save the file as UTF-8 text. In Excel, choose "CSV UTF-8". ' +
    "Or, if the command has --encoding, name the file's own: --encoding windows-1252, say.";
  return new InputError(`this is not ${encoding.toUpperCase()} text.`, { file, line, remedy, code: "encoding" });
}

export function countLineFeeds(text: string, end = text.length): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** The lines of a text, whichever of LF, CRLF and CR ends them. A final line end adds no empty line. */
export function splitLines(text: string): string[] {
  const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** Splits chunks of text into whole lines. They come in batches, because an `await` for each line would be slow. */
export async function* lineBatches(chunks: AsyncIterable<string>, file: string): AsyncGenerator<string[]> {
  let pending = "";
  let line = 1;
  for await (const chunk of chunks) {
    // Hold back a CR at the end of a chunk, since the next chunk may start with its LF.
    const afterLineFeed = chunk.lastIndexOf("\n") + 1;
    const end = afterLineFeed + chunk.slice(afterLineFeed, -1).lastIndexOf("\r") + 1;
    if (end > 0) {
      const lines = splitLines(pending + chunk.slice(0, end));
      line += lines.length;
      pending = "";
      yield lines;
    }
    pending += chunk.slice(end);
    if (pending.length > MAX_LINE_LENGTH) {
      const remedy = "Break it into shorter lines.";
      throw new InputError(`this line is longer than ${MAX_LINE_LENGTH} characters.`, { file, line, remedy });
    }
  }
  if (pending) yield splitLines(pending);
}
