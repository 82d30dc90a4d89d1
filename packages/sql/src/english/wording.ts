// English for a predicate, from its name alone or from the wording that its view gives.
import { pastOf, RELATION_PREPOSITIONS, STATE_VERBS } from "@espalier/text/word-classes";
import pluralize from "pluralize";

export const PREPOSITION = new RegExp(`(?:^| )(?:${RELATION_PREPOSITIONS.join("|")})$`);
export const STATE = new RegExp(`^(?:${STATE_VERBS.join("|")}) `);
const IRREGULAR = (["write", "make", "build", "win", "find", "sell", "teach"] as const).map(pastOf);
const VERB = new RegExp(String.raw`^(?:\w+[^s]s|\w+ed|${[...STATE_VERBS, ...IRREGULAR].join("|")})(?: |$)`);

export function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[_-]+/g, " ")
    .trim()
    .toLowerCase();
}

/** A predicate's sentence template, such as "{1} orbits {2}". Undefined for a one-place predicate that is a noun. */
export function templateOf(predicate: string, arity: number, given: string | undefined): string | undefined {
  if (given?.includes("{1}")) return given;
  const words = given ?? wordsOf(predicate);
  if (arity === 1) return STATE.test(words) ? `{1} ${words}` : undefined;
  const rest = Array.from({ length: arity - 1 }, (_, index) => `{${index + 2}}`).join(", ");
  if (PREPOSITION.test(words) && !/^(?:is|has|\w+[^s]s) /.test(words)) return `{1} is ${words} ${rest}`;
  return VERB.test(words) ? `{1} ${words} ${rest}` : `{1} has ${words} ${rest}`;
}

export interface Inflection {
  readonly plural?: boolean;
  readonly negated?: boolean;
}

/** Inflects a verb phrase that is given in the third person singular. */
export function inflect(phrase: string, { plural = false, negated = false }: Inflection): string {
  const [verb, ...words] = phrase.split(" ");
  const withRest = (...front: string[]) => [...front, ...words].join(" ");
  if (verb === "is" || verb === "was") {
    const be = plural ? { is: "are", was: "were" }[verb] : verb;
    return negated ? withRest(be, "not") : withRest(be);
  }
  if (verb === "can") return withRest(negated ? "cannot" : verb);
  if (!verb.endsWith("s")) return negated ? withRest("never", verb) : phrase;
  const bare = verb === "has" ? "have" : pluralize.singular(verb);
  return negated ? withRest(plural ? "do not" : "does not", bare) : withRest(plural ? bare : verb);
}

export const pluralOf = (noun: string) => pluralize.plural(noun);

export const withArticle = (phrase: string) => `${/^[aeiou]/i.test(phrase) ? "an" : "a"} ${phrase}`;

export const listOf = (items: readonly string[], conjunction = "and") =>
  items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
