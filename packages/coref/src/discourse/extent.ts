import { mainRelation } from "@espalier/dcs";
import type { Word } from "@espalier/trees";
import { isNamePart, isTitle } from "./meaning.ts";
import { conjuncts, type Phrase } from "./phrases.ts";
import { isReflexive } from "./pronouns.ts";

const INSIDE = new Set(["det", "amod", "nummod", "compound", "flat", "fixed", "goeswith", "nmod", "acl"]);
/**
 * A dependent that reaches more words than this from the head is left out of the phrase. Otherwise nested phrases would
 * each repeat most of a long sentence.
 */
const MAX_REACH = 100;
const PAIRS = ["()", "[]", "“”", '""'];

/**
 * The first and last word of a phrase, leaving out its preposition and anything that a comma sets off.
 * With `bare`, modifiers after the head are left out too, except an "of" phrase.
 */
export function extentOf(phrase: Phrase, bare = false): [first: number, last: number] {
  const { parse, head, kind } = phrase;
  if (kind === "pronoun") return [head.id, head.id];
  const { words } = parse;
  const isSetOff = (word: Word) =>
    word.id > head.id && [0, 1].some((back) => /^[,(—–]$/.test(words[parse.first(word) - 1 - back]?.form));
  // A rank counts as part of the name ("Countess Ida"), but a description does not ("botanist Ida").
  const isRank = (word: Word) =>
    word.deprel === "nmod:desc" && word.upos === "PROPN" && parse.dependents(word).length === 0;
  const belongs = (word: Word) => {
    const relation = mainRelation(word);
    if (relation === "flat" || relation === "compound") return isNamePart(parse, word);
    if (isReflexive(word) && !parse.dependent(word, "case")) return false;
    if (bare && kind === "name")
      return relation === "det" || isTitle(word) || isRank(word) || parse.marker(word, "case") === "of";
    return (
      INSIDE.has(relation) && !isSetOff(word) && !(bare && word.id > head.id && parse.marker(word, "case") !== "of")
    );
  };
  return spanOf(phrase, parse.dependents(head).filter(belongs));
}

/** A phrase's first and last word as OntoNotes marks them: with appositions, what commas set off, and a final "'s". */
export function wholeExtentOf(phrase: Phrase): [first: number, last: number] {
  const { parse, head, kind } = phrase;
  if (kind === "pronoun") return [head.id, head.id];
  const [conjunct] = conjuncts(parse, head);
  const belongs = (word: Word) => {
    const relation = mainRelation(word);
    if (kind !== "coordination" && word.id > conjunct?.id) return false;
    return INSIDE.has(relation) || relation === "appos" || (relation === "case" && word.id > head.id);
  };
  return spanOf(phrase, parse.dependents(head).filter(belongs));
}

function spanOf({ parse, head, kind }: Phrase, dependents: readonly Word[]): [first: number, last: number] {
  const { words } = parse;
  const parts = [...dependents, ...(kind === "coordination" ? conjuncts(parse, head) : [])].filter(
    (part) => Math.max(head.id - parse.first(part), parse.last(part) - head.id) <= MAX_REACH,
  );
  let first = parts.reduce((least, part) => Math.min(least, parse.first(part)), head.id);
  let last = parts.reduce((most, part) => Math.max(most, parse.last(part)), head.id);
  while (first < head.id && words[first - 1].upos === "PUNCT") first++;
  while (last > head.id && words[last - 1].upos === "PUNCT" && !closesWithin(words, first, last)) last--;
  return [first, last];
}

function closesWithin(words: readonly Word[], first: number, last: number): boolean {
  const pair = PAIRS.find((marks) => marks[1] === words[last - 1].form);
  return pair !== undefined && words.slice(first - 1, last - 1).some(({ form }) => form === pair[0]);
}
