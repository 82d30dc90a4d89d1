import type { Word } from "@espalier/trees";
import { isWhWord, lemmaOf, mainRelation } from "./words.ts";

/**
 * The fields (semantic roles) at the two ends of an edge. In "cats sleep", the ARG of "cats" is the SUBJ of "sleep".
 */
export type FieldPair = readonly [child: string, parent: string];

/** Returns the dependents of a word, from left to right. */
export type Dependents = (word: Word) => readonly Word[];

const SAME_THING: FieldPair = ["ARG", "ARG"];

/**
 * Maps the dependency from a word to its head to a pair of DCS fields, or to undefined if no rule applies. The caller
 * handles conjuncts.
 */
export function fieldsOf(word: Word, head: Word, dependents: Dependents): FieldPair | undefined {
  switch (mainRelation(word)) {
    case "nsubj":
    case "csubj":
      return ["ARG", word.deprel.endsWith(":pass") ? "COMP" : subjectField(head, dependents)];
    case "obj":
      return ["ARG", "COMP"];
    case "ccomp":
      return [whGap(word, dependents) ?? "ARG", "COMP"];
    case "iobj":
      return ["iobj", "ARG"];
    case "obl":
    case "nmod":
      return modifierFields(word, head, dependents);
    case "advcl": {
      const marker = markerOf(word, dependents);
      return marker ? [marker, "ARG"] : word.id > head.id ? SAME_THING : undefined;
    }
    case "amod":
      return [predicateField(word), "ARG"];
    case "xcomp":
      return [predicateField(word), hasObject(head, dependents) ? "COMP" : "SUBJ"];
    case "acl":
      return clauseFields(word, dependents);
    case "compound":
    case "flat":
    case "appos":
    case "nummod":
    case "advmod":
      return SAME_THING;
    default:
      return undefined;
  }
}

/** The field of a predicate that its subject fills. */
export function subjectField(predicate: Word, dependents: Dependents): string {
  if (predicate.upos === "VERB") return isPassive(predicate, dependents) ? "COMP" : "SUBJ";
  return prepositionOf(predicate, dependents) ?? predicateField(predicate);
}

export function hasSubject(predicate: Word, dependents: Dependents): boolean {
  return dependents(predicate).some(({ deprel }) => deprel.includes("subj"));
}

export function prepositionOf(word: Word, dependents: Dependents): string | undefined {
  const marker = dependents(word).findLast(({ deprel, upos }) => deprel === "case" && upos !== "PART");
  return marker && lemmaOf(marker);
}

function hasObject(verb: Word, dependents: Dependents): boolean {
  return dependents(verb).some(({ deprel }) => deprel === "obj");
}

function isPassive(verb: Word, dependents: Dependents): boolean {
  return verb.feats.includes("Voice=Pass") || dependents(verb).some(({ deprel }) => deprel.endsWith(":pass"));
}

function isPastParticiple({ feats }: Word): boolean {
  return feats.includes("VerbForm=Part") && feats.includes("Tense=Past");
}

/** The field that a predicate without its own subject shares with the noun it describes: SUBJ in "the sleeping cat". */
function predicateField(word: Word): string {
  if (isPastParticiple(word)) return "COMP";
  return word.upos === "VERB" || word.upos === "AUX" || word.upos === "ADJ" ? "SUBJ" : "ARG";
}

function modifierFields(word: Word, head: Word, dependents: Dependents): FieldPair {
  if (word.deprel === "nmod:poss") return ["'s", "ARG"];
  const preposition = prepositionOf(word, dependents);
  if (word.deprel === "obl:agent" || (preposition === "by" && isPassive(head, dependents))) return ["ARG", "SUBJ"];
  if (preposition) return [preposition, "ARG"];
  // Current treebanks label a bare time noun `obl:unmarked`. Few other modifiers of a verb have that label.
  const isTime = word.deprel.endsWith(":tmod") || (word.deprel === "obl:unmarked" && head.upos === "VERB");
  return isTime ? ["when", "ARG"] : SAME_THING;
}

function markerOf(clause: Word, dependents: Dependents): string | undefined {
  const marker = dependents(clause).find((word) => word.deprel === "mark" || (word.upos === "ADV" && isWhWord(word)));
  return marker && lemmaOf(marker);
}

/** The field that a dependent fills, if it is a subject or an object. */
function coreField(argument: Word, clause: Word, dependents: Dependents): string | undefined {
  if (argument.deprel === "obj") return "COMP";
  return mainRelation(argument) === "nsubj" ? subjectField(clause, dependents) : undefined;
}

function whGap(clause: Word, dependents: Dependents): string | undefined {
  const whWord = dependents(clause).find(isWhWord);
  return whWord && coreField(whWord, clause, dependents);
}

/**
 * The fields that join a clause to the noun it modifies. The noun fills the clause's missing argument: COMP in "the
 * book that I read".
 */
function clauseFields(clause: Word, dependents: Dependents): FieldPair {
  for (const word of dependents(clause)) {
    const field = coreField(word, clause, dependents);
    if (isWhWord(word)) return field ? [field, "ARG"] : ["ARG", prepositionOf(word, dependents) ?? lemmaOf(word)];
    if (field && dependents(word).some((owner) => lemmaOf(owner) === "whose")) return [field, "'s"];
  }
  const isInfinitive = markerOf(clause, dependents) === "to";
  if (isInfinitive || hasSubject(clause, dependents)) return [hasObject(clause, dependents) ? "SUBJ" : "COMP", "ARG"];
  return [predicateField(clause), "ARG"];
}
