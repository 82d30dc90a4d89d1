// Whole questions that ask for a count, a total or an extreme.

import { isQuantity, type Kind } from "../predicates/world.ts";
import { attach, mention } from "./attach.ts";
import { conditions, modifier } from "./conditions.ts";
import {
  afterthought,
  command,
  countOfValues,
  countOfWord,
  does,
  haveOrSo,
  inclusion,
  opening,
  setting,
  totalOpening,
  which,
} from "./framing.ts";
import {
  category,
  columns,
  countOf,
  different,
  individual,
  numberOf,
  ofThings,
  show,
  shown,
  someColumns,
  things,
  totals,
} from "./nouns.ts";
import { extremeThings, howMany, superlative, superlativeAdjective } from "./orders.ts";
import { meaning, NOTHING, type Phrase } from "./phrase.ts";
import type { Speaker } from "./speaker.ts";

export function counting(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const relative = () => conditions(s, kind, "relative");
  const owner = () => {
    const parent = s.parentLink(kind).to;
    return s.oneOf(
      [3, () => individual(s, parent)],
      [2, () => say`[the] ${things(s, parent, 1, "any")}`],
      [0.7, () => extremeThings(s, parent)],
    );
  };
  return s.oneOf(
    [
      3,
      () =>
        say`how many ${countOf(s, kind)} (${inclusion(s)}|${inclusion(s)}|${inclusion(s)}|(are|were|have been) ${() => s.deed("past")}|)`,
    ],
    [6, () => say`how many ${countOf(s, kind)} ${conditions(s, kind, "predicate")} [[[[in total]]]]`],
    [2, () => say`how many ${countOf(s, kind)} (${inclusion(s)} ${relative}|${relative} [${inclusion(s)}])`],
    [
      2,
      () =>
        say`how many ${countOf(s, kind)} (${does(s)} ${owner} ${haveOrSo(s)}|(has|have) ${owner} ${() => s.deed("past", 0.4)})`,
    ],
    [
      1,
      () =>
        say`how many ${different(s)} ${countOfValues(s.word(category(s, kind), "many"))} (${does(s)} [the|all] ${things(s, kind, 0.3)} ${haveOrSo(s)}|(are there|are ${s.verb("past")}|) ${ofThings(s, kind, 0.3)})`,
    ],
    [
      8,
      () =>
        say`(${totalOpening(s)}|${totalOpening(s)}|count the) ${numberOf(s, kind)} (${relative}|${relative}|${relative}|[[${s.verb("past")}|in total|we have|in the database]]|(of|for|that|in) ${owner} [[${s.verb("third")}|has]])`,
    ],
    [0.7, () => say`count (the|all|all the|how many|) ${countOf(s, kind)} [${relative}]`],
    [
      0.7,
      () =>
        say`(${command(s)} how many ${countOf(s, kind)} (there are|${() => conditions(s, kind, "predicate")})|${setting(s, kind)} how many ${countOf(s, kind)} (${inclusion(s)}|were ${s.verb("past")}))`,
    ],
    [
      0.5,
      () =>
        say`(${setting(s, kind)} ${show("(count)", { text: "how many" })} [of them]|${show("(count)", { text: "how many" })} of the ${mention(s.word(kind, "many"))}) ${conditions(s, kind, "predicate")}`,
    ],
    [0.4, () => say`${opening(s)} [total] ${countOfWord(s.word(kind, "one"))} count [${relative}]`],
  );
}

export function totalling(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const peak = () => {
    const [word, isMost] = [s.word(s.attribute(kind, isQuantity), "one"), s.chance(0.6)];
    const most = isMost ? say`(maximum|highest|largest)` : say`(minimum|lowest|smallest)`;
    const total = show(`(${isMost ? "max" : "min"} ${word.constant})`, say`${most} ${word}`);
    return say`${opening(s)} ${total} (and|and|along with) [the|its] [[corresponding]] ${columns(s, kind, someColumns(s, kind, 1))} [${() => ofThings(s, kind, 0.6)}]`;
  };
  return s.oneOf(
    [
      10,
      () =>
        say`${totalOpening(s)} ${totals(s, kind)} (${() => ofThings(s, kind, 0.6)}|${() => ofThings(s, kind, 0.6)}|${() => ofThings(s, kind, 0.6)}|)`,
    ],
    [1, () => say`${setting(s, kind)} what (is|are) (the|their) ${totals(s, kind)}`],
    [
      0.7,
      () =>
        say`${totalOpening(s)} ${totals(s, kind, true)} and [the] ${numberOf(s, kind)} [${() => conditions(s, kind, "relative")}]`,
    ],
    [
      0.5,
      () =>
        say`(${totalOpening(s)} ${numberOf(s, kind)}|how many ${countOf(s, kind)} are there) and [what is] (the|their) ${totals(s, kind)}`,
    ],
    [0.8, peak],
  );
}

export function ranking(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const best = () => attach(s, superlative(s, kind), "predicate");
  const scope = () => (s.chance(0.15) ? conditions(s, kind, "relative", 0) : NOTHING);
  const noun = (head: typeof mention) =>
    say`${s.chance(0.08) ? howMany(s) : ""} ${modifier(s, kind)} ${head(s.word(kind, "one"))} ${scope}`;
  const column = () => shown(s.word(someColumns(s, kind, 1)[0], "one"));
  const inEach = () => {
    const group = s.word(s.chance(0.5) ? category(s, kind) : s.parentLink(kind).to, "one");
    const each = meaning(`(each ${group.constant})`, say`(in each|for each|of each|per) ${group}`);
    const asked = say`((what is|who is|${command(s)}) ${extremeThings(s, kind, true)}|which ${shown(s.word(kind, "one"))} ${best})`;
    return s.chance(0.7) ? say`${asked} ${each}` : say`${each}, ${asked}`;
  };
  return s.oneOf(
    [12, () => say`${opening(s)} ${columns(s, kind)} (of|of|of|of|for) ${extremeThings(s, kind)}`],
    [
      6,
      () =>
        say`(what is|what's|who is|which is|what are|who are|${command(s)}|${command(s)}|) ${extremeThings(s, kind, true)} [[[(and|with) (its|their) ${() => columns(s, kind)}]]]`,
    ],
    [5, () => say`${which(s)} ${noun(shown)} ${best} ${scope}`],
    [1.2, inEach],
    [
      2.5,
      () =>
        say`(${which(s)} ${noun(mention)} ${best}|(what is|who is|find|list|show) ${extremeThings(s, kind)}) ${afterthought(s, columns(s, kind))}`,
    ],
    [1.5, () => say`${which(s)} ${column} [[of [the] ${mention(s.word(kind))}]] ${best}`],
    [
      1.5,
      () =>
        say`${opening(s)} [[${mention(s.word(kind, "one"))}]] ${columns(s, kind)} ${attach(s, superlative(s, kind), "relative")}`,
    ],
    [
      1.5,
      () =>
        say`${setting(s, kind)} (which (${column}|${shown(s.word(kind, "one"))}) ${best}|what is the ${columns(s, kind)} of (${() => extremeThings(s, kind)}|the one ${() => attach(s, superlative(s, kind), "relative")}))`,
    ],
    [
      0.5,
      () =>
        say`(what is|${command(s)}) the ${superlativeAdjective(s, kind)} ${mention(s.word(kind, "one"))} 's ${columns(s, kind)}`,
    ],
  );
}
