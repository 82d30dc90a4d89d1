// Turns one SELECT into a query that names no joins.
// `SELECT c.name FROM customers c JOIN orders o ON ... GROUP BY c.id ORDER BY count(*) DESC LIMIT 1`
// becomes `(query (show customers) (most (count orders)))`.
import { COMPARISONS, type Select } from "../tree/query.ts";
import { overOneTable, restricted, type TableAggregate, wayBack } from "./aggregates.ts";
import { branchesOf, conditionsAt, hasRowOf, hasTwin, isFlat, isThere, needsRowOf, without } from "./conditions.ts";
import { withIdioms } from "./idioms.ts";
import { equalFields, isUnique, nearTo, pathBetween, sourceOf } from "./joins.ts";
import { type Draft, named } from "./names.ts";
import {
  type AggregateTerm,
  aggregatesOf,
  allOf,
  allPartsOf,
  call,
  Fidelity,
  type Field,
  type Instance,
  includes,
  instancesOf,
  isCall,
  isZeroWhenEmpty,
  type Join,
  mapLeaves,
  number,
  numberIn,
  partsOf,
  rowOf,
  type Term,
  type Translation,
  unique,
  unsayable,
} from "./terms.ts";

/** A SELECT with its names resolved and its tables linked. */
export interface Block {
  readonly join: Join;
  readonly show: readonly Term[];
  readonly keys: readonly Term[];
  readonly having: readonly Term[];
  readonly isDistinct: boolean;
  readonly order: readonly { readonly value: Term; readonly descending: boolean }[];
  readonly limit?: number;
  readonly offset?: number;
}

/** Where a query stands. Only a whole answer may show a row for its name, or give more rows than a LIMIT of 1. */
export type Use = "answer" | "part";

export const valuesOf = ({ show, having, order }: Block): Term[] => [
  ...show,
  ...having,
  ...order.map(({ value }) => value),
];

export const isGrouped = (block: Block): boolean => block.keys.length > 0 || aggregatesOf(valuesOf(block)).length > 0;

/** The instances that terms speak of outside their aggregates. */
const plainInstancesOf = (terms: readonly Term[]) =>
  terms.flatMap(partsOf).flatMap((part) => {
    if (part.kind === "field") return part.instance;
    return part.kind === "has" || part.kind === "aggregate" ? (part.origin ?? []) : [];
  });

const mapValues = (block: Block, replace: (leaf: Term) => Term): Block => ({
  ...block,
  show: block.show.map((term) => mapLeaves(term, replace)),
  keys: block.keys.map((term) => mapLeaves(term, replace)),
  having: block.having.map((term) => mapLeaves(term, replace)),
  order: block.order.map((key) => ({ ...key, value: mapLeaves(key.value, replace) })),
});

export function selectOf(written: Block, translation: Translation, use: Use): Select {
  // A condition of HAVING with no aggregate chooses rows as well as it chooses groups.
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

function draftOf(block: Block, subject: Instance | undefined, where: readonly Term[], by: readonly Term[] = []): Draft {
  const { show, having, isDistinct, order, limit, offset } = block;
  return { subject, show, where: allOf(where), by, having: allOf(having), distinct: isDistinct, order, limit, offset };
}

/** The subject. Where no table reaches all the plain values by to-one steps, those between them follow it. */
function subjectsOf(terms: readonly Term[], join: Join, { fidelity }: Translation): Instance[] {
  const instances = plainInstancesOf(terms);
  const [first = unsayable("a query that shows no column")] = instances;
  if (!instances.every((instance) => join.instances.includes(instance))) unsayable("a column of the query around");
  const source = sourceOf(instances, join);
  const between = instances.flatMap((instance) => pathBetween(first, instance) ?? []).map(({ to }) => to);
  const subjects = source ? [source] : [...new Set([first, ...between])];
  // The tree has no row for what an outer join matches with nothing.
  if (subjects.some(({ on }) => on && (on.length > 0 || fidelity >= Fidelity.exact))) unsayable("an outer join");
  return subjects;
}

function rowsOf(block: Block, translation: Translation): Draft {
  const { join } = block;
  const values = valuesOf(block);
  if (join.instances.length === 0 && join.conditions.length === 0) return draftOf(block, undefined, []);
  const subjects = subjectsOf(values, join, translation);
  const [subject] = subjects;
  // A flat condition would restrict the aggregates of correlated subqueries.
  const avoidsFlat = values.flatMap(allPartsOf).some(({ kind }) => kind === "aggregate");
  const where = conditionsAt(subjects, join, translation, avoidsFlat);
  // Unless it is named, the planner would lose the subject beside an aggregate, and drop the rows that lack a partner.
  const shown = plainInstancesOf(values.flatMap(partsOf).filter(({ kind }) => kind === "field"));
  if (shown.includes(subject) || !(avoidsFlat || shown.some(({ on }) => on))) return draftOf(block, subject, where);
  return draftOf(block, subject, avoidsFlat ? [...where, isThere(subject)] : where, [rowOf(subject)]);
}

function placedAggregates(block: Block, translation: Translation): Map<Term, TableAggregate> {
  const place = (aggregate: AggregateTerm) => [aggregate, overOneTable(aggregate, block.join, translation)] as const;
  return new Map(aggregatesOf(valuesOf(block)).map(place));
}

function totalsOf(written: Block, translation: Translation): Draft {
  const block = { ...written, order: [], isDistinct: false, limit: written.limit === 0 ? 0 : undefined };
  const { join } = block;
  const aggregates = placedAggregates(block, translation);
  const [first, ...others] = [...aggregates.values()].map(({ rows }) => conditionsAt([rows], join, translation));
  if (!first || [...aggregates.values()].some(({ rows }) => rows.on?.length)) unsayable("these totals");
  // In `where`, a `has` would be about the first aggregate's table alone.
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

/** The instances that have one row in each group, other than those that to-one steps reach from another. */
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

function groupsOf(written: Block, translation: Translation, use: Use): Draft {
  const { join } = written;
  const isExact = translation.fidelity >= Fidelity.exact;
  if (written.keys.length === 0 && isExact) unsayable("a column beside a total");
  const rows = groupedRows(written, translation);
  const fixed = nearTo(rows, join);
  const isFixed = (term: Term) => plainInstancesOf([term]).every((instance) => fixed.includes(instance));
  // A foreign key that is shown beside the row that it refers to is that row's key.
  const block = mapValues(written, (leaf) => (leaf.kind === "field" && equalFields(leaf, join).find(isFixed)) || leaf);
  const keys = unique([...rows.map(rowOf), ...block.keys.filter((key) => !isFixed(key))]);
  // Beside a min or a max, SQLite takes a column that is not grouped from the row that has that value.
  const isBare = (term: Term) =>
    term.kind === "field" &&
    !isFixed(term) &&
    !includes(keys.flatMap(partsOf), term) &&
    !equalFields(term, join).some((field) => includes(keys, field));
  const hasExtreme = aggregatesOf(valuesOf(block)).some(({ name }) => name === "min" || name === "max");
  if (isExact && hasExtreme && block.show.flatMap(partsOf).some(isBare)) unsayable("the first row of each group");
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

  // With `by`, rows that refer to nothing would join the group of missing values.
  const mayStray = aggregated.some((from) => pathBetween(from, subject)?.some((link) => link.isToOne && !link.isTotal));
  const isKeptOut = where.some((term) => nearTo([subject], join).some((instance) => needsRowOf(term, instance)));
  const guard = isExact && mayStray && !isKeptOut ? [isThere(subject)] : [];
  return draftOf(result, subject, [...where, ...guard], keys.length > 0 ? keys : shown);
}

/** Shares out the conditions of a join among `where`, `having` and the aggregates themselves. */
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
    if (on && written.conditions.length > 0) unsayable("a condition on an outer join");
    const branch = { ...written, conditions: on ?? written.conditions };
    const own = aggregatesIn(branch);
    const lists = own.map(([, { rows }]) => conditionsAt(wayBack(rows, branch), branch, translation));
    const isShared = (term: Term) =>
      isFlat(term, branch) && !hasTwin(branch.entry) && lists.every((list) => includes(list, term));
    const place = (one: TableAggregate) => restricted(one, wayBack(one.rows, branch), branch, translation, isShared);
    for (const [leaf, aggregate] of own) aggregates.set(leaf, place(aggregate));
    where.push(...lists[0].filter(isShared));

    // An inner join has no group without rows.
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

/** Whether HAVING, or the taking of the first place, leaves out the groups that have nothing to aggregate. */
function dropsEmptyGroups({ having, order, limit, offset }: Block): boolean {
  const failsWhenEmpty = (term: Term): boolean => {
    if (isCall(term, "or")) return term.operands.every(failsWhenEmpty);
    if (!isCall(term, ...COMPARISONS, "between") || term.operands[0].kind !== "aggregate") return false;
    const bound = numberIn(term.operands[1]) ?? Number.NaN;
    if (!isZeroWhenEmpty(term.operands[0])) return true;
    return isCall(term, ">") ? bound >= 0 : isCall(term, ">=", "=", "between") && bound > 0;
  };
  const [{ value, descending } = { value: undefined, descending: false }] = order;
  const isFirst = limit === 1 && !offset && value?.kind === "aggregate" && value.name !== "sum";
  return having.some(failsWhenEmpty) || (isFirst && (descending || !isZeroWhenEmpty(value)));
}

/** Shows a group's row in place of the one column that names it. */
function withRowsForNames(show: readonly Term[], rows: readonly Instance[]): Term[] {
  const isName = ({ instance, column }: Field) => {
    const { shownBy, key } = instance.table;
    return rows.includes(instance) && shownBy.join() === column?.name && !key.includes(column.name);
  };
  return show.map((term) => (term.kind === "field" && isName(term) ? rowOf(term.instance) : term));
}
