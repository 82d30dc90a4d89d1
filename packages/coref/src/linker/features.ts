// The linker's features for a name or a noun phrase, alone and paired with an earlier entity.
import { type DcsVectors, dot, lemmaOf } from "@espalier/dcs";
import { isDateWord } from "@espalier/text";
import type { Discourse } from "../discourse/discourse.ts";
import type { Entity } from "../discourse/entities.ts";
import type { Phrase } from "../discourse/phrases.ts";
import { FAMILIES } from "../discourse/pronouns.ts";
import { bucket, closedClass, phraseFeatures, steps, wordAt } from "../ranker/features.ts";
import type { Features, Value } from "../ranker/rows.ts";
import type { NounCandidate } from "./candidates.ts";
import { MATCHES, type Wording } from "./wording.ts";

const NO_MATCH = MATCHES.indexOf("none");

/** A phrase's kind, or its determiner and number, as a feature. These predict whether it was mentioned before. */
function formOf({ kind, determiner, isPlural, head }: Phrase): string {
  if (kind !== "noun") return kind;
  return head.upos === "NOUN" ? `${determiner} ${isPlural}` : head.upos;
}

/** A phrase's semantic class as a feature: whether it is a name, and "person" or its WordNet class. */
const classOf = ({ kind, meaning }: Phrase) => `${kind === "name"} ${meaning.person >= 50 ? "person" : meaning.sense}`;

const pronounOf = ({ pronouns }: Entity) => FAMILIES.find((family) => pronouns[family] > 0) ?? "";

export function nounFeatures({ phrase, head, modifiers, name, numbers }: Wording): Features {
  return {
    ...phraseFeatures(phrase),
    form: formOf(phrase),
    class: classOf(phrase),
    head: phrase.kind === "name" ? "" : head,
    modifiers: bucket(modifiers.length),
    firstModifier: modifiers[0] ?? "",
    aliased: phrase.kind !== "name" && name.length > 0,
    numbered: numbers !== "",
    after: closedClass(wordAt(phrase, 1)),
    relation: phrase.head.deprel,
  };
}

export function earlierFeatures({
  phrase: { role, grade, kind, meaning, preposition },
  head,
  modifiers,
}: Wording): Features {
  return {
    role,
    grade,
    kind,
    preposition,
    sense: meaning.sense,
    date: isDateWord(head),
    modifiers: Math.min(4, modifiers.length),
  };
}

/** Features for the option that the phrase introduces a new entity. */
export function noveltyFeatures({ phrase }: Wording, candidates: readonly NounCandidate[]): Features {
  const best = Math.min(NO_MATCH, ...candidates.map(({ match }) => match));
  return {
    best: `${best} ${formOf(phrase)}`,
    rivals: bucket(candidates.filter(({ match }) => match === best).length),
    prepositional: `${phrase.preposition} ${phrase.kind === "noun" && lemmaOf(phrase.head)}`,
  };
}

/** Encodes how many of a phrase's modifiers the candidate already had, and whether the candidate has others. */
function modification({ modifiers }: Wording, { wordings, closest }: NounCandidate): number {
  const isOld = (word: string) => wordings.some((earlier) => earlier.modifiers.includes(word) || earlier.head === word);
  const old = modifiers.filter(isOld).length;
  const own = modifiers.length === 0 ? 0 : old === modifiers.length ? 1 : old > 0 ? 2 : 3;
  return own + 4 * Number(closest.modifiers.some((word) => !modifiers.includes(word)));
}

/** For each of two names, whether it has a word that the other lacks. "World Bank" and "Bank of England" both do. */
function unshared(wording: Wording, { closest, entity, wordings }: NounCandidate): string {
  const fullest = wordings.find(({ phrase }) => phrase === entity.bestName) ?? closest;
  const [later, earlier] = [wording, fullest].map(({ bare }) => bare.split(" "));
  return [later.some((word) => !earlier.includes(word)), earlier.some((word) => !later.includes(word))].join();
}

function nesting(phrase: Phrase, earlier: Phrase): Value {
  if (phrase.parse !== earlier.parse) return false;
  if (phrase.parse.covers(earlier.head, phrase.head)) return phrase.head.deprel === "conj" ? "conjunct" : "inside";
  if (phrase.parse.covers(phrase.head, earlier.head)) return "around";
  return phrase.governor === earlier.governor ? "coargument" : "apart";
}

function nearness(later: Wording, { wordings }: NounCandidate, vectors?: DcsVectors): Value {
  const [own, ...others] = [later, ...wordings].map(({ head }) => `${head}/NOUN`);
  const known = others.filter((word) => word !== own && vectors?.rank(word) !== undefined);
  if (!vectors || vectors.rank(own) === undefined || known.length === 0) return false;
  return steps(Math.max(...known.map((word) => dot(vectors.wordAnswer(own), vectors.wordAnswer(word)))), 0.1);
}

export interface Comparison {
  readonly discourse: Discourse;
  readonly wording: Wording;
  readonly candidates: readonly NounCandidate[];
  readonly vectors?: DcsVectors;
}

export function linkFeatures({ discourse, wording, candidates, vectors }: Comparison, place: number): Features {
  const candidate = candidates[place];
  const { entity, closest, match } = candidate;
  const [{ phrase }, earlier, latest] = [wording, closest.phrase, entity.latest as Phrase];
  const here = phrase.parse.index;
  const nearer = candidates.slice(0, place);
  const isReworded = match === NO_MATCH;
  const modified = modification(wording, candidate);
  const possessors = [wording, closest].map(({ possessor }) => possessor && lemmaOf(possessor));
  return {
    // Words
    match,
    matchAndForm: `${match} ${formOf(phrase)}`,
    forms: `${isReworded} ${formOf(phrase)} ${formOf(earlier)}`,
    modified: modified + 8 * Number(isReworded) + 16 * Number(phrase.kind === "name"),
    numbers: wording.numbers !== "" && closest.numbers !== "" && Number(wording.numbers === closest.numbers),
    possessors: possessors.every(Boolean) ? Number(possessors[0] === possessors[1]) : possessors.some(Boolean),
    possessedByIt: discourse.entityAt(wording.possessor?.id) === entity,
    nameEnds: wording.name.length > 0 && closest.name.length > 0 && nameEnds(wording.name, closest.name),
    unshared:
      phrase.kind === "name" && earlier.kind === "name" && `${unshared(wording, candidate)} ${phrase.determiner}`,
    tails:
      phrase.kind === "name" &&
      `${match} ${wording.tail.length > 0} ${closest.tail.length > 0} ${wording.name.length > 1}`,
    better: bucket(candidates.filter((other) => other.match < match).length),
    rankAmongLike: bucket(nearer.filter((other) => other.match <= match).length) + 16 * Number(isReworded),

    // Meaning
    number: Number(phrase.isPlural === earlier.isPlural) + 2 * Number(isReworded),
    classes: isReworded && `${classOf(phrase)} ${classOf(entity.bestName ?? earlier)}`,
    headAndClass: isReworded && `${wording.head} ${classOf(entity.bestName ?? earlier)}`,
    headAndName:
      isReworded && earlier.kind === "name" && `${wording.head} ${isDateWord(closest.head)} ${entity.person >= 50}`,
    sameSense: isReworded && phrase.meaning.sense > 0 && Number(phrase.meaning.sense === earlier.meaning.sense),
    nearness: isReworded && nearness(wording, candidate, vectors),
    gender: steps((phrase.meaning.gender * entity.gender) / 100, 40),
    pronoun: `${pronounOf(entity)} ${steps(phrase.meaning.person, 50)} ${Math.sign(phrase.meaning.gender)}`,

    // Place
    sentences: bucket(here - latest.parse.index) + 16 * Number(isReworded),
    sinceWording: bucket(here - earlier.parse.index) + 16 * Number(phrase.kind === "name"),
    paragraphs: Math.min(3, phrase.parse.paragraph - latest.parse.paragraph),
    rank: bucket(place),
    nesting: nesting(phrase, latest) || nesting(phrase, earlier),
    sameGovernor: phrase.governorLemma === earlier.governorLemma && phrase.parse !== earlier.parse,
    grades: phrase.grade + 4 * latest.grade,

    // The entity
    mentions: bucket(Math.min(32, entity.mentions)) + 16 * Number(isReworded),
    salience: steps(Math.max(-4.2, Math.log2(entity.salienceAt(here))), 1),
    firstForm: formOf(entity.first),
    opens: entity.first.parse.index === 0,
  };
}

const nameEnds = (later: readonly string[], earlier: readonly string[]) =>
  [later[0] === earlier[0], later.at(-1) === earlier.at(-1), later.length > 1, earlier.length > 1].join();

/** Features for predicting an entity's type from one of its noun phrases. */
export function typeFeatures({ phrase, head, name, descriptions }: Wording, entity: Entity): Features {
  const { meaning, preposition, determiner, kind, governorLemma, role } = phrase;
  return {
    class: classOf(phrase),
    entityClass: classOf(entity.bestName ?? entity.first),
    person: `${kind === "name"} ${steps(meaning.person, 20)}`,
    entityPerson: steps(entity.person, 25),
    evidence: `${meaning.evidence} ${meaning.sense}`,
    head,
    description: descriptions[0] ?? "",
    ending: kind === "name" && head.slice(-2),
    shape: kind === "name" && `${Math.min(3, name.length)} ${/^\P{Ll}+$/u.test(phrase.head.form)} ${determiner}`,
    preposition: `${kind === "name"} ${preposition}`,
    governor: kind === "name" && `${governorLemma} ${phrase.grade}`,
    role: `${kind === "name"} ${role}`,
    pronoun: `${pronounOf(entity)} ${phrase.isPlural}`,
  };
}
