// Adapts a lesson's tree to another question, to give candidates besides those that the parser finds.
import { leaf, literalType, nodesOf, type Tree, textLeaf } from "@espalier/lf";
import { numeralAt } from "@espalier/protoparser/pretrained";
import { dot } from "@espalier/tensor";
import { isDateWord, isFunctionWord, isNegation, isPunctuation, readNumber, readPeriod } from "@espalier/text";
import type { Candidate } from "../candidates.ts";
import { NOTATION, scaled } from "../grounding.ts";
import type { Lexicon, Utterance } from "../lexicon.ts";
import { groundValue } from "../values.ts";
import { byAnalogy, withReplaced } from "./analogy.ts";
import { similarityOf } from "./nearest.ts";

export interface Taught {
  readonly question: Utterance;
  readonly form: Tree;
}

const SURE_OF_VALUE = 0.95;
/** Two words whose vectors have at least this cosine count as the same word. */
const SAME_WORD = 0.45;
const LEAST_SIMILARITY = 0.72;

/** The span of words in which two questions differ, after removing their common prefix and suffix. */
function differenceOf(a: Utterance, b: Utterance) {
  const [ours, theirs] = [a, b].map(({ words }) =>
    words.slice(0, words.findLastIndex(({ text }) => !isPunctuation(text)) + 1).map(({ stem }) => stem),
  );
  const most = Math.min(ours.length, theirs.length);
  let [start, end] = [0, 0];
  while (start < most && ours[start] === theirs[start]) start++;
  while (start + end < most && ours.at(-1 - end) === theirs.at(-1 - end)) end++;
  return { start, ends: [ours.length - end, theirs.length - end], isSwap: start + end > 0 && start + end < most };
}

/** The lesson's tree with one literal replaced, if the two questions differ only in the words for that literal. */
export function withOtherValue(
  { question, form }: Taught,
  utterance: Utterance,
  lexicon: Lexicon,
  today: string,
): Candidate | undefined {
  const { start, ends, isSwap } = differenceOf(question, utterance);
  if (!isSwap) return undefined;
  const both = <T>(read: (own: Utterance, words: string[], end: number) => T) =>
    [question, utterance].map((own, at) =>
      read(
        own,
        own.words.map(({ text }) => text),
        ends[at],
      ),
    );
  const literals = nodesOf(form).flatMap(({ label, children }) =>
    children.flatMap((child, at) =>
      literalType(child.label) && (at > 0 || label !== "sql") ? { child, beside: children[0], label } : [],
    ),
  );
  const made = (from: Tree, to: Tree, values: Candidate["values"] = []) => ({
    form: withReplaced(form, from, to),
    confidence: SURE_OF_VALUE,
    signals: {},
    unused: [],
    values,
  });

  // The date, number or value must cover all the words that differ. So a lesson on "5 customers" does not apply to "3
  // products".
  const [oldPeriod, period] = both((_, words, end) => {
    const isOfDate = (word: string, at: number) =>
      isDateWord(word) || isPunctuation(word) || /^(?:of|quarter)$/.test(word) || readNumber(words, start + at);
    return words.slice(start, end).every(isOfDate) ? readPeriod(words, start, end, today) : undefined;
  });
  const [oldNumber, number] = both(
    (_, words, end) => numeralAt(words, start)?.end === end && numeralAt(words, start)?.digits,
  );
  const isNamedWhole = ({ named, tokens }: Utterance, end: number, [value]: readonly string[]) =>
    named.some(
      (match) => match.values.includes(value) && match.start < tokens[start].end && match.end > tokens[end - 1].start,
    );
  for (const { child, beside, label } of literals) {
    const { name } = NOTATION.symbol(child.label);
    const isNumber = literalType(child.label) === "number";
    // Skip a number that occurs twice in the tree, since one use may be unrelated, such as the 1 of a limit.
    if (label === "calendar" || (isNumber && literals.filter((other) => other.child.label === child.label).length > 1))
      continue;
    if (period && oldPeriod === name) return made(child, NOTATION.read(NOTATION.constant(period)));
    if (isNumber && number && oldNumber && Number(name) === Number(oldNumber))
      return made(child, leaf(scaled(number, 1)));
    const subject = nodesOf(beside).at(-1)?.label ?? "";
    const predicates =
      label === "sql"
        ? question.named.flatMap(({ predicate, values }) => (values.includes(name) ? predicate : []))
        : [lexicon.find(subject)];
    for (const predicate of isNumber ? [] : predicates) {
      const [old, value] = both((own, _, end) => groundValue(lexicon, own, predicate, start, end - 1));
      const isPlain = [old, value].every(({ how, values }, at) =>
        how === "spelling"
          ? isNamedWhole(at === 0 ? question : utterance, ends[at], values)
          : how === "meaning" && ends[at] - start === 1,
      );
      if (old.values.includes(name) && isPlain && value.values.length === 1)
        return made(child, textLeaf(value.values[0]), [value]);
    }
  }
  return undefined;
}

/** The positions of the content words of `a` that have no equal or similar word in `b`. */
function newWords(a: Utterance, b: Utterance): number[] {
  return a.words.flatMap(({ text, stem, vector }, at) => {
    const isExact =
      isNegation(text) ||
      /\d/.test(text) ||
      a.named.some(({ start, kind }) => kind === "exact" && start === a.tokens[at].start);
    const isSaid = b.words.some((other) => other.stem === stem || (!isExact && dot(other.vector, vector) >= SAME_WORD));
    return isSaid || isFunctionWord(text) || isPunctuation(text) ? [] : at;
  });
}

/**
 * Applies a lesson's correction to the parser's tree for a similar question. `parsed` is the parser's tree for the
 * lesson's question, and `found` is its candidate for the new one. Both were parsed without any lesson.
 */
export function withSameCorrection(
  lesson: Taught,
  utterance: Utterance,
  parsed: Tree,
  found: Candidate,
): Candidate | undefined {
  const similarity = similarityOf(lesson.question, utterance);
  const form = similarity >= LEAST_SIMILARITY && byAnalogy(lesson.form, parsed, found.form);
  if (!form) return undefined;
  const [added, dropped] = [newWords(utterance, lesson.question), newWords(lesson.question, utterance)];
  const texts = utterance.words.map(({ text }) => text);
  // If the parser ignored a new value or number, the adapted tree would lack it too.
  const isLost = (at: number) =>
    found.unread?.includes(at) &&
    (readNumber(texts, at) ||
      utterance.named.some(({ start, score }) => score > 0.6 && start === utterance.tokens[at].start));
  const changes = Math.max(added.length, dropped.length);
  if (added.some(isLost) || changes > 2) return undefined;
  return { ...found, form, confidence: similarity - 0.1 * changes };
}
