// Cuts a message into terms: the words that mean something to the parser, each with its class.
//   "And the largest moon of Mars?"  ->  largest: superlative, moon: noun, Mars: name
import type { Parse, Word } from "@espalier/protoparser";
import { findContinuations, fold, isDegreeWord, isFunctionWord, isSuperlative, superlativeOf } from "@espalier/text";
import {
  ASKING_WORDS,
  AUXILIARIES,
  COMPARING_PREPOSITIONS,
  QUANTIFIERS,
  WH_PRO_FORMS,
  WH_WORDS,
} from "@espalier/text/word-classes";
import type { Span } from "@espalier/trees";
import type { Setting } from "../understood.ts";
import { isLiteral } from "../usage.ts";

export type TermClass = "name" | "number" | "noun" | "superlative" | "comparison" | "asking" | "unknown" | "other";

/** Words that are replaced as one, such as "dwarf planet". */
export interface Term extends Span {
  readonly class: TermClass;
  readonly words: readonly Word[];
}

export interface Phrasing {
  readonly text: string;
  /** Without those that only tie it to the last message. */
  readonly words: readonly Word[];
  readonly terms: readonly Term[];
  /** Whether it has any of those, such as "and" or "what about". */
  readonly continues: boolean;
}

const COMPOUNDING: readonly TermClass[] = ["noun", "other", "unknown"];

export const lower = (word?: Pick<Word, "text">) => fold(word?.text ?? "");

export function phrasingOf(
  { utterance: text, unknownWords }: Pick<Parse, "utterance" | "unknownWords">,
  setting: Setting,
): Phrasing {
  const all = setting.parser.names.read(text);
  const ties = findContinuations(text);
  const isTie = (word: Word) => ties.some(({ start, end }) => start === word.start && end === word.end);
  const classes = all.map((word, at) => (isTie(word) ? undefined : classOf(word, all[at + 1], unknownWords, setting)));
  // Between two terms, "and" joins those two.
  const [first, last] = [classes.findIndex(Boolean), classes.findLastIndex(Boolean)];
  const words = all.filter((word, at) => !isTie(word) || (at > first && at < last));

  const terms: Term[] = [];
  for (const [at, word] of all.entries()) {
    const [own, before] = [classes[at], terms.at(-1)];
    if (!own) continue;
    const isCompound = classes[at - 1] === own && COMPOUNDING.includes(own);
    // "The most distant" is one superlative, and "the most moons" is not.
    const isGraded = own === "other" && isDegreeWord(lower(all[at - 1]));
    if (before && (isCompound || isGraded))
      terms.splice(-1, 1, { ...before, end: word.end, words: [...before.words, word] });
    else terms.push({ start: word.start, end: word.end, class: own, words: [word] });
  }
  return { text, words, terms, continues: words.length < all.length };
}

function classOf(
  word: Word,
  next: Word | undefined,
  unknown: readonly string[],
  setting: Setting,
): TermClass | undefined {
  const [text, usage] = [lower(word), setting.usage()];
  if (isLiteral(word)) return "number";
  if (word.names.length > 0 && !word.isAlsoWord) return "name";
  if (WH_PRO_FORMS.has(text)) return "asking";
  if (isFunctionWord(text) || QUANTIFIERS.has(text) || text === "much") return undefined;
  if (isSuperlative(text)) return "superlative";
  if (unknown.includes(word.text)) return "unknown";
  if (usage.nounCalled(text)) return "noun";
  const takesThan = superlativeOf(text) && (lower(next) === "than" || usage.precedes(text, "than"));
  return takesThan || isDegreeWord(text) || COMPARING_PREPOSITIONS.has(text) ? "comparison" : "other";
}

export const has = (terms: readonly Term[], ...classes: TermClass[]) =>
  terms.some((term) => classes.includes(term.class));

export const isOnly = (terms: readonly Term[], ...classes: TermClass[]) => terms.length === 1 && has(terms, ...classes);

/** The text from the first of some words or terms to the last. */
export const textOf = ({ text }: Phrasing, spans: readonly Span[]) =>
  text.slice(spans[0]?.start, spans.at(-1)?.end ?? 0);

const CLAUSE_WORDS = new Set([...WH_WORDS, ...AUXILIARIES, ...ASKING_WORDS, "many", "much"]);

/** Whether a word makes a phrase into a question or a request. */
export const isClauseWord = (word: Pick<Word, "text">) => CLAUSE_WORDS.has(lower(word));

export const isClause = ({ words }: Phrasing) => words.some(isClauseWord);
