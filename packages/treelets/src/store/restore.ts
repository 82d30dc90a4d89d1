import type { Forest, Sentence, Tree, Word } from "@espalier/trees";
import { type AnyTree, COLUMNS, type Column } from "./kinds.ts";
import type { Segment } from "./segment.ts";
import { ABSENT } from "./vocabulary.ts";

/** Rebuilds a tree from its segment's columns, exactly as it was added. */
export function restoreTree(segment: Segment, tree: number): AnyTree {
  const restore = {
    dependency: restoreSentence,
    forest: restoreForest,
    constituent: restoreNodes,
    plain: restoreNodes,
  };
  const restored = restore[segment.kind](segment, tree);
  return segment.lines[tree] > 0 ? { ...restored, line: segment.lines[tree] } : restored;
}

/** Rebuilds a sentence from its segment. Columns that are not in `wanted` are not read, and are filled with `_`. */
export function restoreSentence(segment: Segment, tree: number, wanted: readonly Column[] = COLUMNS): Sentence {
  const [comments, extras] = [segment.text("comments", tree), segment.text("extras", tree)];
  const toParent = segment.stepsOf(tree);
  const [form, lemma, upos, xpos, feats, deprel, deps, misc] = COLUMNS.map((column) => {
    if (!wanted.includes(column)) return () => "_";
    const [ids, vocabulary] = [segment.rowsOf(column, tree), segment.vocabulary(column)];
    return (id: number) => vocabulary.at(ids[id]);
  });
  const words: Word[] = [];
  for (let id = 1; id < toParent.length; id++) {
    words.push({
      id,
      form: form(id),
      lemma: lemma(id),
      upos: upos(id),
      xpos: xpos(id),
      feats: feats(id),
      head: id + toParent[id],
      deprel: deprel(id),
      deps: deps(id),
      misc: misc(id),
    });
  }
  return {
    comments: comments ? comments.split("\n") : [],
    words,
    multiwordTokens: [],
    emptyNodes: [],
    ...(extras && JSON.parse(extras)),
  };
}

/** A sentence's multiword tokens or empty nodes, which are stored as JSON outside the columns. */
export function extrasOf<List extends "multiwordTokens" | "emptyNodes">(
  segment: Segment,
  tree: number,
  list: List,
): Sentence[List] {
  const extras = segment.text("extras", tree);
  return extras.includes(`"${list}":[{`) ? JSON.parse(extras)[list] : [];
}

const isWord = (segment: Segment, row: number) => segment.column("form")[row] !== ABSENT;

function labelOf(segment: Segment, row: number): string {
  const column = isWord(segment, row) ? "form" : "upos";
  return segment.vocabulary(column).at(segment.column(column)[row]);
}

function restoreNodes(segment: Segment, tree: number): Tree {
  const { starts, toParent } = segment;
  const anchor = starts[tree];
  const nodes = [{ label: "", children: [] as Tree[] }];
  for (let row = anchor + 1; row < starts[tree + 1]; row++) {
    const node = { label: labelOf(segment, row), children: [] };
    nodes[row + toParent[row] - anchor].children.push(node);
    nodes.push(node);
  }
  return nodes[1];
}

function restoreForest(segment: Segment, tree: number): Forest {
  const { starts, toParent } = segment;
  const [targets, firstRows] = [segment.targets, segment.hyperedges] as Int32Array[];
  const { spans, scores }: Record<string, number[]> = JSON.parse(segment.text("extras", tree));
  const first = starts[tree] + 1;
  const nodes = Array.from({ length: spans.length / 2 }, (_, node) => ({
    label: labelOf(segment, first + node),
    first: spans[2 * node],
    last: spans[2 * node + 1],
  }));
  const hyperedges: { head: number; tails: number[]; score: number }[] = [];
  for (let row = first + nodes.length; row < starts[tree + 1]; row++) {
    // JSON stores minus infinity, the score of an impossible hyperedge, as null.
    const score = scores[hyperedges.length] ?? -Infinity;
    if (firstRows[row] === row) hyperedges.push({ head: row + toParent[row] - first, tails: [], score });
    hyperedges[hyperedges.length - 1].tails.push(targets[row] - first);
  }
  return { nodes, wordCount: nodes.filter((_, node) => isWord(segment, first + node)).length, hyperedges };
}
