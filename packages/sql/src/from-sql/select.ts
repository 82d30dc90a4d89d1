// Turns one SELECT into a query that names no joins.
// `SELECT c.name FROM customers c JOIN orders o ON ... GROUP BY c.id ORDER BY count(*) DESC LIMIT 1`
// becomes `(query (show customers) (most (count orders)))`.

import type { Select } from "../tree/query.ts";
import { partsOf } from "../tree/query.ts";
import { restricted } from "./aggregates.ts";
import {
  type Block,
  draftOf,
  isGrouped,
  mapValues,
  placedAggregates,
  plainInstancesOf,
  subjectsOf,
  type Use,
  valuesOf,
} from "./block.ts";
import { conditionsAt, isFlat, rowExists } from "./conditions.ts";
import { groupsOf } from "./groups.ts";
import { withIdioms } from "./idioms.ts";
import { type Draft, named } from "./names.ts";
import { aggregatesOf, allPartsOf, includes, rowOf, type Translation, untranslatable } from "./terms.ts";

export function selectOf(written: Block, translation: Translation, use: Use): Select {
  // A HAVING condition with no aggregate is moved to WHERE.
  const early = written.having.filter((term) => aggregatesOf([term]).length === 0);
  const block = {
    ...written,
    join: { ...written.join, conditions: [...written.join.conditions, ...early] },
    having: written.having.filter((term) => !early.includes(term)),
  };
  const isBest = use === "answer" && translation.hasSuperlatives && block.limit === 1 && !block.offset;
  const draft = !isGrouped(block)
    ? rowsOf(block, translation)
    : block.keys.length > 0 || plainInstancesOf(block.show).length > 0
      ? groupsOf(block, translation, use)
      : totalsOf(block, translation);
  const ranked =
    isBest && draft.order.length === 1 ? { ...draft, best: draft.order[0], order: [], limit: undefined } : draft;
  return withIdioms(named(ranked, translation.schema), translation);
}

function rowsOf(block: Block, translation: Translation): Draft {
  const { join } = block;
  const values = valuesOf(block);
  if (join.instances.length === 0 && join.conditions.length === 0) return draftOf(block, undefined, []);
  const subjects = subjectsOf(values, join, translation);
  const [subject] = subjects;
  // A related table's condition would also restrict the aggregates of correlated subqueries, unless it is in a `has`.
  const avoidsFlat = values.flatMap(allPartsOf).some(({ kind }) => kind === "aggregate");
  const where = conditionsAt(subjects, join, translation, avoidsFlat);
  // If no column of the subject is shown, `by` must name it. Otherwise the planner would choose another subject, and
  // drop the rows that an outer join keeps.
  const shown = plainInstancesOf(values.flatMap(partsOf).filter(({ kind }) => kind === "field"));
  if (shown.includes(subject) || !(avoidsFlat || shown.some(({ on }) => on))) return draftOf(block, subject, where);
  return draftOf(block, subject, avoidsFlat ? [...where, rowExists(subject)] : where, [rowOf(subject)]);
}

function totalsOf(written: Block, translation: Translation): Draft {
  const block = { ...written, order: [], isDistinct: false, limit: written.limit === 0 ? 0 : undefined };
  const { join } = block;
  const aggregates = placedAggregates(block, translation);
  const [first, ...others] = [...aggregates.values()].map(({ rows }) => conditionsAt([rows], join, translation));
  if (!first || [...aggregates.values()].some(({ rows }) => rows.on?.length)) untranslatable("these totals");
  // With aggregates over several tables, keep `has` out of `where`: it would apply to the first one's table alone.
  const isOfOneTable = new Set([...aggregates.values()].map(({ rows }) => rows)).size === 1;
  const where = first.filter(
    (term) => isOfOneTable || (isFlat(term, join) && others.every((list) => includes(list, term))),
  );
  const placed = mapValues(block, (leaf) => {
    const aggregate = aggregates.get(leaf);
    return aggregate
      ? restricted(aggregate, [aggregate.rows], join, translation, (term) => includes(where, term))
      : leaf;
  });
  return draftOf(placed, [...aggregates.values()][0].rows, where);
}
