// What can be said of one column, by the sort of its values.
import type { Verb } from "../english/verbs.ts";
import { conjugate } from "../english/words.ts";
import { type Attribute, isBirth, isQuantity, type Kind, type Link } from "../predicates/world.ts";
import { be, type Complement, doing, have, mention, preposition, valueIs, whose } from "./attach.ts";
import {
  againstTotal,
  alternatives,
  amount,
  bounds,
  higher,
  lower,
  period,
  spelling,
  type Test,
  tested,
} from "./comparisons.ts";
import { meaning, NOTHING, type Phrase, type Word } from "./phrase.ts";
import { DEAD_END, type Named, type Speaker } from "./speaker.ts";

const usually = (s: Speaker, attribute: Attribute) => s.word(attribute, s.chance(0.85) ? "one" : "many");

const equality = (term: Word, value: Word) => (phrase: Phrase) =>
  meaning(`(= ${term.constant} ${value.constant})`, phrase);

export function ofText(s: Speaker, attribute: Attribute, column: Word = usually(s, attribute)): Complement {
  const { say } = s;
  const value = alternatives(s, () => s.value(attribute));
  const equal = equality(column, value);
  const unequal = (phrase: Phrase) => meaning(`(not ${equal(phrase).clauses})`, phrase);
  const verb = () => say`[${s.verb("past")}]`;
  const named = say`(${column} ${value}|${column} ${value}|${column} (of|of|named|called) ${value}|${value} ${column})`;
  const repeated = () => {
    const [a, b] = [s.value(attribute), s.value(attribute)];
    const of = say`[of]`;
    return meaning(
      `(= ${column.constant} (or ${a.constant} ${b.constant}))`,
      say`[either] the ${column} ${of} ${a} or [in] [the] ${column} ${of} ${b}`,
    );
  };
  const isPredicate = / (?:by|in|at|to|on|for|from)$/.test(column.text);
  return s.oneOf(
    [4, () => have(equal(say`(a|the|the||) (${named}|${named}|${column} (as|being|equal to|is|=) ${value})`))],
    [0.6, () => have(equal(say`[a] ${value} as (its|their|the|a) ${column}`))],
    [1.5, () => have(say`[a|the|any] ${valueIs(value)}`)],
    [
      3.5,
      () => whose(equal(say`${column} (is|is|is|are|was|(equals|is equal to|is named|is called)) [[the]] ${value}`)),
    ],
    [
      1.2,
      () =>
        whose(
          unequal(
            say`${column} (is not|is not|are not|isn't|was not|(is other than|is different from|does not equal)) ${value}`,
          ),
        ),
    ],
    [0.4, () => have(unequal(say`[a|the] ${column} (other than|different from|that is not|not|except) ${value}`))],
    [5, () => be(say`${verb} ${preposition(s)} [[the]] ${valueIs(value)}`)],
    [3.5, () => be(say`[${() => s.deed("past")}] ${equal(say`${preposition(s)} [the] ${named}`)}`)],
    [attribute.purpose ? 2 : 0.7, () => be(say`(named|named|called|titled|known as||) ${valueIs(value)}`)],
    [1, () => have(say`${preposition(s)} [the] ${valueIs(value)}`)],
    [2, () => spokenOf(s, attribute, value)],
    [2, () => spokenOf(s, undefined, value)],
    [1.5, () => objectOf(s, say`[the] (${valueIs(value)}|${valueIs(value)}|${equal(named)})`)],
    [8, () => toward(s, attribute, value)],
    [isPredicate ? 30 : 0.6, () => be(equal(isPredicate ? say`${column} ${value}` : named))],
    [0.4, () => be(say`${verb} in ${repeated}`)],
  );
}

/** The clause has the verb's constant, which each of its forms has its own of. */
function withVerb(s: Speaker, named: Named | undefined, rest: (verb: Word) => Phrase): Complement {
  const pick = (form: Verb["form"]) => (named ? s.verbFor(named, form) : s.schemaVerb(form));
  if (s.chance(0.45)) {
    const verb = pick("past");
    return be(s.say`${verb} ${rest(verb)}`);
  }
  const verb = (form: Verb["form"]) => {
    const word = pick(form);
    return s.say`${word} ${rest(word)}`;
  };
  return doing(verb, NOTHING);
}

/** "Born in Paris", "departing from Oslo". Without `named`, any of the database's verbs will do. */
export function spokenOf(s: Speaker, named: Named | undefined, value: Word, tail: Phrase | string = ""): Complement {
  const object = s.say`(in|in|from|at|by|by|to|to|on|with|for) [[the]] ${value}`;
  return withVerb(s, named, (verb) => s.say`${equality(verb, value)(object)} ${tail}`);
}

/** "Bought the Toy Train". */
const objectOf = (s: Speaker, object: Phrase) => doing((form) => mention(s.schemaVerb(form)), object);

/** "To Oslo", where a column or role is a destination. */
export function toward(s: Speaker, named: Attribute | Link, value: Word, tail: Phrase | string = ""): Complement {
  const word = s.direction(named);
  const phrase = s.say`${equality(word, value)(s.say`${word} ${value}`)} ${tail}`;
  return s.chance(0.5) ? be(phrase) : doing((form) => s.verb(form), phrase);
}

export function ofQuantity(s: Speaker, attribute: Attribute): Complement {
  const { say } = s;
  const column = usually(s, attribute);
  const number = () => s.number(attribute);
  const plain = () => amount(s, number, false);
  const test = s.oneOf([10, plain], [1.5, () => bounds(s, plain)], [1.5, () => againstTotal(s)]);
  const leading = s.chance(0.85) ? amount(s, number, true) : againstTotal(s);
  const unit = s.chance(0.12) ? say`(dollars|years|years old|percent|kg|pounds|meters|miles|minutes|points|units)` : "";
  const said = (phrase: Phrase, term = column, chosen = test) => tested(chosen, term.constant, phrase);
  const saidWithTail = (phrase: Phrase): Phrase => {
    if (!test.isAgainstTotal || s.chance(0.5)) return said(say`${phrase} ${test.isAgainstTotal ? "" : unit}`);
    const [again, [clause]] = [usually(s, attribute), test.of(column.constant)];
    return meaning(clause.replace(/\)\)$/, ` ${again.constant}))`), say`${phrase} [[number of]] ${again}`);
  };
  const exact = alternatives(s, number);
  const equal = equality(column, exact);
  const spoken = () => {
    const [isMore, other] = [s.chance(0.6), standard(s, attribute)];
    const than = say`${isMore ? "more" : "less"} than ${other}`;
    return withVerb(s, attribute, (verb) =>
      s.oneOf(
        [5, () => said(say`${test} ${unit}`, verb)],
        [2, () => meaning(`(${isMore ? ">" : "<"} ${verb.constant} ${other.constant})`, than)],
        [1, () => equality(verb, exact)(say`[exactly] ${exact}`)],
      ),
    );
  };
  const unnamed = () => {
    const [bare, isMoney] = [amount(s, number, true), s.chance(0.5)];
    const phrase = tested(
      bare,
      isMoney ? "(money)" : "(amount)",
      say`${bare} ${isMoney ? say`(dollars|dollars|euros)` : ""}`,
    );
    return s.chance(0.6) ? be(phrase) : doing((form) => s.verb(form), phrase);
  };
  const inverted = () => {
    const [n, isMore] = [number(), s.chance(0.5)];
    return meaning(
      `(${isMore ? ">" : "<"} ${column.constant} ${n.constant})`,
      say`${isMore ? say`(above|over)` : say`(below|under)`} (${column}|the ${column} of) ${n}`,
    );
  };
  const average = againstTotal(s, true);
  return s.oneOf(
    [5, () => have(saidWithTail(say`(a|the|||[a] number of) ${column} [[of|that is|is]] ${test}`))],
    [4, () => whose(saidWithTail(say`[[number of]] ${column} (is|is|is|are|was) ${test}`))],
    [3, () => have(said(say`${leading} [[in|of]] ${column}`, column, leading))],
    [2.5, () => have(equal(say`([[exactly|only]] ${exact} ${column}|[a|the] ${column} [of|of|equal to] ${exact})`))],
    [1, () => be(equal(say`(in|in|at|of|on|from) [the] ${column} ${exact}`))],
    [1, () => whose(equal(say`${column} (is|is|are|equals|is exactly) ${exact}`))],
    [2, () => have(comparative(s, attribute, column))],
    [1, () => be(s.chance(0.7) ? inverted() : said(say`${average} ${column}`, column, average))],
    [3, () => be(graded(s, attribute.kind))],
    [4, spoken],
    [3, unnamed],
  );
}

/** What follows "than": a number, the average, or another thing. */
function standard(s: Speaker, attribute: Attribute): Word {
  const { say } = s;
  const { kind } = attribute;
  const other = ({ text, clauses }: Phrase) => ({ text, constant: `(that ${clauses.join(" ")})` });
  const extreme = () => {
    const [noun, column, isMost] = [s.word(kind, "one"), s.word(s.attribute(kind, isQuantity), "one"), s.chance(0.5)];
    const most = isMost ? say`(highest|largest|most)` : say`(lowest|smallest|least)`;
    const rank = meaning(`(${isMost ? "highest" : "lowest"} ${column.constant})`, say`${most} ${column}`);
    return other(say`[that of] the (${meaning(`(of ${noun.constant})`, noun)}|one) (with|that has) the ${rank}`);
  };
  return s.oneOf(
    [5, () => s.number(attribute)],
    [2, () => ({ text: say`[the] average`.text, constant: "(avg)" })],
    [1, () => other(say`[that of] ${valueIs(s.value(s.attribute(kind, s.hasValues)))}`)],
    [1, extreme],
  );
}

function comparative(s: Speaker, attribute: Attribute, column: Word): Phrase {
  const [isMore, other] = [s.chance(0.6), standard(s, attribute)];
  return meaning(
    `(${isMore ? ">" : "<"} ${column.constant} ${other.constant})`,
    s.say`[a] ${isMore ? higher(s) : lower(s)} ${column} than ${other}`,
  );
}

/** "Older than 30", "30 years old". */
function graded(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const { attribute, term, adjective, isMore } = s.gradable(kind);
  if (!isQuantity(attribute) && !isBirth(attribute)) throw DEAD_END;
  const n = isQuantity(attribute) ? s.number(attribute) : s.count(10);
  const other = isQuantity(attribute) ? standard(s, attribute) : n;
  const [sign, isAge] = [isMore ? ">" : "<", Number(term === "(age)")];
  const years = isAge ? say`[[years [old]]]` : "";
  const test = amount(s, () => n, true);
  return s.oneOf(
    [
      5,
      () =>
        meaning(
          `(${sign} ${term} ${other.constant})`,
          say`${adjective[1]} than ${other} ${other.constant.startsWith("(") ? "" : years}`,
        ),
    ],
    [1, () => meaning(`(${sign}= ${term} ${n.constant})`, say`${n} ${years} or ${adjective[1]}`)],
    [isAge, () => tested(test, term, say`${test} years (old|old|of age)`)],
    [isAge, () => meaning(`(= ${term} ${n.constant})`, say`${n} years old`)],
  );
}

export function ofTime(s: Speaker, attribute: Attribute): Complement {
  const { say } = s;
  const column = s.word(attribute, "one");
  const plain = () => period(s, attribute);
  const when = s.oneOf([12, plain], [1, () => bounds(s, plain)]);
  const inYear = period(s, attribute, say`[the] year [[of]]`.text);
  const size = amount(s, () => s.number(attribute), false);
  const year = alternatives(s, () => s.number(attribute));
  const equal = equality(column, year);
  const spoken = (test: Test) => {
    const phrase = test;
    return withVerb(s, s.chance(0.5) ? attribute : undefined, (verb) => tested(test, verb.constant, phrase));
  };
  return s.oneOf(
    [6, () => be(tested(when, "(date)", say`[${s.verb("past")}] ${when}`))],
    [2.5, () => doing((form) => s.verb(form), tested(when, "(date)", say`[[[out]]] ${when}`))],
    [0.5, () => be(graded(s, attribute.kind))],
    [2, () => be(tested(inYear, s.phrase("year").constant, say`[${s.verb("past")}] ${inYear}`))],
    [5, () => spoken(s.chance(0.8) ? when : inYear)],
    [2, () => have(tested(when, column.constant, say`[a|the] ${column} ${when}`))],
    [2, () => whose(tested(when, column.constant, say`${column} (is|are|was) ${when}`))],
    [1, () => whose(tested(size, column.constant, say`${column} is ${size}`))],
    [1, () => have(equal(say`[a|the] ${column} [of] ${year}`))],
    [1.5, () => whose(equal(say`${usually(s, attribute)} (is|are|was) ${year}`))],
  );
}

export function ofKey(s: Speaker, attribute: Attribute): Complement {
  const [column, key] = [s.word(attribute, "one"), alternatives(s, () => s.number(attribute))];
  const equal = equality(column, key);
  return s.chance(0.7)
    ? have(equal(s.say`[the|a] ${column} [[of|equal to]] ${key}`))
    : whose(equal(s.say`${column} is ${key}`));
}

export function ofSpelling(s: Speaker, attribute: Attribute): Complement {
  const { say } = s;
  const column = s.word(attribute);
  const [finite, gerund, part] = [
    spelling(s, attribute, "third"),
    spelling(s, attribute, "gerund"),
    s.value(attribute, true),
  ];
  const containing = (phrase: Phrase) => meaning(`(contains ${column.constant} ${part.constant})`, phrase);
  const piece = say`[the (substring|word|letter|string)] ${part}`;
  return s.oneOf(
    [3, () => whose(tested(finite, column.constant, say`${column} ${finite}`))],
    [2, () => have(tested(gerund, column.constant, say`[a|the|in a] ${column} ${gerund}`))],
    [1, () => have(tested(finite, column.constant, say`[a|the|in a] ${column} (that|which) ${finite}`))],
    [2, () => have(containing(say`${piece} in (its|their|the) ${column}`))],
    [
      1,
      () =>
        doing(
          (form) => conjugate(s.pick(["mention", "contain", "include"]))[form],
          containing(say`${piece} in (its|their|the) ${column}`),
        ),
    ],
    [0.7, () => have(containing(say`[a] ${column} (with|that has) ${piece} in (it|them)`))],
  );
}
