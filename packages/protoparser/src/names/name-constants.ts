// Which constants are names, and of what type. The rest are keywords, such as units, or free text.

import { type Entity, LEAST_FREE_TEXTS, type Notation } from "@espalier/lf";
import { getOrCreate, tally } from "../tally.ts";
import { induceTypes, partsOf } from "./constant-types.ts";
import { entriesOf } from "./entities.ts";
import { spellingOf } from "./spellings.ts";
import type { Sample } from "./usage.ts";

interface Use {
  readonly constant: string;
  readonly place: string;
  /** Whether the utterance has the constant's own spelling. */
  readonly spelt: boolean;
}

/** An argument position holds names if this share of its constants are spelled out in their utterances. */
const LEAST_SPELT = 0.5;
const FEW_USES = 2;
const LEAST_FOR_KEYWORD = 6;
const LEAST_AGREEMENT = 0.4;
/** An argument position holds free text only if at least this share of its strings are distinct. */
const LEAST_DISTINCT = 0.85;
/** With fewer uses, a slot is free text only if it has double quotes, and did not hold names before this lesson. */
const MANY_USES = 12;

/**
 * Finds the untyped constants that are keywords and not names, such as the unit `year`. A keyword's spelling in an
 * utterance does not predict that the form has it.
 */
export function findKeywords(
  samples: readonly (Sample & { isSpelt(phrase: string): boolean })[],
  phraseOfConstant: (constant: string) => string,
  notation: Notation,
): Set<string> {
  const holders = new Map<string, number>();
  const agreements = new Map<string, number>();
  const mentions = new Map<string, number>();
  for (const { constants, isSpelt, tokens } of samples) {
    for (const word of new Set(tokens.folded)) tally(mentions, word);
    for (const constant of constants) {
      tally(holders, constant);
      if (isSpelt(phraseOfConstant(constant))) tally(agreements, constant);
    }
  }
  const isKeyword = ([constant, held]: [string, number]) => {
    const chances = held > FEW_USES ? held : Math.max(held, mentions.get(phraseOfConstant(constant)) ?? 0);
    const agreed = agreements.get(constant) ?? 0;
    return !notation.symbol(constant).type && chances >= LEAST_FOR_KEYWORD && agreed < LEAST_AGREEMENT * chances;
  };
  return new Set([...holders].filter(isKeyword).map(([constant]) => constant));
}

/** The types of each constant that is a name. Keywords and free text have none. */
export function typeConstants(
  uses: readonly Use[],
  keywords: ReadonlySet<string>,
  notation: Notation,
  entities: readonly Entity[],
  earlierNames: ReadonlySet<string>,
) {
  const typesOf = new Map<string, string[]>();
  const add = (constant: string, type: string) => {
    const types = typesOf.get(constant) ?? [];
    if (!types.includes(type)) typesOf.set(constant, [...types, type]);
  };
  const used = new Set(uses.map(({ constant }) => constant));
  const listed = entities.flatMap((entity) => entriesOf(entity, notation, (_, type) => [type ?? ""]));
  const isListed = new Set(listed.map(({ constant }) => constant));
  for (const { constant, type } of listed) if (type && used.has(constant)) add(constant, type);

  const stated = new Map([...used].map((constant) => [constant, partsOf(constant, notation).type]));
  const namespaces = new Set(stated.values());
  const groups = new Map<string, Use[]>();
  for (const use of uses) {
    if (typesOf.has(use.constant) || namespaces.has(use.constant)) continue;
    const group = stated.get(use.constant) ?? `place ${use.place}`;
    getOrCreate(groups, group, () => []).push(use);
  }

  const spellings = new Set<string>();
  const untyped: Use[] = [];
  for (const group of groups.values()) {
    const constants = group.map(({ constant }) => constant);
    const hasListed = constants.some((constant) => isListed.has(constant));
    const isSpelt = group.filter(({ spelt }) => spelt).length >= LEAST_SPELT * group.length;
    if (isSpelt && !hasListed && isFreeText(constants, earlierNames)) {
      for (const constant of constants) spellings.add(spellingOf(constant, notation));
    } else if (isSpelt || hasListed || notation.symbol(constants[0]).type) {
      for (const use of group.filter(({ constant }) => isListed.has(constant) || !keywords.has(constant))) {
        const type = stated.get(use.constant);
        if (type) add(use.constant, type);
        else untyped.push(use);
      }
    }
  }
  const induced = induceTypes(untyped);
  for (const [type, constants] of induced) for (const constant of constants) add(constant, type);
  const listedTypes = [...typesOf].flatMap(([constant, types]) => (stated.get(constant) ? [] : types));
  return {
    typesOf,
    inducedTypes: listedTypes.length > 0 ? [...new Set(listedTypes)] : ["name"],
    spellings: [...spellings],
  };
}

/** Whether an argument position holds free text. `constants` has the filler of each use, with repeats. */
function isFreeText(constants: readonly string[], earlierNames: ReadonlySet<string>): boolean {
  const distinct = [...new Set(constants)];
  if (distinct.length < Math.max(LEAST_FREE_TEXTS, LEAST_DISTINCT * constants.length)) return false;
  if (constants.length >= MANY_USES) return distinct.every((constant) => /^["']/.test(constant));
  const wereNames = distinct.filter((constant) => earlierNames.has(constant)).length >= LEAST_FREE_TEXTS;
  return !wereNames && distinct.every((constant) => constant.startsWith('"'));
}
