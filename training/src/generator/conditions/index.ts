// Chooses the conditions of a question.

import { need } from "../speaker.ts";
import type { Entity } from "../survey.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { ownCondition } from "./columns.ts";
import { againstRow, onBelongings, onKey, onOwner } from "./related.ts";
import type { Condition } from "./wording.ts";

function either(v: Vocabulary, entity: Entity): Condition {
  const [a, b] = [ownCondition(v, entity), ownCondition(v, entity)];
  need(a.topic !== b.topic && ![a, b].some(({ form }) => /^\((?:or|and|in) /.test(form)));
  const predicate = v.say`[either] ${a.predicate} or ${b.predicate}`;
  return {
    form: `(or ${a.form} ${b.form})`,
    topic: a.topic,
    after: v.say`(that ${predicate}|${a.after} or ${b.after})`,
    predicate,
    isOpen: true,
  };
}

/** Up to `count` conditions, none on a topic that is `taken`. `isPlain` leaves out those that would restrict an aggregate. */
export function conditionsOn(
  v: Vocabulary,
  entity: Entity,
  count: number,
  taken: readonly string[] = [],
  isPlain = false,
): Condition[] {
  const found: Condition[] = [];
  for (let tries = 0; found.length < count && tries < count + 1; tries++) {
    const next = v.oneOf<Condition | undefined>(
      [11, () => ownCondition(v, entity)],
      [5, () => onOwner(v, entity)],
      // A table with few columns gets fewer conditions, and not stranger ones.
      [2, () => undefined],
      [0.8, () => onKey(v, entity)],
      [isPlain ? 0 : 3, () => onBelongings(v, entity)],
      [isPlain ? 0 : 0.6, () => either(v, entity)],
      [isPlain ? 0 : 0.4, () => againstRow(v, entity)],
    );
    if (!next) continue;
    const clashes = found.some(({ topic, isOpen }) => topic === next.topic || (isOpen && next.isOpen));
    if (!clashes && !taken.includes(next.topic)) found.push(next);
  }
  return found.sort((a, b) => Number(a.isOpen ?? false) - Number(b.isOpen ?? false));
}
