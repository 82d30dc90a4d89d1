import type { Term } from "@espalier/lf";
import { bestOf, PairCounts, type PairCountsData } from "../tally.ts";

/** Where a variable is declared. */
interface Declaration {
  readonly head: string;
  /** The head of the nearest node above that is no conjunction or disjunction. */
  readonly above: string;
  readonly scope: readonly string[];
  /** How many declarations come before it in the form. */
  readonly declared: number;
}

/** The contexts in which a declaration's name is counted, from the most specific to the least. */
function contextsOf({ head, above, scope, declared }: Declaration): string[] {
  return [`${above} ${head} ${scope} ${declared}`, `${scope} ${declared}`, `${scope.length}`, ""];
}

/** Names variables in the way that the examples do. The network only predicts which binder a variable belongs to. */
export class VariableNames {
  readonly #counts: PairCounts;

  constructor(data?: PairCountsData) {
    this.#counts = new PairCounts(data);
  }

  static learn(terms: readonly Term[], earlier?: PairCountsData): VariableNames {
    const names = new VariableNames(earlier);
    for (const term of terms) {
      let declared = 0;
      const visit = ({ label: head, role, children }: Term, scope: readonly string[], above: string) => {
        const name = role === "binder" ? [children[0].label] : [];
        if (name.length > 0) {
          for (const context of contextsOf({ head, above, scope, declared: declared++ }))
            names.#counts.add(context, name[0]);
        }
        for (const child of children) visit(child, [...name, ...scope], role === "and" || role === "or" ? above : head);
      };
      visit(term, [], "");
    }
    return names;
  }

  /** Picks the most usual name for a declaration in this context, among those that shadow no variable in scope. */
  choose(declaration: Declaration): string {
    const isFree = (name: string) => !declaration.scope.includes(name);
    for (const context of contextsOf(declaration)) {
      const free = [...this.#counts.row(context)].filter(([name]) => isFree(name));
      const best = bestOf(free, ([, count]) => count);
      if (best) return best[0];
    }
    const base = declaration.scope[0].replace(/\d+$/, "");
    let number = declaration.scope.length;
    while (!isFree(base + number)) number++;
    return base + number;
  }

  toJSON(): PairCountsData {
    return this.#counts.toJSON();
  }
}
