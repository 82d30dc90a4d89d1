// Whole questions about groups of rows: "for each country", "the most common country".
import { type Attribute, isQuantity, type Kind } from "../predicates/world.ts";
import { attach, be, type Complement, doing, have, mention } from "./attach.ts";
import { amount, tested } from "./comparisons.ts";
import { conditions, counted } from "./conditions.ts";
import { afterthought, command, opening, totalOpening, which } from "./framing.ts";
import {
  category,
  columns,
  countOf,
  different,
  listOf,
  numberOf,
  ofThings,
  show,
  shown,
  someColumns,
  totals,
} from "./nouns.ts";
import { extremeTotal, howMany, mostOf, sorting, totalAbove } from "./orders.ts";
import { conjunction, meaning, NOTHING, type Phrase, type Word } from "./phrase.ts";
import type { Speaker } from "./speaker.ts";

const each = (word: Word) => meaning(`(each ${word.constant})`, word);
const theCount = (s: Speaker) =>
  show(
    "(count)",
    s.say`(count|count|number|number|(counts|frequency|total number|number of times|number of occurrences))`,
  );

/** A total for each value of a column, or for each thing that the rows belong to. */
export function grouping(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const group = s.oneOf<Kind | Attribute>(
    [5, () => category(s, kind)],
    [4, () => s.parentLink(kind).to],
    [0.7, () => category(s, s.parentLink(kind).to)],
  );
  const isThing = "attributes" in group;
  const noun = (number: "one" | "many" = "one") => s.word(group, number);
  const qualified = () =>
    !isThing && s.chance(0.12)
      ? say`(${mention(s.word(group.kind, "one"))} ${each(noun())}|${each(noun())} of ${mention(s.word(group.kind))})`
      : say`[[[(kind|type|number) of|different]]] ${each(noun())}`;
  const forEach = () =>
    say`(for each|for each|for each|for each|in each|in each|of each|per|per|by|by|by|(per|by|broken down by|from each|for every|with each|at each|by each|grouped by|${s.verb("past")} (by|in|for) each|each|${s.verb("gerund")} each)|(for|for|of|in) [all] [the] different) ${qualified}`;
  const filter = () => (s.chance(0.12) ? conditions(s, kind, "relative", 0) : NOTHING);
  const total = () =>
    s.oneOf(
      [6, () => say`${numberOf(s, kind)} ${filter}`],
      [5, () => say`${totals(s, kind)} [(of|of|for) [the|all|their] ${mention(s.word(kind, "many"))} ${filter}]`],
    );
  const labels = () =>
    isThing ? columns(s, group, someColumns(s, group, s.pick([1, 1, 2, 3]))) : shown(noun(s.pick(["one", "many"])));
  const has = say`(have|has|${s.verb("base")}|${s.verb("third")})`;
  const back = () =>
    say`((in|of|for|from|with) (each|each|that|this|each of these) (${each(noun())}|${each(noun())}|one)|(in|for|of) each|(they|it|each|each one) ${has}|each ${each(noun())} ${has})`;
  const howManyOf = () =>
    say`how many ${countOf(s, kind)} (are there|(it|they|each) ${has}|(does it|do they|does each) ${has}|(are|were) ${s.verb("past")} [there]|${s.verb("base")} there|(are [there]|${s.verb("base")}) ${back})`;
  const sorted = () =>
    s.chance(0.08)
      ? sorting(s, kind, false, { text: say`(the|that|this) (count|number)`.text, constant: "(shown)" })
      : NOTHING;
  const and = say`[[,]] (and|and|and|and|along with|as well as|with|together with)`;
  const labelled = () =>
    isThing
      ? say`(${labels} (of|of|for) ([the|all] ${mention(noun("many"))}|each ${each(noun())})|${mention(noun())} ${labels}|${shown(noun("many"))}|each ${each(noun())} 's ${labels})`
      : say`[different|distinct] ${labels} [[of [the] ${mention(s.word(kind, "many"))}]]`;
  const tally = () =>
    listOf(s, s.chance(0.65) ? [labels(), s.chance(0.5) ? theCount(s) : numberOf(s, kind)] : [theCount(s), labels()]);
  const restated = (asked: Phrase) =>
    say`${totalOpening(s)} ${asked} ${forEach} ${afterthought(s, listOf(s, s.chance(0.5) ? [asked, labels()] : [labels(), asked]))}`;
  const perGroup = () =>
    say`how many ${countOf(s, kind)} ${filter} ((are there|are there|are|were ${s.verb("past")}|are ${s.verb("past")}|${s.verb("base")}|do we have|) ${forEach}|(does|did|do) each ${qualified} ${has})`;
  return s.oneOf(
    [6, () => say`${totalOpening(s)} ${total} ${forEach} ${sorted}`],
    [4, perGroup],
    [0.8, () => say`${countOf(s, kind)} (per|by) ${qualified}`],
    [0.5, () => say`${shown(s.word(s.attribute(kind, isQuantity)))} (per|by) ${qualified}`],
    [1.5, () => say`${perGroup} ${afterthought(s, tally())}`],
    [0.5, () => restated(total())],
    [
      4,
      () =>
        say`(for|for|for|in) (each|each|each|every) ${qualified}, ((what is|what are|${command(s)}) the ${total} [[${back}]]|${howManyOf})`,
    ],
    [
      2,
      () =>
        say`for each ${qualified}, (what (is|are)|${command(s)}) (the|its|their) ${labels} ${and} ([the] ${total} [${back}]|${howManyOf})`,
    ],
    [
      6,
      () =>
        say`${opening(s)} ${labelled} ${and} ((the|the|the|their||the corresponding) ${total} (${back}|${back}|)|${howManyOf}|(the|their) ${theCount(s)} [${back}]) ${sorted}`,
    ],
    [1, () => say`${command(s)} each ${qualified} ${and} ([the] ${total} [${back}]|${howManyOf})`],
    [1.5, () => say`${opening(s)} (${labels} and [the] ${total}|${total} and [the] ${labels}) ${forEach}`],
    [
      0.5,
      () =>
        say`(${totalOpening(s)} ${total} ${forEach}|${perGroup}) [,] and what (is|are) (the|their) ${labels} [of each ${each(noun())}]`,
    ],
  );
}

/** The values of a column that most rows have, or enough. */
export function frequency(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const attribute = category(s, kind);
  const column = (number: "one" | "many") =>
    say`[[[${mention(s.word(kind, "one"))}]]] ${shown(s.word(attribute, number))}`;
  const [isMost, rows, values] = [s.chance(0.8), s.word(kind, "many"), s.word(attribute, "many")];
  const rank = (phrase: Phrase) => meaning(`(${isMost ? "highest" : "lowest"} (count))`, phrase);
  const most = isMost ? "most" : "least";
  const commonest = rank(
    say`${most} (common|common|common|frequent|popular|(commonly|frequently|often) ${s.verb("past")}|used)`,
  );
  const oftenest = rank(say`[the] ${most} (often|frequently|times|commonly|number of times|)`);
  const scope = () => say`[${() => ofThings(s, kind, 0.25)}]`;
  const shared = (object: Phrase) =>
    be(say`(shared by|shared by|common to|used by|${s.verb("past")} (by|in|with|to|for)) ${object}`);
  const repeated = (): Complement => {
    const test = amount(s, () => s.count(), true);
    const phrase = s.oneOf(
      [3, () => tested(test, "(count)", say`${test} times`)],
      [1, () => meaning("(> (count) 1)", { text: "more than once" })],
      [0.5, () => meaning("(>= (count) 2)", { text: "at least twice" })],
    );
    return doing((form) => s.verb(form), phrase);
  };
  const predicate = () =>
    s.oneOf<Complement>(
      [5, () => have(mostOf(s, kind))],
      [1.5, () => shared(mostOf(s, kind))],
      [6, () => counted(s, kind, rows)],
      [2, () => shared(counted(s, kind, rows).phrase)],
      [1.2, () => have(extremeTotal(s, kind))],
      [1, () => totalAbove(s, kind)],
      [1, () => be(say`[the] ${commonest} ${scope}`)],
      [
        1,
        () =>
          s.chance(0.5)
            ? be(say`${s.verb("past")} ${oftenest}`)
            : doing((form) => s.verb(form), say`${oftenest} ${scope}`),
      ],
      [0.7, repeated],
      [
        0.7,
        () =>
          have(
            mostOf(
              s,
              kind,
              s.word(
                s.attribute(kind, (other) => other !== attribute && other.sort === "text" && !other.purpose),
                "many",
              ),
            ),
          ),
      ],
      [0.7, () => have(mostOf(s, s.childLink(kind).from))],
    );
  const inverted = () => say`(${mostOf(s, kind)}|${counted(s, kind, rows).phrase})`;
  const withCount = () =>
    s.chance(0.1) ? say`[,] and (the|its|their) (${theCount(s)}|${numberOf(s, kind)})` : NOTHING;
  const bothSides = () => {
    const [a, b] = [conditions(s, kind, "relative", 0), conditions(s, kind, "relative", 0)];
    const clause = `(both ${conjunction(a)} ${conjunction(b)})`;
    return say`${opening(s)} ${column("many")} ([that are] shared by|that have both|with both) ${mention(rows)} ${meaning(clause, say`${a} and [${rows}] ${b}`)}`;
  };
  return s.oneOf(
    [
      5,
      () => say`${opening(s)} ${s.chance(0.1) ? howMany(s) : ""} ${commonest} ${column("one")} ${scope} ${withCount}`,
    ],
    [5, () => say`${which(s)} ${column(s.pick(["one", "many"]))} ${attach(s, predicate(), "predicate")} ${withCount}`],
    [
      6,
      () =>
        say`${opening(s)} [[[${different(s)}]]] ${column(s.pick(["one", "many"]))} ${attach(s, predicate(), "relative")} ${withCount}`,
    ],
    [
      1.5,
      () =>
        say`(${opening(s)} ${column("one")} (in which|where|that|from which|which)|${which(s)} ${column("one")} (do|did)) ${inverted} (have|are from|come from|belong to|are in|${s.verb("base")} [in|to|from]|(are|were) ${s.verb("past")} [in])`,
    ],
    [
      0.8,
      () =>
        say`${opening(s)} ${shown(s.phrase(s.pick(["name", "names"])))} of the ${mention(s.word(attribute))} ${attach(s, predicate(), "relative")}`,
    ],
    [
      0.6,
      () =>
        say`${which(s)} ${mention(s.word(attribute, "one"))} ${attach(s, predicate(), "predicate")} ${afterthought(s, listOf(s, [shown(s.word(attribute, "one")), s.chance(0.5) ? theCount(s) : numberOf(s, kind)]))}`,
    ],
    [
      0.4,
      () =>
        say`how many ${show(`(count ${values.constant})`, values)} ${attach(s, counted(s, kind, rows), "predicate")}`,
    ],
    [0.8, bothSides],
  );
}
