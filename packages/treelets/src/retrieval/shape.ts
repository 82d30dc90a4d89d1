import { InputError } from "@espalier/io";
import { COLUMNS, type Column } from "../store/kinds.ts";
import type { Arc, QueryNode } from "./query.ts";

export interface ShapeNode {
  readonly column: Column;
  readonly label: string;
  /** The index of the node's parent in the shape, or -1 for the root. */
  readonly parent: number;
  /** The relation to the parent, in a dependency tree. */
  readonly relation?: string;
  readonly side?: "left" | "right";
  /** If true, the node matches a grandchild or a lower descendant of its parent, rather than a child. */
  readonly gap?: boolean;
  /** If true, `label` is a tag, and the node matches any word with that tag. */
  readonly tag?: boolean;
}

/** A treelet, independent of any query: its nodes in preorder, as plain data that can be sent as JSON. */
export type Shape = readonly ShapeNode[];

/** Throws unless a shape is well formed. Shapes can come from outside, as JSON from the web page. */
export function checkShape(shape: Shape): void {
  const isSound = ({ column, label, parent }: Shape[number], at: number) =>
    COLUMNS.includes(column) &&
    typeof label === "string" &&
    Number.isInteger(parent) &&
    parent < at &&
    parent >= Math.min(at - 1, 0);
  if (!(Array.isArray(shape) && shape.length > 0 && shape.every((node, at) => node && isSound(node, at)))) {
    throw new InputError("this is not the shape of a treelet.", { remedy: "Give a shape as retrieval returned it." });
  }
}

/** A treelet of the query: its root `top`, and its arcs, each of which touches a node of the earlier arcs. */
export interface Piece {
  readonly top: QueryNode;
  readonly arcs: readonly Arc[];
}

export function preorderArcs({ top, arcs }: Piece): Arc[] {
  const below = new Map<QueryNode, Arc[]>();
  for (const arc of arcs.toSorted((a, b) => b.position - a.position)) {
    const siblings = below.get(arc.parent);
    if (siblings) siblings.push(arc);
    else below.set(arc.parent, [arc]);
  }
  const ordered: Arc[] = [];
  const pending = below.get(top) ?? [];
  for (let arc = pending.pop(); arc; arc = pending.pop()) {
    ordered.push(arc);
    for (const next of below.get(arc.child) ?? []) pending.push(next);
  }
  return ordered;
}

export function shapeOf(piece: Piece): Shape {
  const places = new Map<QueryNode, number>();
  const describe = (node: QueryNode, arc?: Arc): ShapeNode => {
    places.set(node, places.size);
    const parent = arc ? (places.get(arc.parent) as number) : -1;
    const { column, label } = node;
    return {
      column,
      label,
      parent,
      relation: arc?.relation,
      side: arc?.side,
      gap: arc?.gap || undefined,
      tag: node.penalty > 0 || undefined,
    };
  };
  return [describe(piece.top), ...preorderArcs(piece).map((arc) => describe(arc.child, arc))];
}

/** Writes `give(nsubj>she obj>book(det>a))`. A tag is `[NOUN]`, a gap is `…>`, and `<` marks the left side. */
export function formatShape(shape: Shape): string {
  let text = "";
  const open: number[] = [];
  shape.forEach(({ label, parent, relation, side, gap, tag }, at) => {
    if (at > 0 && parent === at - 1) {
      open.push(parent);
      text += "(";
    } else if (at > 0) {
      for (; open[open.length - 1] !== parent; open.pop()) text += ")";
      text += " ";
    }
    if (gap || relation !== undefined) text += `${gap ? "…" : relation}${side === "left" ? "<" : ">"}`;
    text += tag ? `[${label}]` : /^[^\s()[\]"]+$/.test(label) ? label : JSON.stringify(label);
  });
  return text + ")".repeat(open.length);
}

export function precomputedKey(piece: Piece): string {
  return JSON.stringify(shapeOf(piece));
}
