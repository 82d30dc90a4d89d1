import { isWhWord, lemmaOf, mainRelation } from "@espalier/dcs";
import { featureValue, type Word } from "@espalier/trees";
import { type Lexicon, Sense } from "../lexicon/lexicon.ts";
import { isNamePart, type Meaning, nameMeaning, nameWords, nounMeaning, UNKNOWN_MEANING } from "./meaning.ts";
import type { Parse } from "./parse.ts";
import { type Family, familyOf } from "./pronouns.ts";

export type MentionKind = "pronoun" | "name" | "noun" | "question" | "coordination";

/** Roles, coarsely. */
export const Grade = { subject: 0, object: 1, possessor: 2, other: 3 } as const;
export type Grade = (typeof Grade)[keyof typeof Grade];

/** One who speaks is the subject of a verb of saying beside a quotation. */
export const Voice = { narrated: 0, quoted: 1, speaks: 2 } as const;
export type Voice = (typeof Voice)[keyof typeof Voice];

/** A noun phrase or a third-person pronoun. "Ann and Bo" gives three, two of which have the head "Ann". */
export interface Phrase {
  readonly parse: Parse;
  readonly head: Word;
  readonly kind: MentionKind;
  readonly family: Family | undefined;
  /** The head's place among the document's words. */
  readonly position: number;
  readonly isPlural: boolean;
  readonly meaning: Meaning;
  /** The words of a name, with its titles. */
  readonly name: readonly Word[];
  /** How often the whole document has its noun. */
  readonly occurrences: number;
  readonly determiner: string;
  /** Its relation; "predicate" after a copula. A later conjunct has the role of the first. */
  readonly role: string;
  readonly grade: Grade;
  readonly preposition: string;
  /** The word that it is an argument or a modifier of. */
  readonly governor: Word | undefined;
  readonly governorLemma: string;
  readonly governorSense: number;
  /** The heads of the clauses around it, innermost first. */
  readonly clauses: readonly Word[];
  readonly voice: Voice;
}

const NOMINAL_RELATIONS = new Set(["nsubj", "obj", "iobj", "obl", "nmod", "appos"]);
const FIRST_OR_SECOND_PERSON = /^(i|me|my|mine|we|us|'s|’s|ours?|you|yours?|(my|our|your)sel\w+|there)$/i;
const QUANTITIES = /^(lot|number|couple|bunch|half|majority|percent|%|rest|kind|pair|none|dozen|plenty|variety)$/;
const PLURAL_WORDS = /^(these|those|both|many|few|several|others|some|all|most|people)$/i;

/** In the order of their heads, with a coordination before its first conjunct. */
export function findPhrases(parse: Parse, lexicon: Lexicon, nounCounts: ReadonlyMap<string, number>): Phrase[] {
  const phrases: Phrase[] = [];
  for (const word of parse.words) {
    const kind = kindOf(parse, word);
    if (!kind) continue;
    const phrase = describe(parse, word, kind, lexicon, nounCounts.get(word.lemma) ?? 0);
    if (conjuncts(parse, word).length > 0) {
      phrases.push({ ...phrase, kind: "coordination", family: undefined, isPlural: true });
    }
    phrases.push(phrase);
  }
  return phrases;
}

/** The nominals that are coordinated with a word. */
export function conjuncts(parse: Parse, word: Word): Word[] {
  return parse
    .dependents(word)
    .filter((each) => each.deprel === "conj" && /^(NOUN|PROPN|PRON|NUM)$/.test(each.upos) && !parse.isClause(each));
}

function kindOf(parse: Parse, word: Word): MentionKind | undefined {
  const { upos, deprel } = word;
  switch (upos) {
    case "PROPN":
      // A name inside a common noun's compound, as in "the Smith report", can be referred to.
      if (deprel === "compound" && parse.head(word)?.upos === "NOUN" && word.id < word.head) return "name";
      return isNamePart(parse, word) ? undefined : "name";
    case "NOUN": {
      if (deprel === "fixed" || isNamePart(parse, word)) return undefined;
      const isName = (part: Word) => part.upos === "PROPN" && part.id > word.id && isNamePart(parse, part);
      if (parse.dependents(word).some(isName)) return "name";
      const asks = parse.dependents(word).some((each) => isWhDeterminer(parse, each));
      return asks ? "question" : "noun";
    }
    case "PRON":
      if (familyOf(word)) return "pronoun";
      if (FIRST_OR_SECOND_PERSON.test(word.form) || word.feats.includes("PronType=Rel")) return undefined;
      if (isWhWord(word)) return asksForThing(parse, word) ? "question" : undefined;
      return "noun";
    case "NUM":
    case "DET":
    case "ADJ":
    case "SYM":
    case "X":
      return NOMINAL_RELATIONS.has(mainRelation(word)) ? (isWhWord(word) ? "question" : "noun") : undefined;
    default:
      return undefined;
  }
}

/** Not in a relative clause, nor in "Who is the oldest employee?", where the noun phrase is what is asked for. */
function asksForThing(parse: Parse, whWord: Word): boolean {
  const head = parse.head(whWord);
  const equated =
    whWord.deprel === "nsubj" && head && parse.dependent(head, "cop") && !parse.dependent(head, "case")
      ? head
      : parse.dependent(whWord, "nsubj");
  return head?.deprel !== "acl:relcl" && equated?.upos !== "NOUN" && equated?.upos !== "PROPN";
}

/** "which", "what", or the "many" of "how many". */
function isWhDeterminer(parse: Parse, word: Word): boolean {
  if (word.deprel === "det") return isWhWord(word);
  return word.deprel === "amod" && parse.marker(word, "advmod") === "how";
}

function describe(parse: Parse, head: Word, kind: MentionKind, lexicon: Lexicon, occurrences: number): Phrase {
  const ancestors = parse.ancestors(head);
  const first = ancestors.find((word) => word.deprel !== "conj" || parse.isClause(word)) ?? head;
  const isPredicate = parse.dependent(first, "cop") !== undefined;
  const governor = isPredicate ? first : parse.head(first);
  const governorLemma = governor ? lemmaOf(governor) : "";
  const governorSense = governor?.upos === "VERB" ? lexicon.get(governorLemma).verbSense : 0;
  const name = kind === "name" ? nameWords(parse, head) : [];
  const family = familyOf(head);
  const number = featureValue((name.findLast(({ upos }) => upos === "PROPN") ?? head).feats, "Number");
  const isCounted = head.upos === "NUM" && !/^(one|1|\d{4})$/i.test(head.form);
  // "A number of workers", "half of the shops".
  const whole = QUANTITIES.test(lemmaOf(head)) ? parse.dependent(head, "nmod") : undefined;
  const isPartOfPlural = whole !== undefined && /Number=Plur/.test(whole.feats);
  const role = isPredicate ? "predicate" : first.deprel.replace(/:(tmod|npmod)$/, ":unmarked");
  const speaks = parse.hasQuotation && role === "nsubj" && governorSense === Sense.communicate;
  return {
    parse,
    head,
    kind,
    family,
    position: parse.offset + head.id,
    isPlural: family
      ? family === "they"
      : number === "Plur" || number === "Ptan" || isCounted || isPartOfPlural || PLURAL_WORDS.test(head.form),
    meaning: family ? UNKNOWN_MEANING : kind === "name" ? nameMeaning(name, lexicon) : nounMeaning(head, lexicon),
    name,
    occurrences,
    determiner: parse.marker(head, "det") || (parse.dependent(head, "nmod:poss") ? "'s" : ""),
    role,
    grade: gradeOf(role),
    preposition: parse.marker(head, "case"),
    governor,
    governorLemma,
    governorSense,
    clauses: ancestors.filter((word) => parse.isClause(word)),
    voice: parse.quotations[head.id] > 0 ? Voice.quoted : speaks ? Voice.speaks : Voice.narrated,
  };
}

function gradeOf(role: string): Grade {
  if (role.includes("subj")) return Grade.subject;
  return role.endsWith("obj") ? Grade.object : role === "nmod:poss" ? Grade.possessor : Grade.other;
}
