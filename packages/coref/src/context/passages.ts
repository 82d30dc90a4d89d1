// Cuts a document into the passages that the encoder reads, and finds a pronoun and its candidates in them.
import type { Encoder, Tokenised } from "@espalier/encoder";
import type { Document, Word } from "@espalier/trees";
import type { Anaphor } from "../discourse/discourse.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { familyOf } from "../discourse/pronouns.ts";
import { NULL_OPTIONS } from "../ranker/encoder.ts";

/** The most words that a passage has before its first pronoun, after its last, and between those two. */
const [BEFORE, AFTER, BETWEEN] = [48, 12, 70];
/** Words are cut to this length. A longer one is an address or a code, which would take many tokens for nothing. */
const LONGEST_WORD = 20;

/** The positions of a phrase's tokens in a passage. Whatever lies outside the passage has none. */
export interface Place {
  readonly head: readonly number[];
  /** The whole name, or else the head. */
  readonly name: readonly number[];
  readonly governor: readonly number[];
}

export interface Context {
  /** The passage's tokens. Pronouns that share a passage share this array. */
  readonly passage: readonly number[];
  readonly pronoun: Place;
  readonly options: readonly Place[];
}

const NOWHERE: Place = { head: [], name: [], governor: [] };

/** A passage's range among the document's words, counted from 0. Neighbouring pronouns share one. */
interface Window {
  readonly start: number;
  end: number;
}

function windowsOf({ sentences }: Document): Map<number, Window> {
  const windows = new Map<number, Window>();
  let window: Window | undefined;
  let [offset, first] = [0, 0];
  for (const { words } of sentences) {
    for (const position of words.filter(familyOf).map(({ id }) => offset + id - 1)) {
      if (!window || position - window.end > BEFORE || position - first > BETWEEN) {
        window = { start: Math.max(0, position - BEFORE), end: 0 };
        first = position;
      }
      window.end = Math.min(position + 1 + AFTER, offset + words.length);
      windows.set(position, window);
    }
    offset += words.length;
  }
  return windows;
}

function placeOf({ parse, head, name, governor }: Phrase, { start }: Window, passage: Tokenised): Place {
  const tokensOf = (words: readonly Word[]) =>
    words.flatMap(({ id }) => passage.words[parse.offset + id - 1 - start] ?? []);
  return {
    head: tokensOf([head]),
    name: tokensOf(name.length > 0 ? name : [head]),
    governor: tokensOf(governor ? [governor] : []),
  };
}

/** Returns a function from a pronoun to its context, or to undefined if the passage is too long. Call it in text order. */
export function contextsIn(document: Document, { tokeniser, maxTokens }: Encoder) {
  const windows = windowsOf(document);
  const forms = document.sentences.flatMap(({ words }) => words.map(({ form }) => form.slice(0, LONGEST_WORD)));
  let latest: { window: Window; passage: Tokenised } | undefined;

  return ({ referent: { phrase }, candidates }: Anaphor): Context | undefined => {
    const window = windows.get(phrase.position - 1) as Window;
    if (latest?.window !== window) latest = { window, passage: tokeniser.words(forms.slice(window.start, window.end)) };
    const { passage } = latest;
    if (candidates.length === 0 || passage.tokens.length > maxTokens) return undefined;
    const places = candidates.map((candidate) => placeOf(candidate.phrase, window, passage));
    return {
      passage: passage.tokens,
      pronoun: placeOf(phrase, window, passage),
      options: [...Array<Place>(NULL_OPTIONS).fill(NOWHERE), ...places],
    };
  };
}
