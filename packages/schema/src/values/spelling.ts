// Finds the words that are a typo or two from a typed one. A typo is a letter added, dropped or changed, or two swapped.

export const MAX_TYPOS = 2;
const LETTERS = /^[\p{L}\p{M}]{3,32}$/u;

/** How many typos a word may have. A word with a digit may have none, since "A12" and "A13" are different things. */
export const typosAllowedIn = (word: string) => (!LETTERS.test(word) ? 0 : word.length < 8 ? 1 : MAX_TYPOS);

/** The optimal string alignment distance between `a.slice(i)` and `b.slice(j)`, or Infinity if it is above `most`. */
export function typosBetween(a: string, b: string, most: number, i = 0, j = 0): number {
  if (Math.abs(a.length - i - (b.length - j)) > most) return Infinity;
  let same = 0;
  while (i + same < a.length && a[i + same] === b[j + same]) same++;
  const [x, y] = [i + same, j + same];
  if (x === a.length || y === b.length) return a.length - x + b.length - y;
  if (most === 0) return Infinity;
  const rest = (inA: number, inB: number) => typosBetween(a, b, most - 1, x + inA, y + inB);
  const isSwap = a[x] === b[y + 1] && a[x + 1] === b[y];
  return 1 + Math.min(rest(1, 1), rest(1, 0), rest(0, 1), isSwap ? rest(2, 2) : Infinity);
}

function letterSetOf(word: string): number {
  let set = 0;
  for (let at = 0; at < word.length; at++) set |= 1 << (word.charCodeAt(at) & 31);
  return set;
}

/** Whether at most `most` bits are set. */
function hasAtMost(most: number, bits: number): boolean {
  let rest = bits;
  for (let cleared = 0; cleared < most; cleared++) rest &= rest - 1;
  return rest === 0;
}

/**
 * A word list for finding misspellings. Words are grouped by length, and each has a bit set of its letters as a quick
 * filter: one typo adds at most one letter to that set, and removes at most one.
 */
export class Vocabulary {
  readonly #byLength: { words: string[]; letterSets: number[] }[] = [];

  add(word: string): void {
    if (!LETTERS.test(word)) return;
    this.#byLength[word.length] ??= { words: [], letterSets: [] };
    this.#byLength[word.length].words.push(word);
    this.#byLength[word.length].letterSets.push(letterSetOf(word));
  }

  /** The other words that are within `typosAllowedIn(word)` typos of `word`. */
  near(word: string): string[] {
    const [most, own] = [typosAllowedIn(word), letterSetOf(word)];
    const found: string[] = [];
    for (let length = word.length - most; most > 0 && length <= word.length + most; length++) {
      const { words, letterSets } = this.#byLength[length] ?? { words: [], letterSets: [] };
      for (let at = 0; at < words.length; at++) {
        if (!hasAtMost(most, own & ~letterSets[at]) || !hasAtMost(most, letterSets[at] & ~own)) continue;
        if (words[at] !== word && typosBetween(word, words[at], most) <= most) found.push(words[at]);
      }
    }
    return found;
  }
}
