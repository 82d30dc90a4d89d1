// A lesson is a question with the query that a user taught for it. Lessons change no weights: the parser is shown the
// most similar one, and a lesson's words can become new names for tables and columns.
import type { Place } from "@espalier/io";
import { nodesOf, type Tree, treeKey } from "@espalier/lf";
import { literalsOf, NAME_LINK, predicatesIn, rowFor, unexplained } from "@espalier/protoparser/pretrained";
import { fold, isFunctionWord, isPunctuation, tokenise } from "@espalier/text";
import type { Lexicon, Utterance } from "../lexicon.ts";

/** A lesson as it is stored. */
export interface Lesson {
  readonly utterance: string;
  /** A query tree. */
  readonly form: string;
  /** For a follow-up: the query tree of the question before it. The lesson applies only after that query. */
  readonly after?: string;
}

/** A lesson as listed for the user, with its file, its line and whether it is in force. */
export interface ListedLesson extends Lesson, Pick<Place, "file" | "line"> {
  /** Its form in English. */
  readonly reading: string | null;
  /** Why it is not in force, if it is not. */
  readonly problem?: string;
  /** Whether the program can remove the lesson. False if it is in a file that only the user edits. */
  readonly canUndo: boolean;
}

/** A lookup key for a question and the query before it. It ignores letter case and punctuation. */
export function wordingOf(text: string, after?: Tree): string {
  const words = tokenise(text).flatMap(({ text: word }) => (isPunctuation(word) ? [] : fold(word)));
  return JSON.stringify([words, after && treeKey(after)]);
}

/**
 * The new name that a lesson teaches for a predicate, if any. The tree must have exactly one predicate that no word
 * matches, and the question exactly one run of rare, unmatched words. So "takings by shop" makes "takings" a name of
 * `sales.total`.
 */
export function nameTaught(
  form: Tree,
  question: Utterance,
  lexicon: Lexicon,
  isCommon: (word: string) => boolean,
): [symbol: string, name: string] | undefined {
  const hasLiteral = (symbol: string) =>
    nodesOf(form).some(({ label, children }) => /^[=!<>]|^in$|^between$/.test(label) && children[0]?.label === symbol);
  const unnamed = predicatesIn({ form }, lexicon.predicates).filter(
    (at) =>
      rowFor(question, question.names, at).every((level) => level < NAME_LINK.spelling) &&
      !hasLiteral(lexicon.predicates[at].symbol),
  );
  // If the tree has a literal that is not in the question, the rare words may stand for that value instead.
  if (literalsOf(form).some((literal) => !fold(question.text).includes(fold(literal)))) return undefined;
  const loose = unexplained(question);
  const rare = question.words.flatMap(({ text, stem }, at) =>
    loose.has(stem) && /^\p{L}+$/u.test(text) && !isFunctionWord(text) && !isCommon(text) ? at : [],
  );
  const isOneRun = rare.length > 0 && rare.length <= 3 && rare.every((at, index) => at === rare[0] + index);
  if (unnamed.length !== 1 || !isOneRun) return undefined;
  return [lexicon.predicates[unnamed[0]].symbol, rare.map((at) => question.words[at].text).join(" ")];
}
