import { NONE } from "../store/derive.ts";
import type { Graph } from "../store/graph.ts";
import type { Segment } from "../store/segment.ts";
import { stepFrom } from "../store/steps.ts";
import { compileBlock } from "./compile.ts";
import type { Reading } from "./conditions.ts";
import type { Executor } from "./execute.ts";
import { featureReader, labelFeature, numberOf } from "./features.ts";
import { intervalOf } from "./intervals.ts";
import type { Batch } from "./kernels.ts";
import { deltaReader } from "./positions.ts";
import { Scope } from "./scope.ts";
import type { KeySyntax } from "./syntax.ts";

export const UNDEFINED = "__undefined__";

/** A compiled grouping key. It is prepared for a segment, then for a batch, and then gives each match's value. */
export type Key = (executor: Executor) => (batch: Batch) => (match: number) => string;

export function compileKey(key: KeySyntax, scope: Scope): Key {
  if (key.kind === "whether") {
    const block = compileBlock(key.clauses, new Scope(scope.context, scope));
    return (executor) => {
      const extend = executor.extender(block);
      return (batch) => {
        const found = extend(batch);
        return (match) => (found[match] ? "Yes" : "No");
      };
    };
  }
  if (key.kind === "tuple") {
    const parts = key.keys.map((part) => compileKey(part, scope));
    return (executor) => {
      const prepared = parts.map((part) => part(executor));
      return (batch) => {
        const readers = prepared.map((part) => part(batch));
        return (match) => `(${readers.map((read) => read(match)).join(",")})`;
      };
    };
  }
  const bind = readerOf(key, scope);
  return ({ segment, budget }) => {
    const read = bind(segment, budget);
    return ({ columns }) =>
      (match) =>
        String(read(columns, match) ?? UNDEFINED);
  };
}

function readerOf(
  key: Exclude<KeySyntax, { kind: "whether" | "tuple" }>,
  scope: Scope,
): Reading<string | number | undefined>["bind"] {
  switch (key.kind) {
    case "first": {
      const terms = key.terms.map((term) => scope.read(term));
      return (segment, budget) =>
        terms
          .map(({ bind }) => bind(segment, budget))
          .reduce((first, next) => (columns, match) => first(columns, match) ?? next(columns, match));
    }
    case "interval": {
      const { bind } = scope.read(key.term, true);
      return (segment, budget) => {
        const [read, intervals] = [bind(segment, budget), new Map<string | number | undefined, string>()];
        return (columns, match) => {
          const value = read(columns, match);
          if (!intervals.has(value))
            intervals.set(value, Number.isNaN(numberOf(value)) ? UNDEFINED : intervalOf(numberOf(value), key));
          return intervals.get(value);
        };
      };
    }
    case "order": {
      const nodes = key.names.map((name) => ({ name: name.text, node: scope.node(name) }));
      return (segment) => {
        const delta = deltaReader(segment);
        const relation = (left: number, right: number) =>
          left === right ? "=" : delta(left, right) > 0 ? "<<" : "->>";
        return (columns, match) =>
          nodes
            .map(({ name, node }) => ({ name, row: columns[node][match] }))
            .sort((a, b) => a.row - b.row)
            .map(({ name, row }, at, sorted) => (at === 0 ? name : `${relation(sorted[at - 1].row, row)} ${name}`))
            .join(" ");
      };
    }
    case "relation": {
      const [from, to] = [scope.node(key.from), scope.node(key.to)];
      return (segment) => {
        const labelsOf = scope.context.hasEdgeRows ? graphLabels(segment as Graph) : treeLabels(segment);
        return (columns, match) => {
          const [first, second] = [columns[from][match], columns[to][match]];
          const labels = labelsOf(first, second);
          if (key.eitherWay) labels.push(...labelsOf(second, first).map((label) => `-${label}`));
          return labels.length > 1 ? "__multi__" : (labels[0] ?? "__none__");
        };
      };
    }
  }
}

/** The labels of the edges from one node to another. */
type Labels = (from: number, to: number) => (string | undefined)[];

function treeLabels(segment: Segment): Labels {
  const [labelAt, { toParent }] = [featureReader(segment, labelFeature("deprel", "label")), segment];
  return (from, to) => (stepFrom(to, toParent) === from ? [labelAt(to) ?? UNDEFINED] : []);
}

function graphLabels(graph: Graph): Labels {
  const labelAt = featureReader(graph, labelFeature("edge", "label"));
  const [{ firstChild, nextSibling }, toSource] = [
    graph.shapeAt("target").childSteps,
    graph.shapeAt("source").toParent,
  ];
  return (from, to) => {
    const labels = [];
    for (let edge = stepFrom(to, firstChild); edge !== NONE; edge = stepFrom(edge, nextSibling))
      if (edge + toSource[edge] === from) labels.push(labelAt(edge));
    return labels;
  };
}
