import { InputError } from "@espalier/io";
import type { LabelColumn } from "../retrieval/query.ts";
import { formatShape, type Shape, type ShapeNode } from "../retrieval/shape.ts";
import { labelFeature } from "../search/features.ts";
import { NONE } from "../store/derive.ts";
import { Lexicon } from "./lexicon.ts";
import { TripleTable } from "./triples.ts";

/** Options for which treelets are counted, and for when two count as the same. */
export interface TreeletOptions {
  /** The column that labels a treelet's words. The default is `upos`. */
  readonly label?: LabelColumn;
  /** The fewest words in a treelet. The default is 2, or 1 if `maxSize` is 1. */
  readonly minSize?: number;
  /** The most words in a treelet, up to 100. The default is 3 (or `minSize` if larger), or 100 with `complete`. */
  readonly maxSize?: number;
  /** Counts only complete subtrees: a word with all its descendants. */
  readonly complete?: boolean;
  /** Ignores the order of the words. */
  readonly unordered?: boolean;
  /** Whether relations keep their subtypes, as they do by default. With `false`, `obl:tmod` counts as `obl`. */
  readonly subtypes?: boolean;
  /** Relations to leave out, such as `punct`. */
  readonly skip?: readonly string[];
}

export interface ListedTreelet {
  readonly shape: Shape;
  /** The indices of the shape's nodes in word order. It is set only if arcs cross, when the shape cannot show that. */
  readonly order?: readonly number[];
}

/** The most words in a treelet. Its request takes up to two nodes a word, and a request's nodes are limited. */
const MAX_SIZE = 100;

/** The most distinct treelets in a catalogue. This many take about a gigabyte of memory. */
const MAX_TREELETS = 2 ** 24;

/** Stands in a triple in place of an arc, to mark a treelet whose arcs cross. */
const CROSSING = -2;

const mainRelation = (relation: string) => labelFeature("deprel", "1").read(relation) ?? relation;

/**
 * Gives each distinct treelet a number, so that joining two treelets takes one lookup. A treelet is a triple:
 * - `(NONE, NONE, label)` is a single word;
 * - `(base, arc, branch)` is `base` with the treelet `branch` attached to its root, after its other branches.
 *   `arc` is twice the relation's number, plus 1 if the branch is left of its head;
 * - `(base, CROSSING, order)` is `base` with crossing arcs, and with its words in the given order.
 */
export class Catalogue {
  readonly settings: Required<TreeletOptions>;
  readonly labels = new Lexicon();
  readonly relations: Lexicon;
  readonly #orders = new Lexicon();
  readonly #triples = new TripleTable();

  constructor(options: TreeletOptions) {
    const { label = "upos", complete = false, unordered = false, subtypes = true, skip = [] } = options;
    const { minSize = options.maxSize === 1 ? 1 : 2 } = options;
    const { maxSize = complete ? MAX_SIZE : Math.max(minSize, 3) } = options;
    if (minSize > maxSize || maxSize > MAX_SIZE) {
      throw new InputError(`treelets of ${minSize} to ${maxSize} words cannot be compared.`, {
        remedy: `Give sizes from 1 to ${MAX_SIZE}, the lesser as the minimum.`,
      });
    }
    const subtype = skip.find((relation) => !subtypes && mainRelation(relation) !== relation);
    if (subtype)
      throw new InputError(`${subtype} cannot be skipped while subtypes are ignored.`, {
        remedy: "Keep subtypes, or skip the whole relation.",
      });
    this.settings = { label, minSize, maxSize, complete, unordered, subtypes, skip };
    this.relations = new Lexicon(subtypes ? undefined : mainRelation);
  }

  lone(label: number): number {
    return this.#idOf(NONE, NONE, label);
  }

  /** The number of the treelet made by attaching `branch` to the root of `base`. Attach branches from left to right. */
  attach(base: number, relation: number, isLeft: boolean, branch: number): number {
    if (this.settings.unordered) return this.#insert(base, 2 * relation, branch);
    return this.#idOf(base, 2 * relation + Number(isLeft), branch);
  }

  reordered(base: number, order: readonly number[]): number {
    return this.#idOf(base, CROSSING, this.#orders.idOf(order.join()));
  }

  /** Attaches a branch to an unordered treelet. Branches are kept sorted, so every order gives the same treelet. */
  #insert(base: number, arc: number, branch: number): number {
    const lastArc = this.#triples.second(base);
    const lastBranch = this.#triples.third(base);
    if ((lastArc - arc || lastBranch - branch) <= 0) return this.#idOf(base, arc, branch);
    return this.#idOf(this.#insert(this.#triples.first(base), arc, branch), lastArc, lastBranch);
  }

  #idOf(base: number, arc: number, last: number): number {
    const id = this.#triples.idOf(base, arc, last);
    if (id < MAX_TREELETS) return id;
    throw new InputError(`these corpora have more than ${MAX_TREELETS} different treelets.`, {
      remedy: "Compare smaller or complete treelets, by their tags, or in smaller subcorpora.",
    });
  }

  treelet(id: number): ListedTreelet {
    const triples = this.#triples;
    if (triples.second(id) !== CROSSING) return { shape: this.#shapeOf(id) };
    const order = this.#orders.values[triples.third(id)].split(",").map(Number);
    return { shape: this.#shapeOf(triples.first(id)), order };
  }

  #shapeOf(id: number, relation?: string, side?: ShapeNode["side"]): Shape {
    const [triples, { label: column, unordered }] = [this.#triples, this.settings];
    const branches: Shape[] = [];
    let base = id;
    for (; triples.first(base) !== NONE; base = triples.first(base)) {
      const arc = triples.second(base);
      const branchSide = unordered ? undefined : arc % 2 === 1 ? "left" : "right";
      branches.unshift(this.#shapeOf(triples.third(base), this.relations.values[arc >> 1], branchSide));
    }
    // Sort branches by their text. They were in order of number, which would make the output depend on the corpus.
    if (unordered) branches.sort((a, b) => (formatShape(a) < formatShape(b) ? -1 : 1));
    const shape: ShapeNode[] = [
      { column, label: this.labels.values[triples.third(base)], parent: NONE, relation, side },
    ];
    for (const branch of branches) {
      const start = shape.length;
      for (const node of branch) shape.push({ ...node, parent: node.parent === NONE ? 0 : start + node.parent });
    }
    return shape;
  }
}
