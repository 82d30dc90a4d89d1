/** The ranker's features for a pronoun alone and a phrase alone. Each trained value has a row of weights. */
import { lemmaOf } from "@espalier/dcs";
import type { Word } from "@espalier/trees";
import { conjuncts, Grade, type Phrase } from "../discourse/phrases.ts";
import type { Features, Value } from "./rows.ts";
import { agree, genderSign, type Slot } from "./slot.ts";

const MODIFIERS = ["acl", "appos", "nmod", "amod", "nummod"];

/** Puts a count in a logarithmic bucket: 0 to 3 stay as they are, and each later bucket is about 1.4 times as wide. */
export const bucket = (count: number) =>
  count < 4 ? Math.max(-1, count) : Math.min(14, 31 - Math.clz32(Math.min(256, count) ** 2));
export const steps = (value: number, step: number) => Math.round(value / step) | 0;
export const closedClass = (word: Word | undefined) =>
  word && /^(ADP|.CONJ|PUNCT)$/.test(word.upos) ? lemmaOf(word) : (word?.upos ?? "");
export const wordAt = ({ parse, head }: Phrase, offset: number): Word | undefined => parse.words[head.id - 1 + offset];
const lemma = (word: Word | undefined) => (word ? lemmaOf(word) : "");

export function slotFeatures({ pronoun, use, subjects, discourse, family }: Slot): Features {
  const { head, clauses, governor } = pronoun;
  const form = head.form.toLowerCase();
  return {
    form: genderSign(family) ? (form.endsWith("he") ? "he" : "h") : form,
    use,
    role: pronoun.role,
    preposition: pronoun.preposition,
    clause: clauses[0]?.deprel ?? "",
    place: bucket(head.id >> 1),
    voice: pronoun.voice,
    governorSense: pronoun.governorSense || (governor?.upos ?? ""),
    possessed: use === Grade.possessor && discourse.lexicon.get(pronoun.governorLemma).nounSense,
    connective: connective(pronoun),
    precedesSubject: subjects.findIndex((subject) => subject && subject.id > head.id && subject.upos !== "PRON"),
    identifies: identifies(pronoun),
  };
}

function connective({ parse, clauses }: Phrase): Value {
  return clauses.length > 0 && (parse.marker(clauses[0], "mark") || parse.marker(clauses[0], "cc"));
}

/** What the pronoun is said to be, if it is the subject of a copula: "it is the dog", "it is red". */
function identifies({ parse, governor, role }: Phrase): Value {
  if (!governor || !/subj|expl/.test(role) || !parse.dependent(governor, "cop")) return false;
  if (parse.dependent(governor, "case")) return "place";
  return governor.upos === "NOUN" ? `NOUN ${parse.marker(governor, "det") === "the"}` : governor.upos;
}

/** Features for the two options that are not candidates: the pronoun is a dummy, or its antecedent is not listed. */
export function nullFeatures({ pronoun, family, predicate, anaphor: { candidates } }: Slot): Features {
  const { parse, governor } = pronoun;
  const isIt = family === "it";
  const clause =
    isIt && governor && parse.dependents(governor).find(({ deprel }) => /^([cx]comp|csubj|a(dv)?cl)/.test(deprel));
  const nearest = candidates.find(({ phrase, entity }) => agree(family, phrase, entity));
  return {
    family: genderSign(family) ? "he" : family,
    governor: isIt && `${pronoun.governorLemma} ${pronoun.grade}`,
    complement: clause ? `${governor?.upos} ${clause.deprel} ${parse.marker(clause, "mark")}` : isIt && "",
    predicate: predicate ?? false,
    before: isIt && lemma(wordAt(pronoun, -1)),
    after: isIt && lemma(wordAt(pronoun, 1)),
    candidates: bucket(candidates.length),
    nearestAgreeing: nearest ? bucket((pronoun.position - nearest.phrase.position) >> 2) : "none",
    answers:
      candidates.some(({ phrase }) => phrase.kind === "question" && parse.index - phrase.parse.index === 1) &&
      identifies(pronoun),
  };
}

export function phraseFeatures(phrase: Phrase): Features {
  const { parse, head, kind, role, meaning, determiner, clauses, governor } = phrase;
  return {
    topical: bucket(Math.min(24, phrase.usage.positions.length)),
    kind: kind === "noun" && head.upos !== "NOUN" ? `${head.upos} ${head.upos === "PRON" ? lemma(head) : ""}` : kind,
    role,
    conjunct: head.deprel === "conj" ? "later" : kind !== "coordination" && conjuncts(parse, head).length > 0,
    plural: phrase.isPlural,
    sense: meaning.sense,
    person: meaning.person < 0 ? -1 : steps(meaning.person, 20),
    evidence: meaning.evidence,
    determiner,
    preposition: phrase.preposition,
    clause: clauses[0]?.deprel ?? "",
    clauseDepth: Math.min(4, clauses.length),
    phraseDepth: Math.min(4, phrase.ancestors.indexOf(clauses[0])),
    length: bucket((parse.last(head) - parse.first(head)) >> 1),
    nameLength: Math.min(4, phrase.name.length),
    place: bucket(parse.first(head) >> 1),
    modifier: MODIFIERS.find((relation) => parse.dependent(head, relation)) ?? "",
    governorSense: phrase.governorSense || (governor?.upos ?? ""),
    lightVerb:
      role === "obj" && /^(have|make|take|do|give|get)$/.test(phrase.governorLemma) && Math.min(2, determiner.length),
    existential: governor !== undefined && parse.marker(governor, "expl") === "there",
    sentence: parse.isQuestion ? "question" : parse.hasVerb,
    bracketed: isBracketed(phrase),
    partitive: phrase.isPart ? "part" : phrase.isWhole && `whole ${governor?.deprel}`,
  };
}

function isBracketed({ parse: { words }, head }: Phrase): boolean {
  for (let at = head.id - 1; at >= Math.max(0, head.id - 12); at--) {
    if (words[at].form === "(" || words[at].form === ")") return words[at].form === "(";
  }
  return false;
}
