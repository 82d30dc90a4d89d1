import { InputError } from "@espalier/io";
import { displayName, readLineBatches } from "@espalier/io/node";
import type { WordVectors } from "../matrix.ts";

export type { WordVectors };

const REMEDY = "Give GloVe or word2vec text: on each line a word, then its numbers, separated by spaces.";
const HEADER = /^(\d+)\s+(\d+)$/;
const SEPARATOR = /[ \t]+/;

/**
 * Streams a GloVe or word2vec text file, which may be gzipped. Only the lines of words that `keep` accepts are parsed,
 * so time and memory follow the vocabulary more than the file.
 */
export async function readWordVectors(
  path: string,
  keep: (word: string) => boolean = () => true,
): Promise<WordVectors> {
  const file = displayName(path);
  const vectors = new Map<string, Float32Array>();
  let [line, entries, dimension] = [0, 0, 0];
  let announced: number | undefined;
  const refuse = (problem: string, excerpt: string) => new InputError(problem, { file, line, excerpt, remedy: REMEDY });

  for await (const batch of readLineBatches(path)) {
    for (const padded of batch) {
      line++;
      // Strip only leading spaces and tabs. `trim` would also strip a no-break space, which is a word in some files.
      const text = padded.slice(padded.search(/[^ \t]|$/)).trimEnd();
      if (text === "") continue;
      if (dimension === 0) {
        const header = HEADER.exec(text);
        dimension = header ? Number(header[2]) : text.split(SEPARATOR).length - 1;
        if (dimension === 0) throw refuse("this line holds no vector.", text);
        if (header) {
          announced = Number(header[1]);
          continue;
        }
      }
      // Always parse the first entry, so that a file in another format is refused even if it has no wanted word.
      if (entries++ > 0 && !keep(text.slice(0, text.search(/[ \t]|$/)))) continue;
      const fields = text.split(SEPARATOR);
      const words = fields.slice(0, -dimension);
      // A few GloVe words hold spaces, as in ". . .". But if such a word ends in a number, the vector is too long.
      if (words.length === 0 || (words.length > 1 && Number.isFinite(Number(words.at(-1))))) {
        throw refuse(`expected ${dimension} numbers after the word, but found ${fields.length - 1}.`, text);
      }
      const vector = Float32Array.from(fields.slice(-dimension), Number);
      const bad = vector.findIndex((value) => !Number.isFinite(value));
      if (bad >= 0) throw refuse(`value ${bad + 1} of this vector is not a number.`, text);
      // A copy, because a slice of a string keeps its whole chunk of the file alive.
      const word = structuredClone(words.join(" "));
      if (keep(word) && !vectors.has(word)) vectors.set(word, vector);
    }
  }
  if (entries === 0) throw new InputError("this file holds no word vectors.", { file, remedy: REMEDY });
  if (announced !== undefined && entries < announced) {
    const remedy = "Copy the whole file again, or correct the count in its first line.";
    throw new InputError(`the header announces ${announced} vectors, but the file ends after ${entries}.`, {
      file,
      line,
      remedy,
    });
  }
  return { dimension, vectors };
}
