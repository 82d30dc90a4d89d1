// Reads a FROM clause as linked instances. A subquery in it that only filters and renames is merged into it.
import type { JoinExpr, Node } from "sql-parser-cst";
import { hasRowOf, needsRowOf, touches } from "./conditions.ts";
import { tableNamed } from "./guard.ts";
import { beyond, connect, newInstance, reached } from "./joins.ts";
import { nameOf, type Relation, relationOf, type Scope } from "./scope.ts";
import { branchOf, isPlain, outputsOf, overRelatedRows, type Reading } from "./subqueries.ts";
import { isSelect, spellingOf } from "./syntax.ts";
import {
  call,
  type Instance,
  includes,
  isCall,
  isNullable,
  type Join,
  operandsOf,
  type Term,
  type Translation,
  unsayable,
} from "./terms.ts";

/** One table or subquery of a FROM clause, with the conditions that it brings. */
export interface Member {
  readonly relation: Relation;
  readonly instances: readonly Instance[];
  readonly conditions: readonly Term[];
  /** Whether it is the right side of a LEFT JOIN. */
  readonly isOuter?: boolean;
  /** A subquery that cannot be merged. */
  readonly subquery?: Reading;
}

export interface Readers {
  query(node: Node, scope: Scope): Reading;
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
    const table = (!renames.length && tableNamed(node, translation.schema)) || unsayable("this FROM clause");
    const instance = newInstance(table, translation);
    return { relation: relationOf(instance, name ?? ""), instances: [instance], conditions: [] };
  }
  const reading = readers.query(known?.cte.expr ?? node, known?.scope ?? scope);
  const names = [...renames, ...(known?.cte.columns?.expr.items ?? []).slice(renames.length)].map(nameOf);
  const columns = outputsOf(reading, translation).map((output, at) => ({ ...output, name: names[at] ?? output.name }));
  const { block } = reading;
  if (block && isPlain(block) && !block.isDistinct && !block.order.length)
    return { relation: { name, columns }, ...block.join };
  return { relation: { name, columns }, instances: [], conditions: [], subquery: reading };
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
  // USING makes two columns one, so it comes before any name is looked up.
  const shared = parts.map(({ join }, at) => (join ? sharedColumns(join, bare[at], bare.slice(0, at)) : []));
  return parts.map(({ join }, at) => {
    const kind = join ? spellingOf(join.operator) : "";
    if (/RIGHT|FULL/.test(kind)) unsayable(`a ${kind}`);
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
    return call("=", other.value, column.value);
  });
}

/**
 * Says `JOIN (SELECT customer_id, sum(total) AS spent FROM orders GROUP BY customer_id) ON ...` as aggregates of
 * related rows.
 */
export function asRelatedRows(member: Member, outer: readonly Instance[], translation: Translation): Member {
  const block = member.subquery?.block;
  if (!member.subquery) return member;
  const linked = member.conditions.flatMap((term) => (isCall(term, "=") ? term.operands : unsayable("this join")));
  const isByLink = block?.keys.length && block.keys.every((key) => includes(linked, key));
  if (!isByLink || block.limit !== undefined || block.offset || (member.isOuter && block.having.length)) {
    return unsayable("a join with this subquery");
  }
  const join = { ...block.join, conditions: [...block.join.conditions, ...member.conditions] };
  const branch = branchOf(join, outer, translation) ?? unsayable("a join with this subquery");
  const related = (term: Term) => overRelatedRows(term, branch, translation);
  const columns = member.relation.columns.map((column) => ({ ...column, value: related(column.value) }));
  const conditions = member.isOuter ? [] : [hasRowOf(branch, translation), ...block.having.map(related)];
  return { relation: { ...member.relation, columns }, instances: [], conditions };
}

/** Links the members, given the conditions of WHERE. */
export function joinOf(members: readonly Member[], where: readonly Term[], translation: Translation): Join {
  const conditions = [...members.flatMap((member) => (member.isOuter ? [] : member.conditions)), ...where];
  // An outer join is an inner one where a condition needs its row.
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
    if (instances.length > 1) unsayable("an outer join with a join");
    for (const instance of linked.instances.slice(join.instances.length)) instance.on = [];
    instances[0].on = [...linked.conditions];
    join = { ...join, instances: linked.instances };
  }
  const { instances } = join;
  if (reached(instances.slice(0, 1), ({ to }) => instances.includes(to)).length < instances.length) {
    unsayable("tables that are not joined on equal columns");
  }
  return outer.reduce((rest, { instances: [instance] }) => withoutAntiJoin(rest, instance, translation), join);
}

/** `LEFT JOIN orders ... WHERE orders.id IS NULL` is `(not (has orders))`. */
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
  if (beyond(entry, join).length > 1 || others.some((term) => touches(term, [instance]))) unsayable("this outer join");
  const has = hasRowOf({ entry, instances: [instance], conditions: instance.on ?? [] }, translation);
  return { instances: join.instances.filter((one) => one !== instance), conditions: [...others, call("not", has)] };
}
