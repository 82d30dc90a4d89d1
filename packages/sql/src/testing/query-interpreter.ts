// Answers a query tree over arrays of rows, with nested loops. It follows docs/queries.md, and shares no code with the compiler.
import { printValue } from "../tree/form.ts";
import type { Aggregate, Expression, Reference, Select, SetOperation, SortKey, Trend, Unit } from "../tree/query.ts";
import { UNITS } from "../tree/query.ts";
import {
  aggregate,
  apply,
  identityOf,
  type Plain,
  periodName,
  relativeSpan,
  shown,
  sortOrder,
} from "./plain-values.ts";
import { type PlainRow, type Shop, TABLES } from "./random-shops.ts";
import {
  homeOf,
  idOf,
  originOf,
  type Path,
  pathAt,
  pathTo,
  prefixesOf,
  type Step,
  startsWith,
  tableAt,
} from "./shop-paths.ts";

/** The rows in hand, by the id of the path to each, and the path to the table that is the subject now. */
interface Scope {
  readonly shop: Shop;
  readonly here: Path;
  readonly rows: Readonly<Record<string, PlainRow | null>>;
  /** Set outside `where`, `has` and aggregates. */
  readonly group?: Group;
}

/** The rows of the subject behind one row of the answer. */
interface Group {
  readonly query: Select;
  readonly keys: readonly Expression[];
  readonly members: readonly Scope[];
  /** The members of every group. */
  readonly everyone: readonly Scope[];
}

/** Thrown where a subquery picks among tied rows, so that several answers are right. */
export class Undetermined extends Error {}

function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("The tree joins tables that the interpreter cannot.");
  return value;
}

function partition<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const keys = items.map(keyOf);
  return [...new Set(keys)].map((key) => items.filter((_, at) => keys[at] === key));
}

const unique = <Item>(items: readonly Item[], keyOf: (item: Item) => unknown) =>
  partition(items, keyOf).map(([first]) => first);

// Rows

const joins = (step: Step, from: PlainRow, to: PlainRow) =>
  step.columns.every((column, at) => from[column] !== null && from[column] === to[step.toColumns[at]]);

const parentOf = (path: Path) => prefixesOf(path)[path.steps.length - 1];

function rowsAt(path: Path, scope: Scope): PlainRow[] {
  const [step, from] = [found(path.steps.at(-1)), rowAt(parentOf(path), scope)];
  return scope.shop[step.to].filter((row) => from && joins(step, from, row));
}

const rowAt = (path: Path, scope: Scope) =>
  idOf(path) in scope.rows ? scope.rows[idOf(path)] : (rowsAt(path, scope)[0] ?? null);

const withRow = (scope: Scope, path: Path, row: PlainRow | null): Scope => ({
  ...scope,
  rows: { ...scope.rows, [idOf(path)]: row },
});

/** The path as far as its first to-many step for which no row is in hand. */
const openStep = (path: Path, scope: Scope) =>
  prefixesOf(path).find((prefix) => prefix.steps.at(-1)?.isToMany && !(idOf(prefix) in scope.rows));

/** A scope for each way of reaching a row at the path's end. */
function walk(path: Path, scope: Scope): Scope[] {
  const open = openStep(path, scope);
  if (!open) return rowAt(path, scope) ? [scope] : [];
  return rowsAt(open, scope).flatMap((row) => walk(path, withRow(scope, open, row)));
}

/** A scope for each row at the end of a path of to-many steps that belongs to no row of the subject. */
function walkOrphans(path: Path, scope: Scope): Scope[] {
  if (path.steps.some((step) => !step.isToMany)) return [];
  return prefixesOf(path)
    .slice(1)
    .flatMap((prefix) => {
      const step = found(prefix.steps.at(-1));
      const empty = prefixesOf(parentOf(prefix)).reduce((scope, above) => withRow(scope, above, null), scope);
      return scope.shop[step.to]
        .filter((row) => !scope.shop[step.from].some((parent) => joins(step, parent, row)))
        .flatMap((row) => walk(path, withRow(empty, prefix, row)));
    });
}

/** Lets go of all rows but the subject's and those on the way to it. */
function onTheWay(scope: Scope): Scope {
  const rows = prefixesOf(scope.here).map((prefix) => [idOf(prefix), rowAt(prefix, scope)]);
  return { shop: scope.shop, here: scope.here, rows: Object.fromEntries(rows) };
}

// Conditions

/** Those outside aggregates, `has` and subqueries. */
const referencesIn = (value: Expression): Reference[] =>
  value.kind === "reference" ? [value] : value.kind === "call" ? value.operands.flatMap(referencesIn) : [];

const pathOf = (reference: Reference, here: Path) => found(pathTo(reference, here));

const conjuncts = (condition?: Expression): Expression[] =>
  condition?.kind === "call" && condition.operator === "and"
    ? condition.operands.flatMap(conjuncts)
    : condition
      ? [condition]
      : [];

const missingRow = (condition: Expression) =>
  condition.kind === "call" && condition.operator === "missing"
    ? condition.operands.find((operand): operand is Reference => operand.kind === "reference" && !operand.column)
    : undefined;

/** The to-many step that a condition starts with. */
function startOf(condition: Expression, scope: Scope): Path | undefined {
  if (condition.kind === "call" && (condition.operator === "not" || missingRow(condition))) return undefined;
  if (condition.kind === "call" && (condition.operator === "and" || condition.operator === "or")) {
    const starts = condition.operands.map((operand) => startOf(operand, scope));
    return unique(starts, (start) => start && idOf(start)).length === 1 ? starts[0] : undefined;
  }
  return referencesIn(condition)
    .map((reference) => openStep(pathOf(reference, scope.here), scope))
    .find(Boolean);
}

function allHold(conditions: readonly Expression[], scope: Scope): boolean {
  const startId = (condition: Expression) => idOf(startOf(condition, scope) ?? pathAt(""));
  return partition(conditions, startId).every((together) => {
    const start = startOf(together[0], scope);
    if (!start) return together.every((condition) => evaluate(condition, scope) === true);
    return rowsAt(start, scope).some((row) => allHold(together, withRow(scope, start, row)));
  });
}

const holds = (condition: Expression | undefined, scope: Scope) => allHold(conjuncts(condition), scope);

// Values

function evaluate(value: Expression, scope: Scope): Plain {
  switch (value.kind) {
    case "literal":
      return value;
    case "period":
      return relativeSpan(value);
    case "reference":
      return read(value, scope);
    case "subquery":
      return firstValue(value.query, scope.shop);
    case "aggregate":
      return aggregateIn(value, scope);
    case "trend":
      return trendOf(value, scope);
    case "has": {
      const path = pathOf(value.rows, scope.here);
      return walk(path, onTheWay(scope)).some((inner) => holds(value.where, { ...inner, here: path }));
    }
  }
  const { operator, operands } = value;
  const rows = missingRow(value);
  if (rows) return !evaluate({ kind: "has", rows }, scope);
  if (operator === "and") return holds(value, scope);
  if (operator === "or") return operands.some((operand) => holds(operand, scope));
  if (operator === "not") return !holds(operands[0], scope);
  const values = operands.flatMap((operand, at) =>
    operator === "in" && at > 0 && operand.kind === "subquery"
      ? firstColumn(operand.query, scope.shop)
      : [evaluate(operand, scope)],
  );
  return apply(operator, values);
}

function read(reference: Reference, scope: Scope): Plain {
  const { table, column } = reference;
  const { columns, key, shownBy } = TABLES[table];
  const row = rowAt(pathOf(reference, scope.here), scope);
  if (!row || (column && row[column] === null)) return null;
  if (column) return columns[column].type === "date" ? { kind: "date", text: String(row[column]) } : row[column];
  const parts = shownBy.map((column) => row[column]).filter((part) => part !== null);
  const name = parts.length > 1 ? parts.join(" ") : (parts[0] ?? null);
  return { kind: "row", name, key: row[key[0]], identity: `${table} ${scope.shop[table].indexOf(row)}` };
}

// Aggregates

/** The references that say which table an aggregate is of. */
const ownReferences = (value: Aggregate) => (value.per ?? [value.value]).flatMap(referencesIn);

const pathOfAggregate = (value: Aggregate, here: Path) =>
  found(homeOf(ownReferences(value).map((reference) => pathOf(reference, here))));

function aggregatesIn(value: Expression): Aggregate[] {
  if (value.kind === "aggregate") return value.value.kind === "subquery" ? [] : [value];
  if (value.kind === "trend") return aggregatesIn(value.value);
  return value.kind === "call" ? value.operands.flatMap(aggregatesIn) : [];
}

/** Whether a condition of `where` starts with the same to-many step as an aggregate's table. */
function restricts(condition: Expression, value: Aggregate, subject: Scope): boolean {
  const start = startOf(condition, subject);
  if (value.per && aggregatesIn(value.value).some((inner) => restricts(condition, inner, subject))) return true;
  return start !== undefined && startsWith(pathOfAggregate(value, subject.here), start);
}

/** A scope for each way from a group's members to a row that `where` leaves to an aggregate. */
function reachedBy(value: Aggregate, { query, members }: Pick<Group, "query" | "members">): Scope[] {
  return members.flatMap((member) => {
    const path = pathOfAggregate(value, member.here);
    const conditions = conjuncts(query.where).filter((condition) => restricts(condition, value, member));
    const isNobody = rowAt(member.here, member) === null;
    return (isNobody ? walkOrphans : walk)(path, member).filter((scope) => allHold(conditions, scope));
  });
}

function aggregateIn(value: Aggregate, scope: Scope): Plain {
  const { group, shop } = scope;
  if (value.value.kind === "subquery") {
    const values = firstColumn(value.value.query, shop);
    return value.name === "count" ? values.length : aggregate(value.name, values);
  }
  if (value.per) return aggregate(value.name, valuesPer(value.value, value.per, scope));
  // In a row of totals, each aggregate is the subject of `where` for itself.
  const here = group?.keys.length === 0 ? pathAt(subjectOf(ownReferences(value))) : scope.here;
  const path = pathOfAggregate(value, here);
  const reached = !group
    ? walk(path, onTheWay(scope))
    : group.keys.length === 0
      ? subjectRows(here, shop).flatMap((row) => walk(path, row).filter((inner) => holds(group.query.where, inner)))
      : reachedBy(value, group);
  const kept = reached.map((inner) => ({ ...inner, here: path })).filter((inner) => holds(value.where, inner));
  const once = unique(kept, (inner) => rowAt(path, inner));
  return aggregate(
    value.name,
    once.map((inner) => evaluate(value.value, inner)),
  );
}

/** Runs the query again with finer groups, and takes those that lie within this one. */
function valuesPer(inner: Expression, per: readonly Expression[], scope: Scope): Plain[] {
  const { query, keys } = found(scope.group);
  return groupsOf({ kind: "query", show: [inner], by: [...keys, ...per], where: query.where }, scope.shop)
    .filter((finer) => identityIn(keys, finer) === identityIn(keys, scope))
    .filter((finer) => per.every((value) => evaluate(value, finer) !== null))
    .map((finer) => evaluate(inner, finer));
}

function trendOf({ name, value }: Trend, scope: Scope): Plain {
  const group = found(scope.group);
  const over = (members: readonly Scope[]) => evaluate(value, { ...scope, group: { ...group, members } });
  const percentage = (part: Plain, whole: Plain) => apply("*", [100, apply("/", [part, whole])]);
  const own = evaluate(value, scope);
  if (name === "share") {
    const hasCondition = value.kind === "aggregate" && value.where;
    return percentage(own, hasCondition ? evaluate({ ...value, where: undefined }, scope) : over(group.everyone));
  }
  const period = found(periodsOf(group.query)[0]);
  const date = shown(evaluate(period.date, scope));
  const previous = date === null ? undefined : periodName(String(date), period.unit, -1);
  const members = group.everyone.filter((member) => evaluate(period.value, member) === previous);
  const before = members.length > 0 ? over(members) : null;
  const change = apply("-", [own, before]);
  return name === "change" ? change : percentage(change, apply("abs", [before]));
}

// Queries

function periodsOf({ by = [] }: Select): { value: Expression; date: Expression; unit: Unit }[] {
  return by.flatMap((value) => {
    const unit = UNITS.find((unit) => value.kind === "call" && value.operator === unit);
    return unit && value.kind === "call" ? [{ value, date: value.operands[0], unit }] : [];
  });
}

/** The largest parts of a value that hold no aggregate. */
function plainValuesIn(value: Expression): Expression[] {
  if (aggregatesIn(value).length === 0) return referencesIn(value).length > 0 ? [value] : [];
  return value.kind === "call" ? value.operands.flatMap(plainValuesIn) : [];
}

function subjectOf(references: readonly Reference[]): string {
  const tables = references.map(originOf);
  return tableAt(found(homeOf(tables.map((table) => pathOf({ kind: "reference", table }, pathAt(tables[0]))))));
}

const subjectRows = (here: Path, shop: Shop): Scope[] =>
  shop[here.root].map((row) => ({ shop, here, rows: { "": row } }));

const identityIn = (keys: readonly Expression[], scope: Scope) => identityOf(keys.map((key) => evaluate(key, scope)));

const rankingOf = ({ best, order = [] }: Select) => (best ? [best, ...order] : order);

/** A scope for each row of the answer, before `having`. */
function groupsOf(query: Select, shop: Shop): Scope[] {
  const { show, by, having, where } = query;
  const values = [...(by ?? []), ...show, ...conjuncts(having), ...rankingOf(query).map((key) => key.value)];
  const plain = values.flatMap(plainValuesIn);
  if (plain.length === 0) {
    return [{ shop, here: pathAt(""), rows: {}, group: { query, keys: [], members: [], everyone: [] } }];
  }
  const references = plain.flatMap(referencesIn);
  const keys = by ? plain : references.map((reference) => ({ ...reference, column: undefined }));
  const aggregates = values.flatMap(aggregatesIn);

  // Rows that belong to no row of the subject belong to `nobody`, whose values are all missing.
  const nobody: Scope = { shop, here: pathAt(subjectOf(references)), rows: { "": null } };
  const choosing = conjuncts(where).filter((one) => !aggregates.some((value) => restricts(one, value, nobody)));
  const everyone = [...subjectRows(nobody.here, shop), nobody].filter((row) => allHold(choosing, row));
  const hasOrphans = by && aggregates.some((value) => reachedBy(value, { query, members: [nobody] }).length > 0);
  const listed = everyone.filter((row) => row !== nobody || hasOrphans);
  return partition(listed, (row) => identityIn(keys, row)).map((members) => ({
    ...members[0],
    group: { query, keys, members, everyone },
  }));
}

function compareBy(keys: readonly SortKey[], a: Scope, b: Scope): number {
  for (const { value, descending } of keys) {
    const [left, right] = [a, b].map((scope) => evaluate(value, scope));
    const order = sortOrder(left, right);
    const missingLast = Number(shown(left) === null) - Number(shown(right) === null);
    if (order || missingLast) return missingLast || (descending ? -1 : 1) * Number(order);
  }
  return 0;
}

/** A row of an answer. Rows of one rank may come in any order. */
export interface RankedRow {
  readonly values: readonly Plain[];
  readonly rank: number;
}

/** The rows of the answer in order, before its `offset` and `limit`. */
export function interpret(query: Select | SetOperation, shop: Shop): RankedRow[] {
  const identity = (row: RankedRow) => identityOf(row.values);
  if (query.kind === "set") {
    const [left, right] = [query.left, query.right].map((side) => askedRows(side, shop));
    const isRight = (row: RankedRow) => right.map(identity).includes(identity(row));
    const { operator } = query;
    const rows =
      operator === "union" ? [...left, ...right] : left.filter((row) => isRight(row) === (operator === "intersect"));
    return unique(rows, identity).map(({ values }) => ({ values, rank: 0 }));
  }
  const { show, having, best, distinct } = query;
  let groups = groupsOf(query, shop).filter((group) => holds(having, group));
  if (best) {
    const present = groups.filter((group) => shown(evaluate(best.value, group)) !== null);
    groups = present.filter((group) => present.every((other) => compareBy([best], group, other) <= 0));
  }
  const order = query.order ?? periodsOf(query).map(({ value }) => ({ value, descending: false }));
  const figures = rankingOf(query).map((key) => key.value);
  const isShown = (value: Expression) => show.map(printValue).includes(printValue(value));
  const columns = [...show, ...unique(figures, printValue).filter((value) => !isShown(value))];
  const rows = groups.map((group) => ({
    values: columns.map((value) => evaluate(value, group)),
    rank: groups.filter((other) => compareBy(order, other, group) < 0).length,
  }));
  rows.sort((a, b) => a.rank - b.rank);
  return distinct ? unique(rows, identity) : rows;
}

/** The rows that a query gives to another: cut to its limit, and without the figures that rank them. */
function askedRows(query: Select | SetOperation, shop: Shop, most = Infinity): RankedRow[] {
  const { show, offset = 0, limit = Infinity }: Partial<Select> = query.kind === "query" ? query : {};
  const rows = interpret(query, shop).map(({ values, rank }) => ({ values: values.slice(0, show?.length), rank }));
  const end = offset + Math.min(limit, most);
  for (const cut of [offset, end]) {
    const tied = rows.filter(({ rank }) => rank === rows[cut]?.rank && rank === rows[cut - 1]?.rank);
    if (unique(tied, (row) => identityOf(row.values)).length > 1) throw new Undetermined();
  }
  return rows.slice(offset, end);
}

const firstColumn = (query: Select | SetOperation, shop: Shop) => askedRows(query, shop).map((row) => row.values[0]);

const firstValue = (query: Select | SetOperation, shop: Shop) => askedRows(query, shop, 1)[0]?.values[0] ?? null;
