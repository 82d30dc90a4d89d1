// Chooses a meaning for each term, so that the words fit well and the joins are few.
import { InputError } from "@espalier/io";
import { type Attribute, describe, isJunction, type Kind, type Link } from "../predicates/world.ts";
import { type Node, pathBetween, Routes, stepsFrom } from "./joins.ts";
import type { Meaning } from "./matching.ts";
import { isImplied, type Term } from "./request.ts";
import type { Slot } from "./slots.ts";
import { totalOf } from "./uses.ts";

/** The things at a node, or a column of theirs. */
export interface Place {
  readonly node: Node;
  readonly attribute?: Attribute;
}

export interface Grounding {
  readonly nodes: readonly Node[];
  /** A word that only hints may have none. */
  readonly places: ReadonlyMap<Term, Place>;
  readonly cost: number;
}

const BEAM = 40;
/** No later word makes up for so much. */
const HOPELESS = 4;
const COST = {
  /** Of each join between a column and the table that it is said of. */
  fromAnchor: 0.35,
  /** Of taking a word to mean things that are set apart. */
  intrusion: 2.2,
  /** Of asking about things that the request says there are none of. */
  absent: 3,
  repeat: 0.5,
  ignoredAbout: 1,
  ignoredOf: 1.3,
  /** Of a link that the question mentions in passing, and of one that it keeps for other things. */
  preferred: 0.5,
  avoided: 1.3,
  /** Of each of the two joins through a link table, which are together about as good as one. */
  junction: 0.6,
  /** Of a link in a role that the question has no word for. */
  unsaidRole: 0.6,
  /** Of answering with what the question gave. */
  echo: 3.5,
};
/** Readings whose costs are this close are equally good. */
const TIE = 1e-6;
const CLOSE_ROUTE = 0.3;

export function ground(slots: readonly Slot[]): Grounding {
  const roles = rolesOf(slots);
  const beam = search(slots, roles);
  if (!Array.isArray(beam)) {
    const remedy = "Ask about one table at a time, or add a view that links them.";
    throw new InputError(`no foreign key leads to "${describe(beam.meanings[0].kind)}".`, { remedy });
  }
  const [best] = beam;
  for (const rival of beam.filter(({ cost }) => cost - best.cost < TIE)) refuseTie(best, rival, slots);
  refuseOtherRoutes(best, slots, roles);
  if (slots.some(({ term }) => isImplied(term, "who") && isEcho(best.places.get(term) as Place, best, slots)))
    throw new InputError("nothing says who is asked for.", { remedy: "Name the table." });
  return best;
}

/** The best groundings, or else the slot that no links lead to. */
function search(slots: readonly Slot[], given: ReadonlyMap<Link, number>): Grounding[] | Slot {
  const routes = new Routes((link) => given.get(link) ?? usualCost(link));
  // Tables give the tree its shape, and then columns find their places in it.
  const stage = ({ clause, term, isThing, meanings }: Slot) => {
    if (clause.kind === "about" || (clause.kind === "of" && !isThing)) return 4;
    if (isImplied(term, "who", "thing", "where")) return 3;
    return isThing || clause.kind === "among" ? Number(meanings[0].via !== undefined) : 2;
  };
  let beam: Grounding[] = [{ nodes: [], places: new Map(), cost: 0 }];
  for (const slot of slots.toSorted((a, b) => stage(a) - stage(b))) {
    beam = beam
      .flatMap((grounding) => extensions(grounding, slot, slots, routes))
      .sort((a, b) => a.cost - b.cost)
      .filter(({ cost }, _, [best]) => cost < best.cost + HOPELESS)
      .slice(0, beam.length === 1 ? undefined : BEAM);
    if (beam.length === 0) return slot;
  }
  return beam;
}

const usualCost = (link: Link) =>
  (isJunction(link.from) ? COST.junction : 1) +
  (link.wordings.length > 0 ? COST.unsaidRole : 0) +
  0.001 * parallelTo(link).indexOf(link);

/** The links that the request has a word for, and what it costs the other words to use them. */
function rolesOf(slots: readonly Slot[]): Map<Link, number> {
  return new Map(
    slots.flatMap(({ meanings, isApart }) =>
      meanings.flatMap(({ via }) =>
        via ? [[via, isApart || !meanings[0].via ? COST.avoided : COST.preferred] as const] : [],
      ),
    ),
  );
}

const parallelTo = (link: Link) => link.from.links.filter(({ from, to }) => from === link.from && to === link.to);

/** A customer's products may be those that were ordered, or those that were reviewed. */
function refuseOtherRoutes(best: Grounding, slots: readonly Slot[], roles: ReadonlyMap<Link, number>): void {
  const placed = new Set([...best.places.values()].map(({ node }) => node));
  const fixed = slots.map((slot) => {
    const place = best.places.get(slot.term);
    const same = slot.meanings.filter(
      ({ kind, attribute }) => kind === place?.node.kind && attribute === place.attribute,
    );
    return place ? { ...slot, meanings: same } : slot;
  });
  for (const node of best.nodes) {
    if (!node.join) continue;
    const { link, isChild, to } = node.join;
    const isPassed = link.wordings.length > 0 || !placed.has(isChild ? node : to);
    if (!isPassed || parallelTo(link).some((each) => roles.has(each))) continue;
    const others = search(fixed, new Map(roles).set(link, Infinity));
    const [other] = Array.isArray(others) ? others : [];
    const instead = other?.nodes.find(({ join }) => join && !best.nodes.some((own) => own.join?.link === join.link));
    if (!instead?.join || other.cost - best.cost > CLOSE_ROUTE) continue;
    const [a, b] = [link, instead.join.link].map((each) => describe(each.wordings.length > 0 ? each : each.from));
    if (a !== b) throw new InputError(`these tables are linked by ${a} and by ${b}.`, { remedy: "Say which." });
  }
}

/** Whether a place is of the very things that the request picks out by name. */
function isEcho({ node }: Place, { places }: Grounding, slots: readonly Slot[]): boolean {
  return slots.some(({ clause, term, isDenied }) => {
    const place = clause.kind === "compare" && clause.operator === "=" && !isDenied ? places.get(term) : undefined;
    return (
      place?.node === node &&
      place.attribute?.purpose !== undefined &&
      clause.kind === "compare" &&
      clause.operands.length === 1
    );
  });
}

/** A table such as that of genres, whose names stand for the things that have them: "the comedies". */
const isClassifier = (kind: Kind) => kind.attributes.length <= 3 && kind.links.every(({ from }) => from !== kind);

function extensions(grounding: Grounding, slot: Slot, slots: readonly Slot[], routes: Routes): Grounding[] {
  const { term, clause, anchor, meanings } = slot;
  const anchored = anchor && grounding.places.get(anchor)?.node;
  const isHint = clause.kind === "about" || (clause.kind === "of" && !slot.isThing);
  const shown = slots.flatMap(
    (other) => (other.clause.kind === "show" && !other.clause.measure.total && grounding.places.get(other.term)) || [],
  );
  const absent = slots.flatMap(
    (other) =>
      (other.isDenied && other.clause.kind === "of" && other.isThing && grounding.places.get(other.term)?.node) || [],
  );

  const placed = meanings.flatMap((meaning) =>
    positions(grounding.nodes, meaning, slot.isApart, routes).flatMap(({ node, added, cost }) => {
      const { attribute } = meaning;
      // A hint joins nothing.
      if (isHint && added.length > 0 && grounding.nodes.length > 0) return [];
      const isOwn = node === anchored && (clause.kind !== "compare" || term.words.length > 0);
      const isRepeat =
        clause.kind === "show" &&
        !clause.measure.total &&
        attribute &&
        shown.some((place) => place.node === node && place.attribute === attribute);
      // The largest department is not the one with the largest office.
      if (isImplied(term, "size") && anchored && node !== anchored) return [];
      const mayEcho =
        isImplied(term, "who") || (isImplied(term, "thing") && (isClassifier(node.kind) || totalOf(clause)));
      const distance = anchored && !isHint ? pathBetween(anchored, node).length : 0;
      const penalties =
        (mayEcho && isEcho({ node }, grounding, slots) ? COST.echo : 0) +
        COST.fromAnchor * Math.min(distance, 2 + 0.01 * distance) +
        (node.isApart && !meaning.via && !isOwn && !isHint ? COST.intrusion : 0) +
        (absent.includes(node) && !slot.isDenied ? COST.absent : 0) +
        (isRepeat ? COST.repeat : 0);
      return {
        nodes: added.length > 0 ? [...grounding.nodes, ...added] : grounding.nodes,
        places: new Map(grounding.places).set(term, { node, attribute }),
        cost: grounding.cost + meaning.cost + cost + penalties,
      };
    }),
  );
  const ignored = { ...grounding, cost: grounding.cost + (clause.kind === "of" ? COST.ignoredOf : COST.ignoredAbout) };
  return isHint ? [...placed, ignored] : placed;
}

interface Position {
  readonly node: Node;
  readonly added: readonly Node[];
  readonly cost: number;
}

/** The nodes that a meaning may have: those of the tree, or a new one. */
function positions(
  nodes: readonly Node[],
  { kind, via }: Pick<Meaning, "kind" | "via">,
  isApart: boolean,
  routes: Routes,
): Position[] {
  if (via) {
    return positions(nodes, { kind: via.from }, false, routes).flatMap(({ node: child, added, cost }) => {
      if (child.isApart) return [];
      const joined = stepsFrom(child, [...nodes, ...added]).find(({ link, isToOne }) => link === via && isToOne)?.to;
      if (joined) return { node: joined, added, cost };
      const node = { kind, join: { to: child, link: via, isChild: false }, isApart };
      return { node, added: [...added, node], cost: cost + 1 };
    });
  }
  const existing = nodes.filter((node) => node.kind === kind);
  const route = existing.every((node) => node.isApart) ? routes.extend(nodes, kind) : undefined;
  const reused = existing.map((node, at) => ({ node, added: [], cost: 0.001 * at }));
  return route ? [...reused, { ...route, node: route.added[route.added.length - 1] }] : reused;
}

/** Where nothing tells two columns apart, an answer from either would be a guess. */
function refuseTie(best: Grounding, rival: Grounding, slots: readonly Slot[]): void {
  for (const { term, clause } of slots) {
    if (clause.kind === "of" || clause.kind === "about") continue;
    const [one, other] = [best, rival].map(({ places }) => places.get(term) as Place);
    if (one.attribute === other.attribute && one.node.kind === other.node.kind) continue;
    const [a, b] = [one, other].map(({ node, attribute }) =>
      [attribute, node.kind].flatMap((part) => (part ? describe(part) : [])).join(" of the "),
    );
    const said = term.words.length > 0 ? `"${term.words.join(" ")}"` : "a value";
    throw new InputError(`${said} may mean the ${a}, or the ${b}.`, { remedy: "Say which." });
  }
}
