// Turns table instances into references, adding `via` or `back` only where the planner's own path would differ.

import { InputError } from "@espalier/io";
import type { Schema } from "@espalier/schema";
import { type Hop, hopsBetween, JoinTree, type Place } from "../tree/joins.ts";
import { KeyGraph } from "../tree/keys.ts";
import { placeNamed } from "../tree/names.ts";
import type { Expression, Reference, Role, Select } from "../tree/query.ts";
import { compact, partsOf } from "../tree/query.ts";
import { planGroups, planTotals } from "../tree/subject.ts";
import { rowAt } from "../tree/typed.ts";
import { pathBetween } from "./joins.ts";
import {
  type AggregateTerm,
  type Instance,
  instancesOf,
  isCall,
  isCountOrSum,
  type Link,
  type Term,
  untranslatable,
} from "./terms.ts";

/** A query whose clauses are still terms. */
export interface Draft extends Pick<Select, "distinct" | "limit" | "offset"> {
  readonly subject?: Instance;
  readonly show: readonly Term[];
  readonly where?: Term;
  readonly by: readonly Term[];
  readonly having?: Term;
  readonly best?: Draft["order"][number];
  readonly order: readonly { readonly value: Term; readonly descending: boolean }[];
}

/** How to refer to instances in one part of a query. A `has` or an aggregate's own condition is a separate part. */
export interface Naming {
  reference(instance: Instance): Reference;
  /** The naming to use inside the condition of a `has` or an aggregate. */
  inside(rows: Instance, condition: Term, kind: "has" | "aggregate"): Naming;
  /** The reference for the rows of a `has`. The tables that its condition mentions affect the planner's join path. */
  related(rows: Instance, mentioned: readonly Reference[]): Reference;
}

type PlaceOf = (instance: Instance) => Place;

export function expressionOf(term: Term, naming: Naming): Expression {
  switch (term.kind) {
    case "field":
      return compact({ ...naming.reference(term.instance), column: term.column?.name });
    case "call": {
      if (isCall(term, "like") && term.operands.length < 2) untranslatable("a change of letter case");
      if (isCall(term, "missing") && isCountOrSum(term.operands[0])) untranslatable("a total that is missing");
      const operands = term.operands.map((operand) => expressionOf(operand, naming));
      return { kind: "call", operator: term.operator, operands };
    }
    case "has": {
      const inner = term.where && naming.inside(term.rows, term.where, "has");
      const mentioned = inner ? fieldsIn(term.where ? [term.where] : []).map(inner.reference) : [];
      const where = inner && term.where && expressionOf(term.where, inner);
      return compact({ kind: "has", rows: naming.related(term.rows, mentioned), where });
    }
    case "aggregate": {
      const { name, value, rows, where, isPerRow } = term;
      if (!value || term.select !== undefined) return untranslatable("an aggregate in this place");
      const per = isPerRow && rows ? [naming.reference(rows)] : undefined;
      const own = rows && where && expressionOf(where, naming.inside(rows, where, "aggregate"));
      return compact({ kind: "aggregate", name, value: expressionOf(value, naming), where: own, per });
    }
    default: {
      const { isReal: _, ...expression } = term;
      return expression;
    }
  }
}

export function named(draft: Draft, schema: Schema): Select {
  const { subject, show, where, by, having, best, order } = draft;
  const values = [
    ...by,
    ...show,
    ...(having ? [having] : []),
    ...[...(best ? [best] : []), ...order].map(({ value }) => value),
  ];
  const naming = queryNaming(subject, values, where ? [where] : [], schema);
  const write = (term: Term) => expressionOf(term, naming);
  return compact({
    kind: "query",
    show: show.map(write),
    where: where && write(where),
    by: by.length > 0 ? by.map(write) : undefined,
    having: having && write(having),
    distinct: draft.distinct || undefined,
    best: best && { ...best, value: write(best.value) },
    order: order.length > 0 ? order.map((key) => ({ ...key, value: write(key.value) })) : undefined,
    limit: draft.limit,
    offset: draft.offset,
  });
}

const fieldsIn = (terms: readonly Term[]) =>
  terms.flatMap(partsOf).flatMap((part) => (part.kind === "field" ? part.instance : []));

const aggregatedIn = ({ value, rows, isPerRow }: AggregateTerm) => [
  ...instancesOf(value),
  ...(isPerRow && rows ? [rows] : []),
];

/** The instances that each aggregate uses. The planner finds the join path to each aggregate separately. */
const aggregatesIn = (terms: readonly Term[]): Instance[][] =>
  terms
    .flatMap(partsOf)
    .map((part) => (part.kind === "aggregate" ? aggregatedIn(part) : []))
    .filter((instances) => instances.length > 0);

const pathOf = (from: Instance | undefined, to: Instance): Link[] =>
  (from && pathBetween(from, to)) ?? untranslatable("a column of the query around this one");

const isSameWay = (hops: readonly Hop[], links: readonly Link[]) =>
  JSON.stringify(hops.map(({ step }) => [step.to.name, step.pairs.map((pair) => pair.map(({ name }) => name))])) ===
  JSON.stringify(links.map(({ to, pairs }) => [to.table.name, pairs]));

/** Whether the tree joins the instances to `from` as the SQL does. */
function agrees(tree: JoinTree, from: Instance, instances: readonly Instance[], placeOf: PlaceOf): boolean {
  tree.add(instances.map(placeOf));
  const all = [...new Set([from, ...instances])];
  const nodes = all.map((instance) => tree.nodeOf(placeOf(instance)));
  return all.every((a, i) => all.slice(0, i).every((b, j) => isSameWay(hopsBetween(nodes[i], nodes[j]), pathOf(a, b))));
}

const treeAt = ({ table }: Instance, schema: Schema) => JoinTree.from(KeyGraph.of(schema), table);

/** Whether the planner joins each set of instances to `root` as the SQL does, when given that set alone. */
const agreesApart = (root: Instance | undefined, sets: readonly Instance[][], placeOf: PlaceOf, schema: Schema) =>
  sets.every((instances) => root && agrees(treeAt(root, schema), root, instances, placeOf));

/**
 * Gives up unless to-one steps lead from the subject to the origin of each `has` and correlated aggregate. A query tree
 * relates these to the subject, so otherwise its meaning would differ from the SQL's.
 */
function checkOrigins(root: Instance | undefined, terms: readonly Term[]): void {
  for (const part of terms.flatMap(partsOf)) {
    const origin = part.kind === "has" || part.kind === "aggregate" ? part.origin : undefined;
    if (origin && !pathOf(root, origin).every(({ isToOne }) => isToOne)) untranslatable("rows related to related rows");
  }
}

function namingAt(root: Instance | undefined, reference: Naming["reference"], schema: Schema): Naming {
  return {
    reference,
    inside: (rows, condition) => innerNaming(rows, root ?? rows, condition, schema),
    related(rows, mentioned) {
      const hints = mentioned.filter(({ roles }) => !roles).map((hint) => placeNamed(schema, hint));
      const isPlanned = (placeOf: PlaceOf) => {
        const place = placeOf(rows);
        return (
          root !== undefined &&
          agrees(treeAt(root, schema).add([place, ...(place.steps.length ? [] : hints)]), root, [rows], placeOf)
        );
      };
      return fewestRoles(root, [rows], isPlanned, schema)(rows);
    },
  };
}

function queryNaming(subject: Instance | undefined, values: Term[], where: Term[], schema: Schema): Naming {
  checkOrigins(subject, [...values, ...where]);
  const keys = KeyGraph.of(schema);
  const [plain, tested, aggregated, apart] = [
    fieldsIn(values),
    fieldsIn(where),
    aggregatesIn(values),
    aggregatesIn(where),
  ];
  const isPlanned = (placeOf: PlaceOf) => {
    const conditions = tested.map(placeOf).map(rowAt);
    const plan = (own: readonly Instance[]) => {
      const [first, ...rows] = own.map(placeOf);
      const counts = first
        ? [{ type: "number", kind: "aggregate", name: "count", value: rowAt(first), rows } as const]
        : [];
      if (plain.length === 0) return planTotals(keys, counts, conditions)[0].tree;
      const { tree, branches } = planGroups(keys, plain.map(placeOf), counts, conditions);
      return branches[0]?.tree ?? tree;
    };
    const isRight = (own: Instance[]) => agrees(plan(own), plain[0] ?? own[0], [...plain, ...own, ...tested], placeOf);
    return (aggregated.length > 0 ? aggregated : [[]]).every(isRight) && agreesApart(subject, apart, placeOf, schema);
  };
  const mentioned = [...plain, ...tested, ...aggregated.flat(), ...apart.flat()];
  const naming = namingAt(subject, fewestRoles(subject, mentioned, isPlanned, schema), schema);
  // A query of aggregates alone has no outer row for their conditions to use.
  const inside: Naming["inside"] = (rows, condition, kind) =>
    kind === "aggregate" && plain.length === 0 && aggregated.flat().includes(rows)
      ? innerNaming(rows, rows, condition, schema)
      : naming.inside(rows, condition, kind);
  return { ...naming, inside };
}

function innerNaming(root: Instance, outer: Instance, condition: Term, schema: Schema): Naming {
  const [tested, apart] = [fieldsIn([condition]), aggregatesIn([condition])];
  const way = pathOf(outer, root);
  checkOrigins(root, [condition]);
  // A condition can use an outer row only if it is on the path from `outer`, or is to-one from a row that is.
  const isOnWay = (instance: Instance) => way.some(({ from }) => from === instance);
  for (const links of tested.map((instance) => pathOf(root, instance)).filter(([first]) => isOnWay(first?.to))) {
    if (!links.every(({ to, isToOne }) => isToOne || isOnWay(to))) untranslatable("a condition on a far row");
  }
  const isPlanned = (placeOf: PlaceOf) => {
    const around = treeAt(outer, schema);
    const node = around.nodeOf(placeNamed(schema, referenceTo(root, way)));
    const tree = around.inside(node, around.subject);
    // An instance on the path from the outer row must resolve to that same node, and not to a second join of its table.
    const given = hopsBetween(around.subject, node).map(({ near }) => near);
    const isGiven = (instance: Instance) => {
      const at = way.findIndex(({ from }) => from === instance);
      return at < 0 || tree.nodeOf(placeOf(instance)) === given[at];
    };
    return agrees(tree, root, tested, placeOf) && tested.every(isGiven) && agreesApart(root, apart, placeOf, schema);
  };
  return namingAt(root, fewestRoles(root, [...tested, ...apart.flat()], isPlanned, schema), schema);
}

function referenceTo({ table }: Instance, links: readonly Link[] = []): Reference {
  const roles: Role[] = links.map(({ role }) => role);
  return { kind: "reference", table: table.name, ...(roles.length > 0 && { roles }) };
}

/**
 * Finds the fewest `via` and `back` steps with which the planner joins as the SQL does. It starts from the full paths,
 * and drops steps one instance at a time.
 */
function fewestRoles(
  root: Instance | undefined,
  mentioned: readonly Instance[],
  isPlanned: (placeOf: PlaceOf) => boolean,
  schema: Schema,
): Naming["reference"] {
  const works = (ways: ReadonlyMap<Instance, readonly Link[]>) => {
    try {
      return isPlanned((instance) => placeNamed(schema, referenceTo(instance, ways.get(instance))));
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  let ways = new Map<Instance, readonly Link[]>();
  if (mentioned.length > 0 && !works(ways)) {
    ways = new Map(mentioned.map((instance) => [instance, pathOf(root, instance)]));
    for (const [instance, way] of [...ways]) {
      const options = [[], ...way.map((link) => [link]).reverse()];
      ways = options.map((links) => new Map(ways).set(instance, links)).find(works) ?? ways;
    }
    if (!works(ways)) untranslatable("these joins");
  }
  return (instance) => referenceTo(instance, ways.get(instance));
}
