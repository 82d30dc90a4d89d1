// Cuts a message into chunks: the words that mean something to the parser, each with its class.
//   "And the largest moon of Mars?"  ->  largest: superlative, moon: noun, Mars: name

import type { Word } from "@espalier/protoparser";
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
import type { TreeParse } from "../tree-parse.ts";
import type { TurnContext } from "../understood.ts";
import { isLiteral } from "../usage.ts";

export type ChunkClass = "name" | "number" | "noun" | "superlative" | "comparison" | "asking" | "unknown" | "other";

/** A run of words that is replaced as a unit, such as "dwarf planet". */
export interface Chunk extends Span {
  readonly class: ChunkClass;
  readonly words: readonly Word[];
}

export interface Phrasing {
  readonly text: string;
  /** The message's words, except continuation cues such as "and" or "what about". */
  readonly words: readonly Word[];
  readonly chunks: readonly Chunk[];
  /** Whether the message has a continuation cue, such as "and" or "what about". */
  readonly continues: boolean;
}

const COMPOUNDING: readonly ChunkClass[] = ["noun", "other", "unknown"];

export const lower = (word?: Pick<Word, "text">) => fold(word?.text ?? "");

/** A text, with the parser's findings about its words if it was parsed. Those cover misspelt and guessed names. */
type Parsed = Pick<TreeParse, "utterance"> & Partial<Pick<TreeParse, "unknownWords" | "mentions" | "readAs">>;

export function phrasingOf(parsed: Parsed, context: TurnContext): Phrasing {
  const text = parsed.utterance;
  const all = context.parser.names.read(text);
  const ties = findContinuations(text);
  const isTie = (word: Word) => ties.some(({ start, end }) => start === word.start && end === word.end);
  const classes = all.map((word, at) => (isTie(word) ? undefined : classOf(word, all[at + 1], parsed, context)));
  // An "and" between two chunks is a conjunction and not a continuation cue, so it is kept.
  const [first, last] = [classes.findIndex(Boolean), classes.findLastIndex(Boolean)];
  const words = all.filter((word, at) => !isTie(word) || (at > first && at < last));

  const chunks: Chunk[] = [];
  for (const [at, word] of all.entries()) {
    const [own, before] = [classes[at], chunks.at(-1)];
    if (!own) continue;
    const isCompound = classes[at - 1] === own && COMPOUNDING.includes(own);
    // Join a degree word to its adjective: "most distant" is one chunk, but "most moons" is two.
    const isGraded = own === "other" && isDegreeWord(lower(all[at - 1]));
    if (before && (isCompound || isGraded))
      chunks.splice(-1, 1, { ...before, end: word.end, words: [...before.words, word] });
    else chunks.push({ start: word.start, end: word.end, class: own, words: [word] });
  }
  return { text, words, chunks, continues: words.length < all.length };
}

function classOf(word: Word, next: Word | undefined, parsed: Parsed, context: TurnContext): ChunkClass | undefined {
  const { unknownWords = [], mentions = [], readAs = [] } = parsed;
  const [text, usage] = [lower(word), context.usage()];
  const isMentioned = mentions.some(({ start, end }) => start <= word.start && word.end <= end);
  if (isLiteral(word)) return "number";
  if (word.names.length > 0 ? !word.isAlsoWord : isMentioned) return "name";
  if (WH_PRO_FORMS.has(text)) return "asking";
  if (isFunctionWord(text) || QUANTIFIERS.has(text) || text === "much") return undefined;
  if (isSuperlative(text)) return "superlative";
  if (unknownWords.includes(word.text)) return "unknown";
  if (usage.nounCalled(readAs.find((it) => it.word === word.text)?.as ?? text)) return "noun";
  const takesThan = superlativeOf(text) && (lower(next) === "than" || usage.precedes(text, "than"));
  return takesThan || isDegreeWord(text) || COMPARING_PREPOSITIONS.has(text) ? "comparison" : "other";
}

export const has = (chunks: readonly Chunk[], ...classes: ChunkClass[]) =>
  chunks.some((chunk) => classes.includes(chunk.class));

export const isOnly = (chunks: readonly Chunk[], ...classes: ChunkClass[]) =>
  chunks.length === 1 && has(chunks, ...classes);

/** The text from the first of some words or chunks to the last. */
export const textOf = ({ text }: Phrasing, spans: readonly Span[]) =>
  text.slice(spans[0]?.start, spans.at(-1)?.end ?? 0);

const CLAUSE_WORDS = new Set([...WH_WORDS, ...AUXILIARIES, ...ASKING_WORDS, "many", "much"]);

/** Whether a word makes a phrase into a question or a request. */
export const isClauseWord = (word: Pick<Word, "text">) => CLAUSE_WORDS.has(lower(word));

export const isClause = ({ words }: Phrasing) => words.some(isClauseWord);
