import type { Word } from "../names/index.ts";
import { cached } from "../tally.ts";
import { bindersIn, placesOf, ROOT, type Rule } from "./rule.ts";

/** A form as a tree of rules, aligned to the words that express it. Words are compared by identity, not by position. */
export interface Expression {
  readonly rule: Rule;
  readonly children: readonly Expression[];
  /**
   * For a name or copied text, the word that the node is copied from. A span has its first word, and its child the
   * last.
   */
  readonly pointer?: Word;
  /** The words that express this node. One word may express several nodes, as "longest" does a maximum and a length. */
  readonly cues: readonly Word[];
  /** Words that go with its cues and mean little by themselves, as "of" does with "capital". */
  readonly glue: readonly Word[];
}

export interface Sample {
  readonly words: readonly Word[];
  readonly root: Expression;
}

/** A node with its context in the tree: its parent, and the argument position that it fills. */
export interface Site {
  readonly node: Expression;
  readonly parent?: Site;
  readonly place: string;
  /** How many binders are around it. */
  readonly depth: number;
}

export function expression(rule: Rule, children: readonly Expression[] = []): Expression {
  return { rule, children, cues: [], glue: [] };
}

/** Lists every node of a tree with its context, parents first and left to right. */
export const sitesOf = cached((root: Expression): readonly Site[] => {
  const sites: Site[] = [];
  const visit = (site: Site) => {
    sites.push(site);
    const { rule, children } = site.node;
    if (children.length === 0) return;
    const places = placesOf(rule, site.place);
    const depth = site.depth + bindersIn(rule);
    for (const [index, node] of children.entries())
      visit({ node, parent: site, place: places[index] ?? places[0], depth });
  };
  visit({ node: root, place: ROOT, depth: 0 });
  return sites;
});

/** A copy with each node changed, children first. `change` also gets the node as it was. */
export function mapNodes(node: Expression, change: (copy: Expression, original: Expression) => Expression): Expression {
  return change({ ...node, children: node.children.map((child) => mapNodes(child, change)) }, node);
}

/** Returns a copy of the whole tree, with `replacement` in place of the subtree at `site`. */
export function replaceAt(site: Site, replacement: Expression): Expression {
  if (!site.parent) return replacement;
  const { node } = site.parent;
  const children = node.children.map((child) => (child === site.node ? replacement : child));
  return replaceAt(site.parent, { ...node, children });
}

/** The cues of a node and of everything under it. */
export function cuesUnder(node: Expression): Word[] {
  return [...node.cues, ...node.children.flatMap(cuesUnder)];
}

export function pointersUnder(node: Expression): Word[] {
  return node.pointer ? [node.pointer] : node.children.flatMap(pointersUnder);
}

/** The free variables of a subtree, sorted and joined by commas so that two sets compare as strings. */
export const freeVariables = cached((root: Expression): string => {
  const free = new Set<string>();
  for (const { node, depth } of sitesOf(root)) {
    const bound = depth + bindersIn(node.rule);
    for (const arg of node.rule.args) {
      if (typeof arg === "number" && arg >= bound) free.add(`${arg - bound}`);
      else if (typeof arg === "object" && arg.isVariable) free.add(arg.leaf);
    }
  }
  return [...free].sort().join();
});
