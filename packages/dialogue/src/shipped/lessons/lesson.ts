// What users have taught. A lesson changes no weight: the parser is shown the nearest one, and its words move prototypes.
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
  /** For a follow-up: the tree of the question before it. The lesson's own tree holds only after that one. */
  readonly after?: string;
}

/** A lesson as it is written, with where that is and what came of it. */
export interface ListedLesson extends Lesson, Pick<Place, "file" | "line"> {
  /** Its form in English. */
  readonly reading: string | null;
  /** Why it is not in force, if it is not. */
  readonly problem?: string;
  /** False for one in a file that only a person writes. */
  readonly canUndo: boolean;
}

/** Equal for questions that differ only in letter case and punctuation. */
export function wordingOf(text: string, after?: Tree): string {
  const words = tokenise(text).flatMap(({ text: word }) => (isPunctuation(word) ? [] : fold(word)));
  return JSON.stringify([words, after && treeKey(after)]);
}

/**
 * The name that a lesson gives to a predicate: where its tree has just one that no word stands for, and its question has
 * just one run of rare words that stand for nothing. In "takings by shop", that makes "takings" a name of `sales.total`.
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
  // The rare words may as well stand for a value that the question does not spell out.
  if (literalsOf(form).some((literal) => !fold(question.text).includes(fold(literal)))) return undefined;
  const loose = unexplained(question);
  const rare = question.words.flatMap(({ text, stem }, at) =>
    loose.has(stem) && /^\p{L}+$/u.test(text) && !isFunctionWord(text) && !isCommon(text) ? at : [],
  );
  const isOneRun = rare.length > 0 && rare.length <= 3 && rare.every((at, index) => at === rare[0] + index);
  if (unnamed.length !== 1 || !isOneRun) return undefined;
  return [lexicon.predicates[unnamed[0]].symbol, rare.map((at) => question.words[at].text).join(" ")];
}
