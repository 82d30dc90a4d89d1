// The ways in which a form fails to account for its utterance.
import { type Notation, nodesOf, type Term } from "@espalier/lf";
import { fold, isNegation, tokenise } from "@espalier/text";
import { spells } from "../lexicon/spelling.ts";
import { placeThroughVariable } from "../names/constant-types.ts";
import type { Word } from "../names/index.ts";
import {
  constantsOf,
  isContent,
  negationPhrase,
  type ReadExample,
  symbolsOf,
  typeCue,
  type WordEvidence,
} from "./evidence.ts";

export interface Evidence {
  readonly words: ReadonlyMap<string, WordEvidence>;
  readonly named: ReadonlySet<string>;
  readonly wordless: ReadonlySet<string>;
}

export interface Doubts {
  /** Content words that are in no example, unless the form copies them or has a symbol spelled like them. */
  readonly unknown: readonly Word[];
  /** How many of the utterance's words are in no example, including fillers and copied words. */
  readonly novel: number;
  /** Known words that always stand for one of a few symbols in the examples, where this form has none of those. */
  readonly idle: readonly Word[];
  /** Names, numbers and negations that the form leaves out. */
  readonly unused: readonly Word[];
  /** Names and numbers that the form has and the utterance has not. */
  readonly invented: readonly string[];
  /**
   * In Prolog, how many names are bound to a variable of the wrong type, as the company is in `language(A,B),
   * const(B,ibm)`.
   */
  readonly misplaced: number;
  /** Words for which the form lacks a symbol that nearly always goes with them in the examples. */
  readonly unexplained: readonly Word[];
  /** How many other ways there are to resolve the form's names. Two names with two likely meanings each give 3. */
  readonly rivals: number;
  /** False if the utterance has no known content word and no name that the form uses. */
  readonly grounded: boolean;
  /** How many nodes the form has. */
  readonly size: number;
}

export function isUnknown(word: Word, evidence: Evidence): boolean {
  return word.guessed ?? (word.names.length === 0 && !word.required && !evidence.words.has(word.key));
}

/** Returns a function that finds the doubts about a form for `words`. `plain` are the content words among them. */
export function doubtsAbout(
  words: readonly Word[],
  plain: readonly Word[],
  evidence: Evidence,
  notation: Notation,
): (term: Term) => Doubts {
  const content = words.filter(isContent);
  const negations = words.map(({ text, mended }) => isNegation(mended ?? text));
  const unmet = words.filter((word) => isUnknown(word, evidence));

  return (term) => {
    const example = { words, term };
    const nodes = nodesOf(term);
    const constants = constantsOf(term);
    const isCopied = copyTest(constants, notation);
    const chosen = words.map(({ names }) => names.find(({ constant }) => constants.has(constant)));
    const symbols = symbolsOf(example).filter((symbol) => !notation.quotesUtterance || !constants.has(symbol));
    const has = (symbol: string) => symbols.includes(symbol) || constants.has(symbol);
    const isAbsent = (word: Word) => !isCopied(word) && !symbols.some((symbol) => spells(word.key, symbol, notation));
    const isIdle = ({ key }: Word) => {
      const means = evidence.words.get(key)?.means ?? [];
      return means.length > 0 && !means.some(has);
    };
    let spareNots = nodes.filter(({ role }) => role === "not").length;
    const isHeeded = (word: Word, at: number) => {
      if (notation.quotesUtterance) return isCopied(word);
      if (word.required || word.guessed) return chosen[at] !== undefined || isCopied(word);
      if (chosen[at] || !negations[at] || word.key === "nor" || isCopied(word) || spareNots-- > 0) return true;
      // A negation word with no `not` in the form is accepted only if the form has the symbols that it usually brings.
      const phrase = evidence.words.get(negationPhrase(words, at));
      const implied = evidence.words.get(word.key)?.implies ?? [];
      return phrase?.suggests.every(has) || (implied.length > 0 && implied.every(has));
    };
    return {
      unknown: unmet.filter((word) => word.guessed || (plain.includes(word) && isAbsent(word))),
      novel: unmet.length,
      idle: plain.filter((word) => isIdle(word) && isAbsent(word)),
      unused: words.filter((word, at) => !isHeeded(word, at)),
      invented: symbols.filter((symbol) => constants.has(symbol) && evidence.named.has(symbol)),
      misplaced: countMisplaced(example, evidence, notation),
      unexplained: content.filter(({ key }) => !(evidence.words.get(key)?.implies.every(has) ?? true)),
      rivals: chosen.reduce((readings, name) => readings * (1 + (name?.rivals?.length ?? 0)), 1) - 1,
      grounded:
        (symbols.length > 0 && symbols.every((symbol) => evidence.wordless.has(symbol))) ||
        chosen.some(Boolean) ||
        content.some((word) => !isUnknown(word, evidence)),
      size: nodes.length,
    };
  };
}

/** Returns a test of whether a word is part of the free text that these constants quote. */
function copyTest(constants: ReadonlySet<string>, notation: Notation): (word: Word) => boolean {
  const texts = [...constants].filter((label) => notation.quotesUtterance || /^["']/.test(label));
  const copied = new Set(texts.flatMap((label) => tokenise(notation.symbol(label).name).map(({ text }) => fold(text))));
  return ({ text }) => copied.size > 0 && tokenise(text).every((token) => copied.has(fold(token.text)));
}

/** Counts names bound to a variable of the wrong type. The decoder misses these, as it types each predicate apart. */
function countMisplaced({ words, term }: ReadExample, evidence: Evidence, notation: Notation): number {
  if (!notation.bareConjunction) return 0;
  const nodes = nodesOf(term);
  const candidates = words.flatMap(({ names }) => names);
  return nodes.filter((goal) => {
    const types = candidates.flatMap(({ constant, type }) => (constant === goal.children[1]?.label ? type : []));
    const place = types.length > 0 && placeThroughVariable(goal, nodes);
    return place && evidence.words.has(typeCue(place)) && !types.includes(place);
  }).length;
}
