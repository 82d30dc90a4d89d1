// Writes the FROM, WHERE and GROUP BY of a query, in the simplest of three shapes that gives the right rows: no
// grouping; one GROUP BY; or a UNION ALL of a GROUP BY for each aggregated table, which is grouped again.

import { InputError } from "@espalier/io";
import { sql } from "kysely";
import { type Aggregate, type Aggregation, aggregateOrZeroSql, aggregateSql } from "./aggregates.ts";
import {
  aliased,
  builder,
  type Compilation,
  columnOf,
  groupedBy,
  hintOf,
  namesOf,
  type Rows,
  restricted,
  rowsOf,
  selecting,
  selectingUnnamed,
} from "./compilation.ts";
import type { Sql } from "./dialects/dialect.ts";
import { Frame } from "./frame.ts";
import { isToOne, type JoinTree } from "./joins.ts";
import type { Write } from "./operators.ts";
import { isZeroWhenEmpty } from "./query.ts";
import { Scope } from "./scope.ts";
import { anchorsReached, type Branch, isPresent, type Plan, planGroups, planTotals } from "./subject.ts";
import {
  aggregatesOf,
  conjunctsOf,
  distinctValues,
  isConstant,
  keyOf,
  placesOf,
  rowAt,
  signatureOf,
  type Typed,
  type TypedSelect,
} from "./typed.ts";

/** A SELECT with nothing selected yet. */
export interface Body {
  readonly write: Write;
  /** Builds the SELECT, with `kept` as conditions on the answer's rows. Call it after `write`, which may add joins. */
  rows(kept: readonly Sql[]): Rows;
}

type Clauses = Pick<TypedSelect, "by" | "where">;

/** The largest subexpressions of a value that contain no aggregate and are not constant. */
export function plainValuesOf(value: Typed): Typed[] {
  if (aggregatesOf(value).length === 0) return isConstant(value) ? [] : [value];
  if (value.kind === "previous") return plainValuesOf(value.value);
  return value.kind === "call" ? value.operands.flatMap(plainValuesOf) : [];
}

export const keysOf = (plain: readonly Typed[]) =>
  distinctValues(plain.flatMap((value) => (value.kind === "row" ? keyOf(value.place) : value)));

/** Plans a query's FROM, WHERE and GROUP BY, so that each of `values`, or any part of one, can be selected. */
export function bodyOf(compilation: Compilation, { by, where }: Clauses, values: readonly Typed[]): Body {
  const plain = [...by, ...values.flatMap(plainValuesOf)];
  const aggregates = distinctValues(aggregatesOf(...values));
  const named = placesOf(...plain);
  // If the shown values name no table, as with a lone `has`, the subject is the first table in `where`.
  const places = named.length === 0 && plain.length > 0 ? placesOf(...where).slice(0, 1) : named;
  if (places.length === 0) {
    if (plain.length === 0 && (aggregates.length > 0 || where.length === 0)) {
      return totals(compilation, planTotals(compilation.keys, aggregates, where));
    }
    throw new InputError("this query is about no table.", { remedy: "Show a row, a column or an aggregate." });
  }

  const plan = planGroups(compilation.keys, places, aggregates, where);
  const { tree, branches } = plan;
  const nodes = places.map((place) => tree.nodeOf(place));
  const finest = places.filter((_, at) => nodes.every((other) => other === nodes[at] || !isToOne(other, nodes[at])));
  const rows = distinctValues(finest.map(rowAt));
  const reached = by.length === 0 && aggregates.length === 0 ? anchorsReached(tree, tree.subject, places) : [];
  const isIn = (all: readonly Typed[], value: Typed) => all.some((other) => signatureOf(other) === signatureOf(value));
  const isByRealRows =
    isIn(by, rows[0]) && isIn(where, isPresent(rows[0])) && branches.every(({ node }) => !isToOne(tree.subject, node));
  if (plan.hasOneSubject && (by.length === 0 || isByRealRows) && aggregates.every(({ per }) => !per)) {
    return listing(compilation, { ...plan, conditions: [...plan.conditions, ...reached] });
  }
  if (by.length > 0) return groups(compilation, plan, keysOf(plain));
  return groups(compilation, plan, keysOf([...rows, ...plain]), [...reached, ...rows.map(isPresent)]);
}

/** Builds an ungrouped query, with one result row for each row of the subject table. */
function listing(compilation: Compilation, plan: Plan): Body {
  const frame = new Frame(new Scope(compilation, plan.tree.subject), plan.tree);
  const conditions = frame.where(plan.conditions);
  const write = compilation.writer((value) => {
    if (aggregatesOf(value).length === 0) return frame.write(value);
    if (value.kind !== "aggregate") return undefined;
    const branch = plan.branches.find(({ aggregates }) =>
      aggregates.some((own) => signatureOf(own) === signatureOf(value)),
    );
    return value.isOverall ? overall(compilation, branch as Branch, plan) : frame.perRow(value, branch as Branch);
  });
  return { write, rows: (kept) => restricted(frame.scope.from(), [...conditions, ...kept]) };
}

function overall(compilation: Compilation, branch: Branch, { conditions }: Pick<Plan, "conditions">): Sql {
  const { rows, figures } = aggregated(compilation, branch, conditions, []);
  return sql`${selectingUnnamed(rows, figures)}`;
}

/** Writes one branch's aggregates as a single GROUP BY over the rows of the branch's table. */
function aggregated(
  compilation: Compilation,
  branch: Branch,
  choosing: readonly Typed[],
  keys: readonly Typed[],
): Aggregation {
  const { tree, node, aggregates } = branch;
  const conditions = [...choosing, ...branch.conditions];
  const [first] = aggregates;
  if (first?.per) {
    const where = [...conditions, ...conjunctsOf(first.where), ...first.per.map(isPresent)];
    const values = [...keys, first.value];
    const inner = bodyOf(compilation, { by: [...first.per, ...keys], where }, values);
    const outputs = values.map((value) => ({ sql: inner.write(value), hint: hintOf(value) }));
    const { rows, columns } = compilation.derived(inner.rows([]), outputs);
    const figure = aggregateOrZeroSql(first.name, compilation.dialect, columns.pop());
    return { rows: groupedBy(rows, columns), keys: columns, figures: [figure] };
  }
  const scope = new Scope(compilation, node);
  const ends = placesOf(...keys).map((place) => tree.nodeOf(place));
  for (const end of ends) scope.join(end);
  const frame = new Frame(scope, tree);
  const outputs = keys.map((key) => ({ sql: frame.write(key), hint: hintOf(key) }));
  const from = keys.length > 0 ? tree.subject : node;
  return frame.aggregate(conditions, outputs, aggregates, from, !ends.every((end) => isToOne(node, end)));
}

/** A writer that gives `written[i]` for `values[i]`, and builds any other value from those. */
function lookUp(compilation: Compilation, values: readonly Typed[], written: readonly Sql[]): Write {
  const known = new Map(values.map((value, index) => [signatureOf(value), written[index]]));
  return compilation.writer((value) => known.get(signatureOf(value)));
}

const having = (rows: Rows, kept: readonly Sql[]) =>
  kept.reduce((all, each) => all.having(each.$castTo<boolean>()), rows);

/** A query of aggregates alone, which gives one row. */
function totals(compilation: Compilation, branches: readonly Branch[]): Body {
  const computed = branches.map((branch) => aggregated(compilation, branch, [], []));
  const aggregates = branches.flatMap((branch) => branch.aggregates);
  if (computed.length === 1) {
    const [{ rows, figures }] = computed;
    return { write: lookUp(compilation, aggregates, figures), rows: (kept) => having(rows, kept) };
  }
  const parts = computed.map(({ rows, figures }, index) => {
    const names = namesOf(branches[index].aggregates.map(hintOf));
    const alias = compilation.alias(branches[index].node.table.label);
    return {
      table: aliased(selecting(rows, figures, names), alias),
      columns: names.map((name) => columnOf(alias, name)),
    };
  });
  const rows = (
    parts.length > 0 ? builder.selectFrom(parts.map(({ table }) => table)) : builder.selectNoFrom([])
  ) as Rows;
  const columns = parts.flatMap((part) => part.columns);
  return { write: lookUp(compilation, aggregates, columns), rows: (kept) => restricted(rows, kept) };
}

/**
 * Builds a grouped query, with a row for each combination of the keys. `needs` are further conditions on the groups,
 * which do not apply to the total that a share is taken of.
 */
function groups(compilation: Compilation, plan: Plan, keys: readonly Typed[], needs: readonly Typed[] = []): Body {
  const wholes = plan.branches.filter(({ aggregates }) => aggregates[0].isOverall);
  const branches = plan.branches.filter((branch) => !wholes.includes(branch));
  // Grouping the subject's own rows gives every group. Grouping another table misses the groups that have none of its
  // rows, so a branch is added for those.
  const findsAll = ({ tree, node, aggregates }: Branch) => node === tree.subject && !aggregates[0].per;
  if (!branches.some(findsAll)) branches.push(emptyGroups(plan.tree));
  const bound = keys.map(plan.bind);
  const computed = branches.map((branch) => aggregated(compilation, branch, [...plan.conditions, ...needs], bound));
  const aggregates = branches.flatMap((branch) => branch.aggregates);
  const all = computed.length === 1 ? computed[0] : stacked(compilation, keys, branches, computed);
  const values = [...keys, ...aggregates, ...wholes.map((whole) => whole.aggregates[0])];
  const written = [...all.keys, ...all.figures, ...wholes.map((whole) => overall(compilation, whole, plan))];
  return { write: lookUp(compilation, values, written), rows: (kept) => having(all.rows, kept) };
}

const emptyGroups = (tree: JoinTree): Branch => ({ tree, node: tree.subject, aggregates: [], conditions: [] });

/**
 * Merges several GROUP BYs by UNION ALL and a second GROUP BY. A join would have to match NULL keys, which no engine
 * does with a hash.
 */
function stacked(
  compilation: Compilation,
  keys: readonly Typed[],
  branches: readonly Branch[],
  computed: readonly Aggregation[],
): Aggregation {
  const aggregates = branches.flatMap((branch) => branch.aggregates);
  const names = namesOf([...keys, ...aggregates].map(hintOf));
  const nothing = (aggregate: Aggregate) =>
    isZeroWhenEmpty(aggregate.name) ? sql`0` : compilation.dialect.nullLike(aggregate);
  const layers = computed.map(({ rows, keys: own, figures }, index) => {
    const values = [
      ...own,
      ...aggregates.map((each) => figures[branches[index].aggregates.indexOf(each)] ?? nothing(each)),
    ];
    return index > 0 ? selectingUnnamed(rows, values) : selecting(rows, values, names);
  });
  const alias = compilation.alias("g");
  const columns = names.map((name) => columnOf(alias, name));
  const outerKeys = columns.slice(0, keys.length);
  const figures = aggregates.map(({ name }, index) => {
    const column = columns[keys.length + index];
    // The other parts of the UNION ALL give 0, which must not turn a NULL sum into 0.
    if (name === "sum") return sql`case when count(${column}) = count(*) then sum(${column}) end`;
    return aggregateSql(isZeroWhenEmpty(name) ? "sum" : "max", compilation.dialect, column);
  });
  const stack = layers.reduce((all, layer) => all.unionAll(layer));
  return { rows: groupedBy(rowsOf(stack, alias), outerKeys), keys: outerKeys, figures };
}
