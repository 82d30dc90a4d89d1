// Finds the phrases for constants that the examples do not spell out: "Pickering", "united states", "delta".

import { isFunctionWord, isNegation } from "@espalier/text";
import { getOrCreate } from "../tally.ts";
import { extendPhrase, type Tokens } from "./phrases.ts";
import type { Segment } from "./segments.ts";

/** What is left of an example once its known names are paired with their constants. */
export interface Leftover {
  readonly tokens: Tokens;
  /** The segments that no constant explains. */
  readonly segments: readonly Segment[];
  /** The constants that no segment explains. */
  readonly constants: readonly string[];
  readonly explained: readonly string[];
}

interface Occurrence {
  readonly example: number;
  readonly start: number;
  readonly end: number;
  readonly isName: boolean;
}

const LONGEST_ALIAS = 3;
/** A phrase becomes an alias only if this share of its unexplained occurrences are in examples with the constant. */
const LEAST_PRECISION = 0.65;
/** A phrase that shares no word with its constant needs this many examples. */
const LEAST_USES = 3;

/** Finds aliases among the phrases that no constant explains. `phraseOfConstant` gives a constant's own spelling. */
export function findAliases(
  leftovers: readonly Leftover[],
  phraseOfConstant: (constant: string) => string,
): { phrase: string; constant: string }[] {
  const occurrences = occurrencesOf(leftovers);
  const proposals = [...occurrences].flatMap(([phrase, found]) => {
    const byConstant = new Map<string, Occurrence[]>();
    for (const occurrence of found) {
      for (const constant of leftovers[occurrence.example].constants) {
        getOrCreate(byConstant, constant, () => []).push(occurrence);
      }
    }
    const words = phrase.split(" ");
    const initials = words.length > 1 && words.map((word) => word[0]).join("");
    const isInside = (constant: string) => ` ${phraseOfConstant(constant)} `.includes(` ${phrase} `);
    // A listed name may also stand for a shorter one within it: "denver airport" for the city.
    const isAround = (constant: string) => found[0].isName && ` ${phrase} `.includes(` ${phraseOfConstant(constant)} `);
    const overlaps = (constant: string) =>
      isInside(constant) || isAround(constant) || phraseOfConstant(constant) === initials;
    // A partial name may be an alias of several constants: "springfield" is any of several towns.
    const sharing = found.filter(({ example }) => leftovers[example].constants.some(overlaps)).length;
    return [...byConstant].flatMap(([constant, uses]) => {
      const isPart = overlaps(constant) && !isFunctionWord(phrase);
      // Skip examples that name the constant in other words: "Washington DC" is no evidence against the alias "DC".
      const tests = found.filter(({ example }) => !leftovers[example].explained.includes(constant)).length;
      const precision = isPart ? sharing / found.length : uses.length / tests;
      if (precision < LEAST_PRECISION || (!isPart && uses.length < LEAST_USES)) return [];

      // On a tie the longer phrase wins if there is good evidence for it, and otherwise the shorter.
      const tieBreak = isPart || uses.length >= LEAST_USES ? words.length : -words.length;
      return {
        phrase,
        constant,
        uses,
        least: isPart ? 1 : LEAST_USES,
        rank: [+isInside(constant), uses.length * precision, tieBreak],
      };
    });
  });
  proposals.sort((a, b) => b.rank.map((value, index) => value - a.rank[index]).find(Boolean) ?? 0);

  const explained = new Set<string>();
  const claimed: Occurrence[][] = leftovers.map(() => []);
  return proposals.filter(({ constant, uses, least }) => {
    const fresh = uses.filter(
      ({ example, start, end }) =>
        !explained.has(`${example} ${constant}`) &&
        claimed[example].every((other) => other.end <= start || end <= other.start),
    );
    if (fresh.length < least) return false;
    for (const use of fresh) {
      explained.add(`${use.example} ${constant}`);
      claimed[use.example].push(use);
    }
    return true;
  });
}

function occurrencesOf(leftovers: readonly Leftover[]): Map<string, Occurrence[]> {
  const occurrences = new Map<string, Occurrence[]>();
  const fillers = new Map<string, boolean>();
  const canBeEdge = ({ kind, phrase }: Segment) => {
    const isFiller = getOrCreate(fillers, phrase, () => isFunctionWord(phrase) || isNegation(phrase));
    return kind === "name" || (kind === "word" && !isFiller);
  };
  for (const [example, { tokens, segments }] of leftovers.entries()) {
    for (const [first, { start }] of segments.entries()) {
      for (let last = first; last < Math.min(segments.length, first + LONGEST_ALIAS); last++) {
        if (last > first && segments[last - 1].end !== segments[last].start) break;
        // One word may be a name although it looks like a function word: "us", "may".
        const isOneWord = last === first && segments[first].kind === "word";
        if (!isOneWord && !(canBeEdge(segments[first]) && canBeEdge(segments[last]))) continue;
        const { end } = segments[last];
        const phrase = tokens.folded.slice(start, end).reduce(extendPhrase, "");
        const occurrence = { example, start, end, isName: last === first && segments[first].kind === "name" };
        getOrCreate(occurrences, phrase, () => []).push(occurrence);
      }
    }
  }
  return occurrences;
}
