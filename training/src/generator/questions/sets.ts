// Unions, intersections and differences: "towns with both shops and depots".

import { ownCondition } from "../conditions/columns.ts";
import { type Condition, things } from "../conditions/wording.ts";
import { type Asked, formOf, groupOf } from "../query.ts";
import { need, plural } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import { PLACES } from "../thesaurus.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { listOpening } from "./wording.ts";

export function twoSets(v: Vocabulary, entity: Entity): Asked {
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
