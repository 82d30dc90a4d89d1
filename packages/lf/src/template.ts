import type { Tree } from "@espalier/trees";
import { leaf, mapLeaves, nodesOf, type Term } from "./term.ts";

/** The labels of a template's slots, which replace constants, uses of variables, and declarations (`binding`). */
export const SLOT = { entity: "<entity>", variable: "<variable>", binding: "<binding>" } as const;
export type SlotKind = keyof typeof SLOT;

const KINDS = new Map<string, SlotKind>(Object.entries(SLOT).map(([kind, label]) => [label, kind as SlotKind]));

export interface Template {
  readonly template: Tree;
  /** What was in each slot, left to right. */
  readonly fillers: readonly Term[];
}

/** Replaces a form's variables and constants with slots. Returns the template and what was replaced. */
export function templateOf(term: Term): Template {
  const fillers: Term[] = [];
  const template = mapLeaves(term, (node) => {
    const kind = kindOf(node);
    if (kind) fillers.push(node);
    return leaf(kind ? SLOT[kind] : node.label);
  });
  return { template, fillers };
}

function kindOf(node: Term): SlotKind | undefined {
  if (node.role === "declaration") return "binding";
  if (node.role === "variable") return "variable";
  return node.role === "constant" ? "entity" : undefined;
}

export function slotKind(node: Tree): SlotKind | undefined {
  return node.children.length === 0 ? KINDS.get(node.label) : undefined;
}

/** The kind of each slot, left to right. */
export function slotsOf(template: Tree): SlotKind[] {
  return nodesOf(template).flatMap((node) => slotKind(node) ?? []);
}

/** Puts a label in each slot, left to right. */
export function fillTemplate(template: Tree, labels: readonly string[]): Tree {
  let slots = 0;
  const form = mapLeaves(template, (node) => (slotKind(node) ? leaf(labels[slots++]) : node));
  if (slots !== labels.length) throw new RangeError(`The template has ${slots} slots, not ${labels.length}.`);
  return form;
}
