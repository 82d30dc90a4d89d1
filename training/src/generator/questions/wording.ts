// What the kinds of question share: their opening words, and how many conditions they have.

import { conditionsOn } from "../conditions/index.ts";
import { type Condition, things } from "../conditions/wording.ts";
import { listed } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Phrase, Vocabulary } from "../vocabulary.ts";

export const forms = (phrases: readonly Phrase[]) => phrases.map(({ form }) => form);
export const texts = (phrases: readonly Phrase[]) => listed(phrases.map(({ text }) => text));
export const command = (v: Vocabulary) =>
  v.say`(show|show|show me|list|list|find|give me|get|(return|display|tell me|pull up|i need|i want to see|can you (show me|list|find|give me)|could i (see|get)|please (show|list)))`;

/** What may stand before a plural, and before a figure. Half of the questions have nothing there. */
export const listOpening = (v: Vocabulary) =>
  v.chance(0.45) ? "" : v.say`(${command(v)} (the|all|all the||)|${command(v)} [the]|what are the|all)`;
export const opening = (v: Vocabulary) =>
  v.chance(0.5)
    ? ""
    : v.say`(what is the|what is the|what's the|what was the|${command(v)} [the]|(calculate|compute|work out) the)`;
export const few = (v: Vocabulary, entity: Entity, taken: readonly string[] = [], isPlain = false) =>
  conditionsOn(v, entity, v.pick([0, 0, 0, 0, 1, 1, 1, 2]), taken, isPlain);
export const some = (v: Vocabulary, entity: Entity) => conditionsOn(v, entity, v.pick([1, 1, 1, 2, 2, 2, 3]));

/** Conditions that can follow a figure with no noun: "revenue in Leeds last month". */
export const terse = (v: Vocabulary, entity: Entity, taken: readonly string[]) =>
  conditionsOn(v, entity, v.pick([0, 1, 1, 2, 3]), taken, true).filter(({ after }) =>
    /^(?:in|for|from|at|on|during|since|after|before|between|last|this|over the|excluding|where)\b/.test(after),
  );

/** "Open orders" and "are over $500", for "which ..." and "how many ...". */
export function clause(v: Vocabulary, entity: Entity, conditions: readonly Condition[]) {
  const split = v.random.int(conditions.length);
  const subject = things(v, entity, conditions.slice(0, split));
  const rest = conditions.slice(split);
  return {
    subject: subject.text,
    predicate: listed(rest.map(({ predicate }) => predicate)),
    where: [...subject.conditions, ...rest],
  };
}

export const perGroup = (v: Vocabulary, name: string) =>
  v.say`(by|by|by|by|per|per|for each|for each|in each|(broken down by|grouped by|split by|for every)) ${name}`;
