import { InputError } from "@espalier/io";
import { NONE } from "../store/derive.ts";
import { Graph } from "../store/graph.ts";
import type { Layers } from "../store/graph-layout.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { type Block, type Condition, TREE, type Variable, variablesOf } from "./conditions.ts";
import { COUNTED_FEATURES, Context, type Warning } from "./context.ts";
import { compileEdge, compileLooseEdge, IS_NO_EDGE, labelled } from "./edges.ts";
import { layersOf } from "./layers.ts";
import { parseRequest } from "./parse.ts";
import { reachability } from "./positions.ts";
import { compileComparison, compileOrder } from "./relations.ts";
import { pairReading, Scope } from "./scope.ts";
import type { Clause, KeySyntax, Token } from "./syntax.ts";

export interface CompiledRequest {
  readonly block: Block;
  /** The node and edge names that the `pattern` blocks declare. */
  readonly scope: Scope;
  readonly layers?: Layers;
  readonly warnings: Warning[];
}

/** Parses and compiles a request. Its grouping `keys` are given too, as they may need layers such as empty nodes. */
export function compileRequest(bank: Treebank, text: string, keys: readonly KeySyntax[] = []): CompiledRequest {
  if (bank.kind === "forest") {
    throw new InputError("pattern search is not supported in packed forests.", {
      remedy: "Retrieve their treelets instead.",
    });
  }
  const blocks = parseRequest(text);
  const layers = layersOf(
    blocks.flatMap(({ clauses }) => clauses),
    keys,
  );
  const scope = new Scope(new Context(bank, text, layers));
  const pattern = compileBlock(
    blocks.flatMap(({ kind, clauses }) => (kind === "pattern" ? clauses : [])),
    scope,
  );
  const filters = blocks
    .filter(({ kind }) => kind !== "pattern")
    .map(
      ({ kind, clauses }): Condition => ({
        kind: "exists",
        block: compileBlock(clauses, new Scope(scope.context, scope)),
        negated: kind === "without",
      }),
    );
  return {
    block: { ...pattern, conditions: [...pattern.conditions, ...filters] },
    scope,
    layers,
    warnings: scope.context.warnings,
  };
}

const isExclusive = (name: string) => !name.endsWith("$");

/** Compiles a block's clauses to conditions. Nodes and edges are declared first, so clauses may come in any order. */
export function compileBlock(clauses: readonly Clause[], scope: Scope): Block {
  const variables: Variable[] = [];
  const conditions: Condition[] = [];
  for (const name of clauses.flatMap(declaredNodes)) {
    const earlier = [...scope.nodes].filter(([other]) => isExclusive(other) && isExclusive(name.text));
    if (!scope.declareNode(name)) continue;
    const to = scope.node(name);
    variables.push(to);
    if (scope.context.hasEdgeRows) conditions.push({ kind: "node", node: to, alternatives: [[IS_NO_EDGE]] });
    for (const [, from] of earlier) conditions.push({ kind: "distinct", from, to });
  }
  scope.context.countParts(1 + clauses.length);
  const unnamed = () => variables[variables.push(scope.newVariable()) - 1];
  const links = clauses.flatMap((clause) => (clause.kind === "edge" ? compileEdge(clause, scope, unnamed) : []));
  const stated = [...links, ...clauses.flatMap((clause) => compileClause(clause, scope, unnamed))];
  const apart = new Set(stated.filter(keepsApart).map(pairOf));
  return scope.block(variables, [
    ...stated,
    ...conditions.filter((pair) => pair.kind === "node" || !apart.has(pairOf(pair))),
  ]);
}

/** Whether a condition implies that its two nodes differ, which makes a separate `distinct` check unnecessary. */
const keepsApart = (link: Condition) =>
  link.kind === "parent" || link.kind === "ancestor" || (link.kind === "offset" && (link.min > 0 || link.max < 0));

const pairOf = (link: Condition) => variablesOf(link).toSorted().join();

export function declaredNodes(clause: Clause): Token[] {
  if (clause.kind === "node") return [clause.name];
  return [...("from" in clause ? [clause.from] : []), ...("to" in clause ? [clause.to] : [])];
}

/** Compiles one clause to conditions. `unnamed` adds an anonymous variable, such as the head of two sisters. */
function compileClause(clause: Clause, scope: Scope, unnamed: () => Variable): Condition[] {
  const { context } = scope;
  switch (clause.kind) {
    case "node": {
      const alternatives = clause.alternatives.map((tests) => tests.map((test) => context.nodeTest(test)));
      return [{ kind: "node", node: scope.node(clause.name), alternatives }];
    }
    case "edge":
      return [];
    case "outgoing":
    case "incoming":
      return compileLooseEdge(clause, scope);
    case "dominance": {
      const { from, to } = clause;
      if (context.hasEdgeRows) {
        const reaches = pairReading(scope.node(from), scope.node(to), (graph, budget) =>
          reachability(graph as Graph, budget),
        );
        return [{ kind: "holds", ...reaches }];
      }
      const mustDiffer = from.text !== to.text && isExclusive(from.text) && isExclusive(to.text);
      return [{ kind: mustDiffer ? "ancestor" : "ancestorOrSelf", from: scope.node(from), to: scope.node(to) }];
    }
    case "sisters": {
      const [from, to, mother] = [scope.node(clause.from), scope.node(clause.to), unnamed()];
      return [
        { kind: "parent", from: mother, to: from },
        { kind: "parent", from: mother, to },
        { kind: "distinct", from, to },
      ];
    }
    case "feature": {
      const edge = scope.edges.get(clause.of.text);
      if (!scope.distance(clause) && (edge || !COUNTED_FEATURES.includes(clause.feature.text))) {
        return [
          edge
            ? labelled(edge.row, [clause], context)
            : { kind: "node", node: scope.node(clause.of), alternatives: [[context.nodeTest(clause)]] },
        ];
      }
      const [{ variables, bind }, accepts] = [scope.read(clause), context.acceptor(clause.test)];
      return [
        {
          kind: "holds",
          variables,
          bind(segment, budget) {
            const read = bind(segment, budget);
            return (columns, match) => accepts(String(read(columns, match)));
          },
        },
      ];
    }
    case "comparison":
      return compileComparison(clause, scope);
    case "order":
      return compileOrder(clause, scope);
    case "meta": {
      const [readerFor, accepts] = [context.metaReader(clause.key, clause.test), context.acceptor(clause.test)];
      return [
        treeCondition((segment) => {
          const valueIn = readerFor(segment);
          return (tree) => accepts(valueIn(tree));
        }),
      ];
    }
    case "structure":
      return [compileStructure(clause.property, context)];
  }
}

/** A condition on the whole tree. Matches come tree by tree, so caching the last answer tests each tree once. */
function treeCondition(testFor: (segment: Segment) => (tree: number) => boolean): Condition {
  return {
    kind: "holds",
    variables: [TREE],
    bind(segment) {
      const holds = testFor(segment);
      let [tree, answer] = [NONE, false];
      return (columns, match) => {
        if (columns[TREE][match] !== tree) {
          tree = columns[TREE][match];
          answer = holds(tree);
        }
        return answer;
      };
    },
  };
}

function compileStructure(property: Token, context: Context): Condition {
  const [, not, name] = /^is_(not_)?(projective|tree|forest|cyclic)$/.exec(property.text) ?? [];
  if (!name) {
    const remedy = "Use is_projective, is_tree, is_forest or is_cyclic, or the same with is_not_.";
    throw context.fault(`${property.text} is not supported.`, remedy, property);
  }
  // As in Grew, only basic edges count. So no tree is cyclic, and `is_tree` fails only if a layer has added a node.
  if (name === "tree")
    return treeCondition(
      (segment) => (tree) => (segment instanceof Graph && segment.hasAddedNodes(tree)) === Boolean(not),
    );
  if (name !== "projective") return treeCondition(() => () => (name === "forest") === !not);
  context.requireDependencyTrees(property);
  return { kind: "projective", negated: Boolean(not) };
}
