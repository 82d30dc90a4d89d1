// Describes a query tree in English, so that the asker can check it. Trees with different meanings never get the same
// text.
//   (query (show customers) (where (= orders.placed_at 2024)) (order (desc (sum orders.total))) (limit 5))
//   Customers, ranked by the sum of order total, top 5; only orders placed in 2024

import { findNamed, quoteText, type Schema } from "@espalier/schema";
import { capitalised } from "@espalier/text/word-classes";
import {
  type Expression,
  operandsOf,
  QUOTED_OR_SLOT,
  type QueryTree,
  type RawSql,
  type Reference,
  referencesIn,
  rowOf,
  type Select,
  type SetOperation,
  type SortKey,
} from "../tree/query.ts";
import { conditionOf } from "./query-conditions.ts";
import { Names } from "./query-names.ts";
import { atMost, isRow, isSameRow, type Phrase, phrase, type Reader, typeOf, withoutThe } from "./query-phrase.ts";
import { datePartOf, extremesOf, phraseOf } from "./query-values.ts";
import { listOf } from "./wording.ts";

/** Describes a query tree in English. The tree must have passed the type checker. */
export function readingOfQuery(query: QueryTree, schema: Schema): string {
  const text = query.kind === "sql" ? ownSqlOf(query) : readerOf(schema).query(query);
  return capitalised(text);
}

/** A short heading for a column of the answer: "customer", "number of orders", "month". */
export function headingOf(value: Expression, schema: Schema): string {
  const reader = readerOf(schema);
  if (value.kind === "reference" && value.column !== undefined) {
    const { one, own } = reader.names.column(value);
    return !value.roles?.length && reader.names.isUnique(own) ? own : one;
  }
  return datePartOf(value) ?? withoutThe(reader.value(value).text);
}

function readerOf(schema: Schema): Reader {
  const reader: Reader = {
    names: Names.of(schema),
    value: (value) => phraseOf(value, reader),
    query: (query) => (query.kind === "set" ? setOf(query, reader) : selectOf(query, reader)),
  };
  return reader;
}

function ownSqlOf({ text, literals }: RawSql): string {
  const filled = text.replace(QUOTED_OR_SLOT, (slot, number) => {
    const literal = literals[number - 1];
    return literal?.type === "text" ? quoteText(literal.text) : (literal?.text ?? slot);
  });
  return `your own SQL: ${filled}`;
}

function setOf({ operator, left, right }: SetOperation, reader: Reader): string {
  const link = { union: "or in", intersect: "and also in", except: "but not in" }[operator];
  return `everything in (${reader.query(left)}) ${link} (${reader.query(right)})`;
}

function selectOf(select: Select, reader: Reader): string {
  const { show, by = [], where, having, distinct } = select;
  const filters = where ? filtersOf(where, select, reader) : [];
  // A condition on the rows that are listed is said right after their name: "customers with no orders".
  const rows = show.length === 1 && by.length === 0 ? lastRowsOf(select) : undefined;
  const joins = rows && filters.find((filter) => filter.isKept && isSameRow(filter.rows ?? rows, rows, reader.names));
  const head = by.length > 0 ? groupsOf(show, by, reader) : shownOf(show, reader);
  const opening = [
    joins ? `${head} ${conditionOf(joins.condition, reader, rows).text}` : head,
    ...(distinct ? ["without repeats"] : []),
    ...rankingOf(select, reader),
  ];
  return [
    opening.join(", "),
    ...filters.filter((filter) => filter !== joins).map(({ text }) => text),
    ...(having ? [`keeping results where ${conditionOf(having, reader).text}`] : []),
  ].join("; ");
}

/** The table whose rows a query lists or counts, judged by its first shown value; undefined if it does neither. */
function lastRowsOf({ show: [value], having, best, order }: Select): Reference | undefined {
  if (isRow(value)) return value;
  const isCount = value.kind === "aggregate" && value.name === "count" && !value.where && !value.per;
  return isCount && isRow(value.value) && !having && !best && !order ? value.value : undefined;
}

function shownOf(show: readonly Expression[], reader: Reader): string {
  const { names } = reader;
  const [first, ...rest] = show;
  const ownName = (value: Expression) =>
    first.kind === "reference" &&
    value.kind === "reference" &&
    !["row", "boolean"].includes(typeOf(value, names)) &&
    isSameRow(value, first, names) &&
    names.column(value).column
      ? names.column(value).own
      : undefined;
  if (isRow(first) && rest.length > 0) {
    const details = rest.map((value) => (ownName(value) ? phrase(`their ${ownName(value)}`) : itemOf(value, reader)));
    return `${names.row(first).many}, with ${joined(details)}`;
  }
  const owned = show.flatMap((value) => ownName(value) ?? []);
  if (owned.length === show.length) return `the ${listOf(owned)} of each ${names.row(first as Reference).one}`;
  return joined(show.map((value) => itemOf(value, reader)));
}

const itemOf = (value: Expression, reader: Reader) =>
  isRow(value) ? phrase(reader.names.row(value).many) : reader.value(value);

/** Lists phrases. A comma before "and" shows where a long one ends. */
function joined(items: readonly Phrase[]): string {
  const texts = items.map(({ text, shape }, at) => (shape !== "tight" && at === items.length - 2 ? `${text},` : text));
  return listOf(texts);
}

/** English for a grouped query: "the number of orders per store". A group is named only after "per" or "by". */
function groupsOf(show: readonly Expression[], by: readonly Expression[], reader: Reader): string {
  const isAmong = (values: readonly Expression[], value: Expression) =>
    values.some((other) => reader.value(other).text === reader.value(value).text);
  const figures = show.filter((value) => !isAmong(by, value));
  const groups = by.map((group) => {
    const part = isUsualDate(group, figures, reader.names) && datePartOf(group);
    const name = part || withoutThe(atMost(by.length > 1 ? "formula" : "trailing", reader.value(group)));
    return isAmong(show, group) ? name : `${name} (not shown)`;
  });
  if (figures.length === 0) return `each ${by.length > 1 ? "combination of " : ""}${listOf(groups)}`;
  const isClear = figures.length === 1 && reader.value(figures[0]).shape === "tight";
  const items = joined(figures.map((value) => itemOf(value, reader)));
  return `${items}${isClear ? "" : ","} ${isRow(by[0]) ? "per" : "by"} ${listOf(groups)}`;
}

/**
 * Whether "by month" is clear without naming the date, because just one date column is nearest to the aggregated table.
 */
function isUsualDate(group: Expression, figures: readonly Expression[], names: Names): boolean {
  const date = group.kind === "call" ? group.operands[0] : undefined;
  const counted = figures.flatMap((figure) => referencesIn(figure));
  if (date?.kind !== "reference" || date.column === undefined) return false;
  if ([date, ...counted].some(({ roles }) => roles?.length)) return false;
  const nearest = names
    .levelsFrom(counted.map(({ table }) => table))
    .map((tables) => tables.flatMap(({ columns }) => columns.filter(({ type }) => type === "date")))
    .find((dates) => dates.length > 0);
  return nearest?.length === 1 && nearest[0] === findNamed(names.table(date.table).columns, date.column);
}

function rankingOf({ best, order = [], limit, offset }: Select, reader: Reader): string[] {
  const keyOf = ({ value }: SortKey) => reader.value(value).text;
  const endOf = ({ value, descending }: SortKey) => extremesOf(value, reader)[Number(descending)];
  const ranked = (key: SortKey, count: string) =>
    `ranked by ${keyOf(key)}, ${endOf(key).replace("highest", "top").replace("lowest", "bottom")} ${count}`;
  const winners = best ? [ranked(best, "one and any ties")] : [];
  if (order.length === 1 && limit !== undefined && !offset) return [...winners, ranked(order[0], String(limit))];
  const sorts = order.map((key, at) => {
    const end = endOf(key);
    const direction = end.startsWith("alphabetically") ? (key.descending ? "Z to A" : "A to Z") : `${end} first`;
    return `${at === 0 ? "sorted" : "then"} by ${keyOf(key)}, ${direction}`;
  });
  const skipped = offset ? [`skipping the first ${offset}`] : [];
  return [...winners, ...sorts, ...skipped, ...(limit === undefined ? [] : [`${offset ? "next" : "first"} ${limit}`])];
}

/** One condition of `where`, with its English clause. */
interface Filter {
  readonly condition: Expression;
  readonly text: string;
  /** Set if the condition tests only the columns of these rows. */
  readonly rows?: Reference;
  /** Whether it can be worded as a clause after a plural noun: "orders placed in 2024". */
  readonly isKept: boolean;
}

function filtersOf(where: Expression, select: Select, reader: Reader): Filter[] {
  const { names } = reader;
  const { show, by = [], having, best, order = [] } = select;
  const values = [...show, ...by, having ?? [], best?.value ?? [], order.map(({ value }) => value)].flat();
  const named = values.flatMap((value) => referencesIn(value));
  const reached = names.levelsFrom(named.map(({ table }) => table)).flat();

  const filterOf = (condition: Expression): Filter => {
    // `(not (has ...))` is worded "with no", and not "excluding".
    const denied = deniedBy(condition)?.kind === "has" ? undefined : deniedBy(condition);
    const test = denied ?? condition;
    const clause = (opening: string, rows?: Reference) => `${opening} ${conditionOf(test, reader, rows).text}`;
    const only = denied ? "excluding" : "only";
    const has = deniedBy(test) ?? test;
    if (has.kind === "has") return { condition, text: clause(`${only} those`, has.rows), isKept: !denied };
    const rows = rowsTestedBy(test, names);
    const isNamed = rows && named.some((other) => isSameRow(other, rows, names));
    const isToOne = rows && reached.includes(names.table(rows.table)) && !rows.roles?.some(({ isBack }) => isBack);
    if (rows && (isNamed || !isToOne) && !conditionOf(test, reader, rows).text.startsWith("where ")) {
      const text = clause(`${only} ${isNamed ? "" : "those linked to "}${names.row(rows).many}`, rows);
      return { condition, text, rows, isKept: !denied };
    }
    return { condition, text: clause(denied ? "except where" : "only where"), isKept: false };
  };

  // Plain tests of the same rows share a clause.
  const filters: Filter[] = [];
  for (const filter of operandsOf("and", where).map(filterOf)) {
    const { rows, isKept, condition } = filter;
    const at = filters.findIndex(
      (other) => isKept && other.isKept && rows && other.rows && isSameRow(other.rows, rows, names),
    );
    if (at < 0) filters.push(filter);
    else filters[at] = filterOf({ kind: "call", operator: "and", operands: [filters[at].condition, condition] });
  }
  return filters;
}

const deniedBy = (condition: Expression) =>
  condition.kind === "call" && condition.operator === "not" ? condition.operands[0] : undefined;

/** The rows whose columns a condition tests. Undefined if it also tests other rows, or has a negation or an aggregate. */
function rowsTestedBy(condition: Expression, names: Names): Reference | undefined {
  const isPlain = (value: Expression): boolean =>
    value.kind === "call"
      ? value.operator !== "not" && value.operands.every(isPlain)
      : !["has", "aggregate", "trend"].includes(value.kind);
  const [first, ...rest] = referencesIn(condition);
  return first && isPlain(condition) && rest.every((other) => isSameRow(other, first, names))
    ? rowOf(first)
    : undefined;
}
