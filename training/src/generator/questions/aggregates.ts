// Questions with one figure for an answer: "how many orders", "average price of the lamps".

import { conditionsOn } from "../conditions/index.ts";
import { things, trailing } from "../conditions/wording.ts";
import { type Asked, aggregateWord, operatorFor, type Query, totalOf } from "../query.ts";
import { listed, need } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { clause, forms, opening, some, terse, texts } from "./wording.ts";

export function count(v: Vocabulary, entity: Entity): Asked {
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

export function total(v: Vocabulary, entity: Entity): Asked {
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
