/** What the ranker sees. Each feature has a few values, and each value that training met has a row of weights. */
import { lemmaOf, mainRelation } from "@espalier/dcs";
import type { Word } from "@espalier/trees";
import type { Anaphor, Discourse } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import { conjuncts, type Phrase } from "../discourse/phrases.ts";
import { type Family, isPossessive, isReflexive } from "../discourse/pronouns.ts";

export type Value = string | number | boolean;
export type Features<Input> = Readonly<Record<string, (input: Input) => Value>>;

/** A pronoun, with what all its candidates are compared to. */
export interface Slot {
  readonly discourse: Discourse;
  readonly anaphor: Anaphor;
  readonly pronoun: Phrase;
  readonly family: Family;
  readonly use: "reflexive" | "possessive" | "subject" | "object" | "other";
  readonly ancestors: readonly Word[];
  /** The subject of each clause around it, innermost first, and their entities. */
  readonly subjects: readonly (Word | undefined)[];
  readonly subjectEntities: readonly (Entity | undefined)[];
  /** The entities of its governor's other arguments. */
  readonly coarguments: readonly (Entity | undefined)[];
  /** The sense of the noun that it is said to be, as in "it is a moon". */
  readonly predicate: number | undefined;
  /** The candidates' entities, most salient first. */
  readonly bySalience: readonly Entity[];
}

export interface Pair {
  readonly slot: Slot;
  readonly phrase: Phrase;
  readonly entity: Entity;
  readonly doubt: number;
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
const wordAt = ({ parse, head }: Phrase, offset: number): Word | undefined => parse.words[head.id - 1 + offset];
const preposition = ({ parse, head }: Phrase) => parse.marker(head, "case");
const coarseRole = ({ role }: Phrase) => (/subj/.test(role) ? 0 : /obj/.test(role) ? 1 : role === "nmod:poss" ? 2 : 3);
const voice = ({ parse, head, speaks }: Phrase) => (speaks ? 2 : Number(parse.quotations[head.id] > 0));
const genderSign = (family: Family) => (family === "he" ? 1 : family === "she" ? -1 : 0);

export function slotOf(discourse: Discourse, anaphor: Anaphor): Slot {
  const pronoun = anaphor.referent.phrase;
  const { parse, head, governor, clauses } = pronoun;
  const subjects = clauses.map((clause) => parse.subjectOf(clause));
  const siblings = governor ? parse.dependents(governor).filter(({ deprel }) => /^(nsubj|i?obj|obl)/.test(deprel)) : [];
  const entities = [...new Set(anaphor.candidates.map(({ entity }) => entity))];
  const role = (["subject", "object", "other", "other"] as const)[coarseRole(pronoun)];
  return {
    discourse,
    anaphor,
    pronoun,
    family: anaphor.family,
    use: isReflexive(head) ? "reflexive" : isPossessive(head) ? "possessive" : role,
    ancestors: parse.ancestors(head),
    subjects,
    subjectEntities: subjects.map((subject) => discourse.entityAt(subject?.id)),
    coarguments: [...siblings, governor === clauses[0] ? subjects[0] : undefined].map((word) =>
      discourse.entityAt(word?.id),
    ),
    predicate:
      governor?.upos === "NOUN" && role === "subject" ? discourse.lexicon.get(lemmaOf(governor)).nounSense : undefined,
    bySalience: entities.sort((a, b) => b.salienceAt(parse.index) - a.salienceAt(parse.index)),
  };
}

/** Whether number, gender and animacy all allow the pronoun. */
export function agrees(family: Family, phrase: Phrase, entity: Entity): boolean {
  if (phrase.family) return phrase.family === family;
  if (family === "they" || phrase.isPlural) return family === "they" && phrase.isPlural;
  const { he, she } = entity.pronouns;
  if (family === "it") return entity.person < 60 && he + she === 0;
  const gender = he + she > 0 ? 100 * Math.sign(he - she) : entity.gender;
  return (entity.person >= 40 || entity.person < 0 || he + she > 0) && gender * genderSign(family) > -20;
}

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
  voice: ({ pronoun }) => voice(pronoun),
  governorSense: ({ pronoun }) => pronoun.governorSense || (pronoun.governor?.upos ?? ""),
  possessed: ({ pronoun, use, discourse }) =>
    use === "possessive" && discourse.lexicon.get(lemma(pronoun.governor)).nounSense,
  connective: ({ pronoun: { parse, clauses } }) =>
    clauses.length > 0 && (parse.marker(clauses[0], "mark") || parse.marker(clauses[0], "cc")),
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
  governor: ({ pronoun, family }) => family === "it" && `${lemma(pronoun.governor)} ${coarseRole(pronoun)}`,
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
    const nearest = anaphor.candidates.find(({ phrase, entity }) => agrees(family, phrase, entity));
    return nearest ? bucket((pronoun.position - nearest.phrase.position) >> 2) : "none";
  },
  answers: ({ anaphor: { candidates }, pronoun }) =>
    candidates.some(({ phrase }) => phrase.kind === "question" && pronoun.parse.index - phrase.parse.index === 1) &&
    identifies(pronoun),
};

/** These depend on the phrase alone, and so are looked up once for all pronouns. */
export const PHRASE_FEATURES: Features<Phrase> = {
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
  preposition,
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
  agreeingRank: ({ slot, phrase, entity, agreeingRank }) => agrees(slot.family, phrase, entity) && bucket(agreeingRank),
  subjectRank: ({ phrase, subjectRank }) => coarseRole(phrase) === 0 && Math.min(4, subjectRank),

  prominence: ({ slot, phrase, entity }) =>
    agrees(slot.family, phrase, entity) &&
    coarseRole(phrase) +
      4 * Number(phrase.clauses[0]?.head === 0 && phrase.governor === phrase.clauses[0]) +
      8 * Math.min(3, slot.pronoun.parse.index - phrase.parse.index),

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
    sameSentence && Math.min(3, slot.subjects.indexOf(phrase.head)) + 5 * USES.indexOf(slot.use),
  entityAbove: ({ slot, entity }) => Math.min(2, slot.subjectEntities.indexOf(entity)) + 5 * USES.indexOf(slot.use),
  contains: ({ slot, phrase, sameSentence }) => {
    const at = sameSentence ? slot.ancestors.indexOf(phrase.head) : -1;
    if (at <= 0) return false;
    const relation = mainRelation(slot.ancestors[at - 1]);
    if (relation === "conj") return phrase.kind === "coordination" ? "inside" : "conjunct";
    return /^(acl|nmod|amod|appos|compound)$/.test(relation) ? "inside" : "clause";
  },
  binds: ({ slot, phrase, entity, sameSentence }) => {
    // The subject of the pronoun's own clause, reached through nouns alone or through none.
    const isSubject = sameSentence && slot.subjects[0] === phrase.head;
    if (!isSubject && slot.subjectEntities[0] !== entity) return false;
    return (
      USES.indexOf(slot.use) +
      5 * Number(slot.pronoun.governor === slot.pronoun.clauses[0]) +
      10 * Number(agrees(slot.family, phrase, entity))
    );
  },
  commands: ({ slot, phrase: { governor }, sameSentence }) =>
    sameSentence && Math.min(5, slot.ancestors.indexOf(governor as Word)),
  branches: ({ slot, phrase, sameSentence }) => sameSentence && branches(slot, phrase),

  // Parallelism
  roles: ({ slot, phrase, sameSentence }) =>
    coarseRole(phrase) + 4 * coarseRole(slot.pronoun) + 16 * Number(sameSentence),
  sameGovernor: ({ slot: { pronoun }, phrase }) =>
    phrase.governor !== pronoun.governor &&
    lemma(phrase.governor) === lemma(pronoun.governor) &&
    (phrase.role === pronoun.role ? "same role" : "other role"),
  samePreposition: ({ slot, phrase }) =>
    /^(obl|nmod)$/.test(slot.pronoun.role) && preposition(phrase) === preposition(slot.pronoun),

  // Quotation and speaker
  quotation: ({ slot: { pronoun }, phrase }) =>
    voice(phrase) +
    3 * voice(pronoun) +
    9 * Number(pronoun.parse.quotations[pronoun.head.id] === phrase.parse.quotations[phrase.head.id]),
  spoke: ({ slot, entity }) => slot.discourse.speakers.indexOf(entity) + 4 * voice(slot.pronoun),
  sameSpeaker: ({ slot, phrase }) => phrase.parse.speaker === slot.pronoun.parse.speaker,

  // Salience of the entity
  mentions: ({ entity }) => bucket(Math.min(32, entity.mentions)),
  subjects: ({ entity }) => bucket(Math.min(8, entity.subjects)),
  salience: ({ slot, entity }) => Math.max(-6, steps(Math.log2(entity.salienceAt(slot.pronoun.parse.index)), 0.7)),
  salienceRank: ({ slot, entity }) => bucket(slot.bySalience.indexOf(entity)),
  latest: ({ phrase, entity }) => (phrase === entity.latest ? 0 : phrase === entity.latestNoun ? 1 : 2),
  latestRole: ({ slot, entity: { latest } }) =>
    latest !== undefined && coarseRole(latest) + 4 * Math.min(2, slot.pronoun.parse.index - latest.parse.index),
  lastPronoun: ({ slot, entity }) => {
    const last = slot.discourse.latestPronouns[slot.family];
    if (!last) return "none";
    return Math.min(3, slot.pronoun.parse.index - last.phrase.parse.index) + 4 * Number(last.entity === entity);
  },
  hasNoun: ({ entity }) => (entity.nameWords.size > 0 ? "name" : entity.latestNoun !== undefined),
  doubt: ({ phrase, doubt }) => phrase.family !== undefined && steps(doubt, 0.2),
  topical: ({ slot, phrase }) => bucket(Math.min(24, slot.discourse.nounCounts.get(phrase.head.lemma) ?? 0)),
  opens: ({ entity }) => entity.first.parse.index === 0,
};

const USES = ["reflexive", "possessive", "subject", "object", "other"];

/** The relations by which the phrase and the pronoun hang below the lowest word that is above both. */
function branches({ ancestors }: Slot, { parse, head }: Phrase): string {
  const path = parse.ancestors(head);
  const top = path.findIndex((word) => ancestors.includes(word));
  const below = (words: readonly Word[], at: number) => (at > 0 ? mainRelation(words[at - 1]) : "");
  return `${below(path, top)}${top > 1 ? "+" : ""} ${below(ancestors, ancestors.indexOf(path[top]))}`;
}
