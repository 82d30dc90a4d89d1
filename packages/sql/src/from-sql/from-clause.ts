// Reads a FROM clause as table instances and their links. A subquery that only filters and renames is inlined.

import type { JoinExpr, Node } from "sql-parser-cst";
import { operandsOf, partsOf } from "../tree/query.ts";
import { isGrouped } from "./block.ts";
import { hasRowOf, needsRowOf, touches } from "./conditions.ts";
import { tableNamed } from "./guard.ts";
import { beyond, connect, newInstance, reached } from "./joins.ts";
import { nameOf, type Relation, relationOf, type Scope } from "./scope.ts";
import {
  branchOf,
  isLimited,
  isPlain,
  outputsOf,
  overRelatedRows,
  type ParsedQuery,
  subqueryOf,
} from "./subqueries.ts";
import { isSelect, spellingOf } from "./syntax.ts";
import {
  aggregatesOf,
  call,
  type Instance,
  includes,
  isCall,
  isNullable,
  type Join,
  mapLeaves,
  number,
  type Term,
  type Translation,
  untranslatable,
} from "./terms.ts";

/** One table or subquery of a FROM clause, with the conditions that it brings. */
export interface Member {
  readonly relation: Relation;
  readonly instances: readonly Instance[];
  readonly conditions: readonly Term[];
  /** Whether it is the right side of a LEFT JOIN. */
  readonly isOuter?: boolean;
  /** Set for a subquery that cannot be inlined. */
  readonly subquery?: ParsedQuery;
}

export interface Readers {
  query(node: Node, scope: Scope): ParsedQuery;
  condition(node: Node, scope: Scope): Term;
}

export const scopeWith = (scope: Scope, members: readonly Member[]): Scope => ({
  ...scope,
  relations: members.map(({ relation }) => relation),
  instances: members.flatMap(({ instances }) => instances),
});

function memberOf(node: Node, scope: Scope, readers: Readers, name = nameOf(node), renames: Node[] = []): Member {
  if (node.type === "alias") {
    return memberOf(node.expr, scope, readers, nameOf(node.alias), node.columnAliases?.expr.items);
  }
  const { translation } = scope;
  const known = node.type === "identifier" ? scope.ctes.get(node.name.toLowerCase()) : undefined;
  if (!known && !isSelect(node)) {
    const table = (!renames.length && tableNamed(node, translation.schema)) || untranslatable("this FROM clause");
    const instance = newInstance(table, translation);
    return { relation: relationOf(instance, name ?? ""), instances: [instance], conditions: [] };
  }
  const parsed = readers.query(known?.cte.expr ?? node, known?.scope ?? scope);
  const names = [...renames, ...(known?.cte.columns?.expr.items ?? []).slice(renames.length)].map(nameOf);
  const columns = outputsOf(parsed, translation).map((output, at) => ({ ...output, name: names[at] ?? output.name }));
  const { block } = parsed;
  if (block && isPlain(block) && !block.isDistinct && !block.order.length)
    return { relation: { name, columns }, ...block.join };
  return { relation: { name, columns }, instances: [], conditions: [], subquery: parsed };
}

const partsOfJoin = (node: Node): { node: Node; join?: JoinExpr }[] =>
  node.type === "join_expr"
    ? [...partsOfJoin(node.left), { node: node.right, join: node }]
    : node.type === "paren_expr" && !isSelect(node)
      ? partsOfJoin(node.expr)
      : [{ node }];

export function membersOf(from: Node, scope: Scope, readers: Readers): Member[] {
  const parts = partsOfJoin(from);
  const bare = parts.map(({ node }) => memberOf(node, scope, readers));
  // Handle USING before looking up any name, because it merges two columns into one.
  const shared = parts.map(({ join }, at) => (join ? sharedColumns(join, bare[at], bare.slice(0, at)) : []));
  return parts.map(({ join }, at) => {
    const kind = join ? spellingOf(join.operator) : "";
    if (/RIGHT|FULL/.test(kind)) untranslatable(`a ${kind}`);
    // Where an outer join finds no match, even a constant column of its subquery is NULL, so it cannot be inlined.
    const hasConstant = bare[at].relation.columns.some(({ value }) => value?.kind === "literal");
    if (/LEFT/.test(kind) && hasConstant) untranslatable("this outer join");
    const on = join?.specification?.type === "join_on_specification" ? join.specification.expr : undefined;
    const tests = operandsOf("and", on && readers.condition(on, scopeWith(scope, bare)));
    return { ...bare[at], conditions: [...bare[at].conditions, ...shared[at], ...tests], isOuter: /LEFT/.test(kind) };
  });
}

function sharedColumns({ operator, specification }: JoinExpr, right: Member, left: readonly Member[]): Term[] {
  const using = specification?.type === "join_using_specification" ? specification.expr.expr.items.map(nameOf) : [];
  const earlier = left.flatMap(({ relation }) => relation.columns);
  return right.relation.columns.flatMap((column) => {
    const isShared = using.includes(column.name) || spellingOf(operator).includes("NATURAL");
    const other = isShared && earlier.find(({ name }) => name === column.name);
    if (!other) return [];
    column.isMerged = true;
    return other.value && column.value ? call("=", other.value, column.value) : untranslatable("this join");
  });
}

/** Translates a subquery that is joined to the `outer` instances into aggregates or conditions on those. */
export function withoutSubquery(member: Member, outer: readonly Instance[], translation: Translation): Member {
  const { subquery, relation } = member;
  if (!subquery) return member;
  const block = subquery.block ?? untranslatable("a join with a set operation");
  const showing = (value: Term) => subqueryOf({ names: [], block: { ...block, show: [value] } }, translation);
  const withColumns = (replace: (value: Term) => Term | undefined, conditions: readonly Term[]): Member => {
    const columns = relation.columns.map(({ value, ...rest }) => ({ ...rest, value: value && replace(value) }));
    return { relation: { ...relation, columns }, instances: [], conditions };
  };

  // A subquery that gives one row of aggregates becomes one scalar subquery for each aggregate.
  if (isGrouped(block) && !block.keys.length && !block.having.length && !isLimited(block) && !member.isOuter) {
    const replace = (term: Term) => mapLeaves(term, (leaf) => (aggregatesOf([leaf]).length ? showing(leaf) : leaf));
    return withColumns(replace, member.conditions.map(replace));
  }

  const sides = member.conditions.flatMap((term) => (isCall(term, "=") ? term.operands : untranslatable("this join")));
  const isOnceEach = (keys: readonly Term[]) => keys.length > 0 && keys.every((key) => includes(sides, key));
  // `JOIN (SELECT customer_id, sum(total) FROM orders GROUP BY customer_id) ON ...` gives aggregates of related rows.
  if (isOnceEach(block.keys) && !isLimited(block) && !(member.isOuter && block.having.length)) {
    const join = { ...block.join, conditions: [...block.join.conditions, ...member.conditions] };
    const branch = branchOf(join, outer, translation) ?? untranslatable("this join");
    const related = (term: Term) => overRelatedRows(term, branch, translation);
    const conditions = member.isOuter ? [] : [hasRowOf(branch, translation), ...block.having.map(related)];
    const column = (value: Term) => {
      if (partsOf(value).every(({ kind }) => kind !== "field")) return related(value);
      // `sides` holds the two sides of each equality in turn, so `at ^ 1` is the other side.
      const at = sides.findIndex((side) => includes([value], side));
      return at < 0 || member.isOuter ? undefined : sides[at ^ 1];
    };
    return withColumns(column, conditions);
  }

  // A subquery that matches each outer row at most once only filters them, so it becomes `in`.
  const [key, other] = includes(block.show, sides[0] ?? number(0)) ? sides : sides.toReversed();
  const isChoice = block.limit === 1 || isOnceEach(block.keys) || (block.isDistinct && isOnceEach(block.show));
  if (!isChoice || sides.length !== 2 || !includes(block.show, key) || member.isOuter) untranslatable("this join");
  return withColumns((value) => (includes([key], value) ? other : undefined), [call("in", other, showing(key))]);
}

/** The most tables in a join to translate. Choosing the `via` forms takes time that grows as the fourth power of it. */
const MAX_TABLES = 12;

/** Links the members of a FROM clause into one join, using their own conditions and those of WHERE. */
export function joinOf(members: readonly Member[], where: readonly Term[], translation: Translation): Join {
  const conditions = [...members.flatMap((member) => (member.isOuter ? [] : member.conditions)), ...where];
  // An outer join acts as an inner join if some condition holds only when it finds a match.
  const outer: Member[] = [];
  for (const member of members.filter(({ isOuter }) => isOuter).reverse()) {
    const isNeeded = member.instances.some((instance) => conditions.some((term) => needsRowOf(term, instance)));
    if (isNeeded) conditions.push(...member.conditions);
    else outer.unshift(member);
  }
  const inner = members.filter((member) => !outer.includes(member) && member.instances.length > 0);
  let join = connect(
    inner.map(({ instances }) => instances),
    conditions,
    translation,
  );

  for (const { instances, conditions: on } of outer) {
    const linked = connect([join.instances, instances], on, translation);
    if (instances.length > 1) untranslatable("an outer join with a join");
    for (const instance of linked.instances.slice(join.instances.length)) instance.on = [];
    instances[0].on = [...linked.conditions];
    join = { ...join, instances: linked.instances };
  }
  const { instances } = join;
  if (instances.length > MAX_TABLES) untranslatable("so many joins");
  if (reached(instances.slice(0, 1), ({ to }) => instances.includes(to)).length < instances.length) {
    untranslatable("tables that are not joined on equal columns");
  }
  return outer.reduce((rest, { instances: [instance] }) => withoutAntiJoin(rest, instance, translation), join);
}

/** Rewrites an anti-join: `LEFT JOIN orders ... WHERE orders.id IS NULL` becomes `(not (has orders))`. */
function withoutAntiJoin(join: Join, instance: Instance, translation: Translation): Join {
  const back = instance.links.find(({ to }) => join.instances.includes(to));
  const entry = back?.to.links.find(({ to }) => to === instance);
  const test = join.conditions.find((term) => {
    const [field] = isCall(term, "missing") ? term.operands : [];
    if (field?.kind !== "field" || field.instance !== instance) return false;
    return !isNullable(field) || entry?.pairs.some(([, name]) => name === field.column?.name);
  });
  if (!entry || !test) return join;
  const others = join.conditions.filter((term) => term !== test);
  if (beyond(entry, join).length > 1 || others.some((term) => touches(term, [instance])))
    untranslatable("this outer join");
  const has = hasRowOf({ entry, instances: [instance], conditions: instance.on ?? [] }, translation);
  return { instances: join.instances.filter((one) => one !== instance), conditions: [...others, call("not", has)] };
}
