// Writes a grounded request as one lambda-calculus form.
import type { Tree } from "@espalier/lf";
import { isText, nameOf } from "../predicates/world.ts";
import { type Subquery, type Surroundings, writeComparison, writePresence } from "./comparisons.ts";
import { reconciled } from "./contradictions.ts";
import { apply, type Bound, determines, type Fact, type Formulas, follow, literal, nodesIn } from "./formulas.ts";
import type { Grounding, Place } from "./ground.ts";
import { type Node, pathBetween } from "./joins.ts";
import { columnsFor, identifies, isSame, type Order, Outline, type Quantity, unsupported } from "./outline.ts";
import { type Condition, flatten, isCondition, type Request } from "./request.ts";

/** The group that a total is worked out for: one thing, or the rows that have certain values. */
interface Group {
  readonly bound?: Bound;
  readonly facts?: readonly Fact[];
}

/** Where a condition on a total stands, and its group once the thing there is known. */
interface Owner {
  readonly node: Node;
  groupOf(thing: Tree): Group;
}

const valueAt = ({ attribute }: Place, thing: Tree) => (attribute ? apply(attribute.view, thing) : thing);

export class Query implements Subquery {
  readonly #outline: Outline;
  readonly #formulas: Formulas;
  /** What holds of each row, before any grouping. */
  readonly #facts: readonly Fact[];
  /** The conditions on totals. */
  readonly #having: readonly Condition[];
  readonly #testedTotals: readonly Quantity[];

  constructor(
    request: Request,
    private readonly grounding: Grounding,
    private readonly surroundings: Surroundings,
  ) {
    const outline = new Outline(request, grounding);
    this.#outline = outline;
    this.#formulas = surroundings.formulas;
    const conditions = reconciled(request.filter(isCondition), outline);
    const totalsIn = (condition: Condition) =>
      flatten(condition)
        .flatMap((part) => (part.kind === "compare" ? outline.compared(part) : []))
        .filter(({ total }) => total);
    this.#having = conditions.filter((condition) => totalsIn(condition).length > 0);
    this.#testedTotals = conditions.flatMap(totalsIn);
    const present = [...outline.shown, ...outline.groups, ...(outline.order ? [outline.order.key] : [])];
    this.#facts = [
      ...present.map(({ node }) => ({ node })),
      ...conditions.filter((condition) => !this.#having.includes(condition)).flatMap((each) => this.#factsOf(each)),
    ];
  }

  form(): Tree {
    const { shown, order } = this.#outline;
    if (shown.some(({ total }) => !total)) return this.#selection(shown, true);
    const isNarrowed = this.#having.length > 0 || order?.limit !== undefined;
    const facts = isNarrowed ? [this.#membership(this.#narrowed())] : [];
    if (this.#outline.isYesOrNo) {
      const thing = this.#formulas.variable();
      return apply("exists", thing, this.#formulas.about(shown[0].node, thing, [...this.#facts, ...facts]));
    }
    const totals = shown.map((quantity) => this.#total(quantity, { facts }));
    return totals.length === 1 ? totals[0] : apply("row", ...totals);
  }

  /** What the request is about, for another to pick from. */
  get subject(): Place {
    const { shown, order } = this.#outline;
    const plain = shown.filter(({ total }) => !total);
    if (plain.length === 0) return this.#having.length > 0 || order ? this.#narrowed() : { node: shown[0].node };
    return plain.length === 1 &&
      !identifies(plain[0]) &&
      !this.#outline.mentioned.some(({ node, attribute }) => !attribute && node === plain[0].node)
      ? plain[0]
      : { node: plain[0].node };
  }

  members(): Tree {
    return this.#selection([this.subject], false);
  }

  /** What a superlative or a condition on a total picks out, where only totals are shown. */
  #narrowed(): Place {
    const { shown, order, mentioned } = this.#outline;
    const [total] = [...this.#testedTotals, ...(order?.key.total ? [order.key] : [])];
    if (!total) return { node: (order as Order).key.node };
    const owner = this.#outline.owner(total);
    const place = [...shown, ...(owner ? [{ node: owner }] : []), ...mentioned].find(
      ({ node, attribute }: Quantity) =>
        !determines(node, total.node) || (attribute?.sort === "text" && attribute !== total.attribute),
    );
    if (!place) throw unsupported("a total without saying what it is a total for");
    return place.attribute?.sort === "text" ? { node: place.node, attribute: place.attribute } : { node: place.node };
  }

  #membership(place: Place): Fact {
    return { node: place.node, write: (thing) => apply("=", valueAt(place, thing), this.#selection([place], false)) };
  }

  /** With `isFinal`, things show as their names and values as they are stored. */
  #selection(columns: readonly Quantity[], isFinal: boolean): Tree {
    const { groups, order } = this.#outline;
    const keys = [...columns.filter(({ total }) => !total), ...groups];
    const totals = [...columns, ...this.#testedTotals, ...(order ? [order.key] : [])].filter(({ total }) => total);
    if (totals.length === 0) {
      const isDistinct = columns.some((column) => column.isDistinct) && columns.every(({ attribute }) => attribute);
      const canOrder = !order || (order.limit === undefined && columns.some((column) => isSame(column, order.key)));
      return isDistinct && canOrder
        ? this.#ofValues(columns, columns, isFinal)
        : this.#ofThings(columns, undefined, isFinal);
    }
    const byValue = groups.some(
      (group) => !identifies(group) || (group.attribute && determines(group.node, totals[0].node)),
    );
    const key = keys.find((each) => !each.attribute || (identifies(each) && !determines(each.node, totals[0].node)));
    const owner = groups.find(identifies)?.node ?? this.#outline.owner(totals[0]) ?? key?.node;
    if (byValue || !owner || (groups.length > 0 && keys.some(({ node }) => !determines(owner, node)))) {
      if (!byValue && keys.every(identifies) && order?.key.attribute && order.key.total === "count")
        throw unsupported("the extreme of a text");
      return this.#ofValues(columns, keys, isFinal);
    }
    if (totals.slice(1).some(({ total, node }) => total === "count" && node === owner && totals[0].node !== owner))
      throw unsupported("a count of things for each of themselves");
    if (totals[0].total !== "count" || !determines(owner, totals[0].node))
      return this.#ofThings(columns, owner, isFinal);
    // Each thing would count 1, so those that share a name must be meant.
    if (isFinal && nameOf(owner.kind)) return this.#ofValues(columns, keys, isFinal);
    throw unsupported("a count without saying what is counted");
  }

  /** A row for each thing. Totals are those of the thing's `owner`. */
  #ofThings(columns: readonly Quantity[], owner: Node | undefined, isFinal: boolean): Tree {
    const { order, groups } = this.#outline;
    const wanted = [...columns, ...(order ? [order.key] : []), ...(order?.isPerGroup ? groups : [])].flatMap(
      ({ node, total }) => (total ? (owner ?? []) : node),
    );
    const reach = (node: Node) => wanted.reduce((steps, other) => steps + pathBetween(node, other).length, 0);
    const [focus] = this.grounding.nodes
      .filter((node) => wanted.every((other) => determines(node, other)))
      .sort((a, b) => reach(a) - reach(b));
    if (!focus) throw unsupported("columns of two tables that each have many rows");

    const thing = this.#formulas.variable();
    const groupOf = (member: Tree) => ({ bound: { node: owner as Node, thing: member } });
    const write = (quantity: Quantity, view: "view" | "shown"): Tree[] => {
      const { node, attribute, total } = quantity;
      if (total) return [this.#total(quantity, groupOf(follow(thing, focus, owner as Node)))];
      const attributes = attribute ? [attribute] : isFinal ? columnsFor(node) : [];
      const self = follow(thing, focus, node);
      return attributes.length > 0 ? attributes.map((each) => apply(each[view], self)) : [self];
    };
    const having = this.#having.flatMap((each) => this.#factsOf(each, { node: owner as Node, groupOf }));
    const results = columns.flatMap((column) => write(column, isFinal ? "shown" : "view"));
    if (order?.isPerGroup) {
      // With a variable for each group's value, the extreme is worked out once for a group, and not for each row.
      const values = groups.map(() => this.#formulas.variable());
      const isIn = (at: number, member: Tree) => apply("=", valueAt(groups[at], member), values[at]);
      const peers = groups.map(({ node }, at): Fact => ({ node, write: (other) => isIn(at, other) }));
      const extreme = this.#total({ ...order.key, total: order.isDescending ? "max" : "min" }, { facts: peers });
      const own = groups.map(({ node }, at) => isIn(at, follow(thing, focus, node)));
      const test = apply("and", ...own, apply("=", write(order.key, "view")[0], extreme));
      const isExtreme = {
        node: focus,
        write: () => values.reduce((body, value) => apply("exists", value, body), test),
      };
      return apply("select", thing, this.#formulas.about(focus, thing, [...this.#facts, isExtreme]), ...results);
    }
    const body = this.#formulas.about(focus, thing, [...this.#facts, ...having]);
    return ordered([thing], body, order && write(order.key, "view")[0], order, results);
  }

  /** A row for each combination of the keys' values. */
  #ofValues(columns: readonly Quantity[], keys: readonly Quantity[], isFinal: boolean): Tree {
    const { order } = this.#outline;
    const named = (quantity: Quantity) =>
      quantity.attribute || quantity.total || !isFinal
        ? [quantity]
        : columnsFor(quantity.node).map((attribute) => ({ ...quantity, attribute }));
    const places = keys.flatMap(named).filter((key, at, all) => all.findIndex((other) => isSame(key, other)) === at);
    const values = places.map(() => this.#formulas.variable());
    // Numbers that are stored as text show as they are stored, unless they have to be sorted.
    const viewOf = (place: Quantity) =>
      place.attribute?.[isFinal && !isText(place.attribute) && !(order && isSame(order.key, place)) ? "shown" : "view"];
    const facts = places.map(
      (place, at): Fact => ({ node: place.node, write: (thing) => apply(viewOf(place) ?? "=", thing, values[at]) }),
    );
    const write = (quantity: Quantity) => {
      const at = places.findIndex((place) => isSame(place, quantity));
      if (quantity.total) return this.#total(quantity, { facts });
      if (at >= 0) return values[at];
      throw unsupported("groups in the order of a column that they do not share");
    };
    const [{ node }] = places;
    const thing = this.#formulas.variable();
    const having = this.#having.flatMap((each) => this.#factsOf(each, { node, groupOf: () => ({ facts }) }));
    const body = apply("exists", thing, this.#formulas.about(node, thing, [...this.#facts, ...facts, ...having]));
    return ordered(values, body, order && write(named(order.key)[0]), order, columns.flatMap(named).map(write));
  }

  #total({ node, attribute, total }: Quantity, { bound, facts = [] }: Group): Tree {
    const thing = this.#formulas.variable();
    // What holds of the group's own thing has been said outside.
    const isOutside = (other: Node) =>
      bound && (node === bound.node || pathBetween(node, other).some(({ to }) => to === bound.node));
    const inside = this.#facts.filter((fact) => !nodesIn(fact).every(isOutside));
    const tie: Fact[] = !bound
      ? []
      : node === bound.node
        ? [{ node, write: () => apply("=", thing, bound.thing) }]
        : [{ node: bound.node }];
    const body = (...more: Fact[]) => this.#formulas.about(node, thing, [...inside, ...tie, ...facts, ...more], bound);
    if (!attribute) return apply("count", thing, body());
    if (total !== "count") return apply(total as string, thing, body(), apply(attribute.view, thing));
    const value = this.#formulas.variable();
    return apply(
      "count",
      value,
      apply("exists", thing, body({ node, write: () => apply(attribute.view, thing, value) })),
    );
  }

  #factsOf(condition: Condition, owner?: Owner): Fact[] {
    switch (condition.kind) {
      case "of":
      case "about": {
        const { node, attribute } = this.grounding.places.get(condition.term) ?? {};
        return node && condition.kind === "of" && !attribute ? [{ node }] : [];
      }
      case "has":
      case "missing": {
        const { node, attribute } = this.grounding.places.get(condition.term) as Required<Place>;
        const write = (thing: Tree) => writePresence(condition.kind === "has", attribute, thing, this.#formulas);
        return [{ node, write }];
      }
      case "among": {
        const place = this.grounding.places.get(condition.term) as Place;
        return [
          {
            node: place.node,
            write: (thing) =>
              apply("=", valueAt(place, thing), (this.surroundings.inner.get(condition.request) as Subquery).members()),
          },
        ];
      }
      case "compare": {
        const quantity = this.#outline.compared(condition);
        const write = (expression: Tree) =>
          writeComparison(
            condition,
            { expression, attribute: quantity.total === "count" ? undefined : quantity.attribute },
            this.surroundings,
          );
        if (owner && quantity.total)
          return [{ node: owner.node, write: (thing) => write(this.#total(quantity, owner.groupOf(thing))) }];
        return [{ node: quantity.node, write: (thing) => write(valueAt(quantity, thing)) }];
      }
      case "both":
        return condition.parts.flatMap((part) => this.#eachAlone(part, owner));
      default: {
        const facts = condition.parts.map((part): Fact => ({ connective: "and", facts: this.#factsOf(part, owner) }));
        return [{ connective: condition.kind, facts }];
      }
    }
  }

  /** The branches of `both` hold of the same subject, but each of other rows. */
  #eachAlone(condition: Condition, owner: Owner | undefined): Fact[] {
    if (owner) return this.#factsOf(condition, owner);
    const [first, ...rest] = this.#outline.shown;
    const place =
      rest.length === 0 && !identifies(first) && (first.total ?? "count") === "count" ? first : { node: first.node };
    const write = (thing: Tree) => {
      const other = this.#formulas.variable();
      const body = this.#formulas.about(place.node, other, this.#factsOf(condition));
      return apply("=", valueAt(place, thing), apply("select", other, body, valueAt(place, other)));
    };
    return [{ node: place.node, write }];
  }
}

function ordered(
  [first, ...others]: readonly Tree[],
  body: Tree,
  key: Tree | undefined,
  order: Order | undefined,
  columns: readonly Tree[],
): Tree {
  if (others.length > 0) return apply("select", first, ordered(others, body, key, order, columns));
  if (!order || !key) return apply("select", first, body, ...columns);
  const { isDescending, limit } = order;
  if (limit === undefined) return apply(isDescending ? "descending" : "ascending", first, body, key, ...columns);
  if (limit === 1) return apply(isDescending ? "argmax" : "argmin", first, body, key, ...columns);
  return apply(isDescending ? "top" : "bottom", first, literal(limit), body, key, ...columns);
}
