// Conditions on a thing: on its own columns, and on the things that it is linked to.
import { isQuantity, isTime, type Kind, type Link, nameOf } from "../predicates/world.ts";
import { attach, be, type Complement, have, type Mood, mention, negation, preposition, valueIs } from "./attach.ts";
import { ofKey, ofQuantity, ofSpelling, ofText, ofTime, spokenOf, toward } from "./column-conditions.ts";
import { alternatives, amount, tested } from "./comparisons.ts";
import { conjunction, meaning, NOTHING, type Phrase, type Word } from "./phrase.ts";
import { event, flag, ofFlag, presence } from "./presence.ts";
import type { Speaker } from "./speaker.ts";

/** One condition, or two joined. `depth` is how many more tables it may reach. */
export function conditions(s: Speaker, kind: Kind, mood: Mood, depth = 1): Phrase {
  const { say } = s;
  const one = (as: Mood) => condition(s, kind, as, depth);
  const next = () => {
    const bare = s.chance(0.3) ? complementOf(s, kind, 0) : undefined;
    if (bare && bare.after !== "do") return bare.phrase;
    return one(mood === "relative" && s.chance(0.5) ? "relative" : "predicate");
  };
  const either = () => {
    const [a, b] = [one(mood), next()];
    return meaning(`(or ${conjunction(a)} ${conjunction(b)})`, say`[[[either]]] ${a} or ${b}`);
  };
  return s.oneOf(
    [30, () => one(mood)],
    [3, () => say`${one(mood)} (and|and|and|but|and also) ${next}`],
    [4.5, () => say`${condition(s, kind, mood, 0)} ${condition(s, kind, "relative", 0)}`],
    [
      1.5,
      () =>
        say`${condition(s, kind, mood, 0)} ${condition(s, kind, "relative", 0)} [[,] and] ${condition(s, kind, "relative", 0)}`,
    ],
    [2, either],
    [depth, () => both(s, kind, mood)],
  );
}

function condition(s: Speaker, kind: Kind, mood: Mood, depth: number): Phrase {
  const plain = () => attach(s, complementOf(s, kind, depth), mood, s.chance(0.06));
  // Not every complement can be attached in every mood, so it gets a second try.
  return s.oneOf(
    [10, plain],
    [1, plain],
    [1.5 * depth, () => lacking(s, kind, mood)],
    [0.6, () => presence(s, kind, mood)],
    [0.6, () => event(s, mood)],
  );
}

function both(s: Speaker, kind: Kind, mood: Mood): Phrase {
  const attribute = s.attribute(s.chance(0.6) ? s.childLink(kind).from : kind, s.hasValues);
  const [a, b, column] = [s.value(attribute), s.value(attribute), s.word(attribute)];
  const phrase = s.chance(0.65)
    ? meaning(`(both (is ${a.constant}) (is ${b.constant}))`, s.say`both [a|in] ${a} and [a|in] ${b}`)
    : meaning(
        `(both (= ${column.constant} ${a.constant}) (= ${column.constant} ${b.constant}))`,
        s.say`both [the] ${column} ${a} and [[the] ${column}] ${b}`,
      );
  return attach(s, have(phrase), mood);
}

function lacking(s: Speaker, kind: Kind, mood: Mood): Phrase {
  const { say } = s;
  const child = s.childLink(kind).from;
  const things = say`${mention(s.word(child))} ${s.chance(0.2) ? condition(s, child, "relative", 0) : say`[[[at all|yet]]]`}`;
  const nowhere = () =>
    say`(where|for which|in which) (there (is|are) (no|not any|not a single) ${things}|no ${things} (is|was|are|were) ${s.verb("past")})`;
  return s.oneOf(
    [3, () => attach(s, have(say`(any|any|any|a|) ${things}`), mood, true)],
    [2, () => negation(attach(s, have(say`no ${things}`), mood))],
    [mood === "relative" ? 1 : 0, () => negation(nowhere())],
  );
}

export function complementOf(s: Speaker, kind: Kind, depth: number): Complement {
  return s.oneOf(
    [9, () => ofText(s, s.attribute(kind, s.hasValues))],
    [9, () => ofQuantity(s, s.attribute(kind, isQuantity))],
    [4.5, () => ofTime(s, s.attribute(kind, isTime))],
    [
      1,
      () =>
        ofKey(
          s,
          s.attribute(kind, ({ sort }) => sort === "id"),
        ),
    ],
    [1.2, () => ofSpelling(s, s.attribute(kind, s.hasValues))],
    [3, () => ofFlag(s, kind)],
    [5, () => ofRole(s, s.pick(kind.links.filter(({ from, wordings }) => from === kind && wordings.length > 0)))],
    [4 * depth, () => ofParent(s, s.parentLink(kind))],
    [8 * depth, () => ofChildren(s, s.childLink(kind).from)],
  );
}

/** A value for a role: "to Oslo", "arriving in the city of Oslo", "whose manager is Ann". */
function ofRole(s: Speaker, link: Link): Complement {
  const { say } = s;
  const attribute = s.attribute(link.to, s.hasValues);
  const value = alternatives(s, () => s.value(attribute));
  const noun = s.word(s.chance(0.5) ? link.to : attribute, "one");
  // The noun beside the value adds nothing: the value says which column it is in.
  const place = s.chance(0.6) ? value : { ...value, text: say`([the] ${noun} [of] ${value}|${value} ${noun})`.text };
  const hint: Phrase = { text: "", clauses: place === value ? [] : [`(about ${noun.constant})`] };
  return s.oneOf(
    [3, () => spokenOf(s, link, place, hint)],
    [3, () => toward(s, link, place, hint)],
    [1.5, () => ofText(s, attribute, s.word(link, "one"))],
  );
}

function ofParent(s: Speaker, link: Link): Complement {
  const { say } = s;
  const { to } = link;
  const noun = s.word(link.wordings.length > 0 && s.chance(0.5) ? link : to);
  const described = () =>
    say`(a|the|the|) (${mention(noun)} ${() => condition(s, to, "relative", 0)}|${mention(noun)} ${() => condition(s, to, "relative", 0)}|${() => valueIs(s.value(s.attribute(to, s.hasValues)))} ${mention(noun)})`;
  return s.oneOf(
    [3, () => ofText(s, nameOf(to) ?? s.attribute(to, s.hasValues), s.word(to, "one"))],
    [3, () => be(say`[${() => s.deed("past")}] ${preposition(s)} ${described}`)],
    [1.5, () => have(described())],
    [1, () => be(say`[${s.verb("past")}] ${preposition(s)} [the] ${valueIs(s.value(s.attribute(to, s.hasValues)))}`)],
    [1, () => complementOf(s, to, 0)],
  );
}

function ofChildren(s: Speaker, child: Kind): Complement {
  const { say } = s;
  const noun = s.word(child, "many");
  const often = () => {
    const test = amount(s, () => s.count(), true);
    const times = s.chance(0.5)
      ? meaning("(> (count) 1)", { text: "more than once" })
      : tested(test, "(count)", say`${test} times`);
    return have(say`[a|some] ${mention(s.word(child))} ${times}`);
  };
  return s.oneOf(
    [9, () => counted(s, child, noun)],
    [3, () => have(say`[a|some|any] ${mention(s.word(child))} ${conditions(s, child, "relative", 0)}`)],
    [3, () => have(say`(a|some|any|the|) ${modifier(s, child, 4)} ${mention(s.word(child))}`)],
    [1.5, () => complementOf(s, child, 0)],
    [0.4, often],
  );
}

/** "More than two songs". */
export function counted(s: Speaker, kind: Kind, noun: Word): Complement {
  const { say } = s;
  const [test, n] = [amount(s, () => s.count(), true), s.count()];
  const front = modifier(s, kind);
  const counting = (clauses: readonly string[], { text }: Phrase): Phrase => ({
    text,
    clauses: [...front.clauses, ...clauses],
  });
  const things = `${front.text} ${noun.text}`;
  const phrase = s.oneOf(
    [10, () => counting(test.of(noun.constant), say`${test} ${things}`)],
    [1, () => counting([`(>= ${noun.constant} ${n.constant})`], say`${n} or more ${things}`)],
    [
      1,
      () => counting([`(= (count ${noun.constant}) ${n.constant})`], say`(exactly|exactly|only|just|) ${n} ${things}`),
    ],
    [0.5, () => counting([`(> ${noun.constant} 1)`], say`(multiple|several) ${things}`)],
    [0.7, () => counting(test.of(`(count ${noun.constant})`), say`(a|the|) (number|count) of ${things} ${test}`)],
  );
  return have(say`${phrase} ${s.chance(0.1) ? condition(s, kind, "relative", 0) : ""}`);
}

/** What may stand before a table's noun: "French singers", "4 cylinder cars". Mostly nothing does. */
export function modifier(s: Speaker, kind: Kind, weightOfNone = 36): Phrase {
  const { say } = s;
  const measured = () => {
    const attribute = s.attribute(kind, isQuantity);
    const [n, column] = [s.number(attribute), s.word(attribute, "one")];
    return meaning(`(= ${column.constant} ${n.constant})`, say`${n} ${column}`);
  };
  const classed = () => {
    const attribute = s.attribute(kind, (each) => s.hasValues(each) && !each.purpose);
    const [value, column] = [s.value(attribute, false), s.word(attribute, "one")];
    return meaning(`(= ${column.constant} ${value.constant})`, say`${value} ${column}`);
  };
  const valueIn = (owner: Kind) => {
    const attribute = s.attribute(owner, s.hasValues);
    return valueIs(alternatives(s, () => s.value(attribute)));
  };
  return s.oneOf(
    [weightOfNone, () => NOTHING],
    [2.5, () => valueIn(kind)],
    [1, () => valueIn(s.parentLink(kind).to)],
    [0.7, measured],
    [0.8, classed],
    [2, () => mention(s.word(s.chance(0.5) ? s.parentLink(kind).to : s.childLink(kind).from, "one"), "about")],
    [1.5, () => flag(s, kind)],
    [0.6, () => mention(s.schemaVerb("past"))],
    [0.5, () => mention(s.verbFor(s.pick(kind.links), "gerund"), "about")],
    [
      1.5,
      () =>
        say`(different|different|distinct|(available|existing|individual|current|known|registered|various|possible|recorded|specific|particular|actual|our))`,
    ],
  );
}
