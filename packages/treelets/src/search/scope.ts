import type { Budget } from "../budget.ts";
import type { Graph } from "../store/graph.ts";
import type { Segment } from "../store/segment.ts";
import { type Block, type Condition, type Reading, TREE, type Variable, variablesOf } from "./conditions.ts";
import type { Context } from "./context.ts";
import { featureReader } from "./features.ts";
import { deltaReader } from "./positions.ts";
import { childCounter, sizeReader } from "./sizes.ts";
import type { FeatureTerm, Term, Token } from "./syntax.ts";

/** The most named nodes in one request, counting all its blocks. */
const MAX_NODES = 250;

export interface Edge {
  readonly from: Variable;
  readonly to: Variable;
}

export interface NamedEdge extends Edge {
  /** The variable for the row with the edge's label: the edge's own row in a `Graph`, and otherwise its dependent's. */
  readonly row: Variable;
}

/** The names that a block can see: its own, and those of the pattern. */
export class Scope {
  readonly nodes: Map<string, Variable>;
  readonly edges: Map<string, NamedEdge>;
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

  block(variables: Variable[], conditions: Condition[]): Block {
    const uses = [...new Set(conditions.flatMap(variablesOf))].filter((variable) => !variables.includes(variable));
    return { variables, uses, origin: this.newVariable(), conditions };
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

  declareEdge(name: Token, edge: NamedEdge): void {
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
    const others = this.nodes.size > 0 ? `Use one of ${[...this.nodes.keys()].join(", ")}, or declare` : "Declare";
    const remedy = `${others} it, as in ${name.text} []. If it is a value, put it in double quotes; lexicons are not supported.`;
    throw this.context.fault(`${name.text} is not declared.`, remedy, name);
  }

  /** For a distance such as `delta(X,Y)` or `e.length`, its two nodes and its measure. Otherwise undefined. */
  distance(term: Term): (Edge & { readonly measure: "delta" | "length" }) | undefined {
    if (term.kind === "distance") return { from: this.node(term.from), to: this.node(term.to), measure: term.measure };
    const edge = term.kind === "feature" && this.edges.get(term.of.text);
    if (!edge || (term.feature.text !== "delta" && term.feature.text !== "length")) return undefined;
    return { ...edge, measure: term.feature.text };
  }

  /** Compiles a term to read its value from a match. With `asNumber`, it warns if some values are not numbers. */
  read(term: Term, asNumber = false): Reading<string | number | undefined> {
    const distance = this.distance(term);
    if (distance) {
      const { from, to, measure } = distance;
      return pairReading(from, to, (segment) => {
        const delta = deltaReader(segment);
        return measure === "delta" ? delta : (first, second) => Math.abs(delta(first, second));
      });
    }
    if (term.kind === "number") return { variables: [], bind: () => () => term.value };
    if (term.kind === "meta") return readingOf(TREE, this.context.metaReader(term.key));
    if (term.kind === "size") {
      return readingOf(this.node(term.of), (segment, budget) => sizeReader(term.measure, segment, budget));
    }
    const { of, feature: name } = term as FeatureTerm;
    const edge = this.edges.get(of.text);
    const node = edge?.row ?? this.node(of);
    if (!edge && name.text === "__id__") {
      return {
        variables: [node],
        bind:
          ({ starts }) =>
          (columns, match) =>
            columns[node][match] - starts[columns[TREE][match]],
      };
    }
    if (!edge && name.text === "__out__") {
      const { hasEdgeRows } = this.context;
      return readingOf(node, (segment, budget) =>
        childCounter(hasEdgeRows ? (segment as Graph).shapeAt("source") : segment, budget),
      );
    }
    const feature = edge ? this.context.edgeFeature(name) : this.context.nodeFeature(name);
    if (asNumber) this.context.warnOfNonNumbers(feature, name);
    return readingOf(node, (segment) => featureReader(segment, feature));
  }
}

/** Makes a `Reading` from a function of one variable's value: a node's row, or a tree's number for `TREE`. */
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

/** Makes a `Reading` from a function of two nodes' rows. */
export function pairReading<Value>(
  from: Variable,
  to: Variable,
  readerFor: (segment: Segment, budget: Budget) => (from: number, to: number) => Value,
): Reading<Value> {
  return {
    variables: [from, to],
    bind(segment, budget) {
      const read = readerFor(segment, budget);
      return (columns, match) => read(columns[from][match], columns[to][match]);
    },
  };
}
