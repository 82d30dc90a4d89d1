// Translates SQL to query trees, from the most natural to the most faithful.
import type { Schema } from "@espalier/schema";
import { printQuery } from "../tree/form.ts";
import type { Select, SetOperation } from "../tree/query.ts";
import { emptyScope } from "./scope.ts";
import { selectOf } from "./select.ts";
import { parsedQueryOf } from "./statements.ts";
import { parseSelect, type Statement } from "./syntax.ts";
import { Fidelity, type Translation, Untranslatable } from "./terms.ts";

export type Tree = Select | SetOperation;

function translated({ select }: Statement, translation: Translation): Tree[] {
  try {
    const { block, tree } = parsedQueryOf(select, emptyScope(translation));
    return [tree ?? selectOf(block, translation, "answer")];
  } catch (error) {
    if (error instanceof Untranslatable) return [];
    throw error;
  }
}

export function translationsOf(statement: Statement, schema: Schema, leastFidelity: number): Tree[] {
  const trees = Object.values(Fidelity)
    .filter((fidelity) => fidelity >= leastFidelity)
    .flatMap((fidelity) => {
      const read = (hasSuperlatives: boolean) => translated(statement, { schema, fidelity, hasSuperlatives, steps: 0 });
      return read(true).flatMap((tree) => (tree.kind === "query" && tree.best ? [tree, ...read(false)] : tree));
    });
  const texts = trees.map(printQuery);
  return trees.filter(
    (_, at) => at === trees.length - 1 || (texts.indexOf(texts[at]) === at && texts[at] !== texts.at(-1)),
  );
}

/**
 * The trees that the SQL may mean: the simplest first, and the most faithful last. None has been checked.
 * The simpler ones may differ from the SQL on missing values, on groups with no rows, and on rows that a join repeats.
 */
export function treesOf(sql: string, schema: Schema): Tree[] {
  return translationsOf(parseSelect(sql, schema), schema, Fidelity.natural);
}
