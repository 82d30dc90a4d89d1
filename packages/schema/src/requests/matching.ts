// Which tables, columns and links a word may mean. A cost of 0 is a perfect fit, and 1 is as bad as one more join.
import { synonymsOf } from "../english/thesaurus.ts";
import { isParticiple } from "../english/verbs.ts";
import { headIndex, PARTICLES, wordSet } from "../english/words.ts";
import {
  type Attribute,
  isJunction,
  isPerson,
  type Kind,
  type Link,
  nameOf,
  type Wording,
  type World,
} from "../predicates/world.ts";

/** Things of a kind, or a column of theirs. With `via`, they are the things at the end of that link. */
export interface Meaning {
  readonly kind: Kind;
  readonly attribute?: Attribute;
  readonly via?: Link;
  readonly cost: number;
}

/** The least cost of a word that is only part of a name. */
export const PARTIAL = 0.5;

const COST = {
  missingWord: 0.1,
  missingHead: 0.3,
  /** Of a word that is found in another part of the question. */
  borrowed: 0.05,
  /** Of "name" or "id" for a column that is called otherwise. */
  purpose: 0.15,
  column: 0.02,
  reference: 0.1,
  role: 0.1,
  /** Of "people" for a table that is called otherwise. */
  person: 0.2,
};

/** Words that people leave out of a column's name: units, and the "number" of "number of seats". */
const LIGHT = wordSet("full number count million thousand billion km kg cm mm lb usd eur dollar percent");
const PURPOSES = { name: "name", key: "id" } as const;

export const dearer = (meaning: Meaning, cost: number): Meaning => ({ ...meaning, cost: meaning.cost + cost });
export const columnOf = (attribute: Attribute, cost: number): Meaning => ({ kind: attribute.kind, attribute, cost });

/** The nouns that a term speaks of, if it is a verb. A word such as "order" is taken for the noun that it also is. */
export function nounsOf(world: World, words: readonly string[]): readonly string[] {
  const nouns = world.nounsOf.get(words.join(" ")) ?? [];
  return nouns.includes(words[0]) && !isParticiple(words[0]) ? [] : nouns;
}

/** `context` holds the question's other words, which complete this one: "age", in "the age of the winner". */
export function meaningsOf(world: World, said: readonly string[], context: readonly string[] = []): Meaning[] {
  const own = meaningsOfNoun(world, said, context);
  if (own.length > 0) return own;
  const others = new Set([...nounsOf(world, said), ...synonymsOf(said.join(" "))]);
  return [...others].flatMap((noun) => meaningsOfNoun(world, noun.split(" "), context)).sort((a, b) => a.cost - b.cost);
}

function meaningsOfNoun(world: World, said: readonly string[], context: readonly string[]): Meaning[] {
  const words = said.filter((word) => !PARTICLES.has(word));
  const best = (wordings: readonly Wording[], owner: readonly Wording[] = []) =>
    Math.min(...wordings.map((wording) => fit(words, wording.words, owner[0]?.words ?? [], context)));
  const column = (attribute: Attribute) => {
    const { wordings, kind, purpose, isReference } = attribute;
    if (purpose === "whole") return Infinity;
    const byPurpose = purpose ? fit(words, [PURPOSES[purpose]], kind.wordings[0].words, []) + COST.purpose : Infinity;
    return Math.min(best(wordings, kind.wordings), byPurpose) + COST.column + (isReference ? COST.reference : 0);
  };
  // A table of car makers whose naming column is "maker" is a table of makers.
  const table = (kind: Kind) => {
    // In "genres with no movies", neither word is the table of movie genres.
    if (isJunction(kind) && world.kinds.some((other) => other !== kind && isCalled(other, words))) return Infinity;
    const byNature = words.join() === "person" && isPerson(kind) ? COST.person : Infinity;
    const [cost, name] = [Math.min(best(kind.wordings), byNature), nameOf(kind)];
    return Number.isFinite(cost) && name ? Math.min(cost, best(name.wordings) + COST.column / 2) : cost;
  };
  return [
    ...world.kinds.map((kind) => ({ kind, cost: table(kind) })),
    ...world.attributes.map((attribute) => ({ kind: attribute.kind, attribute, cost: column(attribute) })),
    ...world.links.map((via) => ({ kind: via.to, via, cost: best(via.wordings, via.to.wordings) + COST.role })),
  ]
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost);
}

const isCalled = ({ wordings }: Kind, words: readonly string[]) => wordings[0].words.join() === words.join();

/** The words of the owner, a column's table, may be said or left out at no cost. */
function fit(
  said: readonly string[],
  name: readonly string[],
  owner: readonly string[],
  context: readonly string[],
): number {
  if (said.length === 0 || !said.every((word) => name.includes(word) || owner.includes(word))) {
    return said.join("") === name.join("") || (said.length === 0 && name.every((word) => PARTICLES.has(word)))
      ? 0
      : Infinity;
  }
  const content = name.filter((word) => !PARTICLES.has(word));
  const unowned = content.filter((word) => !owner.includes(word));
  const own = unowned.length > 0 ? unowned : content;
  if (!own.some((word) => said.includes(word))) return Infinity;

  const left = own.filter((word) => !said.includes(word));
  const missing = left.filter((word) => !LIGHT.has(word) && !context.includes(word));
  const lacksHead = missing.includes(name[headIndex(name)]);
  const penalty = missing.length > 0 ? PARTIAL + COST.missingWord * missing.length : 0;
  return penalty + (lacksHead ? COST.missingHead : 0) + COST.borrowed * (left.length - missing.length);
}
