// Equivalence up to the names of variables and the order of conjuncts and disjuncts.
//
// A bound variable is named by its binder's depth, which leaves nothing to search. Variables without binders make this
// graph isomorphism: they are told apart by colour refinement, and only those that still look alike are tried in turn.
import type { Tree } from "@espalier/trees";
import type { Notation } from "./notation.ts";
import type { Term } from "./term.ts";

/** A form without variable names or redundant brackets. Only conjunct order and free variables' numbers may vary. */
interface Shape {
  readonly label: string;
  readonly children: readonly Shape[];
  readonly unordered?: boolean;
  readonly free?: number;
}

/** Maps each free variable to its colour. Variables of one colour have not been told apart yet. */
type Colouring = ReadonlyMap<number, number>;

export function equivalent(a: Tree, b: Tree, notation: Notation): boolean {
  return isomorphic(shapeOf(notation.analyse(a)), shapeOf(notation.analyse(b)));
}

/** Groups the items whose forms are equivalent, in the order that they were first met. */
export function groupEquivalent<T>(items: readonly T[], formOf: (item: T) => Tree, notation: Notation): T[][] {
  const palette = new Palette();
  const groups: T[][] = [];
  const lookalikes = new Map<number, { shape: Shape; group: T[] }[]>();
  for (const item of items) {
    const shape = shapeOf(notation.analyse(formOf(item)));
    const { root } = refine(shape, new Map(), palette);
    const candidates = lookalikes.get(root) ?? [];
    lookalikes.set(root, candidates);
    const match = candidates.find((candidate) => isomorphic(candidate.shape, shape));
    if (match) match.group.push(item);
    else {
      const group = [item];
      groups.push(group);
      candidates.push({ shape, group });
    }
  }
  return groups;
}

function shapeOf(term: Term, binders: readonly (number | undefined)[] = []): Shape {
  const { role, label, variable } = term;
  if (variable !== undefined) {
    const depth = binders.indexOf(variable);
    return depth < 0 ? { label: "free", children: [], free: variable } : { label: `bound ${depth}`, children: [] };
  }
  const inner = role === "binder" ? [...binders, term.children[0].variable] : binders;
  const children = term.children.map((child) => shapeOf(child, inner));
  const unordered = role === "and" || role === "or";
  if (role === "group" || (unordered && children.length === 1)) return children[0];
  if (!unordered) return { label: `symbol ${label}`, children };
  return {
    label: role,
    unordered,
    children: children.flatMap((child) => (child.label === role ? child.children : child)),
  };
}

/** Gives each distinct description a number, its colour. Two forms share a palette, so that their colours compare. */
class Palette {
  private readonly colours = new Map<string, number>();

  of(description: string): number {
    if (!this.colours.has(description)) this.colours.set(description, this.colours.size + 1);
    return this.colours.get(description) as number;
  }
}

const ascending = (a: number, b: number) => a - b;

/** One round of colour refinement. Returns the whole form's colour, and recolours each variable by where it occurs. */
function refine(shape: Shape, colouring: Colouring, palette: Palette): { root: number; colouring: Colouring } {
  const colours = new Map<Shape, number>();
  const paint = (node: Shape): number => {
    const parts = node.free === undefined ? node.children.map(paint) : [colouring.get(node.free) ?? 0];
    const colour = palette.of(`${node.unordered ? parts.sort(ascending) : parts} ${node.label}`);
    colours.set(node, colour);
    return colour;
  };
  const root = paint(shape);

  const places = new Map<number, number[]>();
  const descend = (node: Shape, path: string) => {
    const place = palette.of(`${path}/${colours.get(node)}`);
    if (node.free !== undefined && !places.get(node.free)?.push(place)) places.set(node.free, [place]);
    for (const [index, child] of node.children.entries()) descend(child, `${place}/${node.unordered ? "" : index}`);
  };
  descend(shape, "");
  return { root, colouring: new Map([...places].map(([free, at]) => [free, palette.of(`at ${at.sort(ascending)}`)])) };
}

function isomorphic(a: Shape, b: Shape): boolean {
  const palette = new Palette();
  const classes = (colouring: Colouring) => new Set(colouring.values()).size;
  const search = (left: Colouring, right: Colouring): boolean => {
    const [nextLeft, nextRight] = [refine(a, left, palette), refine(b, right, palette)];
    if (nextLeft.root !== nextRight.root) return false;
    if (classes(nextLeft.colouring) > classes(left)) return search(nextLeft.colouring, nextRight.colouring);
    if (classes(left) === left.size) return true;

    const alike = (colouring: Colouring, colour: number) => [...colouring].filter(([, other]) => other === colour);
    const [variable, colour] = [...left].find(([, shared]) => alike(left, shared).length > 1) as [number, number];
    const chosen = palette.of(`chosen ${colour} ${classes(left)}`);
    const choose = (colouring: Colouring, free: number) => new Map(colouring).set(free, chosen);
    return alike(right, colour).some(([partner]) => search(choose(left, variable), choose(right, partner)));
  };
  return search(new Map(), new Map());
}
