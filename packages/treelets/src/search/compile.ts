import { InputError } from "@espalier/io";
import { NONE } from "../store/derive.ts";
import type { Segment } from "../store/segment.ts";
import type { Treebank } from "../store/treebank.ts";
import { type Block, type Condition, TREE, type Variable, variablesOf } from "./conditions.ts";
import { Context, type Warning } from "./context.ts";
import { parseRequest } from "./parse.ts";
import { compileComparison, compileOrder } from "./relations.ts";
import { Scope } from "./scope.ts";
import type { Clause, FeatureTest, Token } from "./syntax.ts";

export interface CompiledRequest {
  readonly block: Block;
  /** The names of the pattern. */
  readonly scope: Scope;
  readonly warnings: Warning[];
}

export function compileRequest(bank: Treebank, text: string): CompiledRequest {
  if (bank.kind === "forest") {
    throw new InputError("pattern search is not supported in packed forests.", {
      remedy: "Retrieve their treelets instead.",
    });
  }
  const blocks = parseRequest(text);
  const scope = new Scope(new Context(bank, text));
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
    warnings: scope.context.warnings,
  };
}

const isExclusive = (name: string) => !name.endsWith("$");

/** Declares the block's names first, since the order of clauses does not matter. */
export function compileBlock(clauses: readonly Clause[], scope: Scope): Block {
  const variables: Variable[] = [];
  const conditions: Condition[] = [];
  for (const name of clauses.flatMap(declaredNodes)) {
    const earlier = [...scope.nodes].filter(([other]) => isExclusive(other) && isExclusive(name.text));
    if (!scope.declareNode(name)) continue;
    const to = scope.node(name);
    variables.push(to);
    for (const [, from] of earlier) conditions.push({ kind: "distinct", from, to });
  }
  scope.context.countParts(1 + clauses.length);
  for (const clause of clauses) {
    if (clause.kind === "edge" && clause.name)
      scope.declareEdge(clause.name, { from: scope.node(clause.from), to: scope.node(clause.to) });
  }
  const stated = clauses.flatMap((clause) => compileClause(clause, scope));
  const apart = new Set(stated.filter(keepsApart).map(pairOf));
  return blockOf(variables, [...stated, ...conditions.filter((pair) => !apart.has(pairOf(pair)))], scope);
}

/** Says whether a condition can only hold of two different nodes, which then need no check that they differ. */
const keepsApart = (link: Condition) =>
  link.kind === "parent" || link.kind === "ancestor" || (link.kind === "offset" && (link.min > 0 || link.max < 0));

const pairOf = (link: Condition) => variablesOf(link).toSorted().join();

function blockOf(variables: Variable[], conditions: Condition[], scope: Scope): Block {
  const uses = [...new Set(conditions.flatMap(variablesOf))].filter((variable) => !variables.includes(variable));
  return { variables, uses, origin: scope.newVariable(), conditions };
}

function declaredNodes(clause: Clause): Token[] {
  if (clause.kind === "node") return [clause.name];
  return [...("from" in clause ? [clause.from] : []), ...("to" in clause ? [clause.to] : [])];
}

function compileClause(clause: Clause, scope: Scope): Condition[] {
  const { context } = scope;
  const labelled = (node: Variable, tests: readonly FeatureTest[]): Condition => ({
    kind: "node",
    node,
    alternatives: [tests.map((test) => context.edgeTest(test))],
  });
  const edgeToAny = (from: Variable, to: Variable, any: Variable, ...more: Condition[]): Condition => ({
    kind: "exists",
    block: blockOf([any], [{ kind: "parent", from, to }, ...more], scope),
    negated: false,
  });

  switch (clause.kind) {
    case "node": {
      const alternatives = clause.alternatives.map((tests) => tests.map((test) => context.nodeTest(test)));
      return [{ kind: "node", node: scope.node(clause.name), alternatives }];
    }
    case "edge":
      return [
        { kind: "parent", from: scope.node(clause.from), to: scope.node(clause.to) },
        labelled(scope.node(clause.to), clause.tests),
      ];
    case "outgoing": {
      const any = scope.newVariable();
      return [edgeToAny(scope.node(clause.from), any, any, labelled(any, clause.tests))];
    }
    case "incoming": {
      const any = scope.newVariable();
      return [labelled(scope.node(clause.to), clause.tests), edgeToAny(any, scope.node(clause.to), any)];
    }
    case "dominance": {
      const { from, to } = clause;
      const mustDiffer = from.text !== to.text && isExclusive(from.text) && isExclusive(to.text);
      return [{ kind: mustDiffer ? "ancestor" : "ancestorOrSelf", from: scope.node(from), to: scope.node(to) }];
    }
    case "feature": {
      const edge = scope.edges.get(clause.of.text);
      if (!scope.distance(clause)) {
        return [
          edge
            ? labelled(edge.to, [clause])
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
      return [compileComparison(clause, scope)];
    case "order":
      return [compileOrder(clause, scope)];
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

/** A tree's matches come together, so remembering the last answer asks about each tree once. */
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
  // Only trees are indexed, so three of these have one answer for all.
  if (name !== "projective") return treeCondition(() => () => (name !== "cyclic") === !not);
  context.needWordOrder(property);
  return { kind: "projective", negated: Boolean(not) };
}
