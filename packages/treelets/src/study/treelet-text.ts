import { edgeLabel, wordTest } from "../retrieval/request-for.ts";
import { formatShape, type Shape } from "../retrieval/shape.ts";
import type { ListedTreelet, TreeletOptions } from "./catalogue.ts";

/**
 * Writes a treelet as text, with its word order if arcs cross. "What did you talk about" has
 * `VERB(obl<PRON(case>ADP)) order 2 1 3`: the second node listed, PRON, comes first in the sentence.
 */
export function textOfTreelet({ shape, order }: ListedTreelet): string {
  return formatShape(shape) + (order ? ` order ${order.map((place) => place + 1).join(" ")}` : "");
}

const nameOf = (place: number) => `N${place + 1}`;

/** The request that has one match for each occurrence that `countTreelets` counts. */
export function requestForTreelet({ shape, order }: ListedTreelet, settings: Required<TreeletOptions>): string {
  const { unordered, complete, subtypes, skip } = settings;
  const clauses = shape.flatMap((node, place) => {
    const word = `${nameOf(place)} [${wordTest(node)}]`;
    if (node.relation === undefined) return word;
    return [word, `${nameOf(node.parent)} -[${subtypes ? "" : "1="}${edgeLabel(node.relation)}]-> ${nameOf(place)}`];
  });
  const chains = unordered ? likeSiblings(shape) : [order ?? projectiveOrder(shape)];
  for (const chain of chains)
    for (let at = 1; at < chain.length; at++) clauses.push(`${nameOf(chain[at - 1])} << ${nameOf(chain[at])}`);

  const kept = skip.length === 0 ? "->" : `-[${subtypes ? "^" : "1<>"}${skip.map(edgeLabel).join("|")}]->`;
  const bounds = complete ? shape.map((_, place) => ` without { ${nameOf(place)} ${kept} X }`) : [];
  return `pattern { ${clauses.join("; ")} }${bounds.join("")}`;
}

/** The indices of a shape's nodes in word order, assuming that no arcs cross. */
function projectiveOrder(shape: Shape): number[] {
  const orders = shape.map((_, place) => [place]);
  // Work in reverse preorder. Each branch is then complete before it is added to its head, and lies to the left of the
  // branches added so far.
  for (let place = shape.length - 1; place > 0; place--) {
    const { parent, side } = shape[place];
    orders[parent].splice(side === "left" ? 0 : orders[parent].indexOf(parent) + 1, 0, ...orders[place]);
  }
  return orders[0];
}

/** The sets of siblings with identical subtrees. A request must fix their order, or it would match each permutation. */
function likeSiblings(shape: Shape): number[][] {
  const below = shape.map(() => "");
  const sets = new Map<string, number[]>();
  for (let place = shape.length - 1; place > 0; place--) {
    const { parent, relation, label } = shape[place];
    const branch = `${relation}\t${label}\t${below[place]}\n`;
    below[parent] += branch;
    const key = `${parent}\t${branch}`;
    sets.set(key, [place, ...(sets.get(key) ?? [])]);
  }
  return [...sets.values()];
}
