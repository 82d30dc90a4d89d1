import type { Notation } from "@espalier/lf";
import { wordsOf } from "@espalier/sql";
import { isFunctionWord, isSuperlative, stem } from "@espalier/text";
import { DETERMINERS, STATE_VERBS } from "@espalier/text/word-classes";

/** What the examples show of their words. */
export interface Wording {
  /** The stems of nouns, and the predicate of each. */
  readonly nouns: ReadonlyMap<string, string>;
  /** Words that stand in a row, in lower case. */
  readonly pairs: ReadonlySet<string>;
}

export interface Sample {
  /** In lower case, with null for a name or a number. */
  readonly words: readonly (string | null)[];
  /** The predicates that its form has for kinds of thing. */
  readonly nouns: ReadonlySet<string>;
}

interface Occurrence {
  readonly sample: Sample;
  readonly isDetermined: boolean;
}

/**
 * A word stands for a predicate if it often has a determiner, and its examples mostly have the predicate but seldom the
 * predicate's own name: "probe" takes the place of "mission", where "morning" only goes with "flight".
 */
const SHARES = { determined: 0.3, together: 0.8, named: 0.3 };

/** `uses` counts each predicate for a kind of thing. */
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
  // A word of one example is as likely to be there by chance.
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
