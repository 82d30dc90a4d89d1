import type { Numbers } from "../store/arrays.ts";
import type { Part, PartSource } from "../store/segment.ts";
import { arrayFor, CHUNK_LENGTH, type Chunk, decodeVocabulary, valuesOf } from "./format.ts";

/** Reads one chunk of a stored array. Returns undefined for chunk 0 of an array that is not stored. */
export type ChunkReader = (part: string, number: number) => Chunk | undefined;

/** Loads one segment's arrays from an index file, by joining their chunks. */
export class StoredParts implements PartSource {
  /** For each part, the chunk that was read last, and how many have been read. */
  readonly #recent = new Map<string, { chunk: Chunk; reads: number }>();

  constructor(private readonly read: ChunkReader) {}

  load(name: string): Part | undefined {
    const first = this.read(name, 0);
    return first && (decodeVocabulary(first) ?? this.#copy(name, first, 0, first.total));
  }

  loadRange(name: string, start: number, end: number): Numbers | undefined {
    const recent = this.#recent.get(name);
    // Once the chunks read add up to twice the array's length, it is cheaper to load the whole array.
    if (recent && recent.reads > (2 * recent.chunk.total) / CHUNK_LENGTH) return undefined;
    const sample = recent?.chunk ?? this.read(name, 0);
    return sample && this.#copy(name, sample, start, end);
  }

  #copy(name: string, known: Chunk, start: number, end: number): Numbers {
    const values = arrayFor(known, end - start);
    const recent = { chunk: known, reads: this.#recent.get(name)?.reads ?? 0 };
    for (let at = start; at < end; ) {
      const number = Math.floor(at / CHUNK_LENGTH);
      if (recent.chunk.number !== number) {
        recent.chunk = this.read(name, number) as Chunk;
        recent.reads++;
      }
      const first = number * CHUNK_LENGTH;
      values.set(valuesOf(recent.chunk).subarray(at - first, end - first), at - start);
      at = first + CHUNK_LENGTH;
    }
    this.#recent.set(name, recent);
    return values;
  }
}
