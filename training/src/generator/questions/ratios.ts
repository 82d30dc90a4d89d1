// Shares, averages of aggregates, and change over time: "what percentage of orders are open".

import { conditionsOn } from "../conditions/index.ts";
import { things, trailing } from "../conditions/wording.ts";
import { type Asked, groupOf, ownerOf, periodOf, type Query, totalOf } from "../query.ts";
import { need } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { opening, perGroup, terse } from "./wording.ts";

export function ratio(v: Vocabulary, entity: Entity): Asked {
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
