// Tells a fragment, such as "And Venus?" or "How many?", from a whole question.

import type { Parser, Word } from "@espalier/protoparser";
import { isFunctionWord } from "@espalier/text";
import { WH_WORDS } from "@espalier/text/word-classes";
import type { Span } from "@espalier/trees";
import { isLiteral, type Usage } from "../usage.ts";
import { isSuperlative } from "../utterance.ts";

/** A name, a number, a noun, a superlative, a comparison, an unknown word, or any other word with a meaning. */
type WordClass = "N" | "#" | "n" | "s" | "c" | "?" | "o";

/** Words that are replaced as one, such as "dwarf planet". */
export interface Unit extends Span {
  readonly wordClass: WordClass;
  readonly words: readonly Word[];
}

const OPENER =
  /^(?:(?:ok(?:ay)?|so|now|then|well|thanks|sorry|no|oops)\b[\s,.!]*)*(?<marker>(?:(?:and|or|but)\b[\s,]*)?(?:(?:what|how) about|(?:the )?same (?:\w+ )?(?:for|with)|i meant?)\b|(?:and|or|but)\b)?[\s,]*/i;
const CLOSER = /(?:[\s,]+(?:instead|then|please|too|again))*[\s?!.]*$/i;
const ASKING = new RegExp(String.raw`^(?:${WH_WORDS.join("|")}|show|list|give|tell|name|find|get|i)\b`, "i");
const REMARK = /^(?:great|good|nice|cool|wow|interesting|why)$/i;
const COMPARISON = /^(?:more|less|fewer|before|after|since|until|over|under|above|below)$/i;

/** A sentence without the words that only tie it to the one before. */
export function coreOf(text: string): { core: string; isMarked: boolean } {
  const opener = OPENER.exec(text) as RegExpExecArray;
  return { core: text.slice(opener[0].length).replace(CLOSER, ""), isMarked: opener.groups?.marker !== undefined };
}

/** "Thanks!" and "Really?" are no turns that a pronoun could point at. */
export const isCourtesy = (text: string) =>
  (text.match(/[\p{L}\p{N}]+/gu) ?? []).every((word) => isFunctionWord(word) || REMARK.test(word));

export const asks = (core: string) => ASKING.test(core);

/** The words of a text that have a meaning of their own. */
export function unitsOf(text: string, unknown: readonly string[], { names }: Parser, usage: Usage): Unit[] {
  const words = names.read(text);
  const classOf = (word: Word, at: number): WordClass | undefined => {
    if (isLiteral(word)) return "#";
    if (word.names.length > 0 && !word.isAlsoWord) return "N";
    if (isFunctionWord(word.text) || /^(?:many|much)$/i.test(word.text)) return undefined;
    if (isSuperlative(word.text)) return "s";
    if (unknown.includes(word.text)) return "?";
    if (usage.nounCalled(word.text)) return "n";
    const isCompared = /er$/i.test(word.text) && (words[at + 1]?.key === "than" || usage.precedes(word.text, "than"));
    return COMPARISON.test(word.text) || isCompared ? "c" : "o";
  };
  const units: Unit[] = [];
  words.forEach((word, at) => {
    const [wordClass, last] = [classOf(word, at), units.at(-1)];
    if (!wordClass) return;
    const isCompound = last?.wordClass === wordClass && "no?".includes(wordClass);
    // "The most distant" is one superlative, and "has the most people" is not.
    const isDegree =
      wordClass === "o" && /(?<!(?:ha(?:s|ve)|with) the )\b(?:most|least)$/i.test(text.slice(0, last?.end ?? 0));
    if (last?.words.at(-1) === words[at - 1] && last && (isCompound || isDegree))
      units.splice(-1, 1, { ...last, end: word.end, words: [...last.words, word] });
    else units.push({ start: word.start, end: word.end, wordClass, words: [word] });
  });
  return units;
}

export const classesOf = (units: readonly Unit[]) => units.map(({ wordClass }) => wordClass).join("");

/** The superlative of "Which is the largest?", which does not say of what. */
export function bareSuperlativeIn(core: string): string | undefined {
  const [, phrase, first] =
    /^(?:which|what)(?: one)?(?: is| was|['’]s) the ((\w+)(?:(?<=\b(?:most|least)) \w+)?)$/i.exec(core) ?? [];
  return phrase && isSuperlative(first) ? phrase : undefined;
}

/** Of several things, the one that is "closer to the Sun" is the "closest to the Sun". */
export function superlativeOf(phrase: string): string | undefined {
  if (/\bthan\b/i.test(phrase) || !/^(?:more \w|less \w|\w{3,}er(?: (?:to|from|out)\b|$))/i.test(phrase))
    return undefined;
  return phrase.replace(/^\w+/, (word) => ({ more: "most", less: "least" })[word] ?? word.replace(/r$/i, "st"));
}

/** A question that leaves out what it is about, with a pronoun in the gap. `isMany` chooses "they" over "it". */
export function withPronoun(core: string, isMany: boolean): string | undefined {
  const [, comparative] = /^which(?: one| of (?:them|these|those|the two))? is (.+)$/i.exec(core) ?? [];
  const superlative = bareSuperlativeIn(core) ?? (comparative && superlativeOf(comparative));
  if (superlative) return `Which of them is the ${superlative}`;
  const gaps: [RegExp, string][] = [
    [/^how many(?: (?:is|are|were) (?:there|that|they)| in (?:all|total))?$/i, "How many of them are there"],
    [/^(?:which(?: ones?| are they)?|what are (?:they called|their names))$/i, "List them"],
    [/^(?:which|what) ones?\b(?! of\b)/i, "Which of them"],
    [/^(?:only|just) the (.+) ones$/i, "Which of them are $1"],
    [/^how (?!so$|come$)(\w+)$/i, isMany ? "How $1 are they" : "How $1 is it"],
  ];
  const [gap, filled] = gaps.find(([pattern]) => pattern.test(core)) ?? [];
  return gap && core.replace(gap, filled as string);
}

/** The same for "Which have rings?", where it takes the parser's doubt to tell that a noun is missing. */
export function withSubject(core: string): string | undefined {
  const gap = /^(which|how many)(?= (?:ha(?:s|ve|d)|d(?:o|oes|id)|went|were|are(?! the\b)|\w{3,}ed) )/i;
  return gap.test(core) ? core.replace(gap, "$1 of them") : undefined;
}

/** The question with "who", "when" or "where" in the place of its own. */
export function withQuestionWord(question: string, word: string): string {
  const asked = question.replace(/\b(?:who|when|where|(?:in )?(?:what|which) year)\b/i, word);
  // "When was Rhea found?" becomes "Who found Rhea?".
  return asked.replace(/^who (?:was|were|did) (.+) (\w+)(\W*)$/i, "Who $2 $1$3");
}

/** The "capital" of "What is the capital?", which may not say whose. */
export function attributeIn(core: string): string | undefined {
  return /^(?:what|who)(?: is| was|['’]s) the (\w+(?: \w+)?)$/i.exec(core)?.[1];
}
