import { isWhWord, lemmaOf, mainRelation } from "@espalier/dcs";
import { FIRST_AND_SECOND_PERSON, pronounForms, wordPattern } from "@espalier/text/word-classes";
import type { Word } from "@espalier/trees";
import { type Lexicon, Sense } from "../lexicon/lexicon.ts";
import { isNamePart, type Meaning, nameMeaning, nameWords, nounMeaning, UNKNOWN_MEANING } from "./meaning.ts";
import type { Parse } from "./parse.ts";
import { type Family, familyOf, isPossessive, isReflexive } from "./pronouns.ts";
import type { Usage } from "./usage.ts";

export type MentionKind = "pronoun" | "name" | "noun" | "question" | "coordination";

/** A phrase's grammatical role, reduced to four classes. */
export const Grade = { subject: 0, object: 1, possessor: 2, other: 3 } as const;
export type Grade = (typeof Grade)[keyof typeof Grade];

/** How a phrase relates to quoted speech. `speaks` marks the subject of a verb of saying beside a quotation. */
export const Voice = { narrated: 0, quoted: 1, speaks: 2 } as const;
export type Voice = (typeof Voice)[keyof typeof Voice];

/**
 * A noun phrase or a third-person pronoun. "Ann and Bo" gives three phrases: the whole, "Ann" and "Bo". The first two
 * both have the head "Ann".
 */
export interface Phrase {
  readonly parse: Parse;
  readonly head: Word;
  /** Its place among the document's phrases. */
  readonly index: number;
  readonly kind: MentionKind;
  readonly family: Family | undefined;
  /** The head's place among the document's words. */
  readonly position: number;
  readonly isPlural: boolean;
  readonly meaning: Meaning;
  /** The words of a name, with its titles. */
  readonly name: readonly Word[];
  /** The phrase's role in a partitive: in "two of the shops", "two" is the part and "shops" is the whole. */
  readonly isPart: boolean;
  readonly isWhole: boolean;
  readonly usage: Usage;
  readonly determiner: string;
  /** The head's dependency relation, or "predicate" after a copula. A later conjunct has the role of the first. */
  readonly role: string;
  readonly grade: Grade;
  readonly preposition: string;
  /** The word that it is an argument or a modifier of. */
  readonly governor: Word | undefined;
  readonly governorLemma: string;
  readonly governorSense: number;
  /** The head and its ancestors, bottom up. `clauses` holds those that head a clause. */
  readonly ancestors: readonly Word[];
  readonly clauses: readonly Word[];
  /** The tense of the phrase's clause, and the lemma of that clause's subject (empty if this phrase is the subject). */
  readonly tense: string;
  readonly subject: string;
  /** The number of the quotation that it stands in, or 0. */
  readonly quotation: number;
  readonly voice: Voice;
}

const NOMINAL_RELATIONS = new Set(["nsubj", "obj", "iobj", "obl", "nmod", "appos"]);
/** Maps the relation subtypes of older treebanks to their current names. */
const RENAMED = new Map(
  ["obl", "nmod"].flatMap((main) => ["tmod", "npmod"].map((old) => [`${main}:${old}`, `${main}:unmarked`])),
);
const FIRST_OR_SECOND_PERSON = wordPattern([
  ...pronounForms(FIRST_AND_SECOND_PERSON, "reflexive"),
  "(my|our|your)sel\\w+",
  "['’]s",
  "there",
]);
const QUANTITIES = /^(lot|number|couple|bunch|half|majority|percent|%|rest|kind|pair|none|dozen|plenty|variety)$/;
const ONE_OF_MANY = /^(one|1|each|either|neither|another|\w+est)$/i;
const PLURAL_WORDS = /^(these|those|both|many|few|several|others|some|all|most|people)$/i;

/**
 * Finds a sentence's phrases, in the order of their heads, with a coordination before its first conjunct.
 * `before` is the number of phrases in earlier sentences.
 */
export function findPhrases(
  parse: Parse,
  lexicon: Lexicon,
  usageOf: (lemma: string) => Usage,
  before: number,
): Phrase[] {
  const phrases: Phrase[] = [];
  for (const word of parse.words) {
    const kind = kindOf(parse, word);
    if (!kind) continue;
    const add = (withConjuncts: boolean) =>
      phrases.push(
        describe(parse, word, kind, withConjuncts, before + phrases.length, lexicon, usageOf(lemmaOf(word))),
      );
    if (conjuncts(parse, word).length > 0) add(true);
    add(false);
  }
  return phrases;
}

/** The nominals that are coordinated with a word. */
export function conjuncts(parse: Parse, word: Word): Word[] {
  return parse
    .dependents(word)
    .filter((each) => each.deprel === "conj" && /^(NOUN|PROPN|PRON|NUM)$/.test(each.upos) && !parse.isClause(each));
}

/** Whether a phrase is a reflexive that only emphasises the noun before it, as in "the town itself". */
export function isIntensive({ head, role, preposition }: Phrase): boolean {
  return isReflexive(head) && preposition === "" && /^(nmod|appos)/.test(role);
}

function kindOf(parse: Parse, word: Word): MentionKind | undefined {
  const { upos, deprel } = word;
  if (familyOf(word)) return "pronoun";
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
      // A free relative counts as a noun phrase: "what they invented", "whatever he says".
      if (/^what(ever)?$/i.test(word.form) && parse.dependent(word, "acl")) return "noun";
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

/**
 * Whether a wh-word stands for the thing asked about. It does not in a relative clause, nor in "Who is the oldest
 * employee?", where the noun phrase does.
 */
function asksForThing(parse: Parse, whWord: Word): boolean {
  const head = parse.head(whWord);
  const equated =
    whWord.deprel === "nsubj" && head && parse.dependent(head, "cop") && !parse.dependent(head, "case")
      ? head
      : parse.dependent(whWord, "nsubj");
  return head?.deprel !== "acl:relcl" && equated?.upos !== "NOUN" && equated?.upos !== "PROPN";
}

/** Whether a word is an interrogative determiner: "which", "what", or the "many" of "how many". */
function isWhDeterminer(parse: Parse, word: Word): boolean {
  if (word.deprel === "det") return isWhWord(word);
  return word.deprel === "amod" && parse.marker(word, "advmod") === "how";
}

function describe(
  parse: Parse,
  head: Word,
  kind: MentionKind,
  withConjuncts: boolean,
  index: number,
  lexicon: Lexicon,
  usage: Usage,
): Phrase {
  const ancestors = parse.ancestors(head);
  const clauses = ancestors.filter((word) => parse.isClause(word));
  const subject = clauses.length > 0 && parse.subjectOf(clauses[0]);
  const first = ancestors.find((word) => word.deprel !== "conj" || parse.isClause(word)) ?? head;
  const isPredicate = parse.dependent(first, "cop") !== undefined;
  const governor = isPredicate ? first : parse.head(first);
  const governorLemma = governor ? lemmaOf(governor) : "";
  const governorSense = governor?.upos === "VERB" ? lexicon.get(governorLemma).verbSense : 0;
  const name = kind === "name" ? nameWords(parse, head) : [];
  const family = kind === "pronoun" ? familyOf(head) : undefined;
  const whole = kind === "noun" ? wholeOf(parse, head) : undefined;
  // "Them" is never possessive, even where the parser says so, as in "among them cricket".
  const relation = family && first.deprel === "nmod:poss" && !isPossessive(head) ? "nmod" : first.deprel;
  const role = isPredicate ? "predicate" : (RENAMED.get(relation) ?? relation);
  // Parsers often take the speaker of '"No," said Nora' for an object.
  const isInverted = role === "obj" && governor !== undefined && !parse.dependent(governor, "nsubj");
  const speaks = parse.hasQuotation && governorSense === Sense.communicate && (role === "nsubj" || isInverted);
  return {
    parse,
    head,
    index,
    kind: withConjuncts ? "coordination" : kind,
    family: withConjuncts ? undefined : family,
    position: parse.offset + head.id,
    isPlural: withConjuncts || (family ? family === "they" : isPlural(head, name, whole)),
    meaning: family
      ? UNKNOWN_MEANING
      : kind === "name"
        ? nameMeaning(name, lexicon)
        : nounMeaning(whole ?? head, lexicon),
    name,
    isPart: whole !== undefined,
    isWhole: role === "nmod" && governor !== undefined && wholeOf(parse, governor) === first,
    usage,
    determiner: parse.marker(head, "det") || (parse.dependent(head, "nmod:poss") ? "'s" : ""),
    role,
    grade: gradeOf(role),
    preposition: parse.marker(head, "case"),
    governor,
    governorLemma,
    governorSense,
    ancestors,
    clauses,
    tense: clauses.length > 0 ? tenseOf(parse, clauses[0]) : "",
    subject: subject && subject !== head ? subject.lemma : "",
    quotation: parse.quotations[head.id],
    voice: parse.quotations[head.id] > 0 ? Voice.quoted : speaks ? Voice.speaks : Voice.narrated,
  };
}

function isPlural(head: Word, name: readonly Word[], whole: Word | undefined): boolean {
  if (hasPluralForm(name.findLast(({ upos }) => upos === "PROPN") ?? head)) return true;
  if (whole) return hasPluralForm(whole) && !ONE_OF_MANY.test(head.form);
  return head.upos === "NUM" ? !/^(one|1|\d{4})$/i.test(head.form) : PLURAL_WORDS.test(head.form);
}

export const hasPluralForm = ({ feats }: Word) => /Number=P(lur|tan)/.test(feats);

/** The noun that a quantity is taken from: "workers" in "a number of workers", "friends" in "one of my friends". */
function wholeOf(parse: Parse, head: Word): Word | undefined {
  const whole = parse.dependent(head, "nmod");
  if (!whole || parse.marker(whole, "case") !== "of") return undefined;
  return /^(NUM|DET|ADJ|SYM|PRON)$/.test(head.upos) || QUANTITIES.test(lemmaOf(head)) ? whole : undefined;
}

function tenseOf(parse: Parse, clause: Word): string {
  const { feats } = parse.dependent(clause, "aux") ?? parse.dependent(clause, "cop") ?? clause;
  return feats.includes("Tense=Past") ? "past" : feats.includes("Tense=Pres") ? "present" : "";
}

function gradeOf(role: string): Grade {
  if (role.includes("subj")) return Grade.subject;
  return role.endsWith("obj") ? Grade.object : role === "nmod:poss" ? Grade.possessor : Grade.other;
}
