// Writes the values and conditions of single rows. One that needs a to-many step becomes a subquery, so that no row is
// repeated.
//   from customers: (> orders.total 5)  ->  c.id in (select o.customer_id from orders as o where o.total > 5)

import { InputError } from "@espalier/io";
import { sql } from "kysely";
import {
  type Aggregate,
  type Aggregation,
  aggregation,
  isChangedByRepeats,
  nodeAggregated,
  type Operand,
  placesAggregated,
} from "./aggregates.ts";
import { columnOf, hintOf, namesOf, type Output, restricted, selecting, selectingUnnamed } from "./compilation.ts";
import type { Sql } from "./dialects/dialect.ts";
import { type Hop, hopsBetween, isToOne, type JoinNode, type JoinTree, type Place } from "./joins.ts";
import { allOf, conjunct, type Write } from "./operators.ts";
import { isZeroWhenEmpty } from "./query.ts";
import { equalities, Scope } from "./scope.ts";
import { conjunctsOf, partsOf, placesOf, signatureOf, type Typed, type TypedOf } from "./typed.ts";

/** The rows that aggregates are over, and the conditions of the query that restrict them. */
export interface Related {
  readonly tree: JoinTree;
  readonly node: JoinNode;
  readonly conditions: readonly Typed[];
}

/** Writes SQL within one SELECT. `scope` is its FROM clause, and `tree` says which joins lead to each table. */
export class Frame {
  readonly write: Write;
  /** The aggregates that each joined subquery gives. */
  readonly #joined = new Map<Related, { alias: string; aggregates: Aggregate[] }>();
  readonly #related = new Map<string, Related>();

  constructor(
    readonly scope: Scope,
    readonly tree: JoinTree,
  ) {
    this.write = scope.compilation.writer((value) => this.#known(value));
  }

  /**
   * Writes the conditions of the WHERE clause. If one can hold only when a table has a matching row, that table gets an
   * inner join instead of a LEFT JOIN.
   */
  where(conditions: readonly Typed[]): Sql[] {
    for (const place of conditions.flatMap(conjunctsOf).flatMap(placesNeeded)) {
      const node = this.tree.nodeOf(place);
      if (this.scope.owns(node)) this.scope.join(node, true);
    }
    return this.conditions(conditions);
  }

  /** Writes conditions as SQL. Those that start with the same to-many step share a subquery, so test one row. */
  conditions(all: readonly Typed[]): Sql[] {
    const [first, ...others] = all.flatMap(conjunctsOf);
    if (!first) return [];
    const branches = this.#branchesOf(first);
    if (branches.length === 0) {
      const row = rowTested(first);
      const own = row ? this.scope.presence(this.tree.nodeOf(row)) : [conjunct(first, this.write)];
      return [...own, ...this.conditions(others)];
    }
    const together = [first];
    for (const member of together) {
      const own = this.#branchesOf(member);
      const shares = (other: Typed) => this.#branchesOf(other).some(({ far }) => own.some((hop) => hop.far === far));
      together.push(...others.filter((other) => !together.includes(other) && shares(other)));
    }
    const test = this.#exists(branches[0], (scope) => new Frame(scope, this.tree).where(together));
    return [test, ...this.conditions(others.filter((other) => !together.includes(other)))];
  }

  /** Writes aggregates over this frame's root table, grouped by `keys`, whose tables must already be joined. */
  aggregate(
    conditions: readonly Typed[],
    keys: readonly Output[],
    all: readonly Aggregate[],
    from: JoinNode,
    mayRepeat: boolean,
  ): Aggregation {
    const tests = this.where(conditions);
    const operands = all.map((aggregate): Operand => {
      const { value, where } = aggregate;
      const own = new Frame(this.scope, this.tree.inside(this.scope.root, from).add(where ? placesOf(where) : []));
      const filters = own.conditions(where ? [where] : []);
      if (value.kind === "row") filters.push(...this.scope.presence(this.tree.nodeOf(value.place)));
      // A lone aggregate's condition moves to WHERE. If a FILTER used only outer columns, SQL would assign the
      // aggregate to the outer query.
      if (all.length === 1 && keys.length === 0) tests.push(...filters.splice(0));
      const filter = filters.length > 0 ? allOf(filters) : undefined;
      const written = new Frame(this.scope, this.tree.fork(this.scope.root));
      return { aggregate, value: value.kind === "row" ? undefined : written.write(value), filter };
    });
    return aggregation(this.scope, tests, keys, operands, mayRepeat && all.some(isChangedByRepeats));
  }

  /**
   * An aggregate over the rows that are related to one row of `subject`. It is computed for all rows in one grouped
   * subquery, which is joined.
   */
  perRow(aggregate: Aggregate, related: Related, subject = this.tree.subject): Sql {
    const { compilation } = this.scope;
    const { tree, node, conditions } = related;
    const way = hopsBetween(subject, node);
    const link = way.find(({ step }) => !step.isToOne);
    if (!link) {
      throw new InputError(`"${aggregate.name}" is over just one row of "${node.table.name}".`, {
        remedy: "Say what to group by, with (by ...), or put the aggregate in a query of its own.",
      });
    }
    const compute = (aggregates: readonly Aggregate[], outer?: Scope) => {
      const scope = new Scope(compilation, node, outer).join(link.far, true);
      const columns = scope.link(link.far, link.step.reverse);
      const keys = outer ? [] : columns.map((column, at) => ({ sql: column, hint: link.step.pairs[at][1].name }));
      if (outer) scope.correlate(equalities(columns, outer.link(link.near, link.step)));
      return new Frame(scope, tree).aggregate(conditions, keys, aggregates, subject, !isToOne(node, link.far));
    };

    // A grouped subquery cannot see the rows before its link. If a condition uses one, a correlated subquery is written
    // instead.
    const before = way.slice(0, way.indexOf(link) + Number(!link.step.reverse.isToOne)).map(({ near }) => near);
    const own = placesOf(...conjunctsOf(aggregate.where));
    const ownTree = tree.inside(node, subject).add(own);
    const mentioned = [...placesOf(...conditions).map((at) => tree.nodeOf(at)), ...own.map((at) => ownTree.nodeOf(at))];
    if (mentioned.some((end) => hopsBetween(node, end).some(({ far }) => before.includes(far)))) {
      const { rows, figures } = compute([aggregate], this.scope);
      return sql`${selectingUnnamed(rows, figures)}`;
    }

    const joined = this.#joined.get(related) ?? { alias: compilation.alias(node.table.label), aggregates: [] };
    const { alias, aggregates } = joined;
    const names = () => namesOf([...link.step.pairs.map(([, { name }]) => name), ...aggregates.map(hintOf)]);
    if (!this.#joined.has(related)) {
      this.#joined.set(related, joined);
      const near = this.scope.probe(link.near, link.step);
      this.scope.joinSubquery(alias, () => {
        const { rows, keys, figures } = compute(aggregates);
        const far = keys.map((_, at) => columnOf(alias, names()[at]));
        return { rows: selecting(rows, [...keys, ...figures], names()), on: equalities(near, far) };
      });
    }
    const known = aggregates.findIndex((other) => signatureOf(other) === signatureOf(aggregate));
    const index = known < 0 ? aggregates.push(aggregate) - 1 : known;
    const [key, figure] = [0, link.step.pairs.length + index].map((at) => columnOf(alias, names()[at]));
    // Where a row has no related rows, the LEFT JOIN leaves all the subquery's columns NULL.
    if (aggregate.name === "sum") return sql`case when ${key} is null then 0 else ${figure} end`;
    return isZeroWhenEmpty(aggregate.name) ? sql`coalesce(${figure}, 0)` : figure;
  }

  #known(value: Typed): Sql | undefined {
    if (value.kind === "aggregate") return this.#aggregateOfRow(value);
    if (value.type === "boolean" && (this.#branchesOf(value).length > 0 || rowTested(value))) {
      return allOf(this.conditions([value]));
    }
    if (value.kind === "column") return this.scope.column(this.tree.nodeOf(value.place), value.column);
    if (value.kind !== "has" && value.kind !== "call") return undefined;
    if (value.kind === "has") return this.#has(value);
    const [operand] = value.operands;
    const isLack = value.operator === "not" && operand.kind === "has" && this.#branchesOf(operand).length === 0;
    return isLack ? this.#has(operand, true) : undefined;
  }

  #subjectOf({ subject }: { readonly subject?: Place }): JoinNode {
    return subject ? this.tree.nodeOf(subject) : this.tree.subject;
  }

  #aggregateOfRow(aggregate: Aggregate): Sql {
    const subject = this.#subjectOf(aggregate);
    const places = placesAggregated(aggregate);
    const key = [...new Set(places.map(signatureOf)), aggregate.subject && signatureOf(aggregate.subject)].join();
    const tree = this.tree.inside(subject);
    const related = this.#related.get(key) ?? { tree, node: nodeAggregated(tree, places), conditions: [] };
    this.#related.set(key, related);
    return this.perRow(aggregate, related, subject);
  }

  #has(has: TypedOf<"has">, isNegated = false): Sql {
    const subject = this.#subjectOf(has);
    const conditions = conjunctsOf(has.where);
    const mentioned = placesOf(...conditions);
    // The tables in the condition help to choose the join path, unless `via` has fixed it.
    const isNamed = has.place.steps.length > 0;
    const node = this.tree
      .inside(subject)
      .add([has.place, ...(isNamed ? [] : mentioned.filter(({ steps }) => steps.length === 0))])
      .nodeOf(has.place);
    if (node === subject && !has.where) {
      throw new InputError(`"has" names the table that the query is about.`, { remedy: "Name a related table." });
    }
    const tree = this.tree.inside(node, subject).add(mentioned);
    const link = hopsBetween(subject, node).find(({ step }) => !step.isToOne);
    if (link)
      return this.#exists(link, (scope) => new Frame(scope.join(node, true), tree).where(conditions), isNegated);
    const test = allOf([...this.scope.presence(node), ...new Frame(this.scope, tree).conditions(conditions)]);
    return isNegated ? sql`(${test}) is not true` : test;
  }

  /**
   * Writes the test that a join step leads to a row that meets the conditions. It uses EXISTS or IN, whichever the
   * engine runs in one pass.
   */
  #exists({ near, step, far }: Hop, conditionsIn: (scope: Scope) => Sql[], isNegated = false): Sql {
    const scope = new Scope(this.scope.compilation, far, this.scope);
    const conditions = conditionsIn(scope);
    const [outer, inner] = [this.scope.link(near, step), scope.link(far, step.reverse)];
    if (scope.isCorrelated || scope.compilation.dialect.hashesExists) {
      const rows = selectingUnnamed(restricted(scope.from(), [equalities(inner, outer), ...conditions]), [sql`1`]);
      return isNegated ? sql`not exists ${rows}` : sql`exists ${rows}`;
    }
    const key = outer.length === 1 ? outer[0] : sql`(${sql.join(outer)})`;
    const test = sql`${key} in ${selectingUnnamed(restricted(scope.from(), conditions), inner)}`;
    // NOT IN would find nothing as soon as one key is NULL.
    return isNegated ? sql`(${test}) is not true` : test;
  }

  /** The to-many steps that a condition's paths start with. The condition holds if any row reached by them meets it. */
  #branchesOf(condition: Typed): Hop[] {
    if (condition.kind === "call" && (condition.operator === "not" || condition.operator === "holds")) return [];
    if (condition.kind === "call" && (condition.operator === "and" || condition.operator === "or")) {
      const sides = condition.operands.map((operand) => this.#branchesOf(operand));
      if (condition.operator === "and") return sides.flat();
      return sides[0].filter(({ far }) => sides.every((side) => side.some((hop) => hop.far === far)));
    }
    const nodes = partsOf(condition).flatMap((part) => {
      if (part.kind === "has" || part.kind === "aggregate") return this.#subjectOf(part);
      return part.kind === "column" || part.kind === "row" ? this.tree.nodeOf(part.place) : [];
    });
    return nodes.flatMap((node) => this.scope.branchTo(node) ?? []);
  }
}

/** For a condition that only tests whether a row exists, that row. */
function rowTested(condition: Typed): Place | undefined {
  const [operand] = condition.kind === "call" && condition.operator === "present" ? condition.operands : [];
  return operand?.kind === "row" ? operand.place : undefined;
}

/** The tables that must have a matching row, or else the value is NULL or the condition is false. */
function placesNeeded(value: Typed): Place[] {
  if (value.kind === "column" || value.kind === "row") return [value.place];
  if (value.kind !== "call" || ["and", "or", "not", "holds", "missing"].includes(value.operator)) return [];
  return value.operands.flatMap(placesNeeded);
}
