// Translates GROUP BY. Grouped by a key, `SELECT c.name, count(*)` becomes `(show customers (count orders))`.
// Other groupings use `by`.

import { isUnique } from "@espalier/schema";
import { COMPARISONS, partsOf } from "../tree/query.ts";
import { restricted, type TableAggregate, wayBack } from "./aggregates.ts";
import {
  type Block,
  draftOf,
  mapValues,
  placedAggregates,
  plainInstancesOf,
  subjectsOf,
  type Use,
  valuesOf,
} from "./block.ts";
import { branchesOf, conditionsAt, hasRowOf, hasTwin, isFlat, needsRowOf, rowExists, without } from "./conditions.ts";
import { equalFields, nearTo, pathBetween } from "./joins.ts";
import type { Draft } from "./names.ts";
import {
  aggregatesOf,
  call,
  Fidelity,
  type Field,
  type Instance,
  includes,
  instancesOf,
  isCall,
  isCountOrSum,
  type Join,
  number,
  numberIn,
  rowOf,
  type Term,
  type Translation,
  unique,
  untranslatable,
} from "./terms.ts";

/** The instances whose rows the GROUP BY keys identify. Given an order and its customer, it keeps only the order. */
function groupedRows({ keys, join }: Block, { fidelity }: Translation): Instance[] {
  const fields = keys.flatMap((key) => (key.kind === "field" ? equalFields(key, join) : []));
  const rows = join.instances.filter((instance) => {
    const own = fields.filter((field) => field.instance === instance);
    const columns = own.flatMap(({ column }) => column?.name ?? []);
    const isReferredTo = join.instances.some((other) => other !== instance && nearTo([other], join).includes(instance));
    const isNamed = isReferredTo && instance.table.shownBy.every((name) => columns.includes(name));
    return own.length > columns.length || isUnique(instance.table, columns) || (isNamed && fidelity < Fidelity.exact);
  });
  return rows.filter(
    (row, index) =>
      !rows.some((other, at) => {
        const covers = (a: Instance, b: Instance) => nearTo([a], join).includes(b);
        return other !== row && covers(other, row) && (at < index || !covers(row, other));
      }),
  );
}

export function groupsOf(written: Block, translation: Translation, use: Use): Draft {
  const { join } = written;
  const isExact = translation.fidelity >= Fidelity.exact;
  if (written.keys.length === 0 && isExact) untranslatable("a column beside a total");
  const rows = groupedRows(written, translation);
  const fixed = nearTo(rows, join);
  const isFixed = (term: Term) => plainInstancesOf([term]).every((instance) => fixed.includes(instance));
  // Replace a column with an equal one of a grouped row, such as a foreign key with the key that it refers to.
  const block = mapValues(written, (leaf) => (leaf.kind === "field" && equalFields(leaf, join).find(isFixed)) || leaf);
  const keys = unique([...rows.map(rowOf), ...block.keys.filter((key) => !isFixed(key))]);
  // Beside a min or a max, SQLite takes an ungrouped column from the row that has the extreme value.
  const isBare = (term: Term) =>
    term.kind === "field" &&
    !isFixed(term) &&
    !includes(keys.flatMap(partsOf), term) &&
    !equalFields(term, join).some((field) => includes(keys, field));
  const hasExtreme = aggregatesOf(valuesOf(block)).some(({ name }) => name === "min" || name === "max");
  if (isExact && hasExtreme && block.show.flatMap(partsOf).some(isBare)) untranslatable("the first row of each group");
  const subjects = subjectsOf([...keys, ...valuesOf(block)], join, translation);
  const [subject] = subjects;
  const { aggregates, where, having } = groupConditions(block, subjects, translation);

  const placed = mapValues(block, (leaf) => aggregates.get(leaf) ?? leaf);
  const show = use === "answer" && !block.isDistinct ? withRowsForNames(placed.show, rows) : placed.show;
  const result = { ...placed, show, having: [...placed.having, ...having] };
  const values = valuesOf(result);
  const isListOfKeys = keys.every((key) => includes(show, key)) && values.every((value) => includes(keys, value));
  if (isListOfKeys && rows.length === 0) return draftOf({ ...result, isDistinct: true }, subject, where);

  // Without `by` there is a row for each row of the subject, or for each combination of the rows that are shown.
  const shown = unique(values.flatMap(partsOf).filter(({ kind }) => kind === "field"));
  const aggregated = [...aggregates.values()].map((aggregate) => aggregate.rows);
  const isOfOwnRows = rows.includes(subject) && aggregated.some((instance) => fixed.includes(instance));
  const areRowsShown = rows.length > 0 && rows.every((row) => !row.on && plainInstancesOf(shown).includes(row));
  if (areRowsShown && keys.length === rows.length && values.every(isFixed) && !isOfOwnRows) {
    return draftOf(result, subject, where);
  }

  // With `by`, the tree puts rows whose foreign key refers to nothing in a group of missing values. An inner join drops
  // them.
  const mayStray = aggregated.some((from) => pathBetween(from, subject)?.some((link) => link.isToOne && !link.isTotal));
  const isKeptOut = where.some((term) => nearTo([subject], join).some((instance) => needsRowOf(term, instance)));
  const guard = isExact && mayStray && !isKeptOut ? [rowExists(subject)] : [];
  return draftOf(result, subject, [...where, ...guard], keys.length > 0 ? keys : shown);
}

/** Distributes a join's conditions among `where`, `having` and the aggregates' own conditions. */
function groupConditions(block: Block, subjects: readonly Instance[], translation: Translation) {
  const { join } = block;
  const aggregates = placedAggregates(block, translation);
  const near = nearTo(subjects, join);
  const aggregatesIn = ({ instances }: Join) => [...aggregates].filter(([, { rows }]) => instances.includes(rows));
  const branches = branchesOf(near, join).filter((branch) => aggregatesIn(branch).length > 0);
  const where = conditionsAt(subjects, without(join, branches), translation);
  const having: Term[] = [];

  for (const written of branches) {
    const { on } = written.entry.to;
    if (on && written.conditions.length > 0) untranslatable("a condition on an outer join");
    const branch = { ...written, conditions: on ?? written.conditions };
    const own = aggregatesIn(branch);
    const lists = own.map(([, { rows }]) => conditionsAt(wayBack(rows, branch), branch, translation));
    const isShared = (term: Term) =>
      isFlat(term, branch) && !hasTwin(branch.entry) && lists.every((list) => includes(list, term));
    const place = (one: TableAggregate) => restricted(one, wayBack(one.rows, branch), branch, translation, isShared);
    for (const [leaf, aggregate] of own) aggregates.set(leaf, place(aggregate));
    where.push(...lists[0].filter(isShared));

    // An inner join drops groups with no rows, so add a condition that does too, unless it is not needed.
    const isAlone = own.length === aggregates.size;
    if (on || (isAlone && (translation.fidelity === Fidelity.natural || dropsEmptyGroups(block)))) continue;
    const rows = wayBack(own[0][1].rows, branch).some((instance) => instance.on) ? branch.entry.to : own[0][1].rows;
    if (isAlone && branch.conditions.length > 0) {
      having.push(call(">", place({ kind: "aggregate", name: "count", value: rowOf(rows), rows }), number(0)));
    } else where.push(hasRowOf(branch, translation));
  }
  for (const [leaf, aggregate] of aggregatesIn({ ...join, instances: near })) {
    const isOfNear = instancesOf(aggregate.where).every((instance) => near.includes(instance));
    if (!isOfNear) aggregates.set(leaf, restricted(aggregate, [aggregate.rows], join, translation));
  }
  return { aggregates, where, having };
}

/** Whether HAVING or `LIMIT 1` would drop the groups that have no rows anyway. */
function dropsEmptyGroups({ having, order, limit, offset }: Block): boolean {
  const failsWhenEmpty = (term: Term): boolean => {
    if (isCall(term, "or")) return term.operands.every(failsWhenEmpty);
    if (!isCall(term, ...COMPARISONS, "between") || term.operands[0].kind !== "aggregate") return false;
    const bound = numberIn(term.operands[1]) ?? Number.NaN;
    if (!isCountOrSum(term.operands[0])) return true;
    return isCall(term, ">") ? bound >= 0 : isCall(term, ">=", "=", "between") && bound > 0;
  };
  const [{ value, descending } = { value: undefined, descending: false }] = order;
  const isFirst = limit === 1 && !offset && value?.kind === "aggregate" && value.name !== "sum";
  return having.some(failsWhenEmpty) || (isFirst && (descending || !isCountOrSum(value)));
}

/** Shows a group's row in place of the one column that names it. */
function withRowsForNames(show: readonly Term[], rows: readonly Instance[]): Term[] {
  const isName = ({ instance, column }: Field) => {
    const { shownBy, key } = instance.table;
    return rows.includes(instance) && shownBy.join() === column?.name && !key.includes(column.name);
  };
  return show.map((term) => (term.kind === "field" && isName(term) ? rowOf(term.instance) : term));
}
