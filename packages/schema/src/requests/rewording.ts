// Puts a question into words that the parser has been trained on.
import type { Entity } from "@espalier/lf";
import { STRUCTURE_WORDS } from "../english/common-words.ts";
import { dayBefore, type TimeUnit } from "../english/dates.ts";
import { plural } from "../english/words.ts";
import { matchesOutsideNames, type Question } from "./question.ts";
import { MONTHS } from "./request.ts";

type Rule = readonly [pattern: RegExp, rewrite: (...groups: string[]) => string];

const lastOrThis = (word: string) => Number(/^last$/i.test(word));

function monthOf(date: string): string {
  const name = MONTHS[Number(date.slice(5, 7)) - 1];
  return `${name[0].toUpperCase()}${name.slice(1)} ${date.slice(0, 4)}`;
}

const PREPOSITION = "(?:(since|before|after|until) |(?:in|from|for|during|of) )?";

const RULES: readonly Rule[] = [
  [
    /(?<=\b(?:average|total|maximum|minimum|number|many)\b.*)\bfor (?:all )?(?:the )?different (?:numbers? of )?/gi,
    () => "for each ",
  ],
  // The "up" of "signed up in 2020" would be taken for that of "up to".
  [/(?<=\b(?:sign|\w+ed|set)) up\b(?! to)/gi, () => ""],
  [
    /([$€]) ?(\d[\d,]*(?:\.\d+)?(?:k\b| ?(?:thousand|million|billion))?)/gi,
    (sign, n) => `${n} ${sign === "$" ? "dollars" : "euros"}`,
  ],
  [/\b(?:in|from|during|of) the (\d{3})0'?s\b/gi, (decade) => `between ${decade}0 and ${decade}9`],
  [
    /\b(?:in|within|over|during|from) the (?:last|past) (\d+) (day|week|month|year)s?\b/gi,
    (count, unit) => `since ${dayBefore(Number(count), unit.toLowerCase() as TimeUnit)}`,
  ],
  [
    new RegExp(String.raw`\b${PREPOSITION}(?<!the )(last|this) (year|month)\b(?!['’])`, "gi"),
    (preposition = "in", which = "", unit = "") => {
      const date = dayBefore(lastOrThis(which), unit.toLowerCase() as TimeUnit);
      return `${preposition} ${/year/i.test(unit) ? date.slice(0, 4) : monthOf(date)}`;
    },
  ],
  [
    new RegExp(String.raw`\b${PREPOSITION}(today|yesterday)\b(?!['’])`, "gi"),
    (preposition = "on", day = "") => `${preposition} ${dayBefore(Number(/^y/i.test(day)), "day")}`,
  ],
  [
    /\b((?:start|begin|end)(?:s|n?ing)? (?:with|in) (?:the letter |an? )?)([A-Z])(?![\p{L}\d'’])(?! \p{Lu})/gu,
    (front, letter) => `${front}"${letter}"`,
  ],
];

/** What stands before or after a piece of text that is sought: "containing wireless", "wireless in the name". */
const BEFORE_TEXT =
  /\b(?:contain(?:s|ing)?|(?:start|begin|end)(?:s|n?ing)? (?:with|in)|the (?:word|letters?|string)) $/i;
const AFTER_TEXT = /^ in (?:the|their|its) (?:\w+ )?(?:name|title|description|email|address)/i;

const [VOWELS, LETTERS] = [[..."aeiou"], [..."abcdefghijklmnopqrstuvwxyz"]];

/** What a slip may have been made of. The shorter a word, the likelier it is that one edit gives another real one. */
function mendings(word: string): string[] {
  const put = (at: number, removed: number, text: string) => word.slice(0, at) + text + word.slice(at + removed);
  const places = Array.from({ length: word.length < 4 ? 0 : word.length - 1 }, (_, at) => at + 1);
  return places.flatMap((at) => [
    put(at, 2, (word[at + 1] ?? "") + word[at]),
    word[at] === word[at - 1] ? put(at, 1, "") : put(at, 0, word[at]),
    ...(word.length < 6
      ? []
      : VOWELS.flatMap((vowel) => [put(at, 0, vowel), put(at, Number(VOWELS.includes(word[at])), vowel)])),
    ...(word.length < 8 ? [] : [put(at, 1, ""), ...LETTERS.map((letter) => put(at, 0, letter))]),
  ]);
}

/** What "smoke" shares with a column `smoker`, and "cardiologists" with a value "Cardiology". */
const rootOf = (word: string) => word.toLowerCase().replace(/(?:ists?|ics|y|e[rs]?)$/, "");

export class Rewording {
  readonly #words: ReadonlySet<string>;
  readonly #byRoot = new Map<string, string>();

  /** Values are left out of the words that a slip is mended to, since two names may well differ by a letter. */
  constructor(entities: readonly Entity[]) {
    const words = entities.flatMap(({ phrase, type }) => (type && !phrase.includes(" ") ? phrase : []));
    const parts = entities.flatMap(({ phrase, type }) =>
      type === "table" || type === "column" || type === "measure" ? phrase : [],
    );
    this.#words = new Set([
      ...STRUCTURE_WORDS,
      ...words,
      ...parts.flatMap((phrase) => (phrase.includes(" ") ? [] : plural(phrase))),
    ]);
    for (const { phrase, type } of entities) {
      const isRelated = type ? type === "flag" || type === "column" : /(?:y|ics)$/.test(phrase);
      if (isRelated && !phrase.includes(" ")) this.#byRoot.set(rootOf(phrase), phrase);
    }
  }

  of(question: Question): string {
    const { utterance, unknownWords } = question;
    // "Miles per gallon (mpg)" names one thing.
    const glosses = matchesOutsideNames(/ ?\((\p{L}+)\)/gu, question).filter(({ index, 1: gloss }) => {
      const initials = utterance.slice(0, index).match(/\b\p{L}/gu) ?? [];
      return gloss.length > 1 && initials.join("").toLowerCase().endsWith(gloss.toLowerCase());
    });
    const edits = [
      ...glosses.map((match) => ({ match, text: "" })),
      ...RULES.flatMap(([pattern, rewrite]) =>
        matchesOutsideNames(pattern, question).map((match) => ({ match, text: rewrite(...match.slice(1)) })),
      ),
      ...matchesOutsideNames(/\p{L}+/gu, question).flatMap((match) => {
        const text = unknownWords.includes(match[0]) ? this.#known(match) : undefined;
        return text === undefined ? [] : { match, text };
      }),
    ].sort((a, b) => a.match.index - b.match.index);
    let [reworded, end] = ["", 0];
    for (const { match, text } of edits) {
      if (match.index < end) continue;
      reworded += utterance.slice(end, match.index) + text;
      end = match.index + match[0].length;
    }
    return reworded + utterance.slice(end);
  }

  #known({ 0: word, index, input }: RegExpExecArray): string | undefined {
    if (BEFORE_TEXT.test(input.slice(0, index)) || AFTER_TEXT.test(input.slice(index + word.length)))
      return `"${word}"`;
    if (index > 0 && word !== word.toLowerCase()) return undefined;
    const [mended, other] = new Set(mendings(word.toLowerCase()).filter((each) => this.#words.has(each)));
    const relative = rootOf(word).length > 3 && rootOf(word) !== word ? this.#byRoot.get(rootOf(word)) : undefined;
    return other === undefined ? (mended ?? relative) : undefined;
  }
}
