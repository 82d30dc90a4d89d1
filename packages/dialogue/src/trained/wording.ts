import type { Notation } from "@espalier/lf";
import { wordsOf } from "@espalier/sql";
import { isFunctionWord, isSuperlative, stem } from "@espalier/text";
import { DETERMINERS, STATE_VERBS } from "@espalier/text/word-classes";

/** The vocabulary learned from the training examples. */
export interface Wording {
  /** Maps the stem of each noun to its predicate. */
  readonly nouns: ReadonlyMap<string, string>;
  /** Every pair of adjacent words in the examples, in lower case. */
  readonly pairs: ReadonlySet<string>;
}

export interface Sample {
  /** The example's words in lower case, with null for a name or a number. */
  readonly words: readonly (string | null)[];
  /** The predicates in the example's form that denote kinds of thing, such as `city`. */
  readonly nouns: ReadonlySet<string>;
}

interface Occurrence {
  readonly sample: Sample;
  readonly isDetermined: boolean;
}

/**
 * Thresholds for taking a word as a synonym of a predicate. The word must often follow a determiner (`determined`), and
 * its examples must mostly have the predicate (`together`) but seldom the predicate's own name (`named`). So "probe" is
 * a synonym of "mission", whereas "morning" only occurs with "flight".
 */
const SHARES = { determined: 0.3, together: 0.8, named: 0.3 };

/** Learns nouns and word pairs from the examples. `uses` counts each predicate that denotes a kind of thing. */
export function wordingOf(samples: readonly Sample[], uses: ReadonlyMap<string, number>, notation: Notation): Wording {
  const pairs = new Set<string>();
  const occurrences = new Map<string, Occurrence[]>();
  for (const sample of samples) {
    const { words } = sample;
    words.forEach((word, at) => {
      if (word === null) return;
      pairs.add(`${words[at - 1]} ${word}`);
      const occurrence = { sample, isDetermined: DETERMINERS.has(words[at - 1] ?? "") };
      if (!occurrences.get(word)?.push(occurrence)) occurrences.set(word, [occurrence]);
    });
  }

  const rarestFirst = [...uses].sort((a, b) => a[1] - b[1]).map(([label]) => label);
  const names = new Map(rarestFirst.map((label) => [label, wordsOf(notation.symbol(label).name).split(" ").map(stem)]));
  const nouns = new Map<string, string>();
  // Skip words that occur only once, since they may occur with a predicate by chance.
  for (const [word, found] of [...occurrences].filter(([, found]) => found.length > 1)) {
    const shareOf = (test: (occurrence: Occurrence) => boolean) => found.filter(test).length / found.length;
    if (isFunctionWord(word) || isSuperlative(word) || shareOf((it) => it.isDetermined) < SHARES.determined) continue;
    const label = rarestFirst.find((label) => shareOf(({ sample }) => sample.nouns.has(label)) >= SHARES.together);
    const isNamed = (other: string | null) => other !== null && stem(other) === names.get(label ?? "")?.at(-1);
    if (label && shareOf(({ sample }) => sample.words.some(isNamed)) < SHARES.named) nouns.set(stem(word), label);
  }
  // A word in a predicate's name overrides those guesses. Where predicates share a word, the commonest wins.
  for (const [label, stems] of names) {
    if (!STATE_VERBS.some((verb) => label.startsWith(`${verb}_`)))
      for (const part of stems) if (!isFunctionWord(part)) nouns.set(part, label);
  }
  return { nouns, pairs };
}
