import { mainRelation } from "@espalier/dcs";
import type { Word } from "@espalier/trees";
import type { Referent } from "../discourse/discourse.ts";
import { Grade, isIntensive, type Phrase, Voice } from "../discourse/phrases.ts";
import { bucket, closedClass, steps, wordAt } from "./features.ts";
import type { Features, Value } from "./rows.ts";
import { genderSign, type Slot } from "./slot.ts";

/**
 * Prepositions whose object can refer to the subject. "Her" may be Ann in "Ann put it beside her", but not in "Ann
 * looked at her".
 */
const NEAR =
  /^(with|about|a?round|be(hind|fore|side|neath|low|tween)|above|near|over|under|towards?|upon|within|in|on)$/;

/** Counts of the candidates nearer to the pronoun than this one: all, those that agree, and agreeing subjects. */
interface Ranks {
  readonly all: number;
  readonly agreeing: number;
  readonly subjects: number;
}

/** The ranker's features for a pronoun paired with one candidate. */
export function pairFeatures(slot: Slot, candidate: Referent, agrees: boolean, ranks: Ranks): Features {
  const { phrase, entity, doubt } = candidate;
  const noun = candidate.noun?.phrase;
  const { pronoun, family, use, discourse, last } = slot;
  const { latest, latestNoun, pronouns } = entity;
  const here = pronoun.parse.index;
  const sentences = here - phrase.parse.index;
  const sameSentence = sentences === 0;
  const isMain = phrase.clauses[0]?.head === 0 && phrase.governor === phrase.clauses[0];
  const isBinder = (sameSentence && slot.subjects[0] === phrase.head) || slot.subjectEntities[0] === entity;
  const calledSo = pronouns[family];
  return {
    // Distance
    sentences: bucket(sentences),
    paragraphs: Math.min(2, pronoun.parse.paragraph - phrase.parse.paragraph),
    words: bucket(pronoun.position - phrase.position),
    rank: bucket(ranks.all),
    agreeingRank: agrees && bucket(ranks.agreeing),
    subjectRank: phrase.grade === Grade.subject && Math.min(4, ranks.subjects),
    prominence: agrees && phrase.grade + 4 * Number(isMain) + 8 * Math.min(3, sentences),
    between: sameSentence && between(pronoun, phrase),
    follows: phrase.position > pronoun.position && use + 5 * Number(agrees) + 10 * Number(entity.mentions > 0),

    // Agreement
    number: phrase.isPlural === (family === "they") || (family === "they" ? phrase.meaning.sense : "plural"),
    predicate: slot.predicate !== undefined && phrase.head !== pronoun.governor && likePredicate(slot, phrase),
    gender: steps(phrase.meaning.gender * genderSign(family), 20),
    entityGender: steps(entity.gender * genderSign(family), 25),
    entityPerson: entity.person < 0 ? -1 : steps(entity.person, 25),
    samePronoun: phrase.family ? Number(phrase.family === family) : -1,
    calledSo: bucket(Math.min(8, calledSo)),
    calledOtherwise: Math.min(3, pronouns.he + pronouns.she + pronouns.it + pronouns.they - calledSo),

    // Binding
    coargument:
      slot.coarguments.includes(entity) && (use === Grade.other ? String(NEAR.test(pronoun.preposition)) : use),
    subjectAbove: sameSentence && Math.min(3, slot.subjects.indexOf(phrase.head)) + 5 * use,
    entityAbove: Math.min(2, slot.subjectEntities.indexOf(entity)) + 5 * use,
    contains: sameSentence && contains(pronoun, phrase),
    binds: isBinder && use + 5 * Number(pronoun.governor === pronoun.clauses[0]) + 10 * Number(agrees),
    commands: sameSentence && Math.min(5, pronoun.ancestors.indexOf(phrase.governor as Word)),
    branches: sameSentence && branches(pronoun, phrase),

    // Parallelism
    roles: phrase.grade + 4 * pronoun.grade + 16 * Number(sameSentence),
    sameGovernor:
      phrase.governor !== pronoun.governor &&
      phrase.governorLemma === pronoun.governorLemma &&
      (phrase.role === pronoun.role ? "same role" : "other role"),
    samePreposition: pronoun.preposition !== "" && phrase.preposition === pronoun.preposition,
    sameTense: phrase.tense === pronoun.tense,
    sameSubject: phrase.subject !== "" && phrase.subject === pronoun.subject,

    // Quotation and speaker
    quotation: phrase.voice + 3 * pronoun.voice + 9 * Number(pronoun.quotation === phrase.quotation),
    spoke: discourse.speakers.indexOf(entity) + 4 * pronoun.voice,
    tells: pronoun.voice === Voice.quoted && (entity === discourse.teller || phrase.voice === Voice.speaks),
    sameSpeaker: phrase.parse.speaker === pronoun.parse.speaker,

    // Salience of the entity
    mentions: bucket(Math.min(32, entity.mentions)),
    subjects: bucket(Math.min(8, entity.subjects)),
    salience: steps(Math.max(-4.2, Math.log2(entity.salienceAt(here))), 0.7),
    salienceRank: bucket(slot.bySalience.indexOf(entity)),
    latest: phrase === latest ? 0 : phrase === latestNoun ? 1 : 2,
    latestRole: latest !== undefined && latest.grade + 4 * Math.min(2, here - latest.parse.index),
    lastPronoun: last ? Math.min(3, here - last.phrase.parse.index) + 4 * Number(last.entity === entity) : "none",
    hasNoun: entity.nameWords.size > 0 ? "name" : latestNoun !== undefined,
    doubt: phrase.family !== undefined && steps(doubt, 0.2),
    opens: entity.first.parse.index === 0,

    // The noun behind a pronoun
    nounSense: phrase.family !== undefined && (noun?.meaning.sense ?? -1),
    nounAge: phrase.family !== undefined && (latestNoun ? bucket((pronoun.position - latestNoun.position) >> 3) : -1),

    // What the rest of the document does with the noun
    nextUse: noun !== undefined && nextUse(pronoun, noun),
    partner: noun !== undefined && noun.governor !== pronoun.governor && noun.usage.partners.has(pronoun.governorLemma),
    nounCalledSo: noun !== undefined && Math.min(4, noun.usage.pronouns[family]),
  };
}

/** How soon the noun is used again. A use later in the pronoun's own sentence suggests that the pronoun is not it. */
function nextUse({ position, parse }: Phrase, noun: Phrase): Value {
  const next = noun.usage.next(position, noun.position);
  if (next === undefined) return true;
  return next <= parse.offset + parse.words.length ? -1 : bucket((next - position) >> 2);
}

/** A feature for the few words between a candidate and the pronoun ("Berg and his"). It works on wrong parses too. */
function between(pronoun: Phrase, { name, head }: Phrase): Value {
  const gap = pronoun.head.id - (name.at(-1) ?? head).id - 1;
  if (gap < 0 || gap > 3) return false;
  return gap === 0 ? "" : `${Math.min(2, gap)} ${closedClass(wordAt(pronoun, -1))}`;
}

function likePredicate({ pronoun, predicate }: Slot, { head, meaning }: Phrase): Value {
  if (head.lemma === pronoun.governor?.lemma) return "same noun";
  return meaning.sense === predicate ? "same sense" : "other";
}

function contains(pronoun: Phrase, { head, kind }: Phrase): Value {
  if (head === pronoun.governor && isIntensive(pronoun)) return "stressed";
  const { ancestors } = pronoun;
  const at = ancestors.indexOf(head);
  if (at <= 0) return false;
  const relation = mainRelation(ancestors[at - 1]);
  if (relation === "conj") return kind === "coordination" ? "inside" : "conjunct";
  return /^(acl|nmod|amod|appos|compound)$/.test(relation) ? "inside" : "clause";
}

/** The relations that lead down to the phrase and to the pronoun from their lowest common ancestor. */
function branches({ ancestors }: Phrase, { ancestors: path }: Phrase): string {
  const top = path.findIndex((word) => ancestors.includes(word));
  const below = (words: readonly Word[], at: number) => (at > 0 ? mainRelation(words[at - 1]) : "");
  return `${below(path, top)}${top > 1 ? "+" : ""} ${below(ancestors, ancestors.indexOf(path[top]))}`;
}
