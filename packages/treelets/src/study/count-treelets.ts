import { InputError } from "@espalier/io";
import { Budget } from "../budget.ts";
import { NONE } from "../store/derive.ts";
import type { Segment } from "../store/segment.ts";
import { stepFrom } from "../store/steps.ts";
import type { Treebank } from "../store/treebank.ts";
import type { Catalogue } from "./catalogue.ts";
import { overBudget } from "./errors.ts";

/** An occurrence of a treelet: a single word, or `base` with `branch` attached to its root. */
interface Piece {
  /** The treelet's number in the catalogue. It reflects sides and the order of siblings, but not crossing arcs. */
  readonly treelet: number;
  readonly size: number;
  /** The rows of the piece's root (`top`), its leftmost word (`first`), and its branches' rightmost word (`reach`). */
  readonly top: number;
  readonly first: number;
  readonly reach: number;
  /** Whether arcs cross: the words of some branch surround their head, or a word of another branch. */
  readonly crosses: boolean;
  readonly base?: Piece;
  readonly branch?: Piece;
}

/** The steps charged to the budget for each attempt to join two pieces. */
const STEPS_PER_PAIR = 10;

/** The most treelet occurrences that are held in memory for one sentence. */
const MAX_PIECES = 2 ** 21;

/** Counts each treelet's occurrences, indexed by its catalogue number. An occurrence is a connected set of words. */
export function countTreelets(bank: Treebank, catalogue: Catalogue, steps = 1e9 + 200 * bank.nodes): number[] {
  const budget = new Budget(steps);
  const counts: number[] = [];
  budget.attempt(() => {
    for (const [at, segment] of bank.segments.entries()) {
      const countIn = counterFor(segment, catalogue, budget, counts);
      for (let tree = 0; tree < segment.size.trees; tree++) {
        if (countIn(tree)) continue;
        throw new InputError("this sentence has too many treelets.", {
          ...bank.origin(bank.firstTrees[at] + tree),
          remedy: "Compare smaller or complete treelets.",
        });
      }
    }
  });
  if (budget.truncated) throw overBudget();
  return counts;
}

/** Returns a function that adds one sentence's treelets to `counts`, or returns false if there are too many to hold. */
function counterFor(
  segment: Segment,
  catalogue: Catalogue,
  budget: Budget,
  counts: number[],
): (tree: number) => boolean {
  const { label, minSize, maxSize, complete, unordered, skip } = catalogue.settings;
  const {
    starts,
    childSteps: { firstChild, nextSibling },
  } = segment;
  const [labels, labelIds] = [segment.column(label), catalogue.labels.translate(segment.vocabulary(label))];
  const [relations, relationIds] = [
    segment.column("deprel"),
    catalogue.relations.translate(segment.vocabulary("deprel")),
  ];
  const skipped = skip.map((relation) => catalogue.relations.idOf(relation));

  function count(piece: Piece): void {
    if (piece.size < minSize) return;
    const id = piece.crosses && !unordered ? catalogue.reordered(piece.treelet, orderOf(piece)) : piece.treelet;
    while (counts.length <= id) counts.push(0);
    counts[id]++;
  }

  function join(base: Piece, relation: number, branch: Piece): Piece {
    const isLeft = branch.top < base.top;
    const last = Math.max(branch.top, branch.reach);
    const isApart = branch.first > base.reach && (isLeft ? last < base.top : branch.first > base.top);
    return {
      treelet: catalogue.attach(base.treelet, relation, isLeft, branch.treelet),
      size: base.size + branch.size,
      top: base.top,
      first: Math.min(base.first, branch.first),
      reach: Math.max(base.reach, last),
      crosses: base.crosses || branch.crosses || !isApart,
      base,
      branch,
    };
  }

  return (tree) => {
    const anchor = starts[tree];
    // Breadth first, so each word comes after its head.
    const rows = [anchor];
    for (let at = 0; at < rows.length; at++)
      for (let child = stepFrom(rows[at], firstChild); child !== NONE; child = stepFrom(child, nextSibling))
        rows.push(child);

    const piecesAt: Piece[][] = new Array(rows.length);
    let held = 0;
    for (let at = rows.length - 1; at > 0; at--) {
      const top = rows[at];
      const treelet = catalogue.lone(labelIds[labels[top]]);
      const pieces: Piece[] = [
        { treelet, size: 1, top, first: top, reach: NONE, crosses: false, base: undefined, branch: undefined },
      ];
      for (let child = stepFrom(top, firstChild); child !== NONE; child = stepFrom(child, nextSibling)) {
        const relation = relationIds[relations[child]];
        if (skipped.includes(relation)) continue;
        const branches = piecesAt[child - anchor];
        const bases = pieces.length;
        budget.spend(STEPS_PER_PAIR * bases * branches.length);
        for (let base = 0; base < bases; base++) {
          for (let branch = 0; branch < branches.length; branch++) {
            if (pieces[base].size + branches[branch].size > maxSize) continue;
            const piece = join(pieces[base], relation, branches[branch]);
            // Pieces of the largest size grow no further and are the most numerous, so they are counted without being
            // kept.
            if (!complete && piece.size === maxSize) count(piece);
            else if (++held > MAX_PIECES) return false;
            else pieces.push(piece);
          }
        }
        // A complete treelet must include this child, so the piece without it is dropped.
        if (complete && bases > 0) pieces.shift();
      }
      for (let piece = 0; piece < pieces.length; piece++) count(pieces[piece]);
      piecesAt[top - anchor] = pieces;
    }
    return true;
  };
}

/** A piece's word order: the preorder index of each of its words, from left to right. */
function orderOf(piece: Piece): number[] {
  const rowsOf = ({ top, base, branch }: Piece): number[] =>
    base && branch ? rowsOf(base).concat(rowsOf(branch)) : [top];
  const rows = rowsOf(piece);
  return rows.map((_, place) => place).sort((a, b) => rows[a] - rows[b]);
}
