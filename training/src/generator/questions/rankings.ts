// Superlatives and top-N questions: "the 3 dearest lamps", "which shop has the most orders".

import { ownCondition } from "../conditions/columns.ts";
import { type Condition, things, trailing } from "../conditions/wording.ts";
import { type Asked, columnsOf, countOf, extreme, groupOf, type Query, superlative, totalOf } from "../query.ts";
import { need, plural } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { command, few, forms, opening, terse, texts } from "./wording.ts";

const howMany = (v: Vocabulary) => v.pick([2, 3, 3, 3, 4, 5, 5, 5, 6, 8, 10, 10, 15, 20]);

export function bestRows(v: Vocabulary, entity: Entity): Asked {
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
export function bestGroups(v: Vocabulary, entity: Entity): Asked {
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
