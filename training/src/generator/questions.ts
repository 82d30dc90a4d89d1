// The kinds of question that open a dialogue, each as a fragment or as a sentence.
import { countTest, numberTest } from "./comparisons.ts";
import { type Condition, conditionsOn, onField, ownCondition, things, trailing } from "./conditions.ts";
import {
  type Asked,
  aggregateWord,
  columnsOf,
  countOf,
  extreme,
  figureOf,
  formOf,
  groupOf,
  operatorFor,
  ownerOf,
  periodOf,
  type Query,
  sorting,
  superlative,
  totalOf,
} from "./query.ts";
import { listed, need, plural } from "./speaker.ts";
import type { Entity } from "./survey.ts";
import { deedsOf, PLACES } from "./thesaurus.ts";
import type { Phrase, Vocabulary } from "./vocabulary.ts";

const forms = (phrases: readonly Phrase[]) => phrases.map(({ form }) => form);
const texts = (phrases: readonly Phrase[]) => listed(phrases.map(({ text }) => text));
const command = (v: Vocabulary) =>
  v.say`(show|show|show me|list|list|find|give me|get|(return|display|tell me|pull up|i need|i want to see|can you (show me|list|find|give me)|could i (see|get)|please (show|list)))`;
/** What may stand before a plural, and before a figure. Half of the questions have nothing there. */
const listOpening = (v: Vocabulary) =>
  v.chance(0.45) ? "" : v.say`(${command(v)} (the|all|all the||)|${command(v)} [the]|what are the|all)`;
const opening = (v: Vocabulary) =>
  v.chance(0.5)
    ? ""
    : v.say`(what is the|what is the|what's the|what was the|${command(v)} [the]|(calculate|compute|work out) the)`;
const few = (v: Vocabulary, entity: Entity, taken: readonly string[] = [], isPlain = false) =>
  conditionsOn(v, entity, v.pick([0, 0, 0, 0, 1, 1, 1, 2]), taken, isPlain);
const some = (v: Vocabulary, entity: Entity) => conditionsOn(v, entity, v.pick([1, 1, 1, 2, 2, 2, 3]));

/** "Open orders" and "are over $500", for "which ..." and "how many ...". */
function clause(v: Vocabulary, entity: Entity, conditions: readonly Condition[]) {
  const split = v.random.int(conditions.length);
  const subject = things(v, entity, conditions.slice(0, split));
  const rest = conditions.slice(split);
  return {
    subject: subject.text,
    predicate: listed(rest.map(({ predicate }) => predicate)),
    where: [...subject.conditions, ...rest],
  };
}

function list(v: Vocabulary, entity: Entity): Asked {
  const sort = v.maybe(0.2, () => sorting(v, entity));
  const conditions = sort ? few(v, entity) : v.chance(0.06) ? [] : some(v, entity);
  const all = things(v, entity, conditions);
  const made = (text: string, show: readonly string[], where = all.conditions): Asked => ({
    kind: "list",
    text: `${text} ${sort?.text ?? ""}`,
    query: { entity, show, where, rank: sort?.rank },
  });
  return v.oneOf(
    [5, () => made(`${listOpening(v)} ${all.text}`, [entity.symbol])],
    [
      conditions.length > 0 ? 3 : 0,
      () => {
        const { subject, predicate, where } = clause(v, entity, conditions);
        return made(v.say`(which|which|what) ${subject} ${predicate}`, [entity.symbol], where);
      },
    ],
    [
      3,
      () => {
        const columns = columnsOf(v, entity);
        const names = v.chance(0.5) ? listed(columns.map(({ text }) => plural(text))) : texts(columns);
        return made(v.say`${listOpening(v)} ${names} (of|of|for) [the|all] ${all.text}`, forms(columns));
      },
    ],
    [
      1.2,
      () => {
        const columns = columnsOf(v, entity).filter(({ text }) => !/name|title/.test(text));
        need(columns.length > 0);
        return made(
          v.say`${listOpening(v)} ${all.text} (, with|, with their|and their|along with their|, showing) ${texts(columns)}`,
          [entity.symbol, ...forms(columns)],
        );
      },
    ],
    [
      0.3,
      () =>
        made(
          v.say`[${command(v)}] (all details of|full details for|everything about|all information (on|about)) ${all.text}`,
          [`${entity.symbol}.*`],
        ),
    ],
  );
}

/** "How old is", "when was ... hired", or else "what is the price of". */
export function askAbout(
  v: Vocabulary,
  entity: Entity,
  thing: string,
  owner: string,
): { text: string; show: string[] } {
  const field = v.field(entity);
  const of = (text: string) => ({ text, show: [field.symbol] });
  const object = thing.replace(/^he$/, "him").replace(/^she$/, "her");
  const isOnlyPlace = entity.fields.filter(({ label }) => PLACES.test(label) || /address/.test(label)).length === 1;
  return v.oneOf(
    [
      4,
      () => {
        const columns = columnsOf(v, entity).filter(({ text }) => !/^(?:name|title)$/.test(text));
        const names = texts(need(columns.length > 0 && columns));
        const isPronoun = !owner.endsWith("'s");
        const text = isPronoun
          ? v.say`(what is|what's|and|show||) ${owner} ${names}`
          : v.say`(${opening(v)} ${names} (of|of|for) ${thing}|[what is|what's|show me] ${owner} ${names}|${thing} ${names})`;
        return { text, show: forms(columns) };
      },
    ],
    [8, () => of(`who ${v.pick(deedsOf(field.label))[1]} ${object}`)],
    [
      2,
      () => {
        const { parent, role, column } = v.pick(entity.parents);
        const text = `who ${v.pick(deedsOf(role ?? parent.nouns[0]))[1]} ${object}`;
        return { text, show: [role ? `(via ${column} ${parent.symbol})` : parent.symbol] };
      },
    ],
    [6, () => of(`how ${need(field.scale).plain} is ${thing}`)],
    [
      6,
      () =>
        of(
          `${v.say`(how much|what)`} does ${thing} ${need(field.scale?.verb?.[0] !== "last" && field.scale?.verb)[0]}`,
        ),
    ],
    [8, () => of(`how many ${need(field.counted)} does ${thing} have`)],
    [
      8,
      () => of(`${field.role === "year" ? v.say`(when|what year)` : "when"} was ${thing} ${v.pick(field.participles)}`),
    ],
    [isOnlyPlace && PLACES.test(field.label) ? 5 : 0, () => of(v.say`where is ${thing} [located|based|from]`)],
    [
      field.role === "category" ? 2 : 0,
      () => of(v.say`(what|which) ${v.name(field)} (is ${thing} [in]|does ${thing} have)`),
    ],
    [
      1,
      () => {
        const { parent, role, column } = v.pick(entity.parents);
        const noun = role ?? v.one(parent);
        const text = v.say`(${parent.isPerson ? "who" : "what"} is ${owner} ${noun}|which ${noun} (is ${thing} (in|with|for)|does ${thing} belong to)|${owner} ${noun})`;
        return { text, show: [role ? `(via ${column} ${parent.symbol})` : parent.symbol] };
      },
    ],
  );
}

function lookUp(v: Vocabulary, entity: Entity): Asked {
  const named = (): Condition => {
    const { form, text } = v.row(entity);
    return {
      form: `(= ${entity.symbol} ${form})`,
      topic: entity.symbol,
      after: text,
      predicate: text,
      value: text,
      again: named,
    };
  };
  const row = named();
  const { text, show } = v.oneOf(
    [10, () => askAbout(v, entity, row.after, `${row.after}'s`)],
    [
      1,
      () => ({
        text: v.say`(details (of|for)|everything (about|on)|tell me about|all info on|look up) ${row.after}`,
        show: [`${entity.symbol}.*`],
      }),
    ],
    [
      1,
      () => {
        const { form, predicate } = onField(v, entity, v.field(entity, "flag", "category", "quantity"));
        const [, verb, rest] = need(/^(are|have) (?!not|no )(.*)/.exec(predicate) ?? undefined);
        return { text: verb === "are" ? `is ${row.after} ${rest}` : `does ${row.after} have ${rest}`, show: [form] };
      },
    ],
  );
  return { kind: "look-up", text, query: { entity, show, where: [row] } };
}

function count(v: Vocabulary, entity: Entity): Asked {
  const conditions = v.chance(0.1) ? [] : some(v, entity);
  const all = things(v, entity, conditions);
  const made = (text: string, where = all.conditions): Asked => ({
    kind: "total",
    text,
    query: { entity, show: [`(count ${entity.symbol})`], where },
  });
  return v.oneOf(
    [3, () => made(v.say`(${opening(v)} [total] number of|count [of|the|all]|(no. of|# of|count of)) ${all.text}`)],
    [3, () => made(v.say`how many ${all.text} ${conditions.length > 1 ? "" : v.say`[are there|do we have|in total]`}`)],
    [
      conditions.length > 0 ? 3 : 0,
      () => {
        const { subject, predicate, where } = clause(v, entity, conditions);
        return made(`how many ${subject} ${predicate}`, where);
      },
    ],
    [
      1,
      () => {
        const owner = v.pick(v.owners(entity));
        const row = v.row(owner);
        const own = things(
          v,
          entity,
          conditions.filter(({ topic, before }) => before && topic.startsWith(`${entity.symbol}.`)),
        );
        return made(`how many ${own.text} does ${row.text} have`, [
          ...own.conditions,
          { form: `(= ${owner.symbol} ${row.form})`, topic: owner.symbol, after: "", predicate: "" },
        ]);
      },
    ],
  );
}

function values(v: Vocabulary, entity: Entity): Asked {
  const field = v.field(entity, "category");
  const all = things(v, entity, few(v, entity, [field.symbol]));
  const different = v.say`(different|distinct|unique)`;
  const isAlone = all.conditions.length === 0 && v.chance(0.6);
  const names = plural(isAlone ? v.qualified(field, entity) : v.name(field));
  const scope = isAlone ? "" : v.say`(of|among|for|across) [the] ${all.text}`;
  const query = { entity, where: all.conditions };
  return v.chance(0.5)
    ? {
        text: v.say`(how many [${different}] ${names} [are there]|${opening(v)} number of ${different} ${names}) ${scope}`,
        query: { ...query, show: [`(count-distinct ${field.symbol})`] },
      }
    : {
        text:
          isAlone && v.chance(0.4)
            ? v.say`(what|which) ${names} (are there|do we have)`
            : `${listOpening(v)} ${different} ${names} ${scope}`,
        query: { ...query, show: [field.symbol], isDistinct: true },
      };
}

/** Conditions that can follow a figure with no noun: "revenue in Leeds last month". */
const terse = (v: Vocabulary, entity: Entity, taken: readonly string[]) =>
  conditionsOn(v, entity, v.pick([0, 1, 1, 2, 3]), taken, true).filter(({ after }) =>
    /^(?:in|for|from|at|on|during|since|after|before|between|last|this|over the|excluding|where)\b/.test(after),
  );

function total(v: Vocabulary, entity: Entity): Asked {
  const field = v.field(entity, "quantity");
  const made = (text: string, show: readonly string[], where: Query["where"]): Asked => ({
    kind: "total",
    text,
    query: { entity, show, where },
  });
  const all = things(v, entity, conditionsOn(v, entity, v.pick([0, 1, 1, 2]), [field.symbol]));
  const scope = v.say`(of|of|for|across|among) [the|all] ${all.text}`;
  return v.oneOf(
    [
      5,
      () => {
        const figure = totalOf(v, entity, false, field);
        return made(`${opening(v)} ${figure.text} ${scope}`, [figure.form], all.conditions);
      },
    ],
    [
      4,
      () => {
        const [figure, where] = [totalOf(v, entity, true, field), terse(v, entity, [field.symbol])];
        need(where.length > 0 || !field.names.some((name) => figure.text === name));
        return made(`${opening(v)} ${figure.text} ${trailing(v, where)}`, [figure.form], where);
      },
    ],
    [
      1,
      () => {
        const operators = [...new Set([1, 2, 3].map(() => operatorFor(v, field)))];
        return made(
          `${opening(v)} ${listed(operators.map((own) => aggregateWord(v, own)))} ${v.name(field)} ${scope}`,
          operators.map((own) => `(${own} ${field.symbol})`),
          all.conditions,
        );
      },
    ],
    [
      1,
      () => {
        const figures = [
          totalOf(v, entity, false, field),
          v.chance(0.4) ? { form: `(count ${entity.symbol})`, text: "number" } : totalOf(v, entity, false),
        ];
        need(figures[0].form !== figures[1].form);
        return made(`${opening(v)} ${texts(figures)} of ${all.text}`, forms(figures), all.conditions);
      },
    ],
    [
      2,
      () =>
        made(`how ${need(field.scale).plain} are ${all.text} on average`, [`(avg ${field.symbol})`], all.conditions),
    ],
    [
      0.7,
      () => {
        const [date, isLast] = [v.field(entity, "date"), v.chance(0.5)];
        need(all.conditions.every(({ topic }) => topic !== date.symbol));
        return made(
          `${opening(v)} ${isLast ? v.say`(latest|most recent|last)` : v.say`(earliest|first)`} ${v.name(date)} ${scope}`,
          [`(${isLast ? "max" : "min"} ${date.symbol})`],
          all.conditions,
        );
      },
    ],
    [
      0.3,
      () =>
        made(
          `${opening(v)} difference between the highest and lowest ${v.name(field)} ${scope}`,
          [`(- (max ${field.symbol}) (min ${field.symbol}))`],
          all.conditions,
        ),
    ],
  );
}

export const perGroup = (v: Vocabulary, name: string) =>
  v.say`(by|by|by|by|per|per|for each|for each|in each|(broken down by|grouped by|split by|for every)) ${name}`;

function groups(v: Vocabulary, entity: Entity): Asked {
  const isCount = v.chance(0.45);
  const keys = [groupOf(v, entity, isCount), ...(v.chance(0.12) ? [groupOf(v, entity, isCount)] : [])];
  need(keys[0].topic !== keys[1]?.topic);
  const [by, taken, each] = [forms(keys), keys.map(({ topic }) => topic), perGroup(v, texts(keys))];
  const isDescending = v.chance(0.7);
  const made = (text: string, figures: readonly string[], where: Query["where"]): Asked => {
    const isSorted = figures.length === 1 && !keys[0].isPeriod && v.chance(0.12);
    const sort = isDescending
      ? v.say`, (highest first|largest first|most first|descending|from high to low)`
      : v.say`, (lowest first|smallest first|ascending|from low to high)`;
    return {
      kind: "groups",
      text: isSorted ? text + sort : text,
      query: {
        entity,
        show: [...by, ...figures],
        where,
        by,
        rank: isSorted ? { value: figures[0], isDescending, isSorted } : undefined,
      },
    };
  };
  const all = things(v, entity, few(v, entity, taken, true));
  const counted = [`(count ${entity.symbol})`];
  if (isCount)
    return v.oneOf(
      [
        6,
        () =>
          made(
            v.say`(${opening(v)} number of|how many|count [of]|breakdown of||) ${all.text} ${each}`,
            counted,
            all.conditions,
          ),
      ],
      [
        keys.length === 1 ? 2 : 0,
        () =>
          made(
            v.say`(how many ${all.text} does each ${keys[0].text} have|for each ${keys[0].text}, (how many|${command(v)} the number of|count the) ${all.text}|${command(v)} each ${keys[0].text} (and|with) (its|the) number of ${all.text})`,
            counted,
            all.conditions,
          ),
      ],
      [
        1,
        () => {
          const figure = totalOf(v, entity, false);
          return made(
            `${opening(v)} number of ${all.text} and ${figure.text} ${each}`,
            [...counted, figure.form],
            all.conditions,
          );
        },
      ],
    );
  const [figure, where] = [totalOf(v, entity, true), terse(v, entity, taken)];
  const adverb =
    keys.length === 1 &&
    /^(?:month|year|quarter|week|day)$/.test(keys[0].text) &&
    `${keys[0].text.replace("day", "dai")}ly`;
  return v.oneOf(
    [
      5,
      () =>
        made(
          v.say`${opening(v)} (${figure.text} ${each} ${trailing(v, where)}|${figure.text} ${trailing(v, where)} ${each})`,
          [figure.form],
          where,
        ),
    ],
    [adverb ? 5 : 0, () => made(`${opening(v)} ${adverb} ${figure.text} ${trailing(v, where)}`, [figure.form], where)],
    [
      3,
      () => {
        const own = totalOf(v, entity, false);
        return made(
          v.say`(${opening(v)} ${own.text} of ${all.text} ${each}|for each ${texts(keys)}, (what is|${command(v)}) the ${own.text} of ${all.text})`,
          [own.form],
          all.conditions,
        );
      },
    ],
  );
}

function keptGroups(v: Vocabulary, entity: Entity): Asked {
  const field = v.field(entity, "category");
  const all = things(v, entity, v.chance(0.25) ? conditionsOn(v, entity, 1, [field.symbol], true) : []);
  const [having, what, names] = v.oneOf(
    [
      3,
      () => {
        const test = countTest(v);
        return [test.of(`(count ${entity.symbol})`), `${test.text} ${all.text}`, v.name(field)];
      },
    ],
    [
      all.conditions.length > 0 ? 0 : 2,
      () => {
        const figure = totalOf(v, entity, true);
        need(!figure.form.startsWith("(sum") || /^(?:total|sum|combined|overall) /.test(figure.text));
        const test = numberTest(v, () => v.amount(need(figure.field)));
        return [test.of(figure.form), `${figure.text} ${test.text}`, v.qualified(field, entity)];
      },
    ],
  );
  const text = v.say`(${listOpening(v)} ${plural(names)} (with|with|having|that have)|(which|what) ${plural(names)} have) ${what}`;
  return { text, query: { entity, show: [field.symbol], where: all.conditions, by: [field.symbol], having } };
}

const howMany = (v: Vocabulary) => v.pick([2, 3, 3, 3, 4, 5, 5, 5, 6, 8, 10, 10, 15, 20]);

function bestRows(v: Vocabulary, entity: Entity): Asked {
  const isMost = v.chance(0.55);
  const { field, isDescending, has, adjective } = superlative(v, entity, isMost);
  const limit = v.chance(0.35) ? howMany(v) : undefined;
  const n = limit ? v.numeral(limit) : "";
  const all = things(v, entity, few(v, entity, [field.symbol], true), limit ? v.many(entity) : v.one(entity));
  const phrase = v.oneOf(
    [
      adjective ? 6 : 0,
      () => (limit ? v.say`(${n}|${n}|top ${n}) ${need(adjective)} ${all.text}` : `${adjective} ${all.text}`),
    ],
    [3, () => `${n} ${all.text} with ${v.chance(0.7) ? has : has.slice(4)}`],
    [
      limit && field.role === "quantity" ? 3 : 0,
      () => `${isMost ? "top" : v.say`(bottom|lowest)`} ${n} ${all.text} by ${v.name(field)}`,
    ],
  );
  const made = (text: string, show = [entity.symbol]): Asked => ({
    kind: "best",
    text,
    query: {
      entity,
      show,
      where: all.conditions,
      rank: { value: field.symbol, isDescending, isSorted: Boolean(limit) },
      limit,
    },
  });
  const columns = columnsOf(v, entity, v.pick([1, 1, 2]));
  need(columns.every(({ form }) => form !== field.symbol) || v.chance(0.3));
  return v.oneOf(
    [
      5,
      () =>
        made(
          v.say`(||the|${command(v)} the|${entity.isPerson ? "who" : "what"} ${limit ? "are" : "is"} (the|the|our)) ${phrase}`,
        ),
    ],
    [
      2,
      () =>
        made(
          `which ${n} ${all.text} ${adjective && v.chance(0.5) ? `${limit ? "are" : "is"} the ${adjective}` : `${limit ? "have" : "has"} ${has}`}`,
        ),
    ],
    [2, () => made(`${opening(v)} ${texts(columns)} of the ${phrase}`, forms(columns))],
    [0.5, () => made(`${phrase} and ${limit ? "their" : "its"} ${texts(columns)}`, [entity.symbol, ...forms(columns)])],
  );
}

/** The rows or values that come first by a figure of the rows that belong to them. */
function bestGroups(v: Vocabulary, entity: Entity): Asked {
  const [isCount, isMost] = [v.chance(0.5), v.chance(0.68)];
  const key = groupOf(v, entity, isCount);
  const owner = v.entities.find(({ symbol }) => symbol === key.form);
  const figure = isCount ? countOf(v, entity) : totalOf(v, entity, true);
  need(!/^\((?:min|max) /.test(figure.form));
  const isApart = ({ topic }: Condition) => !topic.startsWith(`${key.form}.`);
  const counted = things(v, entity, few(v, entity, [key.topic], true).filter(isApart));
  const limit = v.chance(0.4) ? howMany(v) : undefined;
  const [n, bare] = limit ? [v.numeral(limit), plural(key.text)] : ["", key.text];
  const ranked = things(v, owner ?? entity, owner && v.chance(0.2) ? [ownCondition(v, owner)] : [], bare);
  const noun = ranked.text;
  const where = terse(v, entity, [key.topic]).filter(isApart);
  const tail = trailing(v, where);
  const made = (text: string, conditions: Query["where"], more: Partial<Query> = {}): Asked => ({
    kind: "best",
    text,
    query: {
      entity,
      show: [key.form],
      where: [...ranked.conditions, ...conditions],
      by: owner ? undefined : [key.form],
      rank: { value: figure.form, isDescending: isMost, isSorted: Boolean(limit) },
      limit,
      ...more,
    },
  });
  const most = isMost
    ? v.say`(most|most|most|(highest|largest|greatest) number of)`
    : v.say`(fewest|fewest|least|(lowest|smallest) number of)`;
  const [has, conditions] = isCount
    ? [`${most} ${counted.text}`, counted.conditions]
    : [`${extreme(v, isMost)} ${figure.text} ${tail}`, where];
  const sorted = { value: figure.form, isDescending: true, isSorted: true };
  return v.oneOf(
    [
      4,
      () =>
        made(v.say`(which|which|what) ${n} ${noun} ${limit ? "have" : v.say`(has|has|had)`} the ${has}`, conditions),
    ],
    [3, () => made(v.say`[${command(v)} the] ${n} ${noun} with [the] ${has}`, conditions)],
    [
      limit ? 7 : 1.5,
      () =>
        made(
          v.say`[${command(v)} the] ${isMost ? v.say`(top|top|top|best)` : v.say`(bottom|worst)`} ${n} ${noun} by ${figure.text} ${tail}`,
          where,
        ),
    ],
    [
      noun === bare ? 0.7 : 0,
      () => made(`rank ${plural(key.text)} by ${figure.text} ${tail}`, where, { rank: sorted, limit: undefined }),
    ],
    [
      noun === bare ? 0.5 : 0,
      () => made(`top ${plural(key.text)} by ${figure.text} ${tail}`, where, { rank: sorted, limit: 10 }),
    ],
    [
      isCount && !owner && !key.isPeriod ? 4 : 0,
      () =>
        made(
          v.say`${opening(v)} ${n} ${isMost ? "most" : "least"} (common|common|frequent|popular) ${noun} (of|among|for) ${counted.text}`,
          counted.conditions,
        ),
    ],
    [
      isCount && !limit ? 0.6 : 0,
      () => made(v.say`which ${noun} has the ${has}, and how many`, conditions, { show: [key.form, figure.form] }),
    ],
    [
      1,
      () => {
        const columns = columnsOf(v, need(owner), v.pick([1, 2])).filter(({ form }) => form.startsWith(`${key.form}.`));
        return made(
          `${opening(v)} ${texts(need(columns.length > 0 && columns))} of the ${n} ${noun} with the ${has}`,
          conditions,
          { show: forms(columns) },
        );
      },
    ],
  );
}

function ratio(v: Vocabulary, entity: Entity): Asked {
  const made = (text: string, show: readonly string[], more: Partial<Query> = {}): Asked => ({
    text,
    query: { entity, show, where: [], ...more },
  });
  const share = v.say`(percentage|percentage|percent|share|proportion|fraction|%)`;
  const summed = () => totalOf(v, entity, true, v.pick(entity.fields.filter(({ isAdditive }) => isAdditive)), "sum");
  const added = () => v.oneOf([1, () => ({ form: `(count ${entity.symbol})`, text: v.many(entity) })], [1, summed]);
  return v.oneOf(
    [
      3,
      () => {
        const [part, whole] = conditionsOn(v, entity, v.pick([1, 1, 2]), [], true).toReversed();
        const all = things(v, entity, whole ? [whole] : []);
        return made(
          v.say`(what ${share} of ${all.text} ${need(part).predicate}|${share} of ${all.text} that ${part.predicate})`,
          [`(share (count ${entity.symbol} (where ${part.form})))`],
          { where: all.conditions },
        );
      },
    ],
    [
      1,
      () => {
        const [figure, part] = [summed(), things(v, entity, conditionsOn(v, entity, 1, [], true))];
        return made(v.say`what ${share} of ${figure.text} (comes from|is from) ${part.text}`, [
          `(share ${figure.form.slice(0, -1)} (where ${need(part.conditions[0]).form})))`,
        ]);
      },
    ],
    [
      2,
      () => {
        const [figure, key] = [added(), groupOf(v, entity, false)];
        return made(
          v.say`(${share} of ${figure.text} ${perGroup(v, key.text)}|each ${key.text}'s share of ${figure.text})`,
          [key.form, `(share ${figure.form})`],
          { by: [key.form] },
        );
      },
    ],
    [
      3,
      () => {
        const [figure, key] = [added(), v.oneOf([3, () => ownerOf(v, entity)], [1, () => periodOf(v, entity)])];
        const text = figure.form.startsWith("(count")
          ? v.say`(${opening(v)} (average|avg|mean) [number of] ${figure.text} per ${key.text}|how many ${figure.text} per ${key.text} on average)`
          : `${opening(v)} average ${need(figure.text.startsWith("total") && figure.text)} per ${key.text}`;
        return made(text, [`(avg ${figure.form} (per ${key.form}))`]);
      },
    ],
    [
      2.5,
      () => {
        const [figure, key, isGrowth] = [added(), periodOf(v, entity), v.chance(0.5)];
        const unit = need(/^(?:month|year|quarter|week)$/.test(key.text) && key.text);
        const word = isGrowth ? v.say`(growth|growth|growth rate|percent change)` : v.say`(change|change|difference)`;
        return made(
          v.say`(${unit} (over|on) ${unit} ${word} (in|of) ${figure.text}|${word} in ${figure.text} (by ${unit}|from ${unit} to ${unit})|${unit}ly ${word} in ${figure.text})`,
          [key.form, `(${isGrowth ? "growth" : "change"} ${figure.form})`],
          { by: [key.form] },
        );
      },
    ],
    [
      1.5,
      () => {
        const [figure, key, where] = [added(), periodOf(v, entity), terse(v, entity, [])];
        const month = key.form.replace(/^\(\w+/, "(month");
        need(!key.text.includes(" "));
        return {
          ...made(
            v.say`(${figure.text} (over time|trend)|trend (of|in) ${figure.text}) ${trailing(v, where)}`,
            [month, figure.form],
            { by: [month], where },
          ),
          kind: "groups",
        };
      },
    ],
  );
}

function twoSets(v: Vocabulary, entity: Entity): Asked {
  const side = (show: string, where: readonly Condition[]) => formOf({ entity, show: [show], where });
  return v.oneOf(
    [
      4,
      () => {
        const key = groupOf(v, entity);
        const first = ownCondition(v, entity);
        const second = v.chance(0.7) ? need(first.again)() : ownCondition(v, entity);
        need(first.form !== second.form && ![first.topic, second.topic, "period"].includes(key.topic));
        const [a, b] = [first, second].map((own) => things(v, entity, [own]).text);
        const start = v.say`(${listOpening(v)} ${plural(key.text)} (with|that have)|which ${plural(key.text)} have)`;
        const sides = `${side(key.form, [first])} ${side(key.form, [second])}`;
        return v.chance(0.6)
          ? { text: v.say`${start} (both ${a} and|${a} and also|${a} as well as) ${b}`, query: `(intersect ${sides})` }
          : { text: v.say`${start} ${a} but (no|not) ${b}`, query: `(except ${sides})` };
      },
    ],
    [
      1,
      () => {
        const [field, own] = [v.field(entity, "category"), ownCondition(v, entity)];
        need(own.topic !== field.symbol);
        return {
          text: v.say`${listOpening(v)} ${plural(v.name(field))} (with no|without any|that have no) ${things(v, entity, [own]).text}`,
          query: `(except ${side(field.symbol, [])} ${side(field.symbol, [own])})`,
        };
      },
    ],
    [
      3,
      () => {
        const field = v.field(entity, "category", "text");
        const [other, twin] = v.pick(
          v.entities.flatMap((own) =>
            own.fields
              .filter(
                ({ label, role }) =>
                  own !== entity && label === field.label && /category|text/.test(role) && PLACES.test(label),
              )
              .map((same) => [own, same] as const),
          ),
        );
        const [a, b] = [v.many(entity), v.many(other)];
        const [operator, text] = v.pick([
          ["union", v.say`[either] ${a} or ${b}`],
          ["intersect", `both ${a} and ${b}`],
          ["except", `${a} but no ${b}`],
        ]);
        return {
          text: v.say`(${plural(field.label)} with|which ${plural(field.label)} have) ${text}`,
          query: `(${operator} ${side(field.symbol, [])} ${side(twin.symbol, [])})`,
        };
      },
    ],
  );
}

/** "Customers and their number of orders". */
function withFigure(v: Vocabulary, entity: Entity): Asked {
  const all = things(v, entity, v.chance(0.4) ? [ownCondition(v, entity)] : []);
  const figure = figureOf(v, v.pick(v.belongings(entity)));
  return {
    text: v.say`${listOpening(v)} ${all.text} (and their|with their|along with their) ${figure.text}`,
    query: { entity, show: [entity.symbol, figure.form], where: all.conditions, by: [entity.symbol] },
  };
}

const KINDS = [
  [20, list],
  [11, lookUp],
  [11, count],
  [3, values],
  [11, total],
  [13, groups],
  [3, keptGroups],
  [10, bestRows],
  [10, bestGroups],
  [6, ratio],
  [2.5, twoSets],
  [1, withFigure],
] as const;

export const question = (v: Vocabulary, entity?: Entity): Asked =>
  v.oneOf(
    ...KINDS.map(
      ([weight, make]) =>
        [
          weight,
          () => v.oneOf(...[1, 1, 1].map((same) => [same, () => make(v, entity ?? v.entity())] as const)),
        ] as const,
    ),
  );
