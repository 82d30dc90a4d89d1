// Conditions that reach other rows: "of Swedish customers", "with no orders", "dearer than the Lamp".

import { countTest, numberTest } from "../comparisons.ts";
import { need } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import { deedsOf, WORKERS, WORKPLACES } from "../thesaurus.ts";
import { quoted, type Vocabulary } from "../vocabulary.ts";
import { onField, onGap, ownCondition } from "./columns.ts";
import { being, type Condition, having, stated, things, type Wording } from "./wording.ts";

function onRow(v: Vocabulary, other: Entity, preposition: string): Condition {
  const [row, second] = [v.row(other), v.row(other, true)];
  const wording = v.oneOf(
    [
      10,
      () =>
        being(`(= ${other.symbol} ${row.form})`, `${preposition} ${row.text}`, {
          value: row.text,
          before:
            other.rowNames.length > 0 && !/^the /.test(row.text) && v.chance(0.3)
              ? `${row.text}${other.isPerson ? "'s" : ""}`
              : undefined,
        }),
    ],
    [
      row.form === second.form ? 0 : 1,
      () => being(`(in ${other.symbol} ${row.form} ${second.form})`, `${preposition} ${row.text} or ${second.text}`),
    ],
  );
  return { ...wording, topic: other.symbol, again: () => onRow(v, other, preposition) };
}

export function onOwner(v: Vocabulary, entity: Entity): Condition {
  const owner = v.pick(v.owners(entity));
  const isDirect = entity.parents.some(({ parent }) => parent === owner);
  const isEmployer = WORKERS.test(entity.nouns[0]) && entity.isPerson && WORKPLACES.test(owner.nouns[0]);
  const verb = v.maybe(isDirect ? 0.6 : 0, () =>
    isEmployer ? v.say`(working|employed|based) (in|at)` : `${v.pick(deedsOf(owner.nouns[0]))[0]} by`,
  );
  const plain = owner.isPerson
    ? v.say`(for|of|by|from|with)`
    : v.say`(for|in|in|at|of|from|(belonging to|linked to|associated with|under))`;
  const preposition = verb ?? plain;
  return v.oneOf(
    [5, () => onRow(v, owner, preposition)],
    [3, () => onField(v, entity, v.field(owner, "category", "category", "quantity", "date"), owner)],
    [
      3,
      () => {
        const inner = ownCondition(v, owner);
        return {
          ...being(inner.form, `${preposition} ${things(v, owner, [inner]).text}`),
          topic: inner.topic,
          isOpen: true,
        };
      },
    ],
  );
}

export function onKey(v: Vocabulary, entity: Entity): Condition {
  const { parent, column, role, hasGaps } = v.pick(entity.parents);
  const wording = v.oneOf(
    [hasGaps ? 1 : 0, () => onGap(v, column, role ?? v.one(parent))],
    [
      role ? 3 : 0,
      () => {
        const row = v.row(parent, true);
        const form = `(= (via ${column} ${parent.symbol}) ${row.form})`;
        const done = v.maybe(0.5, () =>
          being(form, `${v.pick(deedsOf(need(role)))[0]} by ${row.text}`, { value: row.text }),
        );
        return done ?? stated(v, form, need(role), row.text, { value: row.text });
      },
    ],
    [
      role ? 1 : 0,
      () => {
        const field = v.field(parent, "category");
        const value = v.pick(field.values);
        return stated(
          v,
          `(= (via ${column} ${field.symbol}) ${quoted(value)})`,
          `${role} ${v.name(field)}`,
          v.typed(value),
        );
      },
    ],
  );
  return { ...wording, topic: column };
}

export function onBelongings(v: Vocabulary, entity: Entity): Condition {
  const child = v.pick(v.belongings(entity));
  const some = (chance: number) =>
    things(
      v,
      child,
      v.chance(chance)
        ? [
            v.oneOf(
              [4, () => ownCondition(v, child)],
              [1, () => onRow(v, v.pick(v.owners(child).filter((other) => other !== entity)), "for")],
            ),
          ]
        : [],
    );
  const wording = v.oneOf<Wording>(
    [
      3,
      () => {
        const { text, conditions } = some(1);
        return having(v, conditions[0].form, text);
      },
    ],
    [
      4,
      () => {
        const { text, conditions } = some(0.4);
        const form = `(not (has ${[child.symbol, ...conditions.map((own) => own.form)].join(" ")}))`;
        const predicate = v.say`(have no|have no|(don't|do not) have [any]|never had [any]|have never had any|lack) ${text}`;
        return {
          form,
          predicate,
          after: v.say`(with no ${text}|without [any] ${text}|${entity.isPerson ? "who" : "that"} ${predicate})`,
        };
      },
    ],
    [
      1,
      () =>
        having(
          v,
          `(has ${child.symbol})`,
          v.say`(any ${v.many(child)}|at least one ${v.one(child)}|some ${v.many(child)})`,
        ),
    ],
    [
      3,
      () => {
        const test = countTest(v);
        return having(v, test.of(`(count ${child.symbol})`), `${test.text} ${v.many(child)}`);
      },
    ],
    [
      1,
      () => {
        const field = v.field(child, "quantity");
        const isSum = field.isAdditive && v.chance(0.6);
        const test = numberTest(v, () => v.amount(field) * (isSum ? 10 : 1));
        return stated(
          v,
          test.of(`(${isSum ? "sum" : "avg"} ${field.symbol})`),
          `${isSum ? "total" : "average"} ${v.qualified(field, child)}`,
          test.text,
        );
      },
    ],
    [
      2,
      () => {
        const other = v.pick(v.owners(child).filter((own) => own !== entity && !v.owners(entity).includes(own)));
        const row = v.row(other);
        return having(v, `(= ${other.symbol} ${row.form})`, v.say`${v.many(child)} (for|with|of) ${row.text}`);
      },
    ],
  );
  return { ...wording, topic: "belongings", isOpen: true };
}

export function againstRow(v: Vocabulary, entity: Entity): Condition {
  const field = v.field(entity, "quantity", "category");
  const [row, name, isMore] = [v.row(entity), v.name(field), v.chance(0.5)];
  const operator = field.role === "category" ? "=" : isMore ? ">" : "<";
  const form = `(${operator} ${field.symbol} (query (show ${field.symbol}) (where (= ${entity.symbol} ${row.form}))))`;
  const wording =
    operator === "="
      ? having(v, form, `the same ${name} as ${row.text}`)
      : field.scale
        ? being(form, `${v.pick(field.scale[isMore ? "more" : "less"])[0]} than ${row.text}`)
        : having(v, form, `a ${isMore ? "higher" : "lower"} ${name} than ${row.text}`);
  return { ...wording, topic: field.symbol, isOpen: true };
}
