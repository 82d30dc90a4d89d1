import { InputError } from "@espalier/io";
import { KIND_NAMES } from "../store/kinds.ts";
import type { Treebank } from "../store/treebank.ts";

/** The error for a study whose budget ran out. Scores from only some of the matches would mislead. */
export const overBudget = () =>
  new InputError("the budget ran out before everything was counted.", { remedy: "Raise the budget, or ask for less." });

export function requireDependencyTrees({ kind }: Treebank, what: string, remedy: string): void {
  if (kind !== "dependency")
    throw new InputError(`${what} needs dependency trees, and the index holds ${KIND_NAMES[kind]}.`, { remedy });
}
