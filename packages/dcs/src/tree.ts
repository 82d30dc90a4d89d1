import type { Sentence, Word } from "@espalier/trees";
import { type Dependents, type FieldPair, fieldsOf, hasSubject, prepositionOf, subjectField } from "./fields.ts";
import { wordKey } from "./words.ts";

/** A content word. Any node can serve as its tree's root, so each edge is listed at both its ends. */
export interface DcsNode {
  /** `lemma/CLASS`. */
  readonly word: string;
  readonly edges: readonly DcsEdge[];
}

/** Says that the field `here` of one node and the field `there` of `node` hold the same thing. */
export interface DcsEdge {
  readonly node: DcsNode;
  readonly here: string;
  readonly there: string;
  /** Shared by the edges from one node to the conjuncts of a coordination; otherwise 0. */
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

/** The DCS trees of a sentence, as the node of each word ID. Function words have none. */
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

/** The edges by which a path that came from `from` may go on: not back, and not to a fellow conjunct. */
export function onwardEdges(node: DcsNode, from: DcsNode | undefined): readonly DcsEdge[] {
  if (!from) return node.edges;
  const group = node.edges.find((edge) => edge.node === from)?.group;
  return node.edges.filter((edge) => edge.node !== from && !(group && edge.group === group));
}

/** The nodes that can be reached from one, itself first. */
export function treeOf(root: DcsNode): DcsNode[] {
  const nodes = new Set([root]);
  for (const { edges } of nodes) for (const { node } of edges) nodes.add(node);
  return [...nodes];
}

/** A tree written out: `phrase("eat/VERB", ["COMP", "ARG", phrase("banana/NOUN")])`. It is read from its root only. */
export function phrase(word: string, ...edges: (readonly [here: string, there: string, node: DcsNode])[]): DcsNode {
  return { word, edges: edges.map(([here, there, node]) => ({ here, there, node, group: 0 })) };
}
