// Whole questions that have no noun for what they ask: who, when, where, and whether.
import { isTime, type Kind } from "../predicates/world.ts";
import { attach, be, mention, preposition, valueIs } from "./attach.ts";
import { complementOf, conditions } from "./conditions.ts";
import { does } from "./framing.ts";
import { individual, show, things } from "./nouns.ts";
import { extremeThings, superlative, superlativeAdjective } from "./orders.ts";
import { meaning, type Phrase } from "./phrase.ts";
import { flag } from "./presence.ts";
import { DEAD_END, type Speaker } from "./speaker.ts";

/** What a question asks something of: "Ann", "the orders from Leeds", "the oldest singer". */
export const target = (s: Speaker, kind: Kind) =>
  s.oneOf(
    [4, () => individual(s, kind)],
    [2, () => s.say`(the|the|) ${things(s, kind, 1, "any")}`],
    [1, () => extremeThings(s, kind)],
  );

export function who(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const asked = show("(who)", { text: "who" });
  const value = () => s.value(s.attribute(kind, s.hasValues));
  // "Who does Ann manage" is "who is managed by Ann".
  const object = () => {
    const [name, verb] = [value(), s.schemaVerb("base")];
    return s.chance(0.5)
      ? meaning(`(= ${verb.constant} ${name.constant})`, say`${name} ${verb}`)
      : say`${valueIs(name)} ${mention(verb)} (to|to|for|with)`;
  };
  return say`${asked} ${s.oneOf(
    [6, () => conditions(s, kind, "predicate")],
    [3, () => attach(s, superlative(s, kind), "predicate")],
    [4, () => say`[[has]] ${s.deed(s.pick(["past", "past", "third"]), 0.7)} ${target(s, kind)}`],
    [1.5, () => say`(${s.verb("third")}|${s.verb("past")}|is) ${preposition(s)} ${target(s, kind)}`],
    [1, () => say`(is|are) (the|the|a|our) ${valueIs(value())}`],
    [1, () => say`(is|was) ${individual(s, kind)} ${mention(s.schemaVerb("past"))} (to|by)`],
    [1, () => say`are the ${flag(s, kind, "many")} [${preposition(s)} ${valueIs(value())}]`],
    [0.5, () => attach(s, be(say`the ${superlativeAdjective(s, kind)}`), "predicate")],
    [1, () => say`${does(s)} ${object}`],
  )}`;
}

export function whenOrWhere(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const asked =
    kind.attributes.some(isTime) && s.chance(0.6)
      ? show("(date)", { text: "when" })
      : show("(where)", { text: "where" });
  return say`${asked} (${() => say`(was|were|is|are) ${target(s, kind)} ${s.deed("past", 0.6)}`}|${() => say`(is|are|was) ${target(s, kind)} [[from]]`}|${() => say`${does(s)} ${target(s, kind)} ${s.deed("base", 0.5)} [[[out]]]`})`;
}

export function yesOrNo(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const ofOne = () => {
    const [subject, complement] = [individual(s, kind), complementOf(s, kind, 1)];
    const { phrase } = complement;
    if (complement.after === "whose") throw DEAD_END;
    if (complement.after === "be") return say`(is|is|was|are) ${subject} ${phrase}`;
    if (complement.after === "do") return say`${does(s)} ${subject} ${complement.verb("base")} ${phrase}`;
    return s.chance(0.75)
      ? say`${does(s)} ${subject} (have|${() => s.deed("base")}) ${phrase}`
      : say`has ${subject} [[ever]] ${s.deed("past")} ${phrase}`;
  };
  return say`${show("(whether)", { text: "" })} ${s.oneOf(
    [5, ofOne],
    [1, () => say`(is|was|has) ${individual(s, kind)} [[been]] ${mention(s.schemaVerb("past"))}`],
    [1, () => say`(is|was) ${individual(s, kind)} (a|a|the|) ${valueIs(s.value(s.attribute(kind, s.hasValues)))}`],
    [1, () => say`${does(s)} ${individual(s, kind)} ${s.deed("base")} ${individual(s, s.pick(s.world.kinds))}`],
    [
      3,
      () =>
        say`(is there a|are there any|are there|do we have (a|any)|do you have (a|any)) ${things(s, kind, 0.9, "any")}`,
    ],
    [0.7, () => say`(does|do|did|has) any ${mention(s.word(kind))} ${conditions(s, kind, "predicate")}`],
  )}`;
}
