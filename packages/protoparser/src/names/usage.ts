// How the examples use each phrase: as a name, as an ordinary word, or as either.

import { stem } from "@espalier/text";
import { getOrCreate, tally } from "../tally.ts";
import type { Entry } from "./lexicon.ts";
import type { Tokens } from "./phrases.ts";
import { type Recogniser, segment } from "./segments.ts";

export interface Sample {
  readonly tokens: Tokens;
  readonly constants: readonly string[];
}

export interface Usage {
  readonly entries: readonly Entry[];
  /** Names and numbers that the network reads by their spelling, not as a placeholder, because they are ambiguous. */
  readonly telling: readonly string[];
  /** Names and numbers that forms often leave out. */
  readonly optional: readonly string[];
  /** The stems of the examples' ordinary words. */
  readonly vocabulary: readonly string[];
}

/** A name also counts as an ordinary word if forms ignore it this many times, and in this share of its occurrences. */
const ORDINARY = { times: 2, share: 0.15 };
/** A form may omit a name without the parser abstaining if the examples' forms omit it this often. */
const OPTIONAL = { times: 2, share: 0.04 };
/** How many examples it takes to learn which of its types a name tends to have. */
const LEAST_FOR_BIAS = 4;

export function countUsage(
  samples: readonly Sample[],
  proposed: readonly Entry[],
  recogniserOf: (entries: readonly Entry[]) => Recogniser,
): Usage {
  const distinct = [...new Map(proposed.filter(({ phrase }) => phrase).map((entry) => [idOf(entry), entry])).values()];
  // Drop multi-word names that forms never use, such as the town of High Point. They would hide the words inside them.
  const { phrases: first } = survey(samples, recogniserOf(distinct));
  const isNeverMeant = (phrase: string) =>
    first.get(phrase)?.used === 0 && (first.get(phrase)?.ignored ?? 0) >= ORDINARY.times;
  const kept = distinct.filter(({ phrase }) => !phrase.includes(" ") || !isNeverMeant(phrase));

  const { phrases, uses, vocabulary } = survey(samples, recogniserOf(kept));
  const entries = kept.map((entry) => {
    const count = uses.get(`${entry.phrase}\t${entry.constant}`);
    return count ? { ...entry, uses: count } : entry;
  });
  const where = (test: (count: Count) => boolean) =>
    [...phrases].filter(([, count]) => test(count)).map(([phrase]) => phrase);
  const isIgnored = ({ used, ignored }: Count, { times, share }: typeof ORDINARY) =>
    used === 0 || (ignored >= times && ignored >= share * (used + ignored));
  return {
    entries,
    telling: where((count) => isIgnored(count, ORDINARY) || (count.ambiguous && count.used >= LEAST_FOR_BIAS)),
    optional: where((count) => isIgnored(count, OPTIONAL)),
    vocabulary: [...vocabulary],
  };
}

const idOf = ({ phrase, constant, type }: Entry) => `${phrase}\t${constant}\t${type}`;

interface Count {
  used: number;
  ignored: number;
  readonly ambiguous: boolean;
}

function survey(samples: readonly Sample[], recogniser: Recogniser) {
  const phrases = new Map<string, Count>();
  const uses = new Map<string, number>();
  const words = new Set<string>();
  for (const { tokens, constants } of samples) {
    for (const { kind, phrase, candidates, start } of segment(tokens, recogniser)) {
      if (kind === "word") words.add(tokens.folded[start]);
      if (kind === "word" || kind === "marker") continue;
      const count = getOrCreate(phrases, phrase, () => ({
        used: 0,
        ignored: 0,
        ambiguous: kind === "name" && candidates.length > 1,
      }));
      const offered = new Set(candidates.flatMap(({ constant, rivals = [] }) => [constant, ...rivals]));
      const meant = constants.filter((constant) => offered.has(constant));
      count[meant.length > 0 ? "used" : "ignored"]++;
      for (const id of meant.map((constant) => `${phrase}\t${constant}`)) tally(uses, id);
    }
  }
  return { phrases, uses, vocabulary: new Set([...words].map(stem)) };
}
