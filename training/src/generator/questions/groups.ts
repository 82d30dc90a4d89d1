// Questions about groups: "revenue by month", "towns with over 5 shops".

import { countTest, numberTest } from "../comparisons.ts";
import { conditionsOn } from "../conditions/index.ts";
import { things, trailing } from "../conditions/wording.ts";
import { type Asked, groupOf, type Query, totalOf } from "../query.ts";
import { need, plural } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { command, few, forms, listOpening, opening, perGroup, terse, texts } from "./wording.ts";

export function groups(v: Vocabulary, entity: Entity): Asked {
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

export function keptGroups(v: Vocabulary, entity: Entity): Asked {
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
