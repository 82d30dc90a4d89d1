import { InputError } from "@espalier/io";
import type { Forest, Sentence } from "@espalier/trees";
import type { Budget } from "../budget.ts";
import { type AnyTree, type Column, flatten, isForest, isSentence, KIND_NAMES, type Kind } from "../store/kinds.ts";
import { canonical } from "../store/vocabulary.ts";

export type LabelColumn = "form" | "lemma" | "upos" | "xpos";

export interface MatchOptions {
  /** The column by which words of dependency trees are compared. The default is `lemma`. */
  readonly label?: LabelColumn;
  /** Lets a word match by its tag in this column instead of by its label, for a penalty of 1. */
  readonly tag?: "upos" | "xpos";
  /** Lets a word attach to an ancestor above its head, skipping the words between, for a penalty of 1. */
  readonly gaps?: boolean;
  /** Requires each word to be on the same side of its head as in the query. */
  readonly sides?: boolean;
}

export interface Label {
  readonly column: Column;
  readonly label: string;
}

/** One way for a node of the query to match. */
export interface QueryNode extends Label {
  /** The word's ID, or the node's number from 1: in preorder, or as a forest lists it. */
  readonly id: number;
  /** The order in which query words are used to start treelets. Categories and tags start none, and have no order. */
  seedOrder?: number;
  readonly penalty: number;
  readonly up: Arc[];
  readonly down: Arc[];
}

/** The labels by which an arc is looked up in the index. */
export interface ArcLabels {
  readonly parent: Label;
  readonly child: Label;
  readonly relation?: string;
  readonly side?: "left" | "right";
  /** If true, the child is a grandchild or a lower descendant of the parent, through any relations. */
  readonly gap?: boolean;
}

/**
 * An arc of the query's graph. The graph has an arc for every alternative: each hyperedge of a forest, a word or its
 * tag, a child or a gap. In one treelet, the arcs from a node share their `hyperedge` and differ in `position`.
 */
export interface Arc extends ArcLabels {
  readonly parent: QueryNode;
  readonly child: QueryNode;
  readonly hyperedge: number;
  readonly position: number;
}

type ArcDetails = Partial<Pick<Arc, "relation" | "side" | "gap" | "hyperedge">>;

export function queryNode(id: number, column: Column, label: string, penalty = 0): QueryNode {
  return { id, column, label: canonical(label), seedOrder: undefined, penalty, up: [], down: [] };
}

export function connect(parent: QueryNode, child: QueryNode, position: number, details: ArcDetails = {}): Arc {
  const { relation, side, gap = false, hyperedge = 0 } = details;
  const arc = { parent, child, relation, side, gap, hyperedge, position };
  parent.down.push(arc);
  child.up.push(arc);
  return arc;
}

/** Builds a query's graph, and returns its seeds (the words that treelets grow from) in postorder. */
export function querySeeds(query: AnyTree, kind: Kind, options: MatchOptions, budget: Budget): QueryNode[] {
  checkQuery(query, kind, options);
  let seeds: QueryNode[];
  if (isSentence(query)) seeds = sentenceSeeds(query, options, budget);
  else if (isForest(query)) seeds = forestSeeds(query);
  else {
    const flat = flatten(query, kind);
    const nodes = flat.map(({ column, label }, at) => queryNode(at + 1, column, label));
    for (const [at, { head }] of flat.entries()) if (head > 0) connect(nodes[head - 1], nodes[at], at);
    seeds = postorder([nodes[0]]).filter(({ column }) => column === "form");
  }
  for (const [seedOrder, seed] of seeds.entries()) seed.seedOrder = seedOrder;
  return seeds;
}

function checkQuery(query: AnyTree, kind: Kind, { label, tag, gaps, sides }: MatchOptions): void {
  if (isSentence(query) !== (kind === "dependency") || (isForest(query) && kind === "plain")) {
    const remedy = "Give a query of the same kind.";
    throw new InputError(`the index holds ${KIND_NAMES[kind]}, and this query is of another kind.`, {
      line: query.line,
      remedy,
    });
  }
  const misplaced = Object.entries({ label: label !== "form" && label, tag, gaps, sides }).find(([, value]) => value);
  if (misplaced && kind !== "dependency") {
    const problem = `"${misplaced[0]}" is for dependency trees, and the index holds ${KIND_NAMES[kind]}.`;
    throw new InputError(problem, { remedy: "Leave that option out." });
  }
  if (tag && tag === label)
    throw new InputError("the tag and the label are the same.", { remedy: "Leave the tag out." });
}

/** The steps charged to the budget for each gap arc. This bounds memory, since a deep tree has quadratically many. */
const STEPS_PER_GAP = 50;

function sentenceSeeds({ words }: Sentence, options: MatchOptions, budget: Budget): QueryNode[] {
  const { label = "lemma", tag, gaps, sides } = options;
  const choices = words.map((word) => [
    queryNode(word.id, label, word[label]),
    ...(tag ? [queryNode(word.id, tag, word[tag], 1)] : []),
  ]);
  const connectChoices = (head: number, id: number, position: number, details: ArcDetails) => {
    const side = sides ? (id < head ? "left" : "right") : undefined;
    for (const parent of choices[head - 1]) {
      for (const child of choices[id - 1]) connect(parent, child, position, { ...details, side });
    }
  };
  for (const { id, head, deprel } of words) if (head > 0) connectChoices(head, id, id, { relation: deprel });
  const seeds = postorder(words.filter(({ head }) => head === 0).map(({ id }) => choices[id - 1][0]));
  for (const { id, head } of gaps ? words : []) {
    for (let branch = head; branch > 0 && words[branch - 1].head > 0; branch = words[branch - 1].head) {
      budget.spend(STEPS_PER_GAP);
      connectChoices(words[branch - 1].head, id, branch, { gap: true });
    }
  }
  return seeds;
}

function forestSeeds(forest: Forest): QueryNode[] {
  const nodes = forest.nodes.map(({ label }, at) => queryNode(at + 1, at < forest.wordCount ? "form" : "upos", label));
  for (const [hyperedge, { head, tails }] of forest.hyperedges.entries()) {
    for (const [position, tail] of tails.entries()) connect(nodes[head], nodes[tail], position, { hyperedge });
  }
  return nodes.slice(0, forest.wordCount);
}

function postorder(roots: QueryNode[]): QueryNode[] {
  const reversed: QueryNode[] = [];
  for (let node = roots.pop(); node; node = roots.pop()) {
    reversed.push(node);
    for (const { child } of node.down) if (child.penalty === 0) roots.push(child);
  }
  return reversed.reverse();
}
