// Conditions that have no value to compare: "with no phone", "out of stock", "never ordered".
import { isQuantity, type Kind } from "../predicates/world.ts";
import { attach, be, type Complement, doing, have, type Mood, mention, negation, whose } from "./attach.ts";
import type { Phrase } from "./phrase.ts";
import type { GrammaticalNumber, Speaker } from "./speaker.ts";

export function presence(s: Speaker, kind: Kind, mood: Mood): Phrase {
  const { say } = s;
  const attribute = s.attribute(kind, ({ purpose, sort, isReference }) => !purpose && !isReference && sort !== "flag");
  const column = s.word(attribute, s.chance(0.8) ? "one" : "many");
  const [has, lacks] = [mention(column, "has"), mention(column, "missing")];
  const kept = say`[[on file|recorded|set|listed|given|specified]]`;
  const gone = say`(missing|missing|null|empty|unknown|blank)`;
  const said = (complement: Complement) => attach(s, complement, mood);
  const isAmount = Number(isQuantity(attribute));
  return s.oneOf(
    [2, () => said(have(say`(a|a|any|some) ${has} ${kept}`))],
    [3, () => negation(said(have(say`no ${has} ${kept}`)))],
    [3, () => attach(s, have(say`(a|a|any) ${has} ${kept}`), mood, true)],
    [1.5, () => said(s.chance(0.7) ? have(say`[a] ${gone} ${lacks}`) : be(say`missing [a|their] ${lacks}`))],
    [1.5, () => said(whose(say`${lacks} is ${gone}`))],
    [0.7, () => negation(said(whose(say`${lacks} is not ${gone}`)))],
    [isAmount, () => said(be(say`[[still]] (in|on) ${has}`))],
    [isAmount, () => negation(said(be(say`out of ${has}`)))],
  );
}

/** A verb with no object. */
export function event(s: Speaker, mood: Mood): Phrase {
  const { say } = s;
  const that = mood === "relative" ? say`(that|that|who|which)` : "";
  const done = mention(s.schemaVerb("past"));
  const not = say`(have not|has not|haven't|have never|never|have not been|hasn't been|have never been|are not|is not|were not|aren't|were never|did not get)`;
  return s.oneOf(
    [4, () => say`${that} (are|are|is|were|was|have been|has been|have|has|got) [[[already|ever|still]]] ${done}`],
    [4, () => negation(say`${that} ${not} [[[yet]]] ${done} [[yet|yet|anything|in]]`)],
    [1, () => negation(say`${that} (did not|didn't|don't|never) ${mention(s.schemaVerb("base"))} [[anything]]`)],
  );
}

export const flag = (s: Speaker, kind: Kind, number: GrammaticalNumber = "one") =>
  mention(
    s.word(
      s.attribute(kind, ({ sort }) => sort === "flag"),
      number,
    ),
  );

/** "Active", "have a garden", "work remotely". */
export function ofFlag(s: Speaker, kind: Kind): Complement {
  const phrase = flag(s, kind);
  return s.oneOf(
    [3, () => be(s.say`[[still|a]] ${phrase}`)],
    [1, () => have(s.say`[a] ${phrase}`)],
    [1, () => doing((form) => s.verb(form), phrase)],
    [0.5, () => doing(() => "", phrase)],
  );
}
