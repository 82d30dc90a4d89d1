import type { Budget } from "../budget.ts";
import type { Segment } from "../store/segment.ts";
import { type Reading, TREE, type Variable } from "./conditions.ts";
import type { Context } from "./context.ts";
import { featureReader } from "./features.ts";
import { sizeReader } from "./sizes.ts";
import type { FeatureTerm, Term, Token } from "./syntax.ts";

/** In all the blocks of a request. */
const MAX_NODES = 250;

export interface Edge {
  readonly from: Variable;
  readonly to: Variable;
}

/** The names that a block can see: its own, and those of the pattern. */
export class Scope {
  readonly nodes: Map<string, Variable>;
  readonly edges: Map<string, Edge>;
  readonly #counter: { next: Variable; nodes: number };

  constructor(
    readonly context: Context,
    outer?: Scope,
  ) {
    this.nodes = new Map(outer?.nodes);
    this.edges = new Map(outer?.edges);
    this.#counter = outer ? outer.#counter : { next: TREE + 1, nodes: 0 };
  }

  newVariable(): Variable {
    return this.#counter.next++;
  }

  /** Declares a node, and says whether it is new. */
  declareNode(name: Token): boolean {
    if (this.nodes.has(name.text)) return false;
    this.#checkNew(name);
    if (++this.#counter.nodes > MAX_NODES)
      throw this.context.fault(`there are more than ${MAX_NODES} nodes.`, "Use fewer.", name);
    this.nodes.set(name.text, this.newVariable());
    return true;
  }

  declareEdge(name: Token, edge: Edge): void {
    this.#checkNew(name);
    this.edges.set(name.text, edge);
  }

  #checkNew(name: Token): void {
    if (this.nodes.has(name.text) || this.edges.has(name.text)) {
      throw this.context.fault(`the name ${name.text} is taken.`, "Give each edge a name of its own.", name);
    }
  }

  node(name: Token): Variable {
    const node = this.nodes.get(name.text);
    if (node !== undefined) return node;
    if (this.edges.has(name.text)) throw this.context.fault(`${name.text} is an edge.`, "Name a node here.", name);
    const remedy = `Declare it, as in ${name.text} []. If it is a value, put it in double quotes; lexicons are not supported.`;
    throw this.context.fault(`${name.text} is not declared.`, remedy, name);
  }

  /** The two nodes and the measure, if the term is a distance. `e.length` is one too. */
  distance(term: Term): (Edge & { readonly measure: "delta" | "length" }) | undefined {
    if (term.kind === "distance") {
      this.context.needWordOrder(term.from);
      return { from: this.node(term.from), to: this.node(term.to), measure: term.measure };
    }
    const edge = term.kind === "feature" && this.edges.get(term.of.text);
    if (!edge || (term.feature.text !== "delta" && term.feature.text !== "length")) return undefined;
    this.context.needWordOrder(term.feature);
    return { ...edge, measure: term.feature.text };
  }

  /** With `asNumber`, it warns if the term has values that are not numbers. */
  read(term: Term, asNumber = false): Reading<string | number | undefined> {
    const distance = this.distance(term);
    if (distance) {
      const { from, to, measure } = distance;
      const delta = (columns: readonly Int32Array[], match: number) => columns[to][match] - columns[from][match];
      return {
        variables: [from, to],
        bind: () => (measure === "delta" ? delta : (columns, match) => Math.abs(delta(columns, match))),
      };
    }
    if (term.kind === "number") return { variables: [], bind: () => () => term.value };
    if (term.kind === "meta") return readingOf(TREE, this.context.metaReader(term.key));
    if (term.kind === "size") {
      this.context.needWordOrder(term.of);
      return readingOf(this.node(term.of), (segment, budget) => sizeReader(term.measure, segment, budget));
    }
    const { of, feature: name } = term as FeatureTerm;
    const edge = this.edges.get(of.text);
    const node = edge?.to ?? this.node(of);
    if (!edge && name.text === "__id__") {
      return {
        variables: [node],
        bind:
          ({ starts }) =>
          (columns, match) =>
            columns[node][match] - starts[columns[TREE][match]],
      };
    }
    const feature = edge ? this.context.edgeFeature(name) : this.context.nodeFeature(name);
    if (asNumber) this.context.needNumbers(feature, name);
    return readingOf(node, (segment) => featureReader(segment, feature));
  }
}

/** What can be read off one node, or off the tree. */
function readingOf<Value>(
  variable: Variable,
  readerFor: (segment: Segment, budget: Budget) => (row: number) => Value,
): Reading<Value> {
  return {
    variables: [variable],
    bind(segment, budget) {
      const valueAt = readerFor(segment, budget);
      return (columns, match) => valueAt(columns[variable][match]);
    },
  };
}
