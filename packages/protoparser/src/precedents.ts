import { type Notation, operandsOf, type Term, type Tree } from "@espalier/lf";
import { findPrecedents, indexTrees, type Treebank } from "@espalier/treelets";
import type { StoredExample } from "./model.ts";

/** An example whose form has much in common with a given form. */
export interface Precedent {
  readonly utterance: string;
  readonly form: string;
  /** The pieces that the two forms share, largest first, written as `head(child child)`. */
  readonly shared: readonly string[];
}

/** One leaf that replaces every variable, since the same subtree has other variable names at another depth. */
const VARIABLE = { label: "_", children: [] };

/** Simplifies a form for matching. Drops declarations, and variables as first arguments, which most nodes have. */
function outlineOf(term: Term): Tree {
  if (term.variable !== undefined) return VARIABLE;
  const operands = operandsOf(term).filter(({ variable }, at) => at > 0 || variable === undefined);
  return { label: term.label, children: operands.map(outlineOf) };
}

export class PrecedentIndex {
  readonly #examples: readonly StoredExample[];
  readonly #bank: Treebank;

  constructor(
    examples: readonly StoredExample[],
    private readonly notation: Notation,
  ) {
    // One example of each form is enough, and the newest says most about what the parser does now.
    this.#examples = [...new Map(examples.map((example) => [example.form, example])).values()];
    this.#bank = indexTrees(this.#examples.map(({ form }) => this.#treeOf(form)));
  }

  find(form: string, limit: number): Precedent[] {
    return findPrecedents(this.#bank, this.#treeOf(form), { limit }).trees.map(({ tree, pieces }) => {
      const { utterance, form } = this.#examples[tree];
      const largest = pieces.filter(({ nodes }, index) => index === 0 || nodes.length > 1);
      return { utterance, form, shared: largest.map(({ text }) => text) };
    });
  }

  #treeOf(form: string): Tree {
    return outlineOf(this.notation.analyse(this.notation.read(form)));
  }
}
