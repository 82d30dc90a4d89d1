// What a grounded request shows, groups by and orders by, with all that its words leave unsaid filled in.
import { InputError } from "@espalier/io";
import { type Attribute, describe, isQuantity, isText, isTime, keyOf, nameOf, namesOf } from "../predicates/world.ts";
import { determines } from "./formulas.ts";
import type { Grounding, Place } from "./ground.ts";
import type { Node } from "./joins.ts";
import {
  type Clause,
  type Comparison,
  flatten,
  isImplied,
  type Measure,
  type Ordering,
  type Request,
  termOf,
} from "./request.ts";

/** Things, a column of theirs, or a total of either. */
export interface Quantity extends Place {
  readonly total?: Measure["total"];
  readonly isDistinct?: boolean;
}

export interface Order {
  readonly key: Quantity;
  readonly isDescending: boolean;
  readonly limit?: number;
  /** Whether the limit holds within each group: "the oldest of each country". */
  readonly isPerGroup?: boolean;
}

export const unsupported = (what: string) =>
  new InputError(`a request cannot ask for ${what}.`, {
    remedy: "Ask in two steps, or teach it a lambda-calculus form.",
  });

export const isSame = (a: Quantity, b: Quantity) =>
  a.node === b.node && a.attribute === b.attribute && a.total === b.total;

const unique = (quantities: readonly Quantity[]) =>
  quantities.filter((one, at) => quantities.findIndex((other) => isSame(one, other)) === at);

/** Whether it tells which thing is meant. */
export const identifies = ({ attribute }: Place) => !attribute || attribute.purpose !== undefined;

export class Outline {
  readonly shown: readonly Quantity[];
  readonly groups: readonly Quantity[];
  readonly order?: Order;
  readonly isYesOrNo: boolean;
  readonly #clauses: readonly Clause[];

  constructor(
    private readonly request: Request,
    private readonly grounding: Grounding,
  ) {
    this.#clauses = request.flatMap(flatten);
    const measures = (kind: string) =>
      request.flatMap((clause) => (clause.kind === kind && "measure" in clause ? clause.measure : []));
    this.groups = unique(measures("each").map((measure) => this.#plain(measure)));
    this.isYesOrNo = measures("show").some(({ term }) => isImplied(term, "whether"));
    const asked = measures("show").flatMap((measure) => this.#shown(measure));
    const order = this.#order(asked);
    if (this.isYesOrNo && (order || asked.length > 1 || this.groups.length > 0))
      throw unsupported("a yes or no about an order, a group or a column");

    // "The highest price and its product" is one row, not one for each product.
    const [first, ...rest] = asked;
    const isPeak =
      (first.total === "max" || first.total === "min") &&
      rest.length > 0 &&
      !rest.some(({ total }) => total) &&
      this.groups.length === 0 &&
      !order;
    const peak = { ...first, total: undefined };
    this.order = isPeak ? { key: peak, isDescending: first.total === "max", limit: 1 } : order;
    const unshown = this.groups.filter(
      (group) => group.attribute || order?.isPerGroup || asked.every(({ total }) => total),
    );
    this.shown = unique([...unshown, ...(isPeak ? [peak, ...rest] : asked)]);
  }

  /** What a comparison compares: in "more than 2 songs", a count. */
  compared({ measure, operator, operands }: Comparison): Quantity {
    const isAmount = operands[0].kind === "number" && /^[<>b]/.test(operator);
    return this.#measured(measure, isAmount);
  }

  /** The things that totals are worked out for, if the request names any: "the singer", in "the singer with most songs". */
  owner(total: Quantity): Node | undefined {
    const named = this.request.flatMap((clause) => {
      const place =
        clause.kind === "of" || clause.kind === "among" || (clause.kind === "show" && !clause.measure.total)
          ? this.#placeOf(clause)
          : undefined;
      return place && !place.attribute && !determines(place.node, total.node) ? { clause, node: place.node } : [];
    });
    const at = this.#clauses.findIndex((clause) => clause.kind !== "of" && this.#placeOf(clause)?.node === total.node);
    return (named.findLast(({ clause }) => this.#clauses.indexOf(clause) < at) ?? named[0])?.node;
  }

  /** The columns that the request mentions without showing or testing them. */
  get mentioned(): Place[] {
    return this.request.flatMap((clause) => (clause.kind === "of" && this.#placeOf(clause)) || []);
  }

  #placeOf(clause: Clause): Place | undefined {
    const term = termOf(clause);
    return term && this.grounding.places.get(term);
  }

  #plain({ term, isDistinct }: Measure): Quantity {
    const place = this.grounding.places.get(term);
    if (!place) throw unsupported(`"${term.words.join(" ")}" here`);
    // "Different languages" are different values, even where the rows of a table are called languages too.
    const name = isDistinct ? nameOf(place.node.kind) : undefined;
    const attribute = place.attribute ?? (name?.wordings[0].words.join() === term.words.join() ? name : undefined);
    return { ...place, attribute, isDistinct };
  }

  #shown(measure: Measure): Quantity[] {
    if (isImplied(measure.term, "all")) {
      const { node } = this.mentioned.find(({ attribute }) => !attribute) ?? { node: this.#anyNode() };
      return node.kind.attributes.map((attribute) => ({ node, attribute }));
    }
    if (isImplied(measure.term, "whether")) {
      const [first] = this.#clauses.flatMap((clause) => this.#placeOf(clause) ?? []);
      return [{ node: first?.node ?? this.#anyNode(), total: "count" }];
    }
    const quantity = this.#measured(measure, false);
    const { node, attribute, total } = quantity;
    if (!total && (measure.total === "count" || this.#isSummed(measure, quantity))) {
      // "How many seats" is a sum, unless it is asked of one thing.
      const picksOne = (clause: Clause) => {
        const place = this.#placeOf(clause);
        if (clause.kind === "order") return clause.isExtreme && this.groups.length === 0;
        if (clause.kind === "show")
          return (
            clause.measure !== measure && !clause.measure.total && this.groups.length === 0 && place?.node === node
          );
        const isChosen = clause.kind === "among" || (clause.kind === "compare" && clause.operator === "=");
        return isChosen && place !== undefined && identifies(place) && determines(place.node, node);
      };
      return [this.#clauses.some(picksOne) ? quantity : { ...quantity, total: "sum" }];
    }
    if (!total && this.#clauses.some(({ kind }) => kind === "both") && !identifies(quantity))
      return [{ ...quantity, isDistinct: true }];
    const isWholeName =
      !total && attribute && namesOf(node.kind).includes(attribute) && measure.term.words.join() === "name";
    return isWholeName ? columnsFor(node).map((each) => ({ ...quantity, attribute: each })) : [quantity];
  }

  /** "The hours per project", and "the total amount of the orders" where a column is called that. */
  #isSummed({ term }: Measure, { node, attribute }: Quantity): boolean {
    if (!attribute || !isQuantity(attribute)) return false;
    const hasOwnRow = (place: Place | undefined) => place !== undefined && determines(place.node, node);
    const others = this.#clauses.flatMap((clause) =>
      (clause.kind === "show" || clause.kind === "each") && clause.measure.term !== term ? clause : [],
    );
    if (others.some(({ measure }) => measure.total)) return false;
    const places = others.map((clause) => this.#placeOf(clause));
    const isTotal = term.words[0] === "total" && !term.isPlural;
    if (this.groups.length === 0) return isTotal && !places.some(hasOwnRow);
    const isOwnRow = (group: Place) => hasOwnRow(group) && identifies(group);
    return others.every(({ kind }) => kind === "each") && !this.groups.some(isOwnRow);
  }

  /** With `countsThings`, things and texts stand for their number. */
  #measured(measure: Measure, countsThings: boolean): Quantity {
    if (isImplied(measure.term, "count")) return this.#countedRows();
    const quantity = this.#plain(measure);
    const { attribute, isDistinct } = quantity;
    const isCountable = !attribute || isText(attribute) || isDistinct;
    const total =
      (measure.total === "sum" && !attribute) || (!measure.total && countsThings && isCountable)
        ? "count"
        : measure.total;
    if (total !== "count") return { ...quantity, total };
    if (attribute && isQuantity(attribute) && !isDistinct) return quantity;
    return { ...quantity, total, attribute: attribute?.purpose === "key" ? undefined : attribute };
  }

  /** A bare "number" is one that the request speaks of elsewhere, or else that of its most numerous things. */
  #countedRows(): Quantity {
    const others = this.#clauses.flatMap((clause) => {
      if (!("measure" in clause) || clause.kind === "each" || clause.measure.term.isImplied) return [];
      return clause.kind === "compare"
        ? this.compared(clause)
        : this.#measured(clause.measure, clause.kind === "order" && clause.isExtreme);
    });
    const { nodes } = this.grounding;
    const isFinest = (node: Node) => !nodes.some((other) => other !== node && determines(other, node));
    return (
      others.find(({ total }) => total === "count") ?? { node: nodes.find(isFinest) ?? this.#anyNode(), total: "count" }
    );
  }

  #anyNode(): Node {
    const [node] = this.grounding.nodes;
    if (node) return node;
    throw new InputError("this request names no table or column.", { remedy: "Say what it is about." });
  }

  #order(shown: readonly Quantity[]): Order | undefined {
    const given = this.request.find((clause) => clause.kind === "first")?.count;
    const orders = this.request.flatMap((clause) =>
      clause.kind === "order" ? this.#ordering(clause, shown, given) : [],
    );
    const [order, ...others] = orders.sort((a, b) => Number(a.limit === undefined) - Number(b.limit === undefined));
    const isAnother = ({ key, isDescending }: Order) => !isSame(key, order.key) || isDescending !== order.isDescending;
    if (others.some((other) => other.limit !== undefined && isAnother(other)))
      throw unsupported("two extremes at once");
    if (given !== undefined && !order) throw unsupported("the first rows without an order");
    if (order?.limit === undefined) return order;
    // "The author with the most books in each country" has two kinds of group.
    const isOwner = (group: Quantity) =>
      shown.every((each) => each.total || (identifies(group) ? each.node === group.node : isSame(each, group)));
    if (order.key.total && !this.groups.every(isOwner)) throw unsupported("the extreme total of each group");
    if (order.key.total || this.groups.every(({ node, attribute }) => !attribute && node === order.key.node))
      return order;
    if (order.limit > 1 || shown.some(({ total }) => total)) throw unsupported("the first rows of each group");
    return { ...order, isPerGroup: true };
  }

  #ordering(
    { measure, isDescending, isExtreme }: Ordering,
    shown: readonly Quantity[],
    given: number | undefined,
  ): Order {
    const limit = given ?? (isExtreme ? 1 : undefined);
    if (isImplied(measure.term, "shown"))
      return { key: shown.find(({ total }) => total) ?? shown[0], isDescending, limit };
    const plain = this.#measured(measure, isExtreme);
    const isSummed =
      !plain.total &&
      this.groups.length === 0 &&
      this.#isSummed(measure, plain) &&
      shown.every(({ node, total }) => !total && !determines(node, plain.node));
    const key: Quantity = isSummed ? { ...plain, total: "sum" } : plain;
    const isReversed = isImplied(measure.term, "age") && key.attribute !== undefined && isTime(key.attribute);
    return { key, isDescending: isDescending !== isReversed, limit };
  }
}

/** What shows a thing: its name, or else its key, or else all that is known of it. */
export function columnsFor({ kind }: Node): Attribute[] {
  const [names, key] = [namesOf(kind), keyOf(kind)];
  const columns = names.length > 0 ? names : key ? [key] : kind.attributes;
  if (columns.length > 0) return columns;
  throw unsupported(`a ${describe(kind)}, which has no columns`);
}
