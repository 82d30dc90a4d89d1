import type { Word } from "@espalier/trees";
import type { Anaphor, Discourse, Referent } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import { Grade, type Phrase } from "../discourse/phrases.ts";
import { type Family, isPossessive, isReflexive } from "../discourse/pronouns.ts";

const REFLEXIVE = 4;

export const genderSign = (family: Family) => (family === "he" ? 1 : family === "she" ? -1 : 0);

/** A pronoun, with the facts about its context that each candidate is compared against. */
export interface Slot {
  readonly discourse: Discourse;
  readonly anaphor: Anaphor;
  readonly pronoun: Phrase;
  readonly family: Family;
  /** The pronoun's `Grade`, or `REFLEXIVE`. */
  readonly use: number;
  /** The previous pronoun of the same family. */
  readonly last: Referent | undefined;
  /** The subject of each clause around it, innermost first, and their entities. */
  readonly subjects: readonly (Word | undefined)[];
  readonly subjectEntities: readonly (Entity | undefined)[];
  /** The entities of its governor's other arguments. */
  readonly coarguments: readonly (Entity | undefined)[];
  /** The WordNet class of the predicate noun, if the pronoun is its subject: that of "moon" in "it is a moon". */
  readonly predicate: number | undefined;
  /** The candidates' entities, most salient first. */
  readonly bySalience: readonly Entity[];
}

export function slotOf(discourse: Discourse, anaphor: Anaphor): Slot {
  const pronoun = anaphor.referent.phrase;
  const { parse, head, governor, clauses } = pronoun;
  const subjects = clauses.map((clause) => parse.subjectOf(clause));
  const siblings = governor ? parse.dependents(governor).filter(({ deprel }) => /^(nsubj|i?obj|obl)/.test(deprel)) : [];
  const entities = anaphor.candidates
    .map(({ entity }) => entity)
    .filter((entity, at, all) => all.indexOf(entity) === at);
  return {
    discourse,
    anaphor,
    pronoun,
    family: anaphor.family,
    use: isReflexive(head) ? REFLEXIVE : isPossessive(head) ? Grade.possessor : pronoun.grade,
    last: discourse.latestPronouns[anaphor.family],
    subjects,
    subjectEntities: subjects.map((subject) => discourse.entityAt(subject?.id)),
    coarguments: [...siblings, governor === clauses[0] ? subjects[0] : undefined].map((word) =>
      discourse.entityAt(word?.id),
    ),
    predicate:
      governor?.upos === "NOUN" && pronoun.grade === Grade.subject
        ? discourse.lexicon.get(pronoun.governorLemma).nounSense
        : undefined,
    bySalience: entities.sort((a, b) => b.salienceAt(parse.index) - a.salienceAt(parse.index)),
  };
}

/** Whether number, gender and animacy all allow the pronoun. */
export function agree(family: Family, phrase: Phrase, entity: Entity): boolean {
  if (phrase.family) return phrase.family === family;
  if (family === "they" || phrase.isPlural) return family === "they" && phrase.isPlural;
  const { he, she } = entity.pronouns;
  if (family === "it") return entity.person < 60 && he + she === 0;
  const gender = he + she > 0 ? 100 * Math.sign(he - she) : entity.gender;
  return (entity.person >= 40 || entity.person < 0 || he + she > 0) && gender * genderSign(family) > -20;
}
