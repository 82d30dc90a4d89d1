// Reads a SQL expression as a term: `name NOT LIKE '%x%'` becomes `(not (contains name "x"))`.

import type { BinaryExpr, CaseExpr, FuncCall, Node } from "sql-parser-cst";
import {
  AGGREGATES,
  type AggregateName,
  COMPARISONS,
  type Comparison,
  isOneOf,
  MIRRORED,
  type Operator,
  operandsOf,
  partsOf,
} from "../tree/query.ts";
import { dateCall, dateComparison, datePattern, isDate, shiftedPeriod } from "./dates.ts";
import { isSelect, spellingOf, unbracketed } from "./syntax.ts";
import {
  allOf,
  call,
  Fidelity,
  isCall,
  isCountOrSum,
  isNullable,
  joined,
  number,
  numberIn,
  rowOf,
  type Term,
  type Translation,
  text,
  textIn,
  untranslatable,
} from "./terms.ts";

/** What translating an expression needs from the enclosing query. */
export interface Context {
  readonly translation: Translation;
  /** The id of the SELECT that the expression's aggregates belong to. */
  readonly select: number;
  column(name: Node): Term;
  scalar(query: Node): Term;
  exists(query: Node): Term;
  isAmong(value: Term, query: Node): Term;
}

const OPPOSITES: Record<Comparison, Comparison> = { "=": "!=", "!=": "=", "<": ">=", "<=": ">", ">": "<=", ">=": "<" };
const SYNONYMS: Record<string, string> = { "==": "=", "<>": "!=", ILIKE: "LIKE", total: "sum" };
const ARITHMETIC_OR_JOINING = ["+", "-", "*", "/", "||"];

const usualName = (name: string) => (Object.hasOwn(SYNONYMS, name) ? SYNONYMS[name] : name);
const isNull = (node: Node | undefined) => node === undefined || unbracketed(node).type === "null_literal";
const not = (term: Term) => (isCall(term, "not") ? term.operands[0] : call("not", term));

export function termOf(node: Node, context: Context): Term {
  if (isSelect(node)) return context.scalar(node);
  switch (node.type) {
    case "paren_expr":
      return termOf(node.expr, context);
    case "identifier":
    case "member_expr":
      return context.column(node);
    case "number_literal":
      return number(/^-?\d+(\.\d+)?$/.test(node.text) ? node.text : node.value);
    case "string_literal":
      return text(node.value);
    case "date_literal":
    case "timestamp_literal":
      return text(node.string.value);
    case "boolean_literal":
      return { kind: "literal", type: "boolean", text: String(node.value) };
    case "cast_expr":
      return castOf(termOf(node.args.expr.expr, context), node.args.expr.dataType, context);
    case "cast_operator_expr":
      return castOf(termOf(node.left, context), node.right, context);
    case "extract_expr": {
      const { unit, expr } = node.args.expr;
      const name = unit.type === "interval_unit" ? unit.unitKw.name : "";
      return dateCall("date_part", [text(name), termOf(expr, context)]) ?? untranslatable(`EXTRACT of ${name}`);
    }
    case "func_call":
      return callOf(node, context);
    case "prefix_op_expr": {
      if (node.operator !== "-") break;
      const value = termOf(node.expr, context);
      return value.kind === "literal" && /^\d/.test(value.text)
        ? number(`-${value.text}`)
        : call("-", number(0), value);
    }
    case "binary_expr":
      if (ARITHMETIC_OR_JOINING.includes(spellingOf(node.operator))) return arithmeticOf(node as BinaryExpr, context);
  }
  return testOf(node, context, false) ?? untranslatable(node.type.replace(/_expr$/, "").replaceAll("_", " "));
}

/**
 * Translates a SQL condition. The result holds where it is true (or false, if `isNegated`), and never where it is NULL.
 */
export function conditionOf(node: Node, context: Context, isNegated = false): Term {
  const test = testOf(node, context, isNegated);
  if (test) return test;
  const value = termOf(node, context);
  const isNumber = value.kind === "aggregate" || (value.kind === "field" && value.column?.type === "number");
  if (isNumber) return call(isNegated ? "=" : "!=", value, number(0));
  return isNegated ? denied(value, value, context) : value;
}

function testOf(node: Node, context: Context, isNegated: boolean): Term | undefined {
  const signed = (term: Term, isOpposite = false) => (isNegated === isOpposite ? term : not(term));
  switch (node.type) {
    case "paren_expr":
      return testOf(node.expr, context, isNegated);
    case "prefix_op_expr": {
      const operator = spellingOf(node.operator);
      if (operator === "NOT") return conditionOf(node.expr, context, !isNegated);
      return operator === "EXISTS" ? signed(context.exists(node.expr)) : undefined;
    }
    case "postfix_op_expr": {
      const operator = spellingOf(node.operator);
      if (!operator.endsWith("NULL")) return undefined;
      return signed(call("missing", termOf(node.expr, context)), operator !== "ISNULL");
    }
    case "between_expr": {
      const operator = spellingOf(node.betweenKw);
      if (operator.endsWith("SYMMETRIC")) return undefined;
      const [value, low, high] = [node.left, node.begin, node.end].map((part) => termOf(part, context));
      const ends = [compared(">=", value, low, context), compared("<=", value, high, context)];
      const [from, to] = ends.flatMap((end) => (isCall(end, ">=", "<=") ? [end.operands] : []));
      const isPlain = to && low.kind === "literal" && high.kind === "literal";
      const range = isPlain ? call("between", from[0], from[1], to[1]) : joined("and", ends);
      return isNegated === operator.startsWith("NOT") ? range : denied(range, value, context);
    }
    case "binary_expr":
      return binaryTestOf(node as BinaryExpr, context, isNegated);
    default:
      return undefined;
  }
}

function binaryTestOf(node: BinaryExpr, context: Context, isOuterNegated: boolean): Term | undefined {
  const spelling = spellingOf(node.operator);
  const isNegated = isOuterNegated !== /\bNOT\b/.test(spelling);
  const operator = usualName(spelling.replace(/NOT | NOT$/, ""));
  const right = unbracketed(node.right);
  if (operator === "AND" || operator === "OR") {
    const sides = [node.left, right].map((side) => conditionOf(side, context, isNegated));
    return joined((operator === "AND") === isNegated ? "or" : "and", sides);
  }
  const comparison = COMPARISONS.find((name) => name === operator);
  if (!comparison && !["IS", "IN", "LIKE"].includes(operator)) return undefined;
  if (operator === "IS" && right.type === "boolean_literal") {
    const test = conditionOf(node.left, context, !right.value);
    return isNegated ? not(test) : test;
  }
  const value = termOf(node.left, context);
  if (comparison) {
    return compared(isNegated ? OPPOSITES[comparison] : comparison, value, termOf(right, context), context);
  }
  if (operator === "IS") {
    const other = isNull(right) ? undefined : termOf(right, context);
    if (other && other.kind !== "literal") untranslatable("IS between two columns");
    const test = other ? call("=", value, other) : call("missing", value);
    return isNegated ? not(test) : test;
  }
  const test = operator === "IN" ? membershipOf(value, right, context) : likeOf(value, right, context);
  return isNegated ? denied(test, value, context) : test;
}

/** A "not missing" test for each nullable column in a value. */
const presenceTests = (value: Term) =>
  partsOf(value).flatMap((part) => (part.kind === "field" && isNullable(part) ? not(call("missing", part)) : []));

/** Negates a test as SQL does. SQL's NOT drops rows where `value` is NULL, whereas a query tree's `not` keeps them. */
function denied(test: Term, value: Term, { translation }: Context): Term {
  if (isCall(test, "=")) return call("!=", ...test.operands);
  const guards = translation.fidelity < Fidelity.exact ? [] : presenceTests(value);
  return joined("and", [not(test), ...guards]);
}

function compared(operator: Comparison, left: Term, right: Term, context: Context): Term {
  if (left.kind === "literal" && right.kind !== "literal") return compared(MIRRORED[operator], right, left, context);
  const literal = textIn(right);
  const format = left.kind === "field" ? left.column?.format : undefined;
  if (format?.kind === "boolean" && literal !== undefined) {
    const at = [format.falsehoods, format.truths].findIndex((words) => words.includes(literal.toLowerCase()));
    if (at >= 0) return call(operator, left, { kind: "literal", type: "boolean", text: String(at === 1) });
  }
  if (isCall(left, "like") && literal !== undefined && !/[%_]/.test(literal) && ["=", "!="].includes(operator)) {
    const test = call("like", caseless(left), right);
    return operator === "=" ? test : denied(test, left, context);
  }
  return dateComparison(operator, left, right, context.translation) ?? call(operator, left, right);
}

/**
 * Unwraps `lower(x)`. The tree has no `lower`, so that is held as a `like` with no pattern until it is compared with a
 * text.
 */
const caseless = (term: Term) => (isCall(term, "like") && term.operands.length === 1 ? term.operands[0] : term);

function membershipOf(value: Term, list: Node, context: Context): Term {
  if (isSelect(list)) return context.isAmong(value, list);
  const items = (list.type === "list_expr" ? list.items : [list]).map((item) => termOf(item, context));
  if (items.length === 0) untranslatable("an empty list");
  const tests = items.map((item) => compared("=", value, item, context));
  const pairs = tests.flatMap((test) => (isCall(test, "=") ? [test.operands] : []));
  const isPlain = pairs.length === items.length && items.length > 1 && value.kind !== "literal";
  return isPlain ? call("in", pairs[0][0], ...pairs.map(([, item]) => item)) : joined("or", tests);
}

function likeOf(written: Term, right: Node, context: Context): Term {
  const value = caseless(written);
  const pattern = textIn(caseless(termOf(right, context))) ?? untranslatable("a pattern that is not a text");
  if (pattern.includes("\\") && context.translation.schema.engine === "postgres")
    untranslatable("an escape in a pattern");
  const [, before, middle, after] = /^(%?)([^%_]+)(%?)$/.exec(pattern) ?? [];
  const operator = before && after ? "contains" : before ? "ends" : after ? "starts" : "like";
  const period = datePattern(value, pattern);
  // A query tree would search `2024-03-05` or `1200`, whereas the SQL searches the stored `5 Mar 2024` or `$1,200`.
  const isRespelled = value.kind === "field" && ["date", "number", "boolean"].includes(value.column?.format.kind ?? "");
  if (!period && isRespelled) untranslatable("a pattern for the stored spelling");
  return period ?? call(operator, value, text(middle ?? pattern));
}

function isInteger(term: Term): boolean {
  if (term.isReal) return false;
  switch (term.kind) {
    case "field":
      return term.column?.stored !== "real";
    case "literal":
      return !term.text.includes(".");
    case "aggregate":
      return (
        term.name.startsWith("count") ||
        (!["avg", "median"].includes(term.name) && (!term.value || isInteger(term.value)))
      );
    case "call":
      return !isCall(term, "round") && term.operands.every(isInteger);
    default:
      return true;
  }
}

function arithmeticOf(node: BinaryExpr, context: Context): Term {
  const operator = node.operator as Operator | "||";
  if (operator === "||") return nameOf(concatenated(node).map((part) => termOf(part, context)));
  const left = termOf(node.left, context);
  if (left.kind === "period") return shiftedPeriod(left, operator, node.right);
  const divisor = unbracketed(node.right);
  const [value, zero] = operator === "/" && isCallOf(divisor, "nullif") ? argumentsOf(divisor) : [];
  // Drop a `nullif(x, 0)` around the divisor, since a query tree's division by zero already gives a missing value.
  const right = termOf(zero?.type === "number_literal" && zero.value === 0 ? value : divisor, context);
  const { fidelity, schema, dividesReally = schema.engine === "duckdb" } = context.translation;
  if (operator === "/" && isInteger(left) && isInteger(right) && !dividesReally) {
    if (fidelity >= Fidelity.exact) untranslatable("division of integers");
  }
  if (operator === "*" && numberIn(left) === 1) return isInteger(left) ? right : { ...right, isReal: true };
  if (["*", "/"].includes(operator) && numberIn(right) === 1)
    return isInteger(right) ? left : { ...left, isReal: true };
  return call(operator, left, right);
}

const concatenated = (node: Node): Node[] =>
  node.type === "binary_expr" && node.operator === "||" ? [node.left, node.right].flatMap(concatenated) : [node];

/** Translates a concatenation of a table's name columns, such as `first || ' ' || last`, into its row. */
function nameOf(parts: readonly Term[]): Term {
  const [first] = parts;
  const instance = first?.kind === "field" ? first.instance : undefined;
  const written = parts.map((part) =>
    part.kind === "field" && part.instance === instance ? part.column?.name : textIn(part) === " " && "\0",
  );
  const isName = instance && written.join("") === instance.table.shownBy.join("\0");
  return isName ? rowOf(instance) : untranslatable("joined texts");
}

function castOf(value: Term, type: Node, { translation }: Context): Term {
  const base = type.type === "modified_data_type" ? type.dataType : type;
  const name = base.type === "data_type_name" ? spellingOf(base.name) : base.type === "identifier" ? base.name : "";
  const isNumeric = value.kind !== "field" || value.column?.type === "number";
  if (/^(real|float|double|numeric|decimal)/i.test(name) && isNumeric && base === type) {
    // In SQLite, a cast to NUMERIC or DECIMAL leaves an integer as it is.
    return translation.schema.engine === "sqlite" && /^(num|dec)/i.test(name) ? value : { ...value, isReal: true };
  }
  if (/^(big|small)?int/i.test(name) && isNumeric && isInteger(value)) return value;
  if (/^date$/i.test(name) && translation.schema.engine !== "sqlite") {
    if (value.kind === "literal" || isDate(value)) return dateCall("date", [value]) ?? value;
  }
  return untranslatable(`a cast to ${name.toLowerCase()}`);
}

const isCallOf = (node: Node, ...names: string[]): node is FuncCall =>
  node.type === "func_call" && node.name.type === "identifier" && names.includes(node.name.name.toLowerCase());

const argumentsOf = (node: FuncCall): Node[] => node.args?.expr.args.items ?? [];

function callOf(node: FuncCall, context: Context): Term {
  const name = node.name.type === "identifier" ? usualName(node.name.name.toLowerCase()) : "";
  if (node.over) untranslatable("a window function");
  if (isOneOf(AGGREGATES, name) && argumentsOf(node).length <= 1) return aggregateOf(name, node, context);
  const operands = argumentsOf(node).map((argument) => termOf(argument, context));
  const [first, second] = operands;
  if (name === "round" || name === "abs" || name === "length") return call(name, ...operands);
  if ((name === "lower" || name === "upper") && first) return first.kind === "literal" ? first : call("like", first);
  if (name === "concat") return nameOf(operands);
  const isZeroAnyway = isCountOrSum(first) && numberIn(second) === 0;
  if ((name === "coalesce" || name === "ifnull") && isZeroAnyway) return zeroIfAllMissing(first, context);
  return dateCall(name, operands) ?? untranslatable(`the function ${name}`);
}

/**
 * Translates `coalesce(sum(x), 0)` by leaving out rows where x is missing, since a query tree's sum of no rows is 0.
 */
function zeroIfAllMissing(term: Term, { translation }: Context): Term {
  if (term.kind !== "aggregate" || term.name !== "sum" || !term.value || translation.fidelity < Fidelity.exact)
    return term;
  return { ...term, where: allOf([...operandsOf("and", term.where), ...presenceTests(term.value)]) };
}

/** The parts of `CASE WHEN test THEN yes ELSE no END`, or of `IIF(test, yes, no)`. */
function choiceIn(node: Node): { test: Node; yes: Node; no?: Node } | undefined {
  if (isCallOf(node, "iif", "if") && argumentsOf(node).length > 1) {
    const [test, yes, no] = argumentsOf(node);
    return { test, yes, no };
  }
  if (node.type !== "case_expr") return undefined;
  const { expr, clauses } = node as CaseExpr;
  const [first, second] = clauses;
  if (first.type !== "case_when" || second?.type === "case_when") return undefined;
  const test: Node = expr
    ? { type: "binary_expr", left: expr, operator: "=", right: first.condition }
    : first.condition;
  return { test, yes: first.result, no: second?.result };
}

function aggregateOf(written: AggregateName, node: FuncCall, context: Context): Term {
  const isDistinct = node.args?.expr.distinctKw !== undefined && written !== "min" && written !== "max";
  if (isDistinct && written !== "count") untranslatable(`${written} of distinct values`);
  const name = isDistinct ? "count-distinct" : written;
  const filter = node.filter && conditionOf(node.filter.where.expr.expr, context);
  const over = (name: AggregateName, value?: Term, ...tests: Term[]): Term => {
    const where = allOf([...operandsOf("and", filter), ...tests]);
    if (name === "count" && value?.kind === "literal") return over(name, undefined, ...tests);
    if (name === "sum" && numberIn(value) === 1) return over("count", undefined, ...tests);
    return { kind: "aggregate", name, value, where, select: context.select };
  };
  const [argument] = argumentsOf(node).map(unbracketed);
  if (argument === undefined || argument.type === "all_columns") return over(name);

  const choice = choiceIn(argument);
  if (!choice) {
    const test = testOf(argument, context, false);
    return test && name === "sum" ? over("count", undefined, test) : over(name, test ?? termOf(argument, context));
  }
  const test = conditionOf(choice.test, context);
  const [yes, no] = [choice.yes, choice.no].map((side) => (side && !isNull(side) ? termOf(side, context) : undefined));
  const isNothing = (side: Term | undefined) => side === undefined || (name === "sum" && numberIn(side) === 0);
  const sum =
    yes && isNothing(no) ? over(name, yes, test) : no && isNothing(yes) ? over(name, no, not(test)) : undefined;
  if (sum) return [yes, no].every((side) => !side || isInteger(side)) ? sum : { ...sum, isReal: true };
  if (name !== "avg" || !yes || numberIn(yes) === undefined || numberIn(no) !== 0) return untranslatable("CASE");
  const part = over("count", undefined, test);
  return { ...call("/", numberIn(yes) === 1 ? part : call("*", yes, part), over("count")), isReal: true };
}
