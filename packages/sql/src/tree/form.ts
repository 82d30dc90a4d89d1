// Reads a form of the `query` notation as a query tree, and writes it back.
//   (sum orders.total)  <->  { kind: "aggregate", name: "sum", value: { kind: "reference", table: "orders", column: "total" } }

import { InputError } from "@espalier/io";
import { leaf, literalType, notationFrom, textLeaf } from "@espalier/lf";
import type { Tree } from "@espalier/trees";
import {
  AGGREGATES,
  compact,
  type Expression,
  type Literal,
  OPERATORS,
  type Operator,
  type QueryTree,
  type Reference,
  type Role,
  SET_OPERATORS,
  type Select,
  type SetOperation,
  type SortKey,
  TRENDS,
  UNITS,
} from "./query.ts";

const NOTATION = notationFrom({ name: "query" });

type Arity = readonly [least: number, most: number];
const ONE: Arity = [1, 1];
const TWO: Arity = [2, 2];
const MANY: Arity = [1, Infinity];

const CLAUSES: Readonly<Record<string, Arity>> = {
  show: MANY,
  where: ONE,
  by: MANY,
  having: ONE,
  distinct: [0, 0],
  most: ONE,
  least: ONE,
  order: MANY,
  limit: ONE,
  offset: ONE,
};

function arityOf(operator: Operator): Arity {
  if (operator === "and" || operator === "or") return MANY;
  if (operator === "in") return [2, Infinity];
  if (operator === "between") return [3, 3];
  if (operator === "round") return [1, 2];
  return /^(?:\W+|contains|starts|ends|like)$/.test(operator) ? TWO : ONE;
}

const NAME = /^(?:`((?:[^`]|``)+)`|([^.`]+))(?:\.(?:`((?:[^`]|``)+)`|([^.`]+)))?$/;

const among = <T extends string>(names: readonly T[], label: string) => names.find((name) => name === label);

function fail(form: Tree, problem: string, remedy = "See docs/queries.md for the forms of a query tree."): never {
  throw new InputError(problem, { excerpt: NOTATION.print(form), remedy });
}

function partsOf(form: Tree, [least, most]: Arity): readonly Tree[] {
  const count = form.children.length;
  if (count >= least && count <= most) return form.children;
  const wanted = least === most ? least : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  return fail(form, `"${form.label}" is given ${count} ${count === 1 ? "part" : "parts"}, and takes ${wanted}.`);
}

/** The operands of each clause, by the clause's name. */
function clausesOf(forms: readonly Tree[], allowed: Readonly<Record<string, Arity>>) {
  const clauses: Record<string, readonly Tree[] | undefined> = {};
  for (const form of forms) {
    const clause = form.label === "()" && form.children.length === 1 ? form.children[0] : form;
    const { label } = clause;
    if (!Object.hasOwn(allowed, label)) {
      fail(form, `"${label}" is not a clause here.`, `Use one of ${Object.keys(allowed).join(", ")}.`);
    }
    if (clauses[label]) fail(form, `"${label}" stands twice.`, "Join the two in one clause.");
    clauses[label] = partsOf(clause, allowed[label]);
  }
  return clauses;
}

/** Parses a form as a query tree. Throws an `InputError` if it is not one. */
export function readQuery(written: string | Tree): QueryTree {
  const form = typeof written === "string" ? NOTATION.read(written) : written;
  if (form.label !== "sql") return readRows(form);
  const [text, ...literals] = partsOf(form, MANY).map(readLiteral);
  return { kind: "sql", text: text.text, literals };
}

function readRows(form: Tree): Select | SetOperation {
  const operator = among(SET_OPERATORS, form.label);
  if (operator) {
    const [left, right] = partsOf(form, TWO).map(readRows);
    return { kind: "set", operator, left, right };
  }
  if (form.label !== "query") fail(form, "this is not a query.", 'Begin it with "(query (show".');
  const { show, where, by, having, distinct, most, least, order, limit, offset } = clausesOf(form.children, CLAUSES);
  if (!show) fail(form, "this query shows nothing.", "Add (show ...).");
  if (most && least) fail(form, 'this query has both "most" and "least".', "Keep one of them.");
  const best = most ?? least;
  return compact({
    kind: "query",
    show: show.map(readValue),
    where: where && readValue(where[0]),
    by: by?.map(readValue),
    having: having && readValue(having[0]),
    distinct: distinct && true,
    best: best && { value: readValue(best[0]), descending: best === most },
    order: order?.map(readSortKey),
    limit: limit && readInteger(limit[0], 0),
    offset: offset && readInteger(offset[0], 0),
  });
}

function readSortKey(form: Tree): SortKey {
  if (form.label !== "asc" && form.label !== "desc") return { value: readValue(form), descending: false };
  return { value: readValue(partsOf(form, ONE)[0]), descending: form.label === "desc" };
}

function readInteger(form: Tree, least: number): number {
  const number = /^-?\d{1,15}$/.test(form.label) && form.children.length === 0 ? Number(form.label) : Number.NaN;
  if (number >= least) return number;
  return fail(form, `a whole number${least === -Infinity ? "" : ` from ${least} up`} should stand here.`);
}

function readLiteral(form: Tree): Literal {
  const type = form.children.length === 0 ? literalType(form.label) : undefined;
  if (!type) fail(form, "a number, or a text in double quotes, should stand here.");
  return { kind: "literal", type, text: NOTATION.symbol(form.label).name };
}

function readValue(form: Tree): Expression {
  const { label } = form;
  if (form.children.length === 0) return literalType(label) ? readLiteral(form) : readReference(form);
  if (label === "via" || label === "back") return readReference(form);
  if (label === "query" || among(SET_OPERATORS, label)) return { kind: "subquery", query: readRows(form) };
  if (label === "has") {
    const [rows, where] = partsOf(form, [1, 2]);
    return compact({ kind: "has", rows: readReference(rows), where: where && readValue(where) });
  }
  if (label === "calendar" || label === "past" || label === "coming") {
    const [count, { label: word }] = partsOf(form, TWO);
    const unit = among(UNITS, word) ?? fail(form, `"${word}" is no unit of time.`, `Use one of ${UNITS.join(", ")}.`);
    return { kind: "period", span: label, count: readInteger(count, label === "calendar" ? -Infinity : 1), unit };
  }
  const name = among(AGGREGATES, label);
  if (name) {
    const [value, ...rest] = form.children;
    const { where, per } = clausesOf(rest, { where: ONE, per: MANY });
    const own = { where: where && readValue(where[0]), per: per?.map(readValue) };
    return compact({ kind: "aggregate", name, value: readValue(value), ...own });
  }
  const trend = among(TRENDS, label);
  if (trend) return { kind: "trend", name: trend, value: readValue(partsOf(form, ONE)[0]) };
  const operator = among(OPERATORS, label) ?? fail(form, `"${label}" is not a value or a condition.`);
  return { kind: "call", operator, operands: partsOf(form, arityOf(operator)).map(readValue) };
}

function readReference(form: Tree): Reference {
  if (form.children.length > 0 && (form.label === "via" || form.label === "back")) {
    const [key, end] = partsOf(form, TWO);
    const [from, equals] = (key.label === "=" ? partsOf(key, TWO) : [key]).map(readColumn);
    const role: Role = compact({ ...from, equals, isBack: form.label === "back" || undefined });
    const reference = readReference(end);
    return { ...reference, roles: [role, ...(reference.roles ?? [])] };
  }
  const parts = form.children.length === 0 && form.label !== "()" ? NAME.exec(form.label) : null;
  if (!parts) fail(form, "a table or a column should stand here.", "Write it as table.column.");
  const [table, column] = [1, 3].map((at) => parts[at]?.replaceAll("``", "`") ?? parts[at + 1]);
  return compact({ kind: "reference", table, column });
}

function readColumn(form: Tree): { table: string; column: string } {
  const { table, column, roles } = readReference(form);
  return column && !roles ? { table, column } : fail(form, "a column should stand here.", "Write it as table.column.");
}

export const printQuery = (query: QueryTree): string => NOTATION.print(formOf(query));

export const printValue = (value: Expression): string => NOTATION.print(valueForm(value));

const list = (label: string, ...children: (Tree | undefined | false)[]): Tree => ({
  label,
  children: children.filter((child): child is Tree => Boolean(child)),
});

/** Converts a query tree to its form. Clauses come in a fixed order, so equal queries have equal forms. */
export function formOf(query: QueryTree): Tree {
  if (query.kind === "sql") return list("sql", textLeaf(query.text), ...query.literals.map(valueForm));
  if (query.kind === "set") return list(query.operator, formOf(query.left), formOf(query.right));
  const { show, where, by, having, distinct, best, order = [], limit, offset } = query;
  const sortKeys = order.map(({ value, descending }) => list(descending ? "desc" : "asc", valueForm(value)));
  return list(
    "query",
    clause("show", ...show),
    clause("where", where),
    clause("by", ...(by ?? [])),
    clause("having", having),
    distinct && list("()", leaf("distinct")),
    clause(best?.descending ? "most" : "least", best?.value),
    order.length > 0 && list("order", ...sortKeys),
    limit !== undefined && list("limit", leaf(String(limit))),
    offset !== undefined && list("offset", leaf(String(offset))),
  );
}

function clause(label: string, ...values: (Expression | undefined)[]): Tree | undefined {
  return values[0] && list(label, ...values.map((value) => value && valueForm(value)));
}

function valueForm(value: Expression): Tree {
  switch (value.kind) {
    case "literal":
      return value.type === "text" ? textLeaf(value.text) : leaf(value.text);
    case "reference":
      return (value.roles ?? []).reduceRight((end, role) => {
        const key = role.equals ? list("=", nameForm(role), nameForm(role.equals)) : nameForm(role);
        return list(role.isBack ? "back" : "via", key, end);
      }, nameForm(value));
    case "period":
      return list(value.span, leaf(String(value.count)), leaf(value.unit));
    case "call":
      return list(value.operator, ...value.operands.map(valueForm));
    case "has":
      return list("has", valueForm(value.rows), value.where && valueForm(value.where));
    case "aggregate":
      return list(
        value.name,
        valueForm(value.value),
        clause("where", value.where),
        clause("per", ...(value.per ?? [])),
      );
    case "trend":
      return list(value.name, valueForm(value.value));
    case "subquery":
      return formOf(value.query);
  }
}

function nameForm({ table, column }: { table: string; column?: string }): Tree {
  const quoted = (name: string) =>
    /^[\p{L}_][\p{L}\d_]*$/u.test(name) && !literalType(name) ? name : `\`${name.replaceAll("`", "``")}\``;
  return leaf(column === undefined ? quoted(table) : `${quoted(table)}.${quoted(column)}`);
}
