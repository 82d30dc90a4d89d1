// Translates SQL to query trees, from the most natural to the most faithful.
import type { Schema } from "@espalier/schema";
import { printQuery } from "../tree/form.ts";
import type { Select, SetOperation } from "../tree/query.ts";
import { emptyScope } from "./scope.ts";
import { selectOf } from "./select.ts";
import { readingOf } from "./statements.ts";
import { parseSelect, type Statement } from "./syntax.ts";
import { Fidelity, Unsayable } from "./terms.ts";

export type Tree = Select | SetOperation;

export interface Translations {
  readonly trees: readonly Tree[];
  /** What the tree could not say, in the most faithful translation that failed. */
  readonly obstacle?: string;
}

export function translationsOf({ select }: Statement, schema: Schema, leastFidelity: number): Translations {
  const trees = new Map<string, Tree>();
  let obstacle: string | undefined;
  for (const fidelity of Object.values(Fidelity).filter((level) => level >= leastFidelity)) {
    for (const hasSuperlatives of [true, false]) {
      try {
        const translation = { schema, fidelity, hasSuperlatives, steps: 0 };
        const { block, tree: set } = readingOf(select, emptyScope(translation));
        const tree = set ?? selectOf(block, translation, "answer");
        trees.set(printQuery(tree), tree);
      } catch (error) {
        if (!(error instanceof Unsayable)) throw error;
        obstacle = error.message;
      }
    }
  }
  return { trees: [...trees.values()], obstacle };
}

/**
 * The trees that the SQL may mean: the simplest first, and the most faithful last. None has been checked.
 * The simpler ones may differ from the SQL on missing values, on groups with no rows, and on rows that a join repeats.
 */
export function treesOf(sql: string, schema: Schema): Tree[] {
  return [...translationsOf(parseSelect(sql, schema.engine), schema, Fidelity.natural).trees];
}
