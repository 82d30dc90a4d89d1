import { InputError } from "@espalier/io";
import { COLUMNS, type Kind, type TreeOfKind } from "../store/kinds.ts";
import { countDistinct } from "../store/sorted.ts";
import type { Origin, Treebank } from "../store/treebank.ts";
import { loneNode, type Matched, type Matcher } from "./matcher.ts";
import { connect, queryNode } from "./query.ts";
import { matcherFor } from "./retrieve.ts";
import type { Shape } from "./shape.ts";

export interface Occurrence<K extends Kind = Kind> extends Origin {
  readonly tree: number;
  readonly sentence: TreeOfKind[K];
  /** For each node of the shape, the ID of the node that it maps to. */
  readonly nodes: readonly number[];
}

export interface Occurrences<K extends Kind = Kind> {
  readonly occurrences: number;
  readonly trees: number;
  readonly hits: readonly Occurrence<K>[];
  /** The budget ran out before any occurrence was complete. */
  readonly truncated: boolean;
}

/** A shape may have been through a web page and back. */
function checkShape(shape: Shape): void {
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

export function matchShape(matcher: Matcher, shape: Shape): Matched {
  const nodes = shape.map(({ column, label }, at) => queryNode(at + 1, column, label));
  return shape.reduce(
    (matched, node, at) =>
      at === 0 ? matched : matcher.extend(matched, connect(nodes[node.parent], nodes[at], at, node)),
    loneNode(nodes[0]),
  );
}

/** One page of a treelet's occurrences (by default the first 20), in the order of their trees. */
export function findOccurrences<K extends Kind>(
  bank: Treebank<K>,
  shape: Shape,
  {
    offset = 0,
    limit = 20,
    budget,
  }: { readonly offset?: number; readonly limit?: number; readonly budget?: number } = {},
): Occurrences<K> {
  checkShape(shape);
  const matcher = matcherFor(bank, { budget });
  const images = matcher.budget.attempt(() => matcher.images(matchShape(matcher, shape)));
  if (!images) return { occurrences: 0, trees: 0, hits: [], truncated: true };
  const hits = Array.from(images.trees.subarray(offset, offset + limit), (tree, at) => {
    const { anchor } = bank.locate(tree);
    return {
      tree,
      ...bank.origin(tree),
      sentence: bank.tree(tree),
      nodes: images.rows.map((rows) => rows[offset + at] - anchor),
    };
  });
  return { occurrences: images.trees.length, trees: countDistinct(images.trees), hits, truncated: false };
}

/** The request that has one match for each occurrence of a treelet of dependency trees. Its nodes are N1, N2 and so on. */
export function requestFor(shape: Shape): string {
  checkShape(shape);
  const quote = (text: string) => `"${text.replace(/["\\]/g, "\\$&")}"`;
  const lastBranches = new Map<number, string>();
  const clauses = shape.flatMap(({ column, label, parent, relation = "", side, gap }, at) => {
    const [name, head] = [`N${at + 1}`, `N${parent + 1}`];
    // A request sees "_" as no value, which the anchor has too.
    const isMissing = label === "_" && column !== "form";
    const own = [`${name} [${isMissing ? `!${column}, form<>__0__` : `${column}=${quote(label)}`}]`];
    if (parent < 0) return own;
    const branch = gap ? `G${at + 1}` : name;
    own.push(
      gap
        ? `${head} -> ${branch}; ${branch} ->> ${name}`
        : `${head} -[${/^[a-z:]+$/.test(relation) ? relation : quote(relation)}]-> ${name}`,
    );
    if (side) own.push(side === "left" ? `${name} << ${head}` : `${head} << ${name}`);
    if (lastBranches.has(parent)) own.push(`${lastBranches.get(parent)} << ${branch}`);
    lastBranches.set(parent, branch);
    return own;
  });
  return `pattern { ${clauses.join("; ")} }`;
}
