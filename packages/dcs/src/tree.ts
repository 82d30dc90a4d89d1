import type { Sentence, Word } from "@espalier/trees";
import { type Dependents, type FieldPair, fieldsOf, hasSubject, prepositionOf, subjectField } from "./fields.ts";
import { wordKey } from "./words.ts";

/** A content word in a DCS tree. Any node can serve as the root, so each edge is listed at both its ends. */
export interface DcsNode {
  /** The word's key, written `lemma/CLASS`. */
  readonly word: string;
  readonly edges: readonly DcsEdge[];
}

/** An edge to `node`. It says that the source node's field `here` and `node`'s field `there` hold the same thing. */
export interface DcsEdge {
  readonly node: DcsNode;
  readonly here: string;
  readonly there: string;
  /** An ID shared by the edges from one node to the conjuncts of one coordination. It is 0 on other edges. */
  readonly group: number;
}

interface GrowingNode extends DcsNode {
  readonly edges: DcsEdge[];
}

interface Attachment {
  readonly parent: number;
  readonly fields: FieldPair;
  readonly group: number;
}

/** Converts a sentence to DCS trees, and returns their nodes indexed by word ID. Function words have no node. */
export function dcsNodes({ words }: Sentence): (DcsNode | undefined)[] {
  const lists: Word[][] = [[]];
  for (let id = 1; id <= words.length; id++) lists.push([]);
  for (const word of words) lists[word.head].push(word);
  const dependents: Dependents = ({ id }) => lists[id];

  const nodes: (GrowingNode | undefined)[] = [undefined];
  for (const word of words) {
    const particle = lists[word.id].find(({ deprel }) => deprel === "compound:prt");
    const key = wordKey(word, particle);
    nodes.push(key === undefined ? undefined : { word: key, edges: [] });
  }

  const attachments: (Attachment | undefined)[] = [];
  for (const word of words) {
    const node = nodes[word.id];
    const head = words[word.head - 1];
    if (!node || !nodes[word.head]) continue;
    const attachment =
      word.deprel === "conj"
        ? attachConjunct(word, head, attachments[head.id], dependents)
        : attachDependent(word, head, dependents);
    if (!attachment) continue;
    attachments[word.id] = attachment;
    connect(node, nodes[attachment.parent] as GrowingNode, attachment.fields, attachment.group);
  }
  return nodes;
}

function attachDependent(word: Word, head: Word, dependents: Dependents): Attachment | undefined {
  const fields = fieldsOf(word, head, dependents);
  const group = dependents(word).some(({ deprel }) => deprel === "conj") ? word.id : 0;
  return fields && { parent: head.id, fields, group };
}

function attachConjunct(word: Word, first: Word, ofFirst: Attachment | undefined, dependents: Dependents): Attachment {
  const isPredicate = word.upos === "VERB" || hasSubject(first, dependents);
  if (isPredicate && !hasSubject(word, dependents)) {
    return { parent: first.id, fields: [subjectField(word, dependents), subjectField(first, dependents)], group: 0 };
  }
  if (!ofFirst) return { parent: first.id, fields: ["ARG", "ARG"], group: 0 };
  const [childField, parentField] = ofFirst.fields;
  return { ...ofFirst, fields: [prepositionOf(word, dependents) ?? childField, parentField] };
}

function connect(child: GrowingNode, parent: GrowingNode, [childField, parentField]: FieldPair, group: number): void {
  child.edges.push({ node: parent, here: childField, there: parentField, group: 0 });
  parent.edges.push({ node: child, here: parentField, there: childField, group });
}

/** The edges that a path may take after reaching `node` from `from`: all but those to `from` and its co-conjuncts. */
export function onwardEdges(node: DcsNode, from: DcsNode | undefined): readonly DcsEdge[] {
  if (!from) return node.edges;
  const group = node.edges.find((edge) => edge.node === from)?.group;
  return node.edges.filter((edge) => edge.node !== from && !(group && edge.group === group));
}

/** Lists the nodes that can be reached from `root`, starting with `root`. */
export function treeOf(root: DcsNode): DcsNode[] {
  const nodes = new Set([root]);
  for (const { edges } of nodes) for (const { node } of edges) nodes.add(node);
  return [...nodes];
}

/**
 * Builds a tree from its root word and edges: `phrase("eat/VERB", ["COMP", "ARG", phrase("banana/NOUN")])`. Edges point
 * only away from the root.
 */
export function phrase(word: string, ...edges: (readonly [here: string, there: string, node: DcsNode])[]): DcsNode {
  return { word, edges: edges.map(([here, there, node]) => ({ here, there, node, group: 0 })) };
}
