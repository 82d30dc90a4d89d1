// What a question may mean by a word that names nothing: "who", "where", "oldest", "in 1980".
import { BODIES, MONEY, PLACES, SCALES } from "../english/thesaurus.ts";
import { wordSet } from "../english/words.ts";
import {
  type Attribute,
  hasWord,
  isBirth,
  isJunction,
  isPerson,
  isQuantity,
  isText,
  isTime,
  type Kind,
  nameOf,
  type World,
} from "../predicates/world.ts";
import { columnOf, type Meaning } from "./matching.ts";
import type { Clause, Term } from "./request.ts";

const COST = {
  /** Of each place further down a list of nouns. */
  rarer: 0.03,
  /** Breaks a tie in favour of the earlier column. */
  later: 0.002,
  /** Of a column that no other word of the question points to. */
  unsuggested: 0.2,
  who: { body: 1.5, other: 3 },
  nameless: 1.5,
  /** Of telling age by a date. */
  birth: 0.6,
  beginning: 0.7,
};
const OLDEST_AGE = 120;

/** "The orders of 2020" were placed then, whenever they were shipped or closed. */
const LATER_EVENTS = wordSet(`
  birth closed completed death delivery due end expiration expiry last modified paid resolved return returned shipped
  termination updated`);

/** Nothing, for a term that is to be matched by its words. `context` holds the question's other words. */
export function impliedMeanings(
  { words, isImplied }: Term,
  clause: Clause,
  world: World,
  context: readonly string[],
): Meaning[] | undefined {
  const word = isImplied ? words.join() : "";
  const [operand] = clause.kind === "compare" ? clause.operands : [];
  const amounts = (nouns: readonly string[]) => columnsCalled(nouns, world.attributes.filter(isQuantity), context);
  switch (word) {
    case "date":
      return times(world, context);
    case "where":
      return columnsCalled(PLACES, world.attributes.filter(isText), context);
    case "who":
      return world.kinds.map((kind) => ({ kind, cost: costAsAgent(kind) }));
    case "thing":
      return world.kinds.map((kind) => ({ kind, cost: isJunction(kind) ? COST.nameless : 0 }));
    case "money":
      return amounts(MONEY);
    case "amount": {
      // "Employees over 40" are not those who earn more than 40.
      const mayBeAge = operand?.kind === "number" && operand.value <= OLDEST_AGE;
      return mayBeAge ? [...amounts(["age"]), ...amounts(MONEY).filter(({ kind }) => !isPerson(kind))] : amounts(MONEY);
    }
    case "age": {
      const isTold = ({ attribute }: Meaning) =>
        clause.kind === "order" || (operand && attribute?.sort === "date" && isBirth(attribute));
      return [...amounts(["age"]), ...beginnings(world).filter(isTold)];
    }
    default: {
      const scale = SCALES.find(({ nouns }) => nouns[0] === word);
      return scale && amounts(scale.nouns);
    }
  }
}

function costAsAgent(kind: Kind): number {
  const isBody = kind.wordings[0].words.some((word) => BODIES.has(word));
  return isPerson(kind) ? 0 : isBody ? COST.who.body : COST.who.other + (nameOf(kind) ? 0 : COST.nameless);
}

const isSuggested = (attribute: Attribute, context: readonly string[]) =>
  context.some((word) => hasWord(attribute, word));

function columnsCalled(nouns: readonly string[], columns: readonly Attribute[], context: readonly string[]): Meaning[] {
  return columns.flatMap((attribute) => {
    const rank = nouns.findIndex((noun) => hasWord(attribute, noun));
    const others = context.filter((word) => !hasWord(attribute.kind, word));
    const extra =
      (isSuggested(attribute, others) ? 0 : COST.unsuggested) + COST.later * attribute.wordings[0].words.length;
    return rank < 0 ? [] : columnOf(attribute, COST.rarer * rank + extra);
  });
}

/** The columns that "in 1980" or "latest" may be about. A word such as "released" picks one. */
export function times(world: World, context: readonly string[]): Meaning[] {
  return world.attributes.filter(isTime).map((attribute) => {
    const { kind, wordings } = attribute;
    const { words } = wordings[0];
    const others = context.filter((word) => !hasWord(kind, word) && word !== "date" && word !== "year");
    const isGeneral = words.filter((word) => !hasWord(kind, word)).length === 1;
    const usual = words.some((word) => LATER_EVENTS.has(word)) ? 0.4 : isGeneral ? 0.2 : 0.3;
    const place = kind.attributes.indexOf(attribute);
    return columnOf(attribute, (isSuggested(attribute, others) ? 0 : usual) + COST.later * place);
  });
}

/** The oldest has the earliest birth, or else the earliest of whatever date it has. */
const beginnings = (world: World) =>
  times(world, []).map((meaning) => ({
    ...meaning,
    cost: isBirth(meaning.attribute as Attribute) ? COST.birth : COST.beginning + meaning.cost,
  }));
