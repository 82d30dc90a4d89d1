/** What the ranker sees. Each feature has a few values, and each value that training met has a row of weights. */
import { lemmaOf, mainRelation } from "@espalier/dcs";
import type { Word } from "@espalier/trees";
import type { Entity } from "../discourse/entities.ts";
import { conjuncts, Grade, type Phrase } from "../discourse/phrases.ts";
import { agree, genderSign, type Slot } from "./slot.ts";

export type Value = string | number | boolean;
export type Features<Input> = Readonly<Record<string, (input: Input) => Value>>;

export interface Pair {
  readonly slot: Slot;
  readonly phrase: Phrase;
  readonly entity: Entity;
  readonly doubt: number;
  readonly agrees: boolean;
  /** How many candidates are nearer; how many of those agree; how many of those are subjects. */
  readonly rank: number;
  readonly agreeingRank: number;
  readonly subjectRank: number;
  readonly sameSentence: boolean;
}

/** 0, 1, 2, 3, then steps that grow by half. */
const bucket = (count: number) => (count < 4 ? Math.max(-1, count) : Math.min(14, Math.floor(2 * Math.log2(count))));
const steps = (value: number, step: number) => Math.round(value / step);
const lemma = (word: Word | undefined) => (word ? lemmaOf(word) : "");
const closedClass = (word: Word | undefined) =>
  /^(ADP|.CONJ|PUNCT)$/.test(word?.upos ?? "") ? lemma(word) : word?.upos;
const wordAt = ({ parse, head }: Phrase, offset: number): Word | undefined => parse.words[head.id - 1 + offset];

export const SLOT_FEATURES: Features<Slot> = {
  form: ({ pronoun }) =>
    pronoun.head.form
      .toLowerCase()
      .replace(/^she$/, "he")
      .replace(/^(her|him|his).*/, "h"),
  use: ({ use }) => use,
  role: ({ pronoun }) => pronoun.role,
  clause: ({ pronoun }) => pronoun.clauses[0]?.deprel ?? "",
  place: ({ pronoun }) => bucket(pronoun.head.id >> 1),
  voice: ({ pronoun }) => pronoun.voice,
  governorSense: ({ pronoun }) => pronoun.governorSense || (pronoun.governor?.upos ?? ""),
  possessed: ({ pronoun, use, discourse }) =>
    use === Grade.possessor && discourse.lexicon.get(pronoun.governorLemma).nounSense,
  connective: ({ pronoun: { parse, clauses } }) =>
    clauses.length > 0 && (parse.marker(clauses[0], "mark") || parse.marker(clauses[0], "cc")),
  precedesSubject: ({ pronoun, subjects }) =>
    subjects.findIndex((subject) => subject !== undefined && subject.id > pronoun.head.id && subject.upos !== "PRON"),
  identifies: ({ pronoun }) => identifies(pronoun),
};

/** What the pronoun is said to be, if it is the subject of a copula: "it is the dog", "it is red". */
function identifies({ parse, governor, role }: Phrase): Value {
  if (!governor || !/subj|expl/.test(role) || !parse.dependent(governor, "cop")) return false;
  if (parse.dependent(governor, "case")) return "place";
  return governor.upos === "NOUN" ? `NOUN ${parse.marker(governor, "det") === "the"}` : governor.upos;
}

/** For the two answers that are no candidate: that the pronoun is a dummy, and that its antecedent is not listed. */
export const NULL_FEATURES: Features<Slot> = {
  ...SLOT_FEATURES,
  family: ({ family }) => (genderSign(family) ? "he" : family),
  governor: ({ pronoun, family }) => family === "it" && `${pronoun.governorLemma} ${pronoun.grade}`,
  complement: ({ pronoun: { parse, governor }, family }) =>
    family === "it" &&
    (governor ? parse.dependents(governor) : [])
      .filter(({ deprel }) => /^(csubj|ccomp|xcomp|advcl|acl)/.test(deprel))
      .slice(0, 1)
      .map((clause) => `${governor?.upos} ${clause.deprel} ${parse.marker(clause, "mark")}`)
      .join(),
  predicate: ({ predicate }) => predicate ?? false,
  before: ({ pronoun, family }) => family === "it" && lemma(wordAt(pronoun, -1)),
  after: ({ pronoun, family }) => family === "it" && lemma(wordAt(pronoun, 1)),
  candidates: ({ anaphor }) => bucket(anaphor.candidates.length),
  nearestAgreeing: ({ anaphor, family, pronoun }) => {
    const nearest = anaphor.candidates.find(({ phrase, entity }) => agree(family, phrase, entity));
    return nearest ? bucket((pronoun.position - nearest.phrase.position) >> 2) : "none";
  },
  answers: ({ anaphor: { candidates }, pronoun }) =>
    candidates.some(({ phrase }) => phrase.kind === "question" && pronoun.parse.index - phrase.parse.index === 1) &&
    identifies(pronoun),
};

/** These depend on the phrase alone, and so are looked up once for all pronouns. */
export const PHRASE_FEATURES: Features<Phrase> = {
  topical: ({ occurrences }) => bucket(Math.min(24, occurrences)),
  kind: ({ kind, head }) =>
    kind === "noun" && head.upos !== "NOUN" ? `${head.upos} ${head.upos === "PRON" ? lemma(head) : ""}` : kind,
  role: ({ role }) => role,
  conjunct: ({ parse, head, kind }) =>
    head.deprel === "conj" ? "later" : kind !== "coordination" && conjuncts(parse, head).length > 0,
  plural: ({ isPlural }) => isPlural,
  sense: ({ meaning }) => meaning.sense,
  person: ({ meaning }) => (meaning.person < 0 ? -1 : steps(meaning.person, 20)),
  evidence: ({ meaning }) => meaning.evidence,
  determiner: ({ determiner }) => determiner,
  preposition: ({ preposition }) => preposition,
  clause: ({ clauses }) => clauses[0]?.deprel ?? "",
  clauseDepth: ({ clauses }) => Math.min(4, clauses.length),
  phraseDepth: ({ parse, head, clauses }) => Math.min(4, parse.ancestors(head).indexOf(clauses[0])),
  length: ({ parse, head }) => bucket((parse.last(head) - parse.first(head)) >> 1),
  nameLength: ({ name }) => Math.min(4, name.length),
  place: ({ parse, head }) => bucket(parse.first(head) >> 1),
  modifier: ({ parse, head }) =>
    ["acl", "appos", "nmod", "amod", "nummod"].find((relation) => parse.dependent(head, relation)) ?? "",
  governorSense: ({ governorSense, governor }) => governorSense || (governor?.upos ?? ""),
  lightVerb: ({ governor, role, determiner }) =>
    role === "obj" && /^(have|make|take|do|give|get)$/.test(lemma(governor)) && Math.min(2, determiner.length),
  existential: ({ parse, governor }) => governor !== undefined && parse.marker(governor, "expl") === "there",
  sentence: ({ parse }) => (parse.isQuestion ? "question" : parse.hasVerb),
  bracketed: ({ parse, head }) =>
    parse.words.slice(Math.max(0, head.id - 12), head.id).findLast(({ form }) => form === "(" || form === ")")?.form ===
    "(",
};

export const PAIR_FEATURES: Features<Pair> = {
  // Distance
  sentences: ({ slot, phrase }) => bucket(slot.pronoun.parse.index - phrase.parse.index),
  words: ({ slot, phrase }) => bucket(slot.pronoun.position - phrase.position),
  rank: ({ rank }) => bucket(rank),
  agreeingRank: ({ agrees, agreeingRank }) => agrees && bucket(agreeingRank),
  subjectRank: ({ phrase, subjectRank }) => phrase.grade === Grade.subject && Math.min(4, subjectRank),

  prominence: ({ slot, phrase, agrees }) =>
    agrees &&
    phrase.grade +
      4 * Number(phrase.clauses[0]?.head === 0 && phrase.governor === phrase.clauses[0]) +
      8 * Math.min(3, slot.pronoun.parse.index - phrase.parse.index),

  // Holds where the tree is wrong: "Berg and his", "Berg, who says he".
  between: ({ slot: { pronoun }, phrase, sameSentence }) => {
    const end = phrase.name.at(-1)?.id ?? phrase.head.id;
    const gap = pronoun.head.id - end - 1;
    if (!sameSentence || gap < 0 || gap > 3) return false;
    return gap === 0 ? "" : `${Math.min(2, gap)} ${closedClass(wordAt(pronoun, -1))}`;
  },
  follows: ({ slot, phrase, entity, agrees }) =>
    phrase.position > slot.pronoun.position && slot.use + 5 * Number(agrees) + 10 * Number(entity.mentions > 0),

  // Agreement
  number: ({ slot, phrase }) =>
    phrase.isPlural === (slot.family === "they") || (slot.family === "they" ? phrase.meaning.sense : "plural"),
  predicate: ({ slot: { pronoun, predicate }, phrase }) =>
    predicate !== undefined &&
    phrase.head !== pronoun.governor &&
    (phrase.head.lemma === pronoun.governor?.lemma
      ? "same noun"
      : phrase.meaning.sense === predicate
        ? "same sense"
        : "other"),
  gender: ({ slot, phrase }) => steps(phrase.meaning.gender * genderSign(slot.family), 20),
  entityGender: ({ slot, entity }) => steps(entity.gender * genderSign(slot.family), 25),
  entityPerson: ({ entity }) => (entity.person < 0 ? -1 : steps(entity.person, 25)),
  samePronoun: ({ slot, phrase }) => (phrase.family ? Number(phrase.family === slot.family) : -1),
  calledSo: ({ slot, entity }) => bucket(Math.min(8, entity.pronouns[slot.family])),
  calledOtherwise: ({ slot, entity: { pronouns } }) =>
    Math.min(3, pronouns.he + pronouns.she + pronouns.it + pronouns.they - pronouns[slot.family]),

  // Binding
  coargument: ({ slot, entity }) => slot.coarguments.includes(entity) && slot.use,
  subjectAbove: ({ slot, phrase, sameSentence }) =>
    sameSentence && Math.min(3, slot.subjects.indexOf(phrase.head)) + 5 * slot.use,
  entityAbove: ({ slot, entity }) => Math.min(2, slot.subjectEntities.indexOf(entity)) + 5 * slot.use,
  contains: ({ slot, phrase, sameSentence }) => {
    const at = sameSentence ? slot.ancestors.indexOf(phrase.head) : -1;
    if (at <= 0) return false;
    const relation = mainRelation(slot.ancestors[at - 1]);
    if (relation === "conj") return phrase.kind === "coordination" ? "inside" : "conjunct";
    return /^(acl|nmod|amod|appos|compound)$/.test(relation) ? "inside" : "clause";
  },
  binds: ({ slot, phrase, entity, agrees, sameSentence }) => {
    // The subject of the pronoun's own clause, reached through nouns alone or through none.
    const isSubject = sameSentence && slot.subjects[0] === phrase.head;
    if (!isSubject && slot.subjectEntities[0] !== entity) return false;
    return slot.use + 5 * Number(slot.pronoun.governor === slot.pronoun.clauses[0]) + 10 * Number(agrees);
  },
  commands: ({ slot, phrase: { governor }, sameSentence }) =>
    sameSentence && Math.min(5, slot.ancestors.indexOf(governor as Word)),
  branches: ({ slot, phrase, sameSentence }) => sameSentence && branches(slot, phrase),

  // Parallelism
  roles: ({ slot, phrase, sameSentence }) => phrase.grade + 4 * slot.pronoun.grade + 16 * Number(sameSentence),
  sameGovernor: ({ slot: { pronoun }, phrase }) =>
    phrase.governor !== pronoun.governor &&
    phrase.governorLemma === pronoun.governorLemma &&
    (phrase.role === pronoun.role ? "same role" : "other role"),
  samePreposition: ({ slot, phrase }) =>
    slot.pronoun.preposition !== "" && phrase.preposition === slot.pronoun.preposition,

  // Quotation and speaker
  quotation: ({ slot: { pronoun }, phrase }) =>
    phrase.voice +
    3 * pronoun.voice +
    9 * Number(pronoun.parse.quotations[pronoun.head.id] === phrase.parse.quotations[phrase.head.id]),
  spoke: ({ slot, entity }) => slot.discourse.speakers.indexOf(entity) + 4 * slot.pronoun.voice,
  sameSpeaker: ({ slot, phrase }) => phrase.parse.speaker === slot.pronoun.parse.speaker,

  // Salience of the entity
  mentions: ({ entity }) => bucket(Math.min(32, entity.mentions)),
  subjects: ({ entity }) => bucket(Math.min(8, entity.subjects)),
  salience: ({ slot, entity }) => Math.max(-6, steps(Math.log2(entity.salienceAt(slot.pronoun.parse.index)), 0.7)),
  salienceRank: ({ slot, entity }) => bucket(slot.bySalience.indexOf(entity)),
  latest: ({ phrase, entity }) => (phrase === entity.latest ? 0 : phrase === entity.latestNoun ? 1 : 2),
  latestRole: ({ slot, entity: { latest } }) =>
    latest !== undefined && latest.grade + 4 * Math.min(2, slot.pronoun.parse.index - latest.parse.index),
  lastPronoun: ({ slot, entity }) => {
    const last = slot.discourse.latestPronouns[slot.family];
    if (!last) return "none";
    return Math.min(3, slot.pronoun.parse.index - last.phrase.parse.index) + 4 * Number(last.entity === entity);
  },
  hasNoun: ({ entity }) => (entity.nameWords.size > 0 ? "name" : entity.latestNoun !== undefined),
  doubt: ({ phrase, doubt }) => phrase.family !== undefined && steps(doubt, 0.2),
  opens: ({ entity }) => entity.first.parse.index === 0,
};

/** The relations by which the phrase and the pronoun hang below the lowest word that is above both. */
function branches({ ancestors }: Slot, { parse, head }: Phrase): string {
  const path = parse.ancestors(head);
  const top = path.findIndex((word) => ancestors.includes(word));
  const below = (words: readonly Word[], at: number) => (at > 0 ? mainRelation(words[at - 1]) : "");
  return `${below(path, top)}${top > 1 ? "+" : ""} ${below(ancestors, ancestors.indexOf(path[top]))}`;
}
