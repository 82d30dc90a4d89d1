// Answers a query tree over arrays of rows, with nested loops. It follows docs/queries.md, and shares no code with the compiler.
import { printValue } from "../tree/form.ts";
import type {
  Aggregate,
  Call,
  Expression,
  Reference,
  Select,
  SetOperation,
  SortKey,
  Trend,
  Unit,
} from "../tree/query.ts";
import { DATE_PARTS } from "../tree/query.ts";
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
  pathBeyond,
  pathTo,
  prefixesOf,
  type Step,
  startsWith,
  tableAt,
} from "./shop-paths.ts";

/** The state of evaluation: the current rows, keyed by path id, and the path to the current subject table. */
interface Scope {
  readonly shop: Shop;
  readonly here: Path;
  readonly rows: Readonly<Record<string, PlainRow | null>>;
  /**
   * Set in an ungrouped aggregate, where `here` is its table: the path to the row that `has` and aggregates are about.
   */
  readonly subject?: Path;
  /** The group being evaluated. It is not set inside `where`, `has` or an aggregate. */
  readonly group?: Group;
}

/** The rows of the subject behind one row of the answer. */
interface Group {
  readonly query: Select;
  readonly keys: readonly Expression[];
  readonly members: readonly Scope[];
  /** The members of every group. */
  readonly everyone: readonly Scope[];
  /** The conditions of `where` that choose the subject's rows. */
  readonly choosing: readonly Expression[];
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

/** The path up to its first to-many step that has no current row. */
const openStep = (path: Path, scope: Scope) =>
  prefixesOf(path).find((prefix) => prefix.steps.at(-1)?.isToMany && !(idOf(prefix) in scope.rows));

/** A scope for each way of reaching a row at the path's end. */
function walk(path: Path, scope: Scope): Scope[] {
  const open = openStep(path, scope);
  if (!open) return rowAt(path, scope) ? [scope] : [];
  return rowsAt(open, scope).flatMap((row) => walk(path, withRow(scope, open, row)));
}

/** Like `walk`, but for rows that belong to no subject row, because a foreign key on the way back matches nothing. */
function walkOrphans(path: Path, scope: Scope): Scope[] {
  return prefixesOf(path)
    .slice(1)
    .filter((prefix) =>
      prefix.steps.every((step) => step.isToMany && String(step.columns) === String(TABLES[step.from].key)),
    )
    .flatMap((prefix) => {
      const step = found(prefix.steps.at(-1));
      const empty = prefixesOf(parentOf(prefix)).reduce((scope, above) => withRow(scope, above, null), scope);
      return scope.shop[step.to]
        .filter((row) => !scope.shop[step.from].some((parent) => joins(step, parent, row)))
        .flatMap((row) => walk(path, withRow(empty, prefix, row)));
    });
}

/** A scope with only the subject's current row. `has` and aggregates in conditions are evaluated from it. */
function onlySubject(scope: Scope): Scope {
  const subject = scope.subject ?? scope.here;
  const here = subject.steps.length === 0 ? subject : pathAt(tableAt(subject));
  return { shop: scope.shop, here, rows: { "": rowAt(subject, scope) } };
}

// Conditions

/** The references in a value, other than those in aggregates, `has` and subqueries. */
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

const stepsMentioned = (condition: Expression, scope: Scope) =>
  referencesIn(condition).flatMap((reference) => openStep(pathOf(reference, scope.here), scope) ?? []);

/** The to-many steps that a condition starts with: those of any side of an `and`, and of all sides of an `or`. */
function startsOf(condition: Expression, scope: Scope): Path[] {
  const isOfSubject = condition.kind === "has" || aggregatesIn(condition).length > 0;
  const toSubject = isOfSubject && scope.subject && openStep(scope.subject, scope);
  const mentioned = toSubject ? [toSubject] : stepsMentioned(condition, scope);
  if (condition.kind !== "call") return mentioned;
  const { operator, operands } = condition;
  if (operator === "not" || missingRow(condition)) return [];
  if (operator !== "and" && operator !== "or") return mentioned;
  const sides = operands.map((operand) => startsOf(operand, scope));
  const isShared = (start: Path) => sides.every((side) => side.map(idOf).includes(idOf(start)));
  return sides.flat().filter((start) => operator === "and" || isShared(start));
}

function allHold(conditions: readonly Expression[], scope: Scope): boolean {
  const startId = (condition: Expression) => startsOf(condition, scope).map(idOf)[0];
  return partition(conditions, startId).every((together) => {
    const [start] = startsOf(together[0], scope);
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
      const outer = onlySubject(scope);
      const path = pathOf(value.rows, outer.here);
      return walk(path, outer).some((inner) => holds(value.where, { ...inner, here: path }));
    }
  }
  const { operator, operands } = value;
  const rows = missingRow(value);
  if (rows) return walk(pathOf(rows, scope.here), scope).length === 0;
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
  if (!row || (column && (row[column] ?? "") === "")) return null;
  if (column) return columns[column].type === "date" ? { kind: "date", text: String(row[column]) } : row[column];
  const parts = shownBy.map((column) => row[column]).filter((part) => part !== null);
  const name = parts.length > 1 ? parts.join(" ") : (parts[0] ?? null);
  return { kind: "row", name, key: row[key[0]], identity: `${table} ${scope.shop[table].indexOf(row)}` };
}

// Aggregates

/** The references that determine which table an aggregate is over. */
const ownReferences = (value: Aggregate) => (value.per ?? [value.value]).flatMap(referencesIn);

const pathOfAggregate = (value: Aggregate, here: Path) =>
  found(homeOf(ownReferences(value).map((reference) => pathOf(reference, here))));

function aggregatesIn(value: Expression): Aggregate[] {
  if (value.kind === "aggregate") return value.value.kind === "subquery" ? [] : [value];
  if (value.kind === "trend") return aggregatesIn(value.value);
  return value.kind === "call" ? value.operands.flatMap(aggregatesIn) : [];
}

/** Whether a condition of `where` mentions a table that starts with the same to-many step as an aggregate's. */
function restricts(condition: Expression, value: Aggregate, subject: Scope): boolean {
  if (value.per && aggregatesIn(value.value).some((inner) => restricts(condition, inner, subject))) return true;
  return stepsMentioned(condition, subject).some((start) => startsWith(pathOfAggregate(value, subject.here), start));
}

/** The rows that an aggregate covers in a group: a scope for each way to reach one from a member, after `where`. */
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
  if (!group) return aggregateOver(value, walk(pathOfAggregate(value, onlySubject(scope).here), onlySubject(scope)));
  return aggregateOver(value, group.keys.length > 0 ? reachedBy(value, group) : allRowsOf(value, scope));
}

/** The rows of an ungrouped aggregate: all rows of its table that pass `where`, related to the subject or not. */
function allRowsOf(value: Aggregate, scope: Scope): Scope[] {
  const { shop, group } = scope;
  const subjectRow = { shop, here: scope.here, rows: { "": null } };
  const conditions = conjuncts(group?.query.where).filter(
    (condition) => group?.choosing.includes(condition) || restricts(condition, value, subjectRow),
  );
  const here = pathAt(subjectOf(ownReferences(value)));
  const subject = pathTo({ kind: "reference", table: scope.here.root }, here);
  const path = pathOfAggregate(value, here);
  const related = subjectRows(here, shop).flatMap((row) => walk(path, row));
  return [...related, ...walkOrphans(path, { shop, here, rows: {} })].filter((row) =>
    allHold(conditions, { ...row, subject }),
  );
}

function aggregateOver(value: Aggregate, reached: readonly Scope[]): Plain {
  const pathIn = (scope: Scope) => pathOfAggregate(value, scope.here);
  const kept = reached.filter((scope) => holds(value.where, { ...scope, here: pathIn(scope) }));
  const once = unique(kept, (scope) => rowAt(pathIn(scope), scope));
  return aggregate(
    value.name,
    once.map((scope) => evaluate(value.value, scope)),
  );
}

/** The inner values of a `per` aggregate: it reruns the query with finer groups, and keeps those within this group. */
function valuesPer(inner: Expression, per: readonly Expression[], scope: Scope): Plain[] {
  const { query, keys } = found(scope.group);
  return groupsOf({ kind: "query", show: [inner], by: [...keys, ...per], where: query.where }, scope.shop)
    .filter((finer) => identityIn(keys, finer) === identityIn(keys, scope))
    .filter((finer) => per.every((value) => evaluate(value, finer) !== null))
    .map((finer) => evaluate(inner, finer));
}

function trendOf({ name, value }: Trend, scope: Scope): Plain {
  const group = found(scope.group);
  const over = (other: Partial<Group>) => evaluate(value, { ...scope, group: { ...group, ...other } });
  const percentage = (part: Plain, whole: Plain) => apply("*", [100, apply("/", [part, whole])]);
  const own = evaluate(value, scope);
  if (name === "share") {
    const hasCondition = value.kind === "aggregate" && value.where;
    return percentage(own, hasCondition ? evaluate({ ...value, where: undefined }, scope) : over({ keys: [] }));
  }
  const [period] = found(group.query.by) as Call[];
  const date = shown(evaluate(period.operands[0], scope));
  const previous = date === null ? undefined : periodName(String(date), period.operator as Unit, -1);
  const members = group.everyone.filter((member) => evaluate(period, member) === previous);
  const before = members.length > 0 ? over({ members }) : null;
  const change = apply("-", [own, before]);
  return name === "change" ? change : percentage(change, apply("abs", [before]));
}

// Queries

const isTime = (value: Expression) =>
  value.kind === "reference"
    ? TABLES[value.table].columns[value.column ?? ""]?.type === "date"
    : value.kind === "call" && DATE_PARTS.some((part) => part === value.operator);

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
  const asked = [...(by ?? []), ...show, ...conjuncts(having)];
  const figures = rankingOf(query).map((key) => key.value);
  const values = [...asked, ...figures];
  const plain = values.flatMap(plainValuesIn);
  const aggregates = values.flatMap(aggregatesIn);
  if (plain.length === 0) {
    const here = pathAt(aggregates.length > 0 ? subjectOf(ownReferences(aggregates[0])) : "");
    return [
      { shop, here, rows: {}, group: { query, keys: [], members: [], everyone: [], choosing: conjuncts(where) } },
    ];
  }
  const references = plain.flatMap(referencesIn);
  const namesOf = (value: Expression) =>
    value.kind === "reference" && !value.column
      ? TABLES[value.table].shownBy.map((column) => ({ ...value, column }))
      : [value];
  const keys = by
    ? [...asked.flatMap(plainValuesIn), ...figures.flatMap(plainValuesIn).flatMap(namesOf)]
    : references.map((reference) => ({ ...reference, column: undefined }));
  const [role, ...others] = unique(
    references.map(({ roles }) => roles?.[0]),
    (role) => JSON.stringify(role),
  );
  const here = role && others.length === 0 ? pathBeyond(role) : pathAt(subjectOf(references));

  // `nobody` is a stand-in subject with only missing values. It owns the rows that belong to no real subject row.
  const nobody: Scope = { shop, here, rows: { "": null } };
  const choosing = conjuncts(where).filter((one) => !aggregates.some((value) => restricts(one, value, nobody)));
  const everyone = [...subjectRows(nobody.here, shop), nobody].filter((row) => allHold(choosing, row));
  const counts = (value: Aggregate) => (row: Scope) => (value.per ?? []).every((each) => evaluate(each, row) !== null);
  const hasOrphans =
    by && aggregates.some((value) => reachedBy(value, { query, members: [nobody] }).some(counts(value)));
  // A result row needs a match in each shown table, except in those that are reached through another shown table.
  const paths = unique(
    references.map((reference) => pathOf(reference, here)),
    idOf,
  );
  const needed = paths.filter((path) => paths.every((other) => other === path || !startsWith(path, other)));
  const isReferredTo = (row: Scope) =>
    !here.role ||
    aggregates.length > 0 ||
    walk(pathOf({ kind: "reference", table: here.role.table }, here), row).length > 0;
  const isWhole = (row: Scope) => by || (needed.every((path) => rowAt(path, row)) && isReferredTo(row));
  const listed = everyone.filter((row) => (row === nobody ? hasOrphans : isWhole(row)));
  return partition(listed, (row) => identityIn(keys, row)).map((members) => ({
    ...members[0],
    group: { query, keys, members, everyone, choosing },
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

/** A string key that is the same for values that are shown alike, such as a row and its name column. */
function columnOf(value: Expression): string {
  const isRow = value.kind === "reference" && !value.column;
  return printValue(isRow ? { ...value, column: String(TABLES[value.table].shownBy) } : value);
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
  const order = query.order ?? (query.by ?? []).filter(isTime).map((value) => ({ value, descending: false }));
  const figures = rankingOf(query).map((key) => key.value);
  const isShown = (value: Expression) => show.map(columnOf).includes(columnOf(value));
  const columns = [...show, ...unique(figures, columnOf).filter((value) => !isShown(value))];
  const rows = groups.map((group) => ({
    values: columns.map((value, at) => (at < show.length ? evaluate(value, group) : shown(evaluate(value, group)))),
    rank: groups.filter((other) => compareBy(order, other, group) < 0).length,
  }));
  rows.sort((a, b) => a.rank - b.rank);
  return distinct ? unique(rows, identity) : rows;
}

/** A subquery's result: its rows after the offset and limit, without the columns that only rank them. */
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
