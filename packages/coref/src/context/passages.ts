// The passages that the encoder reads. Neighbouring pronouns share one, which is read when it is first needed.
import type { Encoder, Passage } from "@espalier/encoder";
import type { Matrix } from "@espalier/tensor";
import type { Document } from "@espalier/trees";
import type { Phrase } from "../discourse/phrases.ts";
import { familyOf } from "../discourse/pronouns.ts";

/** In words: before a passage's first pronoun, after its last, and from the first to the last. */
const [BEFORE, AFTER, BETWEEN] = [48, 12, 70];
/** A longer word is an address or a code, which would take many tokens and tell nothing. */
const LONGEST_WORD = 20;

export type PassageEncoder = Pick<Encoder, "encodePassage" | "fits">;

/** Both matrices have a row for each word of the passage. */
export interface Surroundings {
  /** How many words of the document come before. */
  readonly start: number;
  readonly vectors: Matrix;
  /** Between the pronoun and each word. */
  readonly attention: Matrix;
}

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

/** For one document's pronouns, in text order. It gives nothing where a passage has too many tokens. */
export function surroundingsIn(document: Document, encoder: PassageEncoder, layers: number) {
  const windows = windowsOf(document);
  const forms = document.sentences.flatMap(({ words }) => words.map(({ form }) => form.slice(0, LONGEST_WORD)));
  let latest: { window: Window; passage?: Passage } | undefined;

  return (pronoun: Phrase): Surroundings | undefined => {
    const position = pronoun.position - 1;
    const window = windows.get(position) as Window;
    const { start, end, pronouns } = window;
    if (latest?.window !== window) {
      const words = forms.slice(start, end);
      const focus = pronouns.map((at) => at - start);
      latest = { window, passage: encoder.fits(words) ? encoder.encodePassage(words, focus, layers) : undefined };
    }
    const { passage } = latest;
    return passage && { start, vectors: passage.vectors, attention: passage.attention[pronouns.indexOf(position)] };
  };
}
