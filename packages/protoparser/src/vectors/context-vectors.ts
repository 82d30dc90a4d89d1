// Gives words their vectors. Each example is encoded once, and its vectors stay in the model, a byte for each value.
import type { EncodedWords, Encoder, EncoderIdentity } from "@espalier/encoder";
import { addScaled, dot, type Matrix, quantiseRows, rowOf, spansOf, unit } from "@espalier/tensor";
import { fold } from "@espalier/text";
import { NAME_KEY, type Word } from "../names/word.ts";
import { getOrCreate } from "../tally.ts";

/**
 * The word vectors of all texts, one text after another. Each word has a row of `bytes`, in any scale, and a
 * `salience`.
 */
export interface StoredVectors {
  readonly encoder: EncoderReference;
  /** The encoded texts, each as its words joined by single spaces. */
  readonly texts: readonly string[];
  readonly bytes: Int8Array;
  readonly salience: Float32Array;
}

/** Identifies the encoder that a saved model needs. */
export interface EncoderReference extends EncoderIdentity {
  /** The folder of a custom encoder, relative to the model's folder. */
  readonly path?: string;
}

/** What the encoder reads in place of a name, so that no question is nearer to an example for sharing its names. */
const PLACEHOLDER = "x";
const CLITIC = /^(?:n't|'\p{L}+)$/u;

/**
 * The units (words as the encoder reads them) and each word's unit index. A clitic such as "n't" joins the word before.
 */
export function unitsOf(words: readonly Word[]): { units: string[]; unitOf: number[] } {
  const units: string[] = [];
  const unitOf = words.map(({ key, text, mended, start }, at) => {
    const spelling = key === NAME_KEY ? PLACEHOLDER : (mended ?? fold(text)).replace(/\s+/g, "-");
    if (words[at - 1]?.end === start && CLITIC.test(spelling)) units[units.length - 1] += spelling;
    else units.push(spelling);
    return units.length - 1;
  });
  return { units, unitOf };
}

const textOf = (words: readonly Word[]) => unitsOf(words).units.join(" ");

export class ContextVectors {
  readonly #indices: ReadonlyMap<string, number>;
  readonly #starts: ArrayLike<number>;
  readonly #restored = new Map<string, Required<EncodedWords>>();
  readonly #means = new Map<string, Float32Array>();

  constructor(
    readonly encoder: Encoder,
    readonly stored: StoredVectors,
  ) {
    this.#indices = new Map(stored.texts.map((text, index) => [text, index]));
    this.#starts = spansOf([...stored.texts.map((text) => text.split(" ").length), 0]).starts;
  }

  static empty(encoder: Encoder): ContextVectors {
    const { name, checksum } = encoder;
    const stored = { texts: [], bytes: new Int8Array(), salience: new Float32Array() };
    return new ContextVectors(encoder, { ...stored, encoder: { name, checksum } });
  }

  /** Returns a store of exactly these utterances' vectors. Only those that this store lacks are encoded. */
  holding(utterances: readonly (readonly Word[])[]): ContextVectors {
    return this.#with(utterances.filter(({ length }) => length > 0).map(textOf));
  }

  /** Returns a copy of this store with these utterances added. */
  adding(utterances: readonly (readonly Word[])[]): ContextVectors {
    return this.#with([...this.stored.texts, ...utterances.map(textOf)]);
  }

  #with(wanted: readonly string[]): ContextVectors {
    const { encoder } = this;
    const texts = [...new Set(wanted)];
    const missing = texts.filter((text) => !this.#indices.has(text));
    const encoded = encoder.encodeWords(missing.map((text) => text.split(" ")));
    const fresh = new Map(missing.map((text, at) => [text, quantised(encoded[at])]));
    const parts = texts.map((text) => fresh.get(text) ?? this.#storedPart(text));
    const { starts } = spansOf([...parts.map(({ salience }) => salience.length), 0]);
    const bytes = new Int8Array(starts[parts.length] * encoder.width);
    const salience = new Float32Array(starts[parts.length]);
    for (const [at, part] of parts.entries()) {
      bytes.set(part.bytes, starts[at] * encoder.width);
      salience.set(part.salience, starts[at]);
    }
    const next = new ContextVectors(encoder, { encoder: this.stored.encoder, texts, bytes, salience });
    for (const [text, mean] of this.#means) if (next.#indices.has(text)) next.#means.set(text, mean);
    return next;
  }

  /** Returns copies of the words, each with its contextual vector and its salience. */
  read(words: readonly Word[]): Word[] {
    if (words.length === 0) return [];
    const { units, unitOf } = unitsOf(words);
    const text = units.join(" ");
    const { vectors, salience } = this.#indices.has(text) ? this.of(text) : this.encoder.encodeWords([units])[0];
    return words.map((word, at) => ({
      ...word,
      vector: rowOf(vectors, unitOf[at]),
      salience: salience?.[unitOf[at]] ?? 0,
    }));
  }

  /** The word vectors and saliences of a stored text. */
  of(text: string): Required<EncodedWords> {
    return getOrCreate(this.#restored, text, () => {
      const { bytes, salience } = this.#storedPart(text);
      const vectors: Matrix = { rows: salience.length, cols: this.encoder.width, data: new Float32Array(bytes) };
      for (let row = 0; row < vectors.rows; row++) unit(rowOf(vectors, row));
      return { vectors, salience };
    });
  }

  /** The mean of a stored text's word vectors. It skips the cache of `of`, as parsing needs all means but few rows. */
  meanOf(text: string): Float32Array {
    return getOrCreate(this.#means, text, () => {
      const { bytes, salience } = this.#storedPart(text);
      const [mean, row] = [0, 1].map(() => new Float32Array(this.encoder.width));
      for (let start = 0; start < bytes.length; start += row.length) {
        row.set(bytes.subarray(start, start + row.length));
        addScaled(mean, row, 1 / (salience.length * Math.sqrt(dot(row, row)) || 1));
      }
      return mean;
    });
  }

  #storedPart(text: string): Pick<StoredVectors, "bytes" | "salience"> {
    const index = this.#indices.get(text) as number;
    const [start, end, { width }] = [this.#starts[index], this.#starts[index + 1], this.encoder];
    const { bytes, salience } = this.stored;
    return { bytes: bytes.subarray(start * width, end * width), salience: salience.subarray(start, end) };
  }
}

function quantised({ vectors, salience }: EncodedWords): Pick<StoredVectors, "bytes" | "salience"> {
  return { bytes: quantiseRows(vectors).bytes, salience: salience ?? new Float32Array(vectors.rows) };
}
