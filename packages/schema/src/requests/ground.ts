// Chooses a meaning for each term, so that the words fit well and the joins are few.
import { InputError } from "@espalier/io";
import { type Attribute, describe, type Link } from "../world.ts";
import { type Node, pathBetween, Routes, stepsFrom } from "./joins.ts";
import type { Meaning } from "./matching.ts";
import type { Term } from "./request.ts";
import type { Slot } from "./slots.ts";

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
  preferred: 0.7,
  avoided: 1.3,
};
/** Readings whose costs are this close are equally good. */
const TIE = 1e-6;

export function ground(slots: readonly Slot[]): Grounding {
  const roles = rolesOf(slots);
  const routes = new Routes(
    (link) => roles.get(link) ?? 1 + 0.01 * link.wordings.length + 0.001 * parallelTo(link).indexOf(link),
  );
  // Tables give the tree its shape, and then columns find their places in it.
  const stage = ({ clause, isThing, meanings }: Slot) => {
    if (clause.kind === "about" || (clause.kind === "of" && !isThing)) return 3;
    return isThing || clause.kind === "among" ? Number(meanings[0].via !== undefined) : 2;
  };
  let beam: Grounding[] = [{ nodes: [], places: new Map(), cost: 0 }];
  for (const slot of slots.toSorted((a, b) => stage(a) - stage(b))) {
    beam = beam
      .flatMap((grounding) => extensions(grounding, slot, slots, routes))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, beam.length === 1 ? undefined : BEAM);
    if (beam.length === 0) {
      const remedy = "Ask about one table at a time, or add a view that links them.";
      throw new InputError(`no foreign key leads to "${describe(slot.meanings[0].kind)}".`, { remedy });
    }
  }
  const [best] = beam;
  for (const rival of beam.filter(({ cost }) => cost - best.cost < TIE)) refuseTie(best, rival, slots);
  for (const { join } of best.nodes) if (join) refuseRoleless(join.link, roles);
  return best;
}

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

/** Of several links between two tables, the one without a role is meant. */
function refuseRoleless(link: Link, roles: ReadonlyMap<Link, number>): void {
  const links = parallelTo(link);
  if (links.length === 1 || link.wordings.length === 0 || links.some((each) => roles.has(each))) return;
  const problem = `${describe(link.from)} and ${describe(link.to)} are linked by ${links.map(describe).join(" and by ")}.`;
  throw new InputError(problem, { remedy: "Say which." });
}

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
      // A hint joins nothing, unless it is a condition too.
      if (isHint && added.length > 0 && attribute?.sort !== "flag" && grounding.nodes.length > 0) return [];
      const isOwn = node === anchored && (clause.kind !== "compare" || term.words.length > 0);
      const isRepeat =
        clause.kind === "show" &&
        !clause.measure.total &&
        attribute &&
        shown.some((place) => place.node === node && place.attribute === attribute);
      const penalties =
        (anchored && !isHint ? COST.fromAnchor * Math.min(2, pathBetween(anchored, node).length) : 0) +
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
  return isHint && meanings[0].attribute?.sort !== "flag" ? [...placed, ignored] : placed;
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
