import { InputError } from "@espalier/io";
import type { LabelColumn } from "../retrieval/query.ts";
import { formatShape, type Shape, type ShapeNode } from "../retrieval/shape.ts";
import { labelFeature } from "../search/features.ts";
import { NONE } from "../store/derive.ts";
import { Lexicon } from "./lexicon.ts";
import { TripleTable } from "./triples.ts";

/** What counts as a treelet, and what makes two the same. */
export interface TreeletOptions {
  /** The default is `upos`. */
  readonly label?: LabelColumn;
  /** The default is 2, unless `maxSize` is 1. */
  readonly minSize?: number;
  /** The default is 3; or for complete treelets 100, which is the most. */
  readonly maxSize?: number;
  /** Takes only a word with all that hangs from it. */
  readonly complete?: boolean;
  /** Ignores the order of the words. */
  readonly unordered?: boolean;
  /** With `false`, `obl:tmod` is `obl`. */
  readonly subtypes?: boolean;
  /** Relations to leave out, such as `punct`. */
  readonly skip?: readonly string[];
}

export interface ListedTreelet {
  readonly shape: Shape;
  /** If its arcs cross, so that sides and siblings do not tell its word order: its nodes' places, from left to right. */
  readonly order?: readonly number[];
}

/** A treelet's request takes up to two nodes for each word, and must stay within the limit on a request's nodes. */
const MAX_SIZE = 100;

/** This many take about a gigabyte. */
const MAX_TREELETS = 2 ** 24;

/** Stands in a triple in place of an arc, to mark a treelet whose arcs cross. */
const CROSSING = -2;

const mainRelation = (relation: string) => labelFeature("deprel", "1").read(relation) ?? relation;

/**
 * Numbers treelets, so that one is built from two others, and recognised, in a single look-up. A treelet is a triple:
 * - a lone word is `(NONE, NONE, label)`;
 * - `(base, arc, branch)` hangs the treelet `branch` from the top of `base`, after its other branches.
 *   An arc is twice its relation, plus 1 on the left of the head;
 * - `(base, CROSSING, order)` is `base` with crossing arcs, in a word order of its own.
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

  /** Branches must come from left to right. */
  attach(base: number, relation: number, isLeft: boolean, branch: number): number {
    if (this.settings.unordered) return this.#insert(base, 2 * relation, branch);
    return this.#idOf(base, 2 * relation + Number(isLeft), branch);
  }

  reordered(base: number, order: readonly number[]): number {
    return this.#idOf(base, CROSSING, this.#orders.idOf(order.join()));
  }

  /** Keeps the branches sorted by their numbers, so that every order of them gives the same treelet. */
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
    // Branches were ordered by their numbers, which depend on the corpus. A treelet's text must not.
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
