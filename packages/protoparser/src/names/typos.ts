// Corrects a misspelt word to the one known word that is a single edit away.
import type { Encoder } from "@espalier/encoder";
import type { Example } from "@espalier/lf";
import { fold, stem, tokenise } from "@espalier/text";
import type { Names } from "./index.ts";

/** The words that may be corrected. Shorter ones are too often one edit away from another word. */
const WORD = /^[a-z]{4,}$/;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Yields every string one edit away, counting a swap as an edit. The first letter is kept, as it is seldom wrong. */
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
  /** Whether an unknown word is correctly spelled, as an inflection of a known word is. */
  isWord(word: string): boolean;
}

/** Corrects a folded word if exactly one known word is a single edit away. Otherwise returns it unchanged. */
export function mended(word: string, { isKnown, isWord }: Spellings): string {
  if (!WORD.test(word) || isKnown(word) || isWord(word)) return word;
  const meant = new Set([...slipsOf(word)].filter((slip) => WORD.test(slip) && isKnown(slip)));
  // A singular and its plural count as one candidate: "planetz" is one edit from both "planet" and "planets".
  for (const each of meant) if (meant.has(`${each}s`)) meant.delete(each);
  return meant.size === 1 ? [...meant][0] : word;
}

/** Returns a spelling corrector whose dictionary is the examples' words and the names. It is built on first use. */
export function menderOf(examples: readonly Example[], { tokeniser }: Encoder): (word: string, names: Names) => string {
  let words: ReadonlySet<string> | undefined;
  let stems: ReadonlySet<string> | undefined;
  return (word, names) => {
    // A word that is a single token of the encoder's vocabulary is a real word, so it is never corrected.
    if (tokeniser.word(word).length === 1) return word;
    words ??= new Set(examples.flatMap(({ utterance }) => tokenise(utterance).map(({ text }) => fold(text))));
    stems ??= new Set([...words].map(stem));
    return mended(word, {
      isKnown: (each) => words?.has(each) || names.hasPart(each),
      isWord: (each) => stems?.has(stem(each)) || names.hasPart(each.replace(/s$/, "")),
    });
  };
}
