// Reads the clauses of a SELECT, and set operations on them.

import type { CompoundSelectStmt, Node, SelectStmt } from "sql-parser-cst";
import { operandsOf, partsOf, SET_OPERATORS } from "../tree/query.ts";
import type { Block } from "./block.ts";
import { joinOf, membersOf, type Readers, scopeWith, withoutSubquery } from "./from-clause.ts";
import { columnIn, nameOf, type Output, outerColumn, type Scope, starOf } from "./scope.ts";
import { existenceOf, membershipOf, merged, type ParsedQuery, scalarOf, treeOf } from "./subqueries.ts";
import { spellingOf, unbracketed } from "./syntax.ts";
import { aggregatesOf, countWork, Fidelity, keyOf, mapLeaves, type Term, unique, untranslatable } from "./terms.ts";
import { type Context, conditionOf, termOf } from "./values.ts";

type Clause = SelectStmt["clauses"][number];
const KNOWN_CLAUSES = /^(with|select|from|where|group_by|having|order_by|limit|offset|fetch)_clause$/;

const clauseOf = <Type extends Clause["type"]>({ clauses }: SelectStmt, type: Type) =>
  clauses.find((clause): clause is Extract<Clause, { type: Type }> => clause.type === type);

export function parsedQueryOf(written: Node, scope: Scope): ParsedQuery {
  const node = unbracketed(written);
  if (node.type === "select_stmt") return parsedSelectOf(node, withCtes(node, scope));
  return node.type === "compound_select_stmt" ? parsedSetOf(node, scope) : untranslatable("this subquery");
}

function withCtes(node: Node, outer: Scope): Scope {
  const clause = node.type === "select_stmt" ? clauseOf(node, "with_clause") : undefined;
  if (clause?.recursiveKw) untranslatable("a recursive query");
  let scope = outer;
  for (const cte of clause?.tables.items ?? []) {
    scope = { ...scope, ctes: new Map(scope.ctes).set(cte.table.name.toLowerCase(), { cte, scope }) };
  }
  return scope;
}

function parsedSetOf(node: CompoundSelectStmt, outer: Scope): ParsedQuery {
  const { translation } = outer;
  const sidesOf = (side: Node): Node[] =>
    side.type === "compound_select_stmt" ? [side.left, side.right].flatMap(sidesOf) : [side];
  const sides = sidesOf(node);
  const last = sides[sides.length - 1];
  if (last.type === "select_stmt" && last.clauses.some(({ type }) => /^(order_by|limit|offset|fetch)/.test(type))) {
    untranslatable("an order or a limit of a set operation");
  }
  const scope = withCtes(sides[0], outer);
  const read = (side: Node) => (side.type === "compound_select_stmt" ? combined(side) : parsedQueryOf(side, scope));
  function combined({ left, operator: words, right }: CompoundSelectStmt): ParsedQuery {
    // In SQLite, INTERSECT binds no more tightly than the others.
    if (right.type === "compound_select_stmt" && translation.schema.engine === "sqlite") {
      return combined({ ...right, left: { ...node, left, operator: words, right: right.left } });
    }
    const spelling = spellingOf(words).toLowerCase();
    if (spelling.endsWith("all") && translation.fidelity >= Fidelity.exact) untranslatable(spelling);
    const operator = SET_OPERATORS.find((name) => spelling.startsWith(name)) ?? untranslatable(spelling);
    const [first, second] = [read(left), read(right)];
    const tree = {
      kind: "set" as const,
      operator,
      left: treeOf(first, translation),
      right: treeOf(second, translation),
    };
    return { names: first.names, tree };
  }
  return combined(node);
}

/** Makes the context that resolves a SELECT's names. `aliases` are its select items; a table's column overrides one. */
function contextOf(scope: Scope, select: number, aliases: readonly Node[] = []): Context {
  const inner = { ...scope, outer: scope, relations: [], instances: [] };
  return {
    translation: scope.translation,
    select,
    column(name) {
      const alias = aliasNamed(name, aliases);
      return columnIn(name, scope) ?? (alias ? termOf(alias, contextOf(scope, select)) : outerColumn(name, scope));
    },
    scalar: (query) => scalarOf(parsedQueryOf(query, inner), scope),
    exists: (query) => existenceOf(parsedQueryOf(query, inner), scope),
    isAmong: (value, query) => membershipOf(value, parsedQueryOf(query, inner), scope),
  };
}

const aliasNamed = (name: Node, items: readonly Node[]) =>
  items.flatMap((item) => {
    return item.type === "alias" && name.type === "identifier" && nameOf(item.alias) === nameOf(name) ? item.expr : [];
  })[0];

function parsedSelectOf(node: SelectStmt, around: Scope): ParsedQuery {
  const { translation } = around;
  const select = countWork(translation, 100);
  const head = clauseOf(node, "select_clause");
  const modifiers = head?.modifiers.map(({ type }) => type) ?? [];
  if (!node.clauses.every(({ type }) => KNOWN_CLAUSES.test(type)) || modifiers.includes("select_distinct_on")) {
    untranslatable("a clause");
  }
  const items: Node[] = head?.columns?.items ?? [];

  const readers: Readers = {
    query: parsedQueryOf,
    condition: (test, scope) => conditionOf(test, contextOf(scope, select)),
  };
  const from = clauseOf(node, "from_clause");
  const written = from ? membersOf(from.expr, around, readers) : [];
  const subquery = written.length === 1 ? written[0].subquery : undefined;
  const { instances } = scopeWith(around, written);
  const members = subquery ? written : written.map((member) => withoutSubquery(member, instances, translation));
  const scope = scopeWith(around, members);
  const context = contextOf(scope, select, items);
  const conditionsIn = (clause?: { expr: Node }) => operandsOf("and", clause && conditionOf(clause.expr, context));

  const join = joinOf(members, conditionsIn(clauseOf(node, "where_clause")), translation);
  const outputs = items.flatMap((item): Output[] => {
    const [name, value] = item.type === "alias" ? [item.alias, item.expr] : [item, item];
    return starOf(item, scope) ?? [{ name: nameOf(name), value: termOf(value, context) }];
  });
  const show = outputs.map(({ value }) => value ?? untranslatable("a column of this subquery"));
  const keyIn = (key: Node) =>
    key.type === "number_literal" ? (show[key.value - 1] ?? untranslatable("this ordinal")) : termOf(key, context);
  const order = (clauseOf(node, "order_by_clause")?.specifications.items ?? []).map((key) => {
    const { expr, direction, nullHandlingKw } =
      key.type === "sort_specification" ? key : { expr: key, direction: undefined, nullHandlingKw: undefined };
    if (nullHandlingKw?.[1].name === "FIRST" || direction?.type === "sort_direction_using_operator") {
      untranslatable("this order");
    }
    return { value: keyIn(aliasNamed(expr, items) ?? expr), descending: direction?.type === "sort_direction_desc" };
  });
  const block: Block = {
    join,
    show,
    keys: unique((clauseOf(node, "group_by_clause")?.columns.items ?? []).map(keyIn)),
    having: conditionsIn(clauseOf(node, "having_clause")),
    isDistinct: modifiers.includes("select_distinct"),
    order,
    ...limitsOf(node),
  };
  const ranked = withExtremeAsOrder(block, select);
  const parsed = subquery ? merged(ranked, select, subquery, translation) : { block: ranked };
  return { ...parsed, names: outputs.map(({ name }) => name) };
}

function limitsOf(node: SelectStmt): Pick<Block, "limit" | "offset"> {
  const countOf = (count: Node | undefined) => {
    if (count === undefined || count.type === "limit_all") return undefined;
    return count.type === "number_literal" && Number.isSafeInteger(count.value)
      ? count.value
      : untranslatable("this limit");
  };
  const [limit, fetch] = [clauseOf(node, "limit_clause"), clauseOf(node, "fetch_clause")];
  if (fetch && spellingOf(fetch.withTiesKw) !== "ONLY") untranslatable("WITH TIES");
  return {
    limit: fetch ? (countOf(fetch.count) ?? 1) : countOf(limit?.count),
    offset: countOf(limit?.offset ?? clauseOf(node, "offset_clause")?.offset) || undefined,
  };
}

/**
 * Rewrites `SELECT name, max(price)` as ORDER BY with LIMIT 1, since SQLite takes the name from the top price's row.
 */
function withExtremeAsOrder(block: Block, select: number): Block {
  const isOwn = (term: Term) => term.kind === "aggregate" && term.select === select;
  const [extreme, other] = unique(aggregatesOf(block.show).filter(isOwn));
  const hasBare = block.show.flatMap(partsOf).some((part) => part.kind === "field");
  if (extreme?.kind !== "aggregate" || other || !hasBare || block.keys.length || block.having.length) return block;
  const { name, value, where } = extreme;
  if ((name !== "min" && name !== "max") || !value || where) return block;
  const show = block.show.map((term) => mapLeaves(term, (leaf) => (keyOf(leaf) === keyOf(extreme) ? value : leaf)));
  return { ...block, show, order: [{ value, descending: name === "max" }], limit: 1 };
}
