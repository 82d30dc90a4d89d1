import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { decodeChunks, lineBatches, type MarkedEncoding, type TextOptions } from "../decode.ts";
import { InputError } from "../input-error.ts";
import { explainFileError } from "./file-error.ts";

/** The path that stands for standard input. */
export const STDIN = "-";

/** The most characters in a file that is read whole, such as settings or views. Corpora stream, and have no limit. */
export const MAX_TEXT_LENGTH = 2 ** 28;

const CHUNK_BYTES = 1 << 18;

/** The name to show for a path in messages: the path itself, or "standard input" for `-`. */
export function displayName(path: string): string {
  return path === STDIN ? "standard input" : path;
}

/** The extension that names a file's format, in lower case: `conllu` for `a.CONLLU.gz`. */
export function extensionOf(path: string): string {
  return extname(path.replace(/\.gz$/i, "")).slice(1).toLowerCase();
}

async function* byteChunks(path: string): AsyncGenerator<Uint8Array> {
  const source = path === STDIN ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES });
  try {
    // A failure of either stream surfaces in the iteration, so the callback has nothing to do.
    yield* /\.gz$/i.test(path) ? pipeline(source, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : source;
  } catch (error) {
    throw explainFileError(error, displayName(path));
  }
}

/** The text of a file, a gzipped file or standard input, piece by piece, without its byte-order mark. */
export function readChunks(path: string, options?: TextOptions): AsyncGenerator<string> {
  return decodeChunks(byteChunks(path), displayName(path), options);
}

/** Reads a file's lines in batches, without their line ends. */
export function readLineBatches(path: string, options?: TextOptions): AsyncGenerator<string[]> {
  return lineBatches(readChunks(path, options), displayName(path));
}

export async function readText(path: string, options?: TextOptions, limit = MAX_TEXT_LENGTH): Promise<string> {
  let text = "";
  for await (const chunk of readChunks(path, options)) {
    text += chunk;
    if (text.length > limit) {
      const remedy = "Split it into smaller files.";
      throw new InputError(`this file is longer than ${limit} characters.`, {
        file: displayName(path),
        remedy,
      });
    }
  }
  return text;
}

/** Encodes text for writing: as plain UTF-8, or in the encoding `marked` with its byte-order mark. */
export function encodeText(text: string, marked?: MarkedEncoding): Uint8Array {
  const bytes = Buffer.from(marked ? `\uFEFF${text}` : text, marked?.startsWith("utf-16") ? "utf16le" : "utf8");
  return marked === "utf-16be" ? bytes.swap16() : bytes;
}

export function readBytes(path: string): Promise<Uint8Array> {
  return readFile(path).catch((error) => Promise.reject(explainFileError(error, path)));
}
