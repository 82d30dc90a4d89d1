// Superlatives and sorting.
import { isQuantity, isTime, type Kind } from "../predicates/world.ts";
import { attach, be, type Complement, doing, have, mention, whose } from "./attach.ts";
import { amount, tested } from "./comparisons.ts";
import { conditions, modifier } from "./conditions.ts";
import { head, subject } from "./nouns.ts";
import { meaning, NOTHING, type Phrase, type Word } from "./phrase.ts";
import type { GrammaticalNumber, Speaker } from "./speaker.ts";

/** A superlative, with the head of its clause as its constant. */
export function extreme(s: Speaker): Word {
  const { say } = s;
  return s.chance(0.62)
    ? {
        constant: "highest",
        text: say`(highest|highest|highest|largest|largest|greatest|most|maximum|(biggest|max|top|longest|best))`.text,
      }
    : { constant: "lowest", text: say`(lowest|lowest|smallest|smallest|least|minimum|(min|fewest|shortest))`.text };
}

const ranked = ({ constant }: Word, term: string, phrase: Pick<Phrase, "text">) =>
  meaning(`(${constant} ${term})`, phrase);

/** "The most songs", "the smallest number of songs". */
export function mostOf(s: Speaker, kind: Kind, noun = s.word(kind, "many")): Phrase {
  const { say } = s;
  const isMost = s.chance(0.72);
  const words = isMost
    ? say`(most|most|most|(most|largest|greatest|highest|maximum|biggest) (number|number|number|count|amount) of)`
    : say`(fewest|least|(fewest|least|smallest|lowest|minimum) (number|number|number|count|amount) of)`;
  return say`(the|the|the|) ${words} ${modifier(s, kind)} ${meaning(`(${isMost ? "highest" : "lowest"} ${noun.constant})`, noun)}`;
}

/** "The highest total sales". */
export function extremeTotal(s: Speaker, kind: Kind): Phrase {
  const [word, column] = [extreme(s), s.word(s.attribute(kind, isQuantity), "one")];
  const [total, text] = s.pick([
    ["avg", "average"],
    ["avg", "average"],
    ["avg", "mean"],
    ["sum", "total"],
    ["sum", "total"],
    ["sum", "sum of"],
    ["sum", "combined"],
  ]);
  return ranked(word, `(${total} ${column.constant})`, s.say`the ${word} ${text} [[[number of|amount of]]] ${column}`);
}

function recency(s: Speaker): Word {
  return s.chance(0.55)
    ? { constant: "highest", text: s.say`(latest|most recent|most recent|newest|last)`.text }
    : { constant: "lowest", text: s.say`(earliest|earliest|first)`.text };
}

/** An adjective that picks things out: "oldest", "most recent". */
export function superlativeAdjective(s: Speaker, kind: Kind): Phrase {
  const graded = () => {
    const { term, adjective, isMore } = s.gradable(kind);
    return meaning(`(${isMore ? "highest" : "lowest"} ${term})`, { text: adjective[2] });
  };
  const recent = () => {
    s.attribute(kind, isTime);
    const word = recency(s);
    return ranked(word, "(date)", word);
  };
  const participle = () => {
    const [word, verb] = [
      extreme(s),
      s.verbFor(s.chance(0.7) ? s.attribute(kind, isQuantity) : s.childLink(kind).from, "past"),
    ];
    return ranked(word, verb.constant, s.say`${word} ${verb}`);
  };
  return s.oneOf([4, graded], [1.5, recent], [2, participle]);
}

export function superlative(s: Speaker, kind: Kind): Complement {
  const { say } = s;
  const ofColumn = (owner: Kind) => {
    const [word, column] = [extreme(s), s.word(s.attribute(owner, isQuantity), "one")];
    return have(
      ranked(
        word,
        column.constant,
        say`(the|the|the|the|) ${word} [[number of|amount of|value of|value for]] ${column}`,
      ),
    );
  };
  const ofTime = () => {
    const attribute = s.attribute(kind, isTime);
    const [word, column] = [recency(s), s.word(attribute, "one")];
    const adverb = word.constant === "highest" ? say`(most recently|last|latest)` : say`(first|earliest|the earliest)`;
    const spoken = (verb: Word) => be(ranked(word, verb.constant, say`(${verb} ${adverb}|${adverb} ${verb})`));
    return s.oneOf(
      [2, () => have(ranked(word, column.constant, say`the ${word} ${column}`))],
      [1, () => be(ranked(word, column.constant, say`${s.verb("past")} (in|on|at) the ${word} ${column}`))],
      [1, () => be(ranked(word, "(date)", say`${s.verb("past")} ${adverb}`))],
      [1, () => spoken(s.verbFor(attribute, "past"))],
    );
  };
  const adverbial = (): Complement => {
    const attribute = s.attribute(kind, isQuantity);
    const [isMost, column] = [s.chance(0.65), s.word(attribute, "one")];
    const most = { constant: isMost ? "highest" : "lowest", text: say`(the|the|) ${isMost ? "most" : "least"}`.text };
    const word = extreme(s);
    return s.oneOf(
      [
        2,
        () =>
          doing(
            (form) => {
              const verb = s.chance(0.5) ? s.verbFor(attribute, form) : s.schemaVerb(form);
              return ranked(most, verb.constant, verb);
            },
            { text: most.text, clauses: [] },
          ),
      ],
      [0.6, () => be(ranked(most, column.constant, say`${column} ${most}`))],
      [1, () => whose(ranked(word, column.constant, say`[[number of]] ${column} (is|is|was) (the|the|) ${word}`))],
    );
  };
  const child = () => s.childLink(kind).from;
  const ofExtreme = (other: Kind) =>
    have(say`the ${mention(s.word(other, "one"))} ${attach(s, ofColumn(other), "relative")}`);
  const often = () => {
    const other = child();
    return have(
      say`[a] ${mention(s.word(other))} ${meaning("(highest (count))", say`[the] most (times|often|frequently|number of times)`)}`,
    );
  };
  return s.oneOf<Complement>(
    [7, () => ofColumn(kind)],
    [7, () => have(mostOf(s, child()))],
    [1, () => ofColumn(s.chance(0.5) ? child() : s.parentLink(kind).to)],
    [1, () => have(extremeTotal(s, child()))],
    [1.5, ofTime],
    [2, adverbial],
    [1, () => be(say`the ${superlativeAdjective(s, kind)}`)],
    [0.4, often],
    [0.5, () => ofExtreme(child())],
  );
}

export function howMany(s: Speaker): Phrase {
  const count = s.count(2);
  return meaning(`(first ${count.constant})`, count);
}

/** "The singer with the most songs", "the 3 oldest singers". With `isShown`, they are what is asked for. */
export function extremeThings(s: Speaker, kind: Kind, isShown = false): Phrase {
  const { say } = s;
  const isSeveral = s.chance(0.2);
  const number: GrammaticalNumber = isSeveral || s.chance(0.1) ? "many" : "one";
  const count = isSeveral ? say`[top] ${howMany(s)}` : NOTHING;
  const noun = isShown ? subject(s, kind, number) : head(s, kind, number);
  const scope = () => (s.chance(0.15) ? conditions(s, kind, "relative", 0) : NOTHING);
  const among = () =>
    s.chance(0.08)
      ? say`(among|of|out of) (all|all the|the|those) [${mention(s.word(kind, "many"))}] ${conditions(s, kind, "relative", 0)}`
      : scope();
  const byColumn = () => {
    const isTop = s.chance(0.85);
    return say`[the] ${isTop ? "top" : "bottom"} ${isSeveral ? howMany(s) : ""} ${noun} (by|by|by|in terms of|ranked by|based on) ${yardstick(s, kind, isTop ? "highest" : "lowest")}`;
  };
  const compound = () => {
    const [word, column] = [extreme(s), s.word(s.attribute(kind, isQuantity), "one")];
    return say`the ${count} ${ranked(word, column.constant, say`${word} ${column}`)} ${noun}`;
  };
  return s.oneOf(
    [
      10,
      () =>
        say`(the|the|the|the|) ${count} ${noun} ${s.chance(0.5) ? scope() : ""} ${attach(s, superlative(s, kind), "relative")} ${among}`,
    ],
    [4, () => say`the ${count} ${superlativeAdjective(s, kind)} ${noun} ${scope}`],
    [isSeveral ? 6 : 0.2, byColumn],
    [0.4, compound],
  );
}

/** What follows "the top 3 customers by". */
function yardstick(s: Speaker, kind: Kind, head: string): Phrase {
  const { say } = s;
  const ofTotal = () => {
    const child = s.childLink(kind).from;
    const [column, total] = [s.word(s.attribute(child, isQuantity), "one"), s.pick(["sum", "sum", "avg"])];
    const owner = s.chance(0.3) ? mention(s.word(child, "one")) : "";
    return say`${total === "sum" ? "total" : "average"} ${owner} ${meaning(`(${head} (${total} ${column.constant}))`, column)}`;
  };
  return s.oneOf(
    [2, () => mention(s.word(s.attribute(kind, isQuantity), "one"), head)],
    [1, () => say`[the] number of ${mention(s.word(s.childLink(kind).from, "many"), head)}`],
    [1.5, ofTotal],
  );
}

/** What a list may be sorted by. */
function sortKey(s: Speaker, kind: Kind): Word & { readonly hints?: readonly string[] } {
  const { say } = s;
  const column = () => {
    const word = s.word(
      s.oneOf([2, () => s.attribute(kind, isQuantity)], [1, () => s.attribute(kind)]),
      s.chance(0.85) ? "one" : "many",
    );
    const owner = s.chance(0.15) ? say`${mention(s.word(kind, "one"))}[ 's]` : say`[[[number of]]]`;
    return { ...word, text: say`[the|their] ${owner} ${word}`.text, hints: owner.clauses };
  };
  const count = () => {
    const word = s.word(s.childLink(kind).from, "many");
    return { constant: `(count ${word.constant})`, text: say`[the|their] (number|count) of ${word}`.text };
  };
  return s.oneOf<Word>(
    [10, column],
    [1, count],
    [0.5, () => ({ constant: "(count)", text: say`[the|their] (count|frequency)`.text })],
  );
}

/** "In descending order of age". With `hasVerb`, the question has said "sort" already. */
export function sorting(s: Speaker, kind: Kind, hasVerb = false, key = sortKey(s, kind)): Phrase {
  const { say } = s;
  const isDescending = s.chance(0.5);
  const wanted = isDescending ? "descending" : "ascending";
  const sorted = hasVerb ? "" : say`[,] (ordered|ordered|sorted|sorted|(order|sort|arranged|ranked|listed))`;
  const way = isDescending
    ? say`(descending|descending|descending|descending|decreasing|(reverse|desc|reverse alphabetical|descending alphabetical|reversed lexicographical))`
    : say`(ascending|ascending|ascending|ascending|increasing|(asc|alphabetical|alphabetical|ascending alphabetical|lexicographical))`;
  const [top, bottom] = s.pick([
    ["high", "low"],
    ["highest", "lowest"],
    ["largest", "smallest"],
    ["most", "least"],
    ["greatest", "least"],
    ["large", "small"],
    ["top", "bottom"],
    ["latest", "earliest"],
  ]);
  const range = say`from [the] ${isDescending ? top : bottom} to [the] ${isDescending ? bottom : top}`;
  const by = ({ text }: Phrase, direction = wanted, term = key.constant): Phrase => ({
    text,
    clauses: [...((term === key.constant && key.hints) || []), `(${direction} ${term})`],
  });
  const graded = () => {
    const [a, b] = [s.gradable(kind), s.gradable(kind)];
    const { adjective } = s.pick(a.term === b.term && a.isMore !== b.isMore ? [b] : []);
    const form = s.pick([0, 2, 2]);
    const range = say`(from [the] ${a.adjective[form]} to [the] ${adjective[form]}|${a.adjective[2]} first)`;
    const direction = a.isMore ? "descending" : "ascending";
    const column = s.word(a.attribute, "one");
    if (s.chance(0.4)) return by(say`[${sorted}] ${range}`, direction, a.term);
    // From the oldest is from the earliest birth.
    const own = a.isMore === isQuantity(a.attribute) ? "descending" : "ascending";
    return by(say`${sorted} by [their] ${column} ${range}`, own, column.constant);
  };
  return s.oneOf(
    [6, () => by(say`[${sorted}] in [[the|an]] ${way} order (of|of|of|by|(according to|based on)) ${key}`)],
    [
      5,
      () =>
        by(
          say`(${sorted}|${sorted}|${sorted}|) (by|by|by|according to) ${key} (in ${way} order|in ${way} order|${way}|${range})`,
        ),
    ],
    [1.5, () => by(say`${sorted} (by ${way}|${way} by|${isDescending ? "descendingly" : "ascendingly"} by) ${key}`)],
    [2.5, () => by(say`(${sorted} by|${sorted} by|in [the] order of|${sorted} alphabetically by) ${key}`, "ascending")],
    [1.5, () => by(say`[${sorted}] in ${way} order`, wanted, "(shown)")],
    [0.6, () => by(say`[${sorted}] (alphabetically|in alphabetical order)`, "ascending", "(shown)")],
    [2, graded],
  );
}

/** A condition on the total of a group: "an average age above 30". */
export function totalAbove(s: Speaker, kind: Kind): Complement {
  const attribute = s.attribute(kind, isQuantity);
  const [column, test] = [s.word(attribute, "one"), amount(s, () => s.number(attribute), false)];
  const [total, word] = s.pick([
    ["avg", "average"],
    ["sum", "total"],
  ]);
  const said = (phrase: Phrase) => tested(test, `(${total} ${column.constant})`, phrase);
  return s.chance(0.5)
    ? have(said(s.say`[a] ${word} ${column} [of] ${test}`))
    : whose(said(s.say`${word} ${column} is ${test}`));
}
