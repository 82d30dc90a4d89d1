// Whole questions that ask for rows as they are.

import { isQuantity, type Kind } from "../predicates/world.ts";
import { attach, mention } from "./attach.ts";
import { spelling, tested } from "./comparisons.ts";
import { conditions } from "./conditions.ts";
import {
  afterthought,
  command,
  countOfWord,
  does,
  haveOrSo,
  inclusion,
  maybeSorted,
  opening,
  setting,
  which,
} from "./framing.ts";
import {
  columns,
  countOf,
  different,
  individual,
  listOf,
  ofThings,
  show,
  shown,
  someColumns,
  subject as subjectOf,
  things,
  totals,
} from "./nouns.ts";
import { extremeThings, sorting, superlative } from "./orders.ts";
import type { Phrase } from "./phrase.ts";
import { DEAD_END, type Named, type Speaker } from "./speaker.ts";
import { target as targetOf } from "./wh-words.ts";

export function listing(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const noun = (number: "one" | "many" | "any" = "many") => s.word(kind, number);
  const subject = () => subjectOf(s, kind, "any");
  const distinct = () => {
    const words = someColumns(s, kind, s.pick([1, 1, 1, 2])).map((attribute) => s.word(attribute, "many"));
    const [first, ...rest] = words;
    const list = listOf(s, [show(`(distinct ${first.constant})`, first), ...rest.map(shown)]);
    return say`${opening(s)} ${different(s)} [[[${mention(noun("one"))}]]] ${list} (${() => ofThings(s, kind, 0.5)}|${() => ofThings(s, kind, 0.5)}|[${inclusion(s)}])`;
  };
  const everything = () =>
    say`(${command(s)} (all|all the|all|the|all available|complete)|what is all the|what are all the) ${show("(all)", say`(information|info|details|data|columns)`)} (about|on|of|for|regarding) (${individual(s, kind)}|[the|all|each] ${things(s, kind, 0.5)})`;
  return s.oneOf(
    [14, () => say`${opening(s)} ${columns(s, kind)} ${ofThings(s, kind, 0.85)} ${maybeSorted(s, kind)}`],
    [
      3,
      () =>
        say`${opening(s)} ${columns(s, kind)} (${() => ofThings(s, kind, 0.2)}|${() => ofThings(s, kind, 0)}|) ${sorting(s, kind)}`,
    ],
    [
      0.6,
      () =>
        say`(sort|order|rank|arrange) [the|all|all the] (${columns(s, kind)} ${ofThings(s, kind, 0.1)}|${shown(noun())}) ${sorting(s, kind, true)}`,
    ],
    [1.5, () => say`${opening(s)} ${columns(s, kind)} (of|for) (each|every) ${things(s, kind, 0.3, "one")}`],
    [1.5, () => say`${opening(s)} [${mention(noun("one"))}] ${columns(s, kind)} [[${inclusion(s)}]]`],
    [
      6,
      () =>
        say`(${opening(s)}|${opening(s)}|${command(s)} [all]|who are the|who is the) ${subject} (${() => conditions(s, kind, "relative")}|${() => conditions(s, kind, "relative")}|${() => conditions(s, kind, "relative")}|) ${maybeSorted(s, kind)}`,
    ],
    [7, () => say`${which(s)} ${subject} ${conditions(s, kind, "predicate")}`],
    [0.7, () => say`${which(s)} ${subject} ${inclusion(s)}`],
    [
      3,
      () =>
        say`(${which(s)} ${mention(noun("any"))} ${conditions(s, kind, "predicate")}|${opening(s)} ${things(s, kind, 1)}) ${afterthought(s, columns(s, kind))}`,
    ],
    [
      2,
      () =>
        say`${opening(s)} (${subject}|${subject}|${columns(s, kind)} ${ofThings(s, kind, 0.4)}) (and|and|along with|with|as well as) (their|their|its) [[corresponding]] ${columns(s, kind)} [[${() => conditions(s, kind, "relative", 0)}]]`,
    ],
    [1, () => say`${setting(s, kind)} (what (is|are)|${command(s)}) (the|their|its) ${columns(s, kind)}`],
    [0.7, () => say`${opening(s)} (${things(s, kind, 0)}|${individual(s, kind)}) 's ${columns(s, kind)}`],
    [
      0.5,
      () =>
        say`(${command(s)}|what is) (each|every) ${shown(s.word(s.attribute(kind), "one"))} (and|along with) (its|their|the) [corresponding] ${columns(s, kind)}`,
    ],
    [3, distinct],
    [0.5, everything],
  );
}

/** Questions whose word order is a question's: "Which country is Ann from?" */
export function lookUp(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const target = () => targetOf(s, kind);
  const asked = () =>
    shown(
      s.word(
        s.oneOf<Named>(
          [4, () => s.attribute(kind)],
          [1, () => s.parentLink(kind).to],
          [1, () => s.childLink(kind).from],
        ),
      ),
    );
  const graded = () => {
    const { attribute, term, adjective } = s.gradable(kind);
    if (!isQuantity(attribute)) throw DEAD_END;
    return say`${show(term, say`how ${adjective[0]}`)} (is|is|are) ${target}`;
  };
  const quantity = () => {
    const word = s.word(s.attribute(kind, isQuantity), "any");
    return say`how (many|many|much) ${countOfWord(word)} ${does(s)} ${target} ${haveOrSo(s)}`;
  };
  const spoken = () => say`how much ${does(s)} ${target} ${shown(s.verbFor(s.attribute(kind, isQuantity), "base"))}`;
  const spelt = () => {
    const attribute = s.attribute(kind, s.hasValues);
    const [column, test] = [s.word(attribute, "many"), spelling(s, attribute, "third")];
    return say`${which(s)} [${mention(s.word(kind, "one"))}] ${shown(column)} ${tested(test, column.constant, test)}`;
  };
  const more = () =>
    say`[,] and (what ${shown(s.word(s.attribute(kind), "one"))} (is it [in]|does it have|was it|are they [in|from])|what (is|are) (its|their|the) ${columns(s, kind)})`;
  return s.oneOf(
    [
      4,
      () =>
        say`${which(s)} ${asked} (${does(s)} ${target} ${haveOrSo(s)}|(is|are|was) ${target} (in|from|of|${() => s.deed("past")} [in|with|by|to|at]))`,
    ],
    [
      2,
      () =>
        say`${which(s)} ${asked} (${s.verb("third")}|${s.verb("base")}|(is|are) ${s.verb("past")}) (to|to|with|for|by|in) ${target}`,
    ],
    [2, () => say`${which(s)} ${asked} ${conditions(s, kind, "predicate")}`],
    [1.5, () => say`(what is|what are|what's|${command(s)}) ${individual(s, kind)} 's ${columns(s, kind)}`],
    [1, graded],
    [1.5, quantity],
    [1, spoken],
    [1, () => say`${opening(s)} ${columns(s, kind)} of ${target} ${more}`],
    [0.4, spelt],
    [1, () => say`${which(s)} ${asked} (has|have) ${target} ([ever] ${() => s.deed("past", 0.4)}|been in)`],
  );
}

/** Columns of two tables, side by side. */
export function pairing(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const parent = s.parentLink(kind).to;
  const third = () => s.pick(kind.links.filter(({ from, to }) => from === kind && to !== parent)).to;
  const [a, b] = s.oneOf<Kind[]>([2, () => [kind, parent]], [2, () => [parent, kind]], [1, () => [parent, third()]]);
  const few = (of: Kind) => columns(s, of, someColumns(s, of, s.pick([1, 1, 1, 2])));
  const tail = () => (s.chance(0.25) ? conditions(s, b, "relative", 0) : maybeSorted(s, a));
  const they = () =>
    say`[[that]] (they|it) (have|has|${s.verb("base")}|${s.verb("past")}|(are|is) ${s.verb("past")} [to ${s.verb("base")}]) [[to|in|by]]`;
  const and = say`(and|and|and|and|along with|as well as|together with|with)`;
  const second = say`([the] ${few(b)} of [the|their|its|the corresponding] ${mention(s.word(b))} [${they}]|[the|their|its] ${mention(s.word(b, "one"))}[[ 's]] ${few(b)}|(the|their|its) [[corresponding]] ${shown(s.word(b))} [${they}])`;
  return s.oneOf(
    [
      6,
      () =>
        say`${opening(s)} (${few(a)} (of|of|for) [the|all|each] ${mention(s.word(a))}|${mention(s.word(a, "one"))} ${few(a)}|${shown(s.word(a, "many"))}) ${and} ${second} ${tail}`,
    ],
    [
      1.5,
      () =>
        say`for (each|every) ${mention(s.word(a, "one"))}, (what (is|are)|${command(s)}) [(its|the) ${few(a)} and] ${second}`,
    ],
    [
      2,
      () =>
        say`${opening(s)} ${few(a)} of [the|all] ${mention(s.word(a))} (of|for|in|that|${s.verb("past")} by) (${() => individual(s, b)}|[the] ${() => things(s, b, 0.8)}|${() => extremeThings(s, b)}) [[has|${s.verb("past")}]]`,
    ],
    [0.6, () => say`${opening(s)} ${few(a)} of ${individual(s, b)} 's ${mention(s.word(a))}`],
  );
}

/** Questions whose pronoun stands for what an earlier one was about. */
export function followUp(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const they = say`(it|he|she|they)`;
  return s.oneOf(
    [
      3,
      () =>
        say`(what is|what are|${command(s)}) (its|his|her|their) (${columns(s, kind)}|${() => totals(s, kind)}|${() => shown(s.word(s.childLink(kind).from, "many"))})`,
    ],
    [1, () => say`how many ${countOf(s, kind)} ${does(s)} ${they} ${haveOrSo(s)}`],
    [
      1,
      () =>
        say`${which(s)} ${shown(s.word(s.attribute(kind)))} (${does(s)} ${they} ${haveOrSo(s)}|(is|are) ${they} (in|from))`,
    ],
    [1, () => say`${show("(count)", { text: "how many" })} of them ${conditions(s, kind, "predicate", 0)}`],
    [
      1,
      () =>
        say`${show("(thing)", { text: "which" })} of them ${s.chance(0.5) ? conditions(s, kind, "predicate", 0) : attach(s, superlative(s, kind), "predicate")}`,
    ],
  );
}
