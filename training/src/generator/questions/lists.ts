// Questions that list rows or values: "open orders, newest first".

import { ownCondition } from "../conditions/columns.ts";
import { things } from "../conditions/wording.ts";
import { type Asked, columnsOf, figureOf, sorting } from "../query.ts";
import { listed, need, plural } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { clause, command, few, forms, listOpening, opening, some, texts } from "./wording.ts";

export function list(v: Vocabulary, entity: Entity): Asked {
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

export function values(v: Vocabulary, entity: Entity): Asked {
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

/** "Customers and their number of orders". */
export function withFigure(v: Vocabulary, entity: Entity): Asked {
  const all = things(v, entity, v.chance(0.4) ? [ownCondition(v, entity)] : []);
  const figure = figureOf(v, v.pick(v.belongings(entity)));
  return {
    text: v.say`${listOpening(v)} ${all.text} (and their|with their|along with their) ${figure.text}`,
    query: { entity, show: [entity.symbol, figure.form], where: all.conditions, by: [entity.symbol] },
  };
}
