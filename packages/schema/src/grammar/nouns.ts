// Noun phrases: the things that a question is about, and the columns and totals that it asks for.
import { headIndex } from "../english/words.ts";
import { type Attribute, hasWord, isQuantity, isTime, type Kind } from "../predicates/world.ts";
import { mention, valueIs } from "./attach.ts";
import { conditions, modifier } from "./conditions.ts";
import { meaning, NOTHING, type Phrase, type Word } from "./phrase.ts";
import { DEAD_END, type GrammaticalNumber, type Speaker } from "./speaker.ts";

export const show = (term: string, phrase: Pick<Phrase, "text">) => meaning(`(show ${term})`, phrase);
export const shown = (word: Word) => show(word.constant, word);

/** A column that several rows may share a value of. */
const isCategory = ({ sort, purpose, wordings, kind }: Attribute) =>
  purpose !== "key" &&
  sort !== "prose" &&
  sort !== "flag" &&
  wordings[0].words.join() !== kind.wordings[0].words.join();

export function category(s: Speaker, kind: Kind): Attribute {
  return s.oneOf(
    [5, () => s.attribute(kind, ({ sort, purpose }) => sort === "text" && !purpose)],
    [2, () => s.attribute(kind, (each) => isCategory(each) && !each.purpose)],
    [1, () => s.pick(s.attribute(kind, isTime).periods)],
    [0.1, () => s.attribute(kind, isCategory)],
  );
}

/** A word for anything may also be one of this database's. */
function vague(s: Speaker, phrase: Phrase): Phrase {
  return s.glossary.constantOf(phrase.text) ? mention(s.phrase(phrase.text)) : phrase;
}

/** A table's noun as what is asked for, or a value in its place: "the comedies". */
export const subject = (s: Speaker, kind: Kind, number: GrammaticalNumber) =>
  s.oneOf(
    [10, () => s.say`${modifier(s, kind)} ${shown(s.word(kind, number))}`],
    [1, () => s.say`${show("(thing)", NOTHING)} ${valueIs(s.value(s.attribute(kind, s.hasValues), false))}`],
  );

/** What stands for a table's things: mostly its noun, but also a column's, a value ("dogs") or a word for anything. */
export function head(s: Speaker, kind: Kind, number: GrammaticalNumber): Phrase {
  const { say } = s;
  const anything = () =>
    vague(
      s,
      number === "one"
        ? say`(one|one|person|record|entry|item|version|member|individual|case|instance)`
        : say`(ones|people|people|records|entries|items|versions|members|individuals|cases|instances|rows)`,
    );
  return s.oneOf(
    [20, () => say`${modifier(s, kind)} ${mention(s.word(kind, number))}`],
    [
      1.5,
      () =>
        mention(
          s.word(
            s.attribute(kind, ({ sort, purpose, isReference }) => sort === "text" && !purpose && !isReference),
            number,
          ),
        ),
    ],
    [0.7, () => valueIs(s.value(s.attribute(kind, s.hasValues), false))],
    [0.7, anything],
  );
}

/** A table's noun with what describes it, but no article. */
export function things(s: Speaker, kind: Kind, chanceOfCondition: number, number: GrammaticalNumber = "many"): Phrase {
  const condition = s.chance(chanceOfCondition) ? conditions(s, kind, "relative") : NOTHING;
  return s.say`${head(s, kind, number)} ${condition}`;
}

/** One thing by its name: "Ann", "the singer Ann", "order 7". */
export function individual(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const value = () =>
    s.value(
      s.oneOf(
        [3, () => s.attribute(kind, (each) => each.purpose !== undefined && s.hasValues(each))],
        [1, () => s.attribute(kind, s.hasValues)],
      ),
    );
  const noun = s.word(kind, "one");
  const apposed = (name: Word) =>
    meaning(
      `(= ${noun.constant} ${name.constant})`,
      say`[the] (${noun} ${name}|${noun} ${name}|${noun} (named|called) ${name}|${name} ${noun})`,
    );
  const numbered = (key: Word) => meaning(`(= ${noun.constant} ${key.constant})`, say`[the] ${noun} [[number]] ${key}`);
  return s.oneOf(
    [4, () => say`[[the|all]] ${valueIs(value())}`],
    [4, () => apposed(value())],
    [1.2, () => numbered(s.number(s.attribute(kind, ({ purpose, sort }) => purpose === "key" && sort === "id")))],
  );
}

/** What follows "the names": "of all the singers who ...". */
export function ofThings(s: Speaker, kind: Kind, chanceOfCondition: number): Phrase {
  const { say } = s;
  const of = say`(of|of|of|of|of|of|for|for|(in|from|among|across)|${() => s.deed("past")} (by|with|in|for|to))`;
  const anyone = () =>
    say`(those|the ones|everyone|all those|anyone|${vague(s, say`people`)}) ${conditions(s, kind, "relative")}`;
  return s.oneOf(
    [
      12,
      () =>
        say`${of} (the|the|the|all|all|all the|||(all of the|any|these|those)) ${things(s, kind, chanceOfCondition, s.chance(0.8) ? "many" : "one")}`,
    ],
    [
      0.8,
      () =>
        say`(where|that|which|in which|from which|) (the|all|) ${things(s, kind, chanceOfCondition)} (are from|are in|come from|have|${s.verb("base")} [in|to]|(are|were) ${s.verb("past")})`,
    ],
    [
      0.7,
      () =>
        say`of (the|the|all) ${head(s, kind, "any")} (of|in|for|from) [the|all] ${things(s, s.chance(0.5) ? kind : s.parentLink(kind).to, chanceOfCondition, "any")}`,
    ],
    [3 * chanceOfCondition, () => say`${of} ${individual(s, kind)}`],
    [0.6 * chanceOfCondition, () => say`${of} ${anyone}`],
    [1.2 * chanceOfCondition, () => conditions(s, kind, "relative", 0)],
  );
}

export function listOf(
  s: Speaker,
  items: readonly Phrase[],
  article: () => Phrase | string = () => s.say`[[the]]`,
): Phrase {
  return items.reduce((list, item, at) =>
    at < items.length - 1
      ? s.say`${list}, ${article} ${item}`
      : s.say`${list}[[,]] (and|and|and|and|and|and|and|and|(as well as|along with|and also|together with)) ${article} [[[[corresponding|corresponding|respective|associated|related]]]] ${item}`,
  );
}

/** Some different columns of a table. The name comes up most. */
export function someColumns(s: Speaker, kind: Kind, count = s.pick([1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5])): Attribute[] {
  const pick = () =>
    s.oneOf([1, () => s.attribute(kind, ({ purpose }) => purpose !== undefined)], [2, () => s.attribute(kind)]);
  return [...new Set(Array.from({ length: count }, pick))];
}

export function columns(
  s: Speaker,
  kind: Kind,
  attributes = someColumns(s, kind),
  number: GrammaticalNumber = s.pick(["one", "many", "any"]),
): Phrase {
  const { say } = s;
  const column = (attribute: Attribute) => {
    const word = s.word(attribute, number);
    return s.oneOf(
      [20, () => shown(word)],
      [
        hasWord(attribute, kind.wordings[0].words[0]) ? 0.5 : 3,
        () => say`${mention(s.word(kind, "one"))}[[[ 's]]] ${shown(word)}`,
      ],
      [isQuantity(attribute) ? 2 : 0, () => show(`(count ${word.constant})`, say`(number|number|amount) of ${word}`)],
      [0.4, () => show(word.constant, say`(${word} (values|information|info)|(value|values) of [the] ${word})`)],
    );
  };
  return s.oneOf([10, () => listOf(s, attributes.map(column))], [1, () => sharingHead(s, kind)]);
}

/** "First and last name". */
function sharingHead(s: Speaker, kind: Kind): Phrase {
  const wordsOf = ({ wordings }: Attribute) => wordings[0].written;
  const first = s.attribute(
    kind,
    (each) =>
      wordsOf(each).length === 2 && headIndex(wordsOf(each)) === 1 && !each.isReference && each.purpose !== "key",
  );
  const second = s.attribute(
    kind,
    (each) => each !== first && wordsOf(each).length === 2 && wordsOf(each)[1] === wordsOf(first)[1],
  );
  const third = kind.attributes.filter(
    (each) => each !== first && each !== second && wordsOf(each).slice(1).join() === wordsOf(first)[1],
  );
  const fronts = [first, ...third.slice(0, s.pick([0, 1]))].map((each) => s.phrase(wordsOf(each)[0]));
  if (fronts.some(({ constant }) => s.world.kinds.some((other) => hasWord(other, constant)))) throw DEAD_END;
  const more = s.chance(0.3) ? [shown(s.word(s.attribute(kind)))] : [];
  return listOf(s, [...fronts.map(shown), shown(s.phrase(wordsOf(second).join(" "))), ...more], () => "");
}

export const different = (s: Speaker) => s.say`(different|different|distinct|distinct|unique|(distinctive|separate))`;

function totalWord(s: Speaker, attribute: Attribute): Word {
  const { say } = s;
  const isPoint = isTime(attribute);
  const word = (constant: string, { text }: Phrase) => ({ text, constant });
  const graded = () => {
    const { attribute: own, adjective, isMore } = s.gradable(attribute.kind);
    if (own !== attribute || isPoint) throw DEAD_END;
    return { text: adjective[2], constant: isMore ? "max" : "min" };
  };
  return s.oneOf(
    [isPoint ? 0 : 5, () => word("avg", say`(average|average|average|average|mean|avg)`)],
    [isPoint ? 0 : 3, () => word("sum", say`(total|total|total|total|sum of [the|all]|(combined|overall|summed))`)],
    [3, () => word("max", say`(maximum|maximum|maximum|highest|largest|(max|greatest|biggest|maximal|top))`)],
    [3, () => word("min", say`(minimum|minimum|minimum|lowest|smallest|(min|least|minimal))`)],
    [
      isPoint ? 4 : 0,
      () => (s.chance(0.5) ? word("max", say`(latest|last|most recent)`) : word("min", say`(earliest|earliest|first)`)),
    ],
    [0.5, graded],
  );
}

/** "Average age", "lowest and highest price", "total sales and the average rank". */
export function totals(s: Speaker, kind: Kind, isSingle = false): Phrase {
  const { say } = s;
  const pick = () => s.oneOf([6, () => s.attribute(kind, isQuantity)], [1, () => s.attribute(kind, isTime)]);
  const attribute = pick();
  const noun = (of: Attribute) => {
    const word = s.word(of, s.chance(0.8) ? "one" : "many");
    return {
      ...word,
      text:
        s.chance(0.15) && isQuantity(of)
          ? say`(number of|number of|amount of|(value|values) of [the]|of [the]) ${word}`.text
          : word.text,
    };
  };
  const one = (of: Attribute, total = totalWord(s, of), column = noun(of)) =>
    s.chance(0.15)
      ? say`${total} ${mention(s.word(kind, "one"))} ${show(`(${total.constant} ${column.constant})`, s.word(of, "one"))}`
      : show(`(${total.constant} ${column.constant})`, say`${total} ${column}`);
  const several = () => {
    const column = noun(attribute);
    const words = [
      ...new Map(
        Array.from({ length: s.pick([2, 3, 3, 4]) }, () => totalWord(s, attribute)).map((word) => [
          word.constant,
          word,
        ]),
      ).values(),
    ];
    return say`${listOf(
      s,
      words.map((word) => show(`(${word.constant} ${column.constant})`, word)),
    )} ${column}`;
  };
  const shared = () => {
    const [total, other] = [
      totalWord(s, attribute),
      s.word(
        s.attribute(kind, (each) => each !== attribute && isQuantity(each) && isQuantity(attribute)),
        "one",
      ),
    ];
    return say`${one(attribute, total)} and ${show(`(${total.constant} ${other.constant})`, other)}`;
  };
  const many = Number(!isSingle);
  return s.oneOf(
    [10, () => one(attribute)],
    [3 * many, several],
    [2 * many, () => listOf(s, [one(attribute), one(pick())])],
    [0.3 * many, shared],
  );
}

/** "Number of singers". */
export function numberOf(s: Speaker, kind: Kind): Phrase {
  return s.say`(number|number|number|number|number|count|total number|(total count|amount|numbers)) of [[[the|all|all the]]] ${countOf(s, kind)}`;
}

/** What follows "how many": "singers", "different countries". */
export function countOf(s: Speaker, kind: Kind): Phrase {
  const { say } = s;
  const count = (word: Word) => show(`(count ${word.constant})`, word);
  const values = () => {
    const word = s.word(category(s, kind), "many");
    const owner = s.chance(0.15) ? mention(s.word(kind, "one")) : "";
    return say`${different(s)} [[[(kinds|types) of]]] ${owner} ${show(`(count (distinct ${word.constant}))`, word)}`;
  };
  return s.oneOf(
    [10, () => say`${modifier(s, kind)} ${count(s.word(kind, "many"))}`],
    [2, values],
    [0.6, () => say`${show("(count (thing))", NOTHING)} ${valueIs(s.value(s.attribute(kind, s.hasValues), false))}`],
    [
      0.6,
      () => {
        const { text } = say`(people|people|records|entries|items|rows|times)`;
        return s.glossary.constantOf(text) && text !== "times" ? count(s.phrase(text)) : show("(count)", { text });
      },
    ],
    [
      0.8,
      () =>
        count(
          s.word(
            s.attribute(kind, (each) => isQuantity(each) || each.sort === "text"),
            "many",
          ),
        ),
    ],
  );
}
