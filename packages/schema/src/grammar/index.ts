import type { Example } from "@espalier/lf";
import type { Glossary } from "../predicates/glossary.ts";
import type { Samples } from "../predicates/samples.ts";
import type { Kind, World } from "../predicates/world.ts";
import { frequency, grouping } from "./groups.ts";
import { followUp, listing, lookUp, pairing } from "./lists.ts";
import { conjunction, type Phrase, type RandomSource } from "./phrase.ts";
import { DEAD_END, Speaker } from "./speaker.ts";
import { counting, ranking, totalling } from "./summaries.ts";
import { whenOrWhere, who, yesOrNo } from "./wh-words.ts";

export type { RandomSource };

/** Each kind of question, and how often it is asked. */
const QUESTIONS: readonly (readonly [weight: number, rule: (speaker: Speaker, kind: Kind) => Phrase])[] = [
  [28, listing],
  [7, lookUp],
  [16, counting],
  [9, totalling],
  [16, ranking],
  [7, pairing],
  [13, grouping],
  [11, frequency],
  [8, who],
  [2.5, whenOrWhere],
  [5, yesOrNo],
  [1.5, followUp],
];

/** Words that people add, and that change nothing. */
const ENDINGS = `in the database, in the table, in the system, in the list, on record, on file, respectively, overall,
  altogether, in all, so far, at present, as well, please, here, available, listed`.split(/,\s+/);

const LONGEST_QUESTION = 32;
/** A tiny database may not give as many different questions as were asked for. */
const TRIES_FOR_EACH = 5;
const LONGEST_NAME = 8;

export interface Material {
  readonly world: World;
  readonly glossary: Glossary;
  readonly samples: Samples;
}

/** Makes up different questions about a database, each with its request. */
export function* generateExamples(
  { world, glossary, samples }: Material,
  random: RandomSource,
  count: number,
): Generator<Example> {
  const speaker = new Speaker(world, glossary, samples, random);
  const kinds = world.kinds.filter(({ attributes }) => attributes.length > 0);
  const seen = new Set<string>();
  for (let tries = 0; seen.size < count && tries < TRIES_FOR_EACH * count; tries++) {
    try {
      // The rule is chosen first, so that one which few tables allow is as frequent as any.
      const about = (rule: (typeof QUESTIONS)[number][1]) => () =>
        speaker.oneOf(...[1, 1, 1].map((weight) => [weight, () => rule(speaker, speaker.pick(kinds))] as const));
      const phrase = speaker.oneOf(...QUESTIONS.map(([weight, rule]) => [weight, about(rule)] as const));
      const ending = speaker.chance(0.03) ? speaker.pick(ENDINGS) : "";
      const [utterance, form] = [tidy(`${phrase.text} ${ending}`), conjunction(phrase)];
      if (
        seen.has(utterance) ||
        utterance.split(" ").length > LONGEST_QUESTION ||
        !isReadAsMeant(utterance, form, glossary)
      )
        continue;
      seen.add(utterance);
      yield { utterance, form };
    } catch (error) {
      if (error !== DEAD_END) throw error;
    }
  }
}

function tidy(text: string): string {
  const spaced = text
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.?]|'s )/g, "")
    .replace(/\ba (?=[aeio])/g, "an ")
    .replace(/s's /g, "s' ")
    .trim();
  const isQuestion =
    /^(?:wh|how|can|could|(?:is|are|was|were|do|does|did|has) |\w+ which)|, (?:wh|how)/.test(spaced) &&
    !spaced.includes("? ");
  return spaced.replace(/^./, (letter) => letter.toUpperCase()) + (isQuestion ? "?" : ".");
}

/** Two words that were meant apart may together be a third name, and the longest name wins. */
function isReadAsMeant(utterance: string, form: string, glossary: Glossary): boolean {
  const words = utterance.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const found = new Set<string>();
  for (let start = 0, length = 1; start < words.length; start += Math.max(length, 1)) {
    const constantOf = (size: number) => glossary.constantOf(words.slice(start, start + size).join(" "));
    for (length = Math.min(LONGEST_NAME, words.length - start); length > 0 && !constantOf(length); ) length--;
    found.add(constantOf(length) ?? "");
  }
  const named = form.replace(/"(?:[^"\\]|\\.)*":\w+/g, "").match(/(?<= )\p{L}[^ ()]*/gu) ?? [];
  return named.every((constant) => found.has(constant));
}
