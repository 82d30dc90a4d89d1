// Learns from the examples which constants are names, what people call them, and how numbers are written.

import type { Entity, Notation, ParsedExample } from "@espalier/lf";
import { getOrCreate } from "../tally.ts";
import { findAliases } from "./aliases.ts";
import { partsOf, placedConstants } from "./constant-types.ts";
import { entriesOf } from "./entities.ts";
import { type Entry, Lexicon } from "./lexicon.ts";
import { type LiteralRule, learnLiteralRules } from "./literals.ts";
import { findKeywords, typeConstants } from "./name-constants.ts";
import { extendPhrase, phraseOf, tokensOf } from "./phrases.ts";
import { MARKER, type Recogniser, segment } from "./segments.ts";
import { countUsage, type Usage } from "./usage.ts";

/** What the examples show about names and literals. It is plain data, which the model stores. */
export interface Knowledge extends Usage {
  readonly literals: readonly LiteralRule[];
  readonly markers: boolean;
  readonly spellings: readonly string[];
  /** The types that were inferred for names whose constants have no written type. */
  readonly inducedTypes: readonly string[];
}

export function learn(
  examples: readonly ParsedExample[],
  notation: Notation,
  entities: readonly Entity[],
  earlier?: Knowledge,
): Knowledge {
  const spellingsOfConstants = new Map<string, string>();
  const phraseOfConstant = (constant: string) =>
    getOrCreate(spellingsOfConstants, constant, () => phraseOf(partsOf(constant, notation).name));
  const samples = examples.map(({ utterance, form }) => {
    const tokens = tokensOf(utterance);
    const text = ` ${tokens.folded.reduce(extendPhrase, "")} ${tokens.folded.join(" ")} `;
    const isSpelt = (phrase: string) =>
      phrase !== "" && (text.includes(` ${phrase} `) || text.includes(` ${phrase}s `));
    const uses = placedConstants(notation.analyse(form)).map((use) => ({
      ...use,
      spelt: isSpelt(phraseOfConstant(use.constant)),
    }));
    return { tokens, uses, isSpelt, constants: [...new Set(uses.map(({ constant }) => constant))] };
  });

  const literals = learnLiteralRules(samples, notation);
  const allUses = samples.flatMap(({ uses }) => uses);
  const speltUses = allUses.filter(({ spelt }) => spelt);
  const markers = 2 * speltUses.filter(({ constant }) => isMarker(constant)).length > speltUses.length;
  const isLiteral = (constant: string) => /^-?[\d.:]+$/.test(notation.symbol(constant).name);
  const keywords = findKeywords(samples, phraseOfConstant, notation);
  const uses = allUses.filter(({ constant }) => !isLiteral(constant) && !(markers && MARKER.test(constant)));

  const earlierNames = new Set(earlier?.entries.map(({ constant }) => constant));
  const { typesOf, inducedTypes, spellings } = typeConstants(uses, keywords, notation, entities, earlierNames);
  const entries = entities.flatMap((entity) =>
    entriesOf(entity, notation, (constant, listed) => (listed ? [listed] : (typesOf.get(constant) ?? inducedTypes))),
  );
  const add = ({ phrase, constant }: { phrase: string; constant: string }) => {
    for (const type of typesOf.get(constant) ?? []) entries.push({ phrase, constant, type });
  };
  for (const constant of typesOf.keys()) add({ phrase: phraseOfConstant(constant), constant });

  const recogniser = (known: readonly Entry[]): Recogniser => ({ lexicon: new Lexicon(known), literals, markers });
  const current = recogniser(entries);
  const leftovers = samples.map(({ tokens, constants }) => {
    const segments = segment(tokens, current);
    const named = segments.map(({ phrase, candidates }) => [
      ...candidates.map(({ constant }) => constant),
      ...current.lexicon.constants(phrase),
    ]);
    return {
      tokens,
      segments: segments.filter((_, index) => !named[index].some((constant) => constants.includes(constant))),
      explained: named.flat(),
      constants: constants.filter((constant) => typesOf.has(constant) && !named.flat().includes(constant)),
    };
  });
  findAliases(leftovers, phraseOfConstant).forEach(add);
  return { ...countUsage(samples, entries, recogniser), literals, markers, spellings, inducedTypes };
}

/** Whether a constant is a placeholder such as `city0`. Placeholders count from 0, which rules out names like `mp3`. */
const isMarker = (constant: string) => MARKER.test(constant) && /[0-2]$/.test(constant);
