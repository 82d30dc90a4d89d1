import type { Tree } from "@espalier/trees";
import { nodesOf, treeKey } from "./term.ts";

/** Subtrees of templates that are each made by one action: their `treeKey`s, and how often each occurs. */
export type Idioms = ReadonlyMap<string, number>;

/**
 * Template normalisation. The smallest units are the nodes whose children are all atoms. A unit that always stands
 * under the same parent, beside the same atoms, grows to that parent. Those that occur `threshold` times are kept.
 */
export function findIdioms(templates: readonly Tree[], threshold = 0): Idioms {
  const occurrences = new Map<string, Tree[]>();
  const parents = new Map<Tree, Tree>();
  const keys = new Map<Tree, string>();
  for (const node of templates.flatMap((template) => nodesOf(structuredClone(template)))) {
    if (node.children.length === 0) continue;
    const key = treeKey(node);
    keys.set(node, key);
    if (!occurrences.get(key)?.push(node)) occurrences.set(key, [node]);
    for (const child of node.children) parents.set(child, node);
  }

  const compounds = (node: Tree) => node.children.filter((child) => child.children.length > 0).length;
  const grow = (key: string): string => {
    const around = (occurrences.get(key) ?? []).map((node) => parents.get(node));
    const [parent] = around;
    const parentKey = parent && compounds(parent) === 1 && keys.get(parent);
    return parentKey && around.every((other) => other && keys.get(other) === parentKey) ? grow(parentKey) : key;
  };

  const idioms = new Map<string, number>();
  for (const [smallest, [node]] of occurrences) {
    if (compounds(node) > 0) continue;
    const key = grow(smallest);
    const count = occurrences.get(key)?.length ?? 0;
    if (count >= threshold) idioms.set(key, count);
  }
  return idioms;
}
