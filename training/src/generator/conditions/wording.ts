// A condition with its words, and noun phrases that hold several: "open orders over $500 placed last month".
import { plural } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Phrase, Vocabulary } from "../vocabulary.ts";

export interface Condition {
  readonly form: string;
  /** What it tests. A question has one condition on each. */
  readonly topic: string;
  /** Its words after a noun, as a predicate of a plural, and before a noun if it can stand there. */
  readonly after: string;
  readonly predicate: string;
  readonly before?: string;
  /** The value alone, for "what about Leeds". */
  readonly value?: string;
  /** Whether it ends in another table's noun, to which later words would seem to belong. */
  readonly isOpen?: boolean;
  /** Makes another condition on the same topic. */
  readonly again?: () => Condition;
}

export type Wording = Omit<Condition, "topic" | "again">;

export const being = (form: string, after: string, more: Partial<Wording> = {}): Wording => ({
  form,
  after,
  predicate: `are ${after}`,
  ...more,
});
export const having = (v: Vocabulary, form: string, what: string, more: Partial<Wording> = {}): Wording => ({
  form,
  after: v.say`(with|with|with|with|having|that have|which have) ${what}`,
  predicate: `have ${what}`,
  ...more,
});

/** "With a price over 5", "whose price is over 5". */
export function stated(v: Vocabulary, form: string, name: string, test: string, more: Partial<Wording> = {}): Wording {
  const own = having(v, form, v.say`(|||${/^[aeio]/.test(name) ? "an" : "a"}) ${name} ${test}`, more);
  return v.chance(0.3) ? { ...own, after: v.say`(whose|where [the]) ${name} is ${test.replace(/^of /, "")}` } : own;
}

export interface Things extends Pick<Phrase, "text"> {
  /** In the order in which they are said. */
  readonly conditions: readonly Condition[];
}

/** The words that follow a noun. */
export const trailing = (v: Vocabulary, conditions: readonly Condition[]) =>
  conditions
    .map(({ after }, at) => {
      const isRepeat = at > 0 && after.split(" ")[0] === conditions[at - 1].after.split(" ")[0];
      if (isRepeat && /^(?:with|whose|where|that) /.test(after))
        return `and ${v.chance(0.6) ? after.replace(/^(?:with|where|that) /, "") : after}`;
      return at > 0 && v.chance(0.2) ? v.say`(and|,) ${after}` : after;
    })
    .join(" ");

export function things(
  v: Vocabulary,
  entity: Entity,
  conditions: readonly Condition[],
  noun = plural(v.one(entity)),
): Things {
  const front = conditions.filter(({ before }) => before && v.chance(0.8)).slice(0, 2);
  front.sort((a, b) => Number(b.before?.endsWith("'s")) - Number(a.before?.endsWith("'s")));
  const back = conditions.filter((own) => !front.includes(own));
  const singular = (text: string) =>
    text.replace(/^(that|which|who) (are|have)\b/, (_, word, verb) => `${word} ${verb === "are" ? "is" : "has"}`);
  const after = trailing(v, back);
  return {
    text: v.say`${front.map(({ before }) => before).join(" ")} ${noun} ${noun.endsWith("s") ? after : singular(after)}`,
    conditions: [...front, ...back],
  };
}
