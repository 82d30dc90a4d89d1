// What the encoder makes of the text around a pronoun. Neighbouring pronouns share a passage, which is read when it is first needed.
import type { Encoder, Passage } from "@espalier/encoder";
import { rowOf } from "@espalier/tensor";
import type { Document } from "@espalier/trees";
import type { Anaphor } from "../discourse/discourse.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { familyOf } from "../discourse/pronouns.ts";
import { NULL_OPTIONS } from "../ranker/encoder.ts";

/** In words: before a passage's first pronoun, after its last, and from the first to the last. */
const [BEFORE, AFTER, BETWEEN] = [48, 12, 70];
/** A longer word is an address or a code, which would take many tokens and tell nothing. */
const LONGEST_WORD = 20;
/** Attention below this is noise. */
const FAINT = 0.004;

export interface Context {
  readonly pronoun: Float32Array;
  /** For each option: the vector of its head, and the attention between it and the pronoun. Both are empty outside the passage. */
  readonly heads: readonly ArrayLike<number>[];
  readonly attention: readonly ArrayLike<number>[];
}

export type PassageEncoder = Pick<Encoder, "encodePassage" | "fits">;

/** Positions count the document's words from 0. */
interface Window {
  readonly start: number;
  end: number;
  readonly pronouns: number[];
}

function windowsOf({ sentences }: Document): Map<number, Window> {
  const windows = new Map<number, Window>();
  let window: Window | undefined;
  let offset = 0;
  for (const { words } of sentences) {
    for (const position of words.filter(familyOf).map(({ id }) => offset + id - 1)) {
      if (!window || position - window.end > BEFORE || position - window.pronouns[0] > BETWEEN)
        window = { start: Math.max(0, position - BEFORE), end: 0, pronouns: [] };
      window.end = Math.min(position + 1 + AFTER, offset + words.length);
      window.pronouns.push(position);
      windows.set(position, window);
    }
    offset += words.length;
  }
  return windows;
}

/** Gives the context of one document's pronouns, in text order; none where a passage has too many tokens. */
export function contextsIn(document: Document, encoder: PassageEncoder, layers: number) {
  const windows = windowsOf(document);
  const forms = document.sentences.flatMap(({ words }) => words.map(({ form }) => form.slice(0, LONGEST_WORD)));
  let latest: { window: Window; passage?: Passage } | undefined;

  return ({ referent, candidates }: Anaphor): Context | undefined => {
    const position = referent.phrase.position - 1;
    const window = windows.get(position) as Window;
    const { start, end, pronouns } = window;
    if (latest?.window !== window) {
      const words = forms.slice(start, end);
      const focus = pronouns.map((at) => at - start);
      latest = { window, passage: encoder.fits(words) ? encoder.encodePassage(words, focus, layers) : undefined };
    }
    if (!latest.passage) return undefined;
    const { vectors, attention } = latest.passage;
    const table = attention[pronouns.indexOf(position)];
    const rowsOf = ({ parse, head, name }: Phrase) =>
      (name.length > 0 ? name : [head])
        .map(({ id }) => parse.offset + id - 1 - start)
        .filter((row) => row >= 0 && row < end - start);
    const attentionOf = (rows: readonly number[]) => {
      const sums = new Float32Array(rows.length > 0 ? table.cols : 0);
      for (const row of rows)
        for (let col = 0; col < sums.length; col++) sums[col] += table.data[row * table.cols + col];
      return sums.map((sum) => Math.log1p(sum / FAINT) / 2);
    };
    const options = [...Array<number[]>(NULL_OPTIONS).fill([]), ...candidates.map(({ phrase }) => rowsOf(phrase))];
    return {
      pronoun: rowOf(vectors, position - start),
      heads: options.map((rows) => (rows.length > 0 ? rowOf(vectors, rows[0]) : [])),
      attention: options.map(attentionOf),
    };
  };
}
