// The type checker: resolves a query tree's names against a schema, and refuses what has no meaning.
//   (sum customers.name)  ->  "sum" needs a number, and is given a text.
import { InputError } from "@espalier/io";
import { findNamed, type Measure, type Schema } from "@espalier/schema";
import { alone, asText, boundsOf, compare, membership, mistyped, NOUNS, named, type Side } from "./comparisons.ts";
import { printValue } from "./form.ts";
import { columnNamed, placeNamed } from "./names.ts";
import type { Aggregate, Call, Expression, Reference, Role, Select, SetOperation, SortKey, Trend } from "./query.ts";
import {
  aggregatesOf,
  call,
  columnAt,
  conjunctsOf,
  literal,
  mapParts,
  partsOf,
  placesOf,
  rowAt,
  shownBy,
  type Typed,
  type TypedQuery,
  type TypedSelect,
  type ValueType,
} from "./typed.ts";

export interface CheckContext {
  readonly schema: Schema;
  /** As `YYYY-MM-DD`. */
  readonly today: string;
  readonly formulaOf: (measure: Measure, table: string) => Expression;
  /** Set inside a measure's formula: the measures being expanded, and the foreign keys that led to them. */
  readonly within?: { readonly measures: readonly Measure[]; readonly roles: readonly Role[] };
}

const HUNDRED = literal("number", "100.0");
const ORDERED: readonly ValueType[] = ["number", "date", "text"];

export function checkQuery(query: Select | SetOperation, context: CheckContext): TypedQuery {
  if (query.kind === "query") return checkSelect(query, context);
  const [left, right] = [query.left, query.right].map((side) => checkQuery(side, context));
  const [ours, theirs] = [left, right].map((side) => shownBy(side).map((value) => NOUNS[named(value).type]));
  if (ours.join() === theirs.join()) return { ...query, left, right };
  throw new InputError(
    `one side of "${query.operator}" shows ${ours.join(", ")}, and the other ${theirs.join(", ")}.`,
    {
      remedy: "Show the same kinds of value on both sides.",
    },
  );
}

function checkSelect(query: Select, context: CheckContext): TypedSelect {
  const value = (expression: Expression) => checkValue(expression, context);
  const conditions = (expression?: Expression) => conjunctsOf(expression && checkCondition(expression, context));
  const sortKey = ({ value: written, descending }: SortKey) => ({ value: named(value(written)), descending });
  const best = query.best && sortKey(query.best);
  if (best) expect(best.value, ORDERED, best.descending ? "most" : "least");
  return {
    ...query,
    show: query.show.map(value),
    where: conditions(query.where).map(ofRows),
    by: (query.by ?? []).map(value).map(asGroup),
    having: conditions(query.having),
    best,
    order: (query.order ?? []).map(sortKey),
  };
}

function expect(value: Typed, types: readonly ValueType[], user: string): Typed {
  if (types.includes(value.type)) return value;
  const wanted = types.map((type) => NOUNS[type]).join(" or ");
  throw mistyped(`"${user}" needs ${wanted}, and is given ${NOUNS[value.type]}.`);
}

function amount(value: Typed, user: string): Typed {
  if (value.kind === "column" && value.column.type === "code") {
    throw mistyped(`"${user}" needs an amount, and "${value.column.name}" is a code.`);
  }
  return expect(value, ["number"], user);
}

/** Returns a value that is computed for single rows, or throws if it has a part that needs groups. */
function ofRows(value: Typed): Typed {
  const needsGroups = (part: Typed) =>
    part.kind === "previous" || (part.kind === "aggregate" && (part.per || part.isOverall));
  if (!partsOf(value).some(needsGroups)) return value;
  throw new InputError('"per", "change", "growth" and a share of the total are about groups.', {
    remedy: 'Move it to "having", or put it in a query of its own.',
  });
}

function asGroup(value: Typed): Typed {
  if (aggregatesOf(value).length === 0 && placesOf(value).length > 0) return value;
  throw new InputError("groups are made by a row, or by a value of its columns.", { remedy: "Name one of those." });
}

function checkCondition(expression: Expression, context: CheckContext): Typed {
  return expect(check(expression, context), ["boolean"], "where");
}

/**
 * Checks an expression that is used as a value. A condition then gives true or false; only a bare comparison can give
 * NULL.
 */
function checkValue(expression: Expression, context: CheckContext): Typed {
  const value = check(expression, context);
  if (value.kind === "subquery" && value.type === "row") return named(value);
  const isBare = expression.kind === "call" && /^[=!<>]+$/.test(expression.operator);
  const isTest = value.type === "boolean" && (value.kind === "call" || value.kind === "has");
  return isTest && !isBare ? call("boolean", "holds", value) : value;
}

function check(expression: Expression, context: CheckContext): Typed {
  try {
    switch (expression.kind) {
      case "literal":
      case "period":
        return alone(expression, context.today);
      case "reference":
        return checkReference(expression, context);
      case "call":
        return checkCall(expression, context);
      case "has": {
        const rows = expect(checkReference(expression.rows, context), ["row"], "has");
        const where = expression.where && ofRows(checkCondition(expression.where, context));
        return { type: "boolean", kind: "has", place: placesOf(rows)[0], where };
      }
      case "aggregate":
        return checkAggregate(expression, context);
      case "trend":
        return checkTrend(expression, context);
      case "subquery": {
        const query = checkQuery(expression.query, context);
        const [first, second] = shownBy(query);
        if (!second) return { type: first.type, kind: "subquery", query };
        throw new InputError("a query that stands for a value shows more than one.", { remedy: "Show just one." });
      }
    }
  } catch (error) {
    throw error instanceof InputError && !error.details.excerpt ? error.at({ excerpt: printValue(expression) }) : error;
  }
}

function checkReference(reference: Reference, context: CheckContext): Typed {
  const { measures = [], roles: outer = [] } = context.within ?? {};
  const roles = [...outer, ...(reference.roles ?? [])];
  const place = placeNamed(context.schema, { ...reference, roles });
  if (reference.column === undefined) return rowAt(place);
  const { table } = place;
  const measure = findNamed(table.measures, reference.column);
  // A measure may have the name of the column that it is made from.
  if (measure && measures.includes(measure) && !findNamed(table.columns, measure.name)) {
    throw new InputError(`the measure "${measure.name}" is made from itself.`, { remedy: "Write it with columns." });
  }
  if (!measure || measures.includes(measure)) return columnAt(place, columnNamed(table, reference.column));
  try {
    const within = { measures: [...measures, measure], roles };
    return check(context.formulaOf(measure, table.name), { ...context, within });
  } catch (error) {
    throw error instanceof InputError && measure.place ? error.at({ ...measure.place, column: undefined }) : error;
  }
}

function checkCall({ operator, operands }: Call, context: CheckContext): Typed {
  const { today } = context;
  const side = (written: Expression): Side =>
    written.kind === "literal" || written.kind === "period"
      ? written
      : written.kind === "subquery"
        ? check(written, context)
        : checkValue(written, context);
  const values = () => operands.map((operand) => checkValue(operand, context));
  switch (operator) {
    case "and":
    case "or":
    case "not": {
      const conditions = operands.map((operand) => expect(check(operand, context), ["boolean"], operator));
      return call("boolean", operator, ...conditions);
    }
    case "=":
    case "!=":
    case "<":
    case "<=":
    case ">":
    case ">=":
      return compare(operator, side(operands[0]), side(operands[1]), today);
    case "between": {
      const [value, low, high] = operands.map(side);
      return call("boolean", "and", compare(">=", value, low, today), compare("<=", value, high, today));
    }
    case "in":
      return membership(side(operands[0]), operands.slice(1).map(side), today);
    case "missing": {
      const [value] = values();
      if (value.kind === "row") return call("boolean", "not", call("boolean", "present", value));
      return call("boolean", operator, value);
    }
    case "contains":
    case "starts":
    case "ends":
    case "like": {
      const [text, pattern] = values();
      if (pattern.kind === "literal") return call("boolean", operator, asText(named(text)), pattern);
      throw new InputError(`"${operator}" looks for a literal.`, { remedy: "Give it a text in double quotes." });
    }
    case "length":
      return call("number", operator, asText(named(values()[0])));
    case "+":
    case "-":
    case "*":
    case "/":
    case "abs":
    case "round": {
      const parts = values();
      if (operator !== "-" || parts.every(({ type }) => type !== "date")) {
        return call("number", operator, ...parts.map((part) => amount(part, operator)));
      }
      return call("number", operator, ...operands.map((operand) => checkDate(operand, operator, context)));
    }
    case "month":
    case "quarter":
      return call("text", operator, checkDate(operands[0], operator, context));
    case "week":
    case "day":
      return call("date", operator, checkDate(operands[0], operator, context));
    default:
      return call("number", operator, checkDate(operands[0], operator, context));
  }
}

function checkDate(expression: Expression, user: string, context: CheckContext): Typed {
  if (expression.kind === "literal") return literal("date", boundsOf(expression, context.today).from);
  return expect(check(expression, context), ["date"], user);
}

function checkAggregate({ name, value: written, where, per }: Aggregate, context: CheckContext): Typed {
  const isCount = name === "count" || name === "count-distinct";
  const checked = (value: Typed) =>
    isCount ? value : name === "min" || name === "max" ? expect(named(value), ORDERED, name) : amount(value, name);
  const typeOf = (value: Typed) => (isCount ? "number" : value.type);
  if (written.kind === "subquery") {
    if (where || per) throw new InputError(`"${name}" of a query takes no clause.`, { remedy: "Put it in the query." });
    const query = checkQuery(written.query, context);
    return { type: typeOf(checked(shownBy(query)[0])), kind: "subquery", query, aggregate: name };
  }
  const value = checked(checkValue(written, context));
  const groups = per?.map((key) => asGroup(checkValue(key, context)));
  const condition = where && checkCondition(where, context);
  const aggregate = { type: typeOf(value), kind: "aggregate", name, value, where: condition } as const;
  if (groups && aggregatesOf(value).length > 0) return { ...aggregate, per: groups };
  if (condition) ofRows(condition);
  const rows = groups && placesOf(...groups.map((row) => expect(row, ["row"], "per")));
  if (placesOf(ofRows(value)).length > 0) return { ...aggregate, rows };
  throw new InputError(`"${name}" is given no row or column.`, {
    remedy: "Write an aggregate of an aggregate as (avg (count orders) (per customers)).",
  });
}

function checkTrend({ name, value: written }: Trend, context: CheckContext): Typed {
  const value = amount(checkValue(written, context), name);
  if (aggregatesOf(value).length === 0 || partsOf(value).some(({ kind }) => kind === "previous")) {
    throw new InputError(`"${name}" needs an aggregate.`, { remedy: `Write it as (${name} (sum ...)).` });
  }
  const percentage = (part: Typed, whole: Typed) => call("number", "/", call("number", "*", HUNDRED, part), whole);
  if (name === "share") {
    const whole = mapParts(value, (part) => {
      if (part.kind !== "aggregate") return part;
      return part.where ? { ...part, where: undefined } : { ...part, isOverall: true };
    });
    return percentage(value, whole);
  }
  const previous: Typed = { type: "number", kind: "previous", value };
  const change = call("number", "-", value, previous);
  return name === "change" ? change : percentage(change, call("number", "abs", previous));
}
