import { sum } from "../tally.ts";
import { type Expression, freeVariables, sitesOf } from "./expression.ts";
import { isConjunction } from "./rule.ts";

const repeatsIn = (items: readonly unknown[]) => items.length - new Set(items).size;

/**
 * Counts unlikely structures: a name used twice, a variable used once, a repeated conjunct, and a conjunct with no
 * variable.
 */
export function structurePenalties(root: Expression): number {
  const sites = sitesOf(root);
  const conjunctions = sites.filter(({ node }) => isConjunction(node.rule));
  const names = sites.flatMap(({ node }) => (node.rule.kind === "name" ? [node.pointer] : []));
  const variables = sites.flatMap(({ node }) =>
    node.rule.args.flatMap((arg) => (typeof arg === "object" && arg.isVariable ? [arg.leaf] : [])),
  );

  const reusedNames = repeatsIn(names);
  const loneVariables = variables.filter((name) => variables.indexOf(name) === variables.lastIndexOf(name)).length;
  const repeatedConjuncts = conjunctions.map(({ node }) =>
    repeatsIn(node.children.flatMap(({ rule, children }) => (children.length === 0 ? [rule.key] : []))),
  );
  // Under a binder, a conjunct with no variable says nothing about what is asked for.
  const idleConjuncts = conjunctions.map(({ node, depth }) =>
    depth > 0 ? node.children.filter((child) => freeVariables(child) === "").length : 0,
  );
  return reusedNames + (variables.length > 1 ? loneVariables : 0) + sum(repeatedConjuncts) + sum(idleConjuncts);
}
