// Keeps SQL that no query tree can express, with slots for its literals: `total > 5` becomes `(sql "... total > {1}"
// 5)`.

import { InputError } from "@espalier/io";
import type { Schema } from "@espalier/schema";
import { quoteText } from "@espalier/schema";
import type { Node } from "sql-parser-cst";
import type { Literal, RawSql } from "../tree/query.ts";
import { QUOTED_OR_SLOT } from "../tree/query.ts";
import { guard } from "./guard.ts";
import { childrenOf, descendantsOf, parseSelect, type Statement, unbracketed } from "./syntax.ts";

const NUMBER = /^-?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

export function rawSqlOf(statement: Statement): RawSql {
  const slots = slotsIn(statement.select).sort((a, b) => startOf(a.node) - startOf(b.node));
  const text = rewritten(statement, new Map(slots.map(({ node }, index) => [node, `{${index + 1}}`])));
  return { kind: "sql", text, literals: slots.map(({ literal }) => literal) };
}

/** Fills the slots of raw SQL with its literals. Throws unless the result is one SELECT that reads nothing hidden. */
export function sqlOfRaw({ text, literals }: RawSql, schema: Schema): string {
  const misfit = (problem: string) =>
    new InputError(problem, {
      excerpt: text,
      remedy: "Give one literal for each slot, and put slots only where values go.",
    });
  const texts: string[] = [];
  const filled = text.replace(QUOTED_OR_SLOT, (whole, slot: string | undefined) => {
    if (slot === undefined) return whole;
    const literal = literals[Number(slot) - 1];
    if (!literal) throw misfit(`the slot ${whole} has no literal.`);
    if (literal.type === "text") texts.push(quoted(literal));
    return quoted(literal);
  });
  const statement = parseSelect(filled, schema);
  // Check that each text parsed as a string literal. Its quotes do not protect it after `E` or inside `$$`.
  const found = descendantsOf(statement.select).flatMap((node) => (node.type === "string_literal" ? node.text : []));
  const countIn = (all: readonly string[], wanted: string) => all.filter((each) => each === wanted).length;
  if (texts.some((each) => countIn(found, each) < countIn(texts, each)))
    throw misfit("a slot is not a value of its own.");
  return guardedSql(statement, schema);
}

/** Checks a statement with `guard`, and returns its SQL without comments or a final semicolon. */
export function guardedSql(statement: Statement, schema: Schema): string {
  guard(statement, schema);
  return rewritten(statement, new Map());
}

function quoted({ type, text }: Literal): string {
  // A number keeps its digits, and brackets stop `1-{1}` from becoming a comment.
  if (type === "number" && NUMBER.test(text)) return text.startsWith("-") ? `(${text})` : text;
  if (type === "number" || text.includes("\0")) {
    throw new InputError(`this is not a valid ${type} literal.`, { excerpt: text, remedy: "Correct the literal." });
  }
  return type === "boolean" ? String(text === "true") : quoteText(text);
}

const startOf = (node: Node) => node.range?.[0] ?? 0;

function slotsIn(node: Node): { node: Node; literal: Literal }[] {
  const slot = (type: Literal["type"], text: string) => [{ node, literal: { kind: "literal" as const, type, text } }];
  switch (node.type) {
    case "string_literal":
      return slot("text", node.value);
    case "number_literal":
      return NUMBER.test(node.text) ? slot("number", node.text) : [];
    case "modified_data_type":
    case "time_data_type":
    case "array_data_type":
      return [];
    case "group_by_clause":
      return node.columns.items.filter(isNoOrdinal).flatMap(slotsIn);
    case "order_by_clause":
      return node.specifications.items.filter(isNoOrdinal).flatMap(slotsIn);
    default:
      return childrenOf(node).flatMap(slotsIn);
  }
}

const isNoOrdinal = (key: Node) =>
  unbracketed(key.type === "sort_specification" ? key.expr : key).type !== "number_literal";

/**
 * The SQL with these nodes replaced. Comments are removed, since an engine and the parser may disagree on where one
 * ends.
 */
function rewritten({ sql: text, program, select }: Statement, replacements: ReadonlyMap<Node, string>): string {
  const comments = descendantsOf(program).filter(({ type }) => type.endsWith("_comment"));
  const [start, end] = select.range ?? [0, text.length];
  const edits = [...replacements, ...comments.map((node) => [node, " "] as const)]
    .filter(([node]) => startOf(node) >= start && startOf(node) < end)
    .sort(([a], [b]) => startOf(a) - startOf(b));
  let [result, done] = ["", start];
  for (const [node, replacement] of edits) {
    result += text.slice(done, startOf(node)) + replacement;
    done = node.range?.[1] ?? done;
  }
  return result + text.slice(done, end);
}
