// Keeps amounts in different currencies, or other units, from being added up or ranked together.
//   (query (show (sum orders.total)))  ->  (query (show (sum orders.total) orders.currency) (by orders.currency))
import { InputError } from "@espalier/io";
import type { Column, Schema } from "@espalier/schema";
import { placeOf } from "./joins.ts";
import { columnNamed, tableNamed } from "./names.ts";
import { type Reference, referencesIn, rowOf, type Select, type SetOperation } from "./query.ts";
import { columnAt, conjunctsOf, partsOf, type Typed, type TypedOf, type TypedQuery } from "./typed.ts";
import { type Use, usesOf } from "./uses.ts";

/** Asks the database whether a query's first column has more than one distinct value. */
export type HasSeveral = (query: TypedQuery) => Promise<boolean>;

/** A use of a column whose unit another column gives. */
interface Amount extends Use {
  readonly value: TypedOf<"column">;
  readonly unit: TypedOf<"column">;
  readonly rule: NonNullable<Column["unitColumn"]>;
}

const EXCHANGE_RATE = /^(?!.*\b(?:tax|vat|discount|interest|commission)\b).*\b(?:rate|fx)\b/;

/**
 * Groups a query by unit if it would otherwise add up several units, and gives notes for its answer.
 * Rejects with an `InputError` where grouping cannot fix it, as in a ranking. `typed` is the query after checking.
 */
export async function withUnitsApart(
  query: Select | SetOperation,
  typed: TypedQuery,
  schema: Schema,
  hasSeveral: HasSeveral,
): Promise<{ query: Select | SetOperation; notes: string[] }> {
  const notes = new Set<string>();
  const groups = new Map<Column, Reference>();
  for (const amount of amountsIn(typed, schema)) {
    const { value, unit, rule, select, aggregate, picksRows } = amount;
    const isCombined = aggregate !== undefined || picksRows;
    // The total that a share is taken of spans all groups.
    const isOverall = aggregate && "isOverall" in aggregate;
    const isApart = !isOverall && (isCombined ? select.by : select.show).some((other) => givesUnit(other, unit));
    if (isApart || !(await mixesUnits(amount, hasSeveral))) continue;

    const [name, unitName] = [value, unit].map(({ place, column }) => `${place.table.name}.${column.name}`);
    const problem = `${name} is in several ${rule.isCurrency ? "currencies" : "units"}, which ${unitName} gives`;
    const isTopLevel = select === typed && value.place.steps.length === 0;
    const isRanked = select.best || select.limit !== undefined || select.offset || select.having.length > 0;
    const isInCondition =
      !select.show.includes(amount.whole) && !select.order.some((key) => key.value === amount.whole);
    if (!isCombined) notes.add(`${problem}. The amounts are not converted.`);
    else if (isTopLevel && !isRanked && !isInCondition && !isOverall) {
      notes.add(`${problem}, so each has its own row.`);
      groups.set(unit.column, { kind: "reference", table: rule.table, column: rule.column });
    } else {
      const remedy = `Ask about just one. ${rule.remedy}`;
      throw new InputError(`${problem}, so its amounts cannot be added or compared.`, { remedy });
    }
  }
  const isSplit = groups.size > 0 && query.kind === "query";
  return { query: isSplit ? groupedAlsoBy(query, [...groups.values()]) : query, notes: [...notes] };
}

function amountsIn(query: TypedQuery, schema: Schema): Amount[] {
  return usesOf(query).flatMap(({ value, ...use }) => {
    const rule = value.kind === "column" && value.column.unitColumn;
    const ignoresSize = use.operator === "missing" || use.aggregate?.name.startsWith("count");
    if (!rule || ignoresSize || isConverted(value, use)) return [];
    const table = tableNamed(schema, rule.table);
    return { ...use, value, rule, unit: columnAt(placeOf(table), columnNamed(table, rule.column)) };
  });
}

/** Whether an amount is converted by multiplying or dividing: money by an exchange rate, a quantity by any column. */
function isConverted({ column }: TypedOf<"column">, { aggregate, whole }: Omit<Use, "value">): boolean {
  const isFactor = (part: Typed) =>
    part.kind === "column" &&
    part.column !== column &&
    (!column.unitColumn?.isCurrency || EXCHANGE_RATE.test(part.column.label));
  return partsOf(aggregate && "value" in aggregate ? aggregate.value : whole)
    .filter((part) => part.kind === "call" && (part.operator === "*" || part.operator === "/"))
    .some((product) => partsOf(product).some(isFactor));
}

/**
 * Whether a value shows the unit: it is the unit column, or is from the table that column refers to
 * (`currencies.name`).
 */
function givesUnit(value: Typed, unit: TypedOf<"column">): boolean {
  if (value.kind !== "column" && value.kind !== "row") return false;
  const key = unit.place.table.foreignKeys.find(({ columns }) => columns.includes(unit.column.name));
  return (value.kind === "column" && value.column === unit.column) || value.place.table.name === key?.parent;
}

/**
 * Whether the rows that an amount comes from have several units. The check ignores conditions that would change meaning
 * in its own query, so it may see too many units.
 */
function mixesUnits({ value, unit, select, aggregate }: Amount, hasSeveral: HasSeveral): Promise<boolean> {
  const amount = columnAt(placeOf(value.place.table), value.column);
  const own = aggregate && "where" in aggregate ? conjunctsOf(aggregate.where) : [];
  const isPlain = (test: Typed) => partsOf(test).every(({ kind }) => kind !== "has" && kind !== "aggregate");
  const where = value.place.steps.length > 0 ? [] : [...select.where, ...own].filter(isPlain);
  const query: TypedQuery = { kind: "query", show: [unit, amount], where, by: [], having: [], order: [] };
  return hasSeveral(query).catch((error) => {
    // From the amount's table alone, the path to a condition's table may be ambiguous, so retry without conditions.
    if (!(error instanceof InputError) || where.length === 0) throw error;
    return hasSeveral({ ...query, where: [] });
  });
}

function groupedAlsoBy(query: Select, units: readonly Reference[]): Select {
  // Without `by`, the answer has a row for each row whose values are shown.
  const rows = query.show.flatMap((value) => referencesIn(value, { inAggregates: false })).map(rowOf);
  return { ...query, show: [...query.show, ...units], by: [...(query.by ?? rows), ...units] };
}
