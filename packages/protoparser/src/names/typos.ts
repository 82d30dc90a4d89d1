// Reads a misspelt word as the one known word that is a single slip away.
import type { Encoder } from "@espalier/encoder";
import type { Example } from "@espalier/lf";
import { fold, stem, tokenise } from "@espalier/text";
import type { Names } from "./index.ts";

/** Shorter words are too often one slip from another. */
const WORD = /^[a-z]{4,}$/;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Each word that has one letter more, fewer, changed or swapped with the next. People seldom get the first one wrong. */
function* slipsOf(word: string): Generator<string> {
  for (let at = 1; at <= word.length; at++) {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    yield before + after.slice(1);
    yield before + after.slice(1, 2) + after.slice(0, 1) + after.slice(2);
    for (const letter of LETTERS) yield* [before + letter + after, before + letter + after.slice(1)];
  }
}

export interface Spellings {
  /** Whether a word is in a name or in an example. */
  isKnown(word: string): boolean;
  /** Whether it is right as it stands, though it is not known. */
  isWord(word: string): boolean;
}

/** The word that was clearly meant, or else the word as it is. It is folded. */
export function mended(word: string, { isKnown, isWord }: Spellings): string {
  if (!WORD.test(word) || isKnown(word) || isWord(word)) return word;
  const meant = new Set([...slipsOf(word)].filter((slip) => WORD.test(slip) && isKnown(slip)));
  // "planetz" is as near to "planet" as to "planets", and it makes no difference.
  for (const each of meant) if (meant.has(`${each}s`)) meant.delete(each);
  return meant.size === 1 ? [...meant][0] : word;
}

/** Mends a word to one of the examples' or of a name. The examples are not read until a word needs it. */
export function menderOf(examples: readonly Example[], { tokeniser }: Encoder): (word: string, names: Names) => string {
  let words: ReadonlySet<string> | undefined;
  let stems: ReadonlySet<string> | undefined;
  return (word, names) => {
    // A word that the encoder has whole is a word of its own, however near another's spelling.
    if (tokeniser.word(word).length === 1) return word;
    words ??= new Set(examples.flatMap(({ utterance }) => tokenise(utterance).map(({ text }) => fold(text))));
    stems ??= new Set([...words].map(stem));
    return mended(word, {
      isKnown: (each) => words?.has(each) || names.hasPart(each),
      isWord: (each) => stems?.has(stem(each)) || names.hasPart(each.replace(/s$/, "")),
    });
  };
}
