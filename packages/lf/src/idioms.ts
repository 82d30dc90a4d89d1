import type { Tree } from "@espalier/trees";
import { nodesOf, treeKey } from "./term.ts";

/** Idioms are subtrees of templates that a single action generates. This maps each one's `treeKey` to its count. */
export type Idioms = ReadonlyMap<string, number>;

/**
 * Finds the idioms of a set of templates (template normalisation). Each starts as a node whose children are all leaves,
 * and grows to include its parent if it always has the same parent and the same leaves as siblings. Idioms that occur
 * at least `threshold` times are kept.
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
