// What the encoder says of a pronoun and of each of its options.
import { dot, rowOf } from "@espalier/tensor";
import type { Document, Word } from "@espalier/trees";
import type { Anaphor } from "../discourse/discourse.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { NULL_OPTIONS } from "../ranker/encoder.ts";
import { type PassageEncoder, type Surroundings, surroundingsIn } from "./passages.ts";

/** Attention below this is noise. */
const FAINT = 0.004;
/** Brings cosines to about the spread of the attention's logarithms. */
const COSINE_SCALE = 8;

const NONE = new Float32Array();

/** Whatever lies outside the passage has an empty row. */
export interface Context {
  readonly pronoun: Float32Array;
  readonly governor: Float32Array;
  /** For each option, the vector of its head. */
  readonly heads: readonly Float32Array[];
  /** For each option: the attention between it and the pronoun, and how near they and their governors are. */
  readonly pairs: readonly Float32Array[];
}

function contextOf({ referent, candidates }: Anaphor, { start, vectors, attention }: Surroundings): Context {
  const rowsOf = ({ parse }: Phrase, words: readonly Word[]) =>
    words.map(({ id }) => parse.offset + id - 1 - start).filter((row) => row >= 0 && row < vectors.rows);
  const vectorsOf = (phrase: Phrase) =>
    [phrase.head, phrase.governor].map((word) => {
      const [row] = rowsOf(phrase, word ? [word] : []);
      return row === undefined ? NONE : rowOf(vectors, row);
    });
  const own = vectorsOf(referent.phrase);
  const [heads, pairs] = [0, 1].map(() => Array<Float32Array>(NULL_OPTIONS).fill(NONE));
  for (const { phrase } of candidates) {
    const others = vectorsOf(phrase);
    const cosines = own.flatMap((a) => others.map((b) => (a === NONE || b === NONE ? 0 : COSINE_SCALE * dot(a, b))));
    const rows = rowsOf(phrase, phrase.name.length > 0 ? phrase.name : [phrase.head]);
    const pair = new Float32Array(attention.cols + cosines.length);
    for (let col = 0; col < attention.cols; col++) {
      let sum = 0;
      for (const row of rows) sum += attention.data[row * attention.cols + col];
      pair[col] = Math.log1p(sum / FAINT) / 2;
    }
    pair.set(cosines, attention.cols);
    heads.push(others[0]);
    pairs.push(pair);
  }
  return { pronoun: own[0], governor: own[1], heads, pairs };
}

/** For one document's pronouns, in text order. */
export function contextsIn(document: Document, encoder: PassageEncoder, layers: number) {
  const around = surroundingsIn(document, encoder, layers);
  return (anaphor: Anaphor): Context | undefined => {
    const surroundings = anaphor.candidates.length > 0 && around(anaphor.referent.phrase);
    return surroundings ? contextOf(anaphor, surroundings) : undefined;
  };
}
