// Converts between logical forms and the trees of rules that the top-down decoder builds.
import { headOf, leaf, type Term, type Tree } from "@espalier/lf";
import type { Candidate, Word } from "../names/index.ts";
import type { Pair, ParserContext } from "../system.ts";
import { type Expression, expression, type Sample } from "./expression.ts";
import { type Argument, LAST, ruleOf } from "./rule.ts";
import type { VariableNames } from "./variable-names.ts";

/** No copied text has more words than this. */
export const LONGEST_SPAN = 40;

/**
 * Converts an example to a tree of rules. Only names and copied text are aligned to words; `withCues` does the rest.
 */
export function sampleOf(
  { words, term }: Pair,
  { notation, names }: ParserContext,
  operators?: readonly string[],
): Sample {
  const taken = new Set<Word>();
  let copied = 0;

  const nameOf = (label: string): Expression | undefined => {
    const means = ({ constant, rivals }: Candidate) => constant === label || rivals?.includes(label);
    const mentions = words.filter((word) => word.names.some(means));
    const pointer = mentions.find((word) => !taken.has(word)) ?? mentions[0];
    if (!pointer) return undefined;
    taken.add(pointer);
    const { type } = pointer.names.find(means) as Candidate;
    return { ...expression(ruleOf("name", type, "constant")), pointer, cues: mentions };
  };

  const spanOf = (label: string): Expression | undefined => {
    for (const spelling of names.spellings) {
      for (let start = notation.quotesUtterance ? copied : 0; start < words.length; start++) {
        for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_SPAN); end++) {
          const cues = words.slice(start, end);
          if (names.spell(spelling, cues) !== label) continue;
          copied = end;
          const last = { ...expression(LAST), pointer: words[end - 1] };
          return { ...expression(ruleOf("span", spelling, "constant", ["hole"]), [last]), pointer: words[start], cues };
        }
      }
    }
    return undefined;
  };

  const visit = (node: Term, binders: readonly (number | undefined)[]): Expression => {
    const { label, role } = node;
    if (role === "constant") return nameOf(label) ?? spanOf(label) ?? expression(ruleOf("node", label, role));
    const isList = notation.quotesUtterance ? role === "predicate" : isJunction(node);
    if (isList) {
      const children = node.children.map((child) => visit(child, binders));
      return expression(ruleOf("list", label, role), children);
    }
    const inner = role === "binder" ? [node.children[0].variable, ...binders] : binders;
    const args = node.children.map((child) => argumentOf(child, inner));
    const isApplied =
      operators !== undefined &&
      (headOf(node) !== label || (operators.includes(label) && node.children[0]?.role === "constant"));
    if (isApplied) args[0] = { leaf: label, isOperator: true };
    const children = node.children.filter((_, index) => args[index] === "hole").map((child) => visit(child, inner));
    return expression(ruleOf("node", isApplied ? node.children[0].label : label, role, args), children);
  };
  return { words, root: visit(term, []) };
}

function isJunction({ role, children }: Term): boolean {
  return (
    (role === "and" || role === "or") && children.length > 1 && children.every(({ variable }) => variable === undefined)
  );
}

function argumentOf({ role, label, variable, unbound }: Term, binders: readonly (number | undefined)[]): Argument {
  if (role === "declaration") return "declaration";
  if (role === "keyword") return { leaf: label };
  if (role !== "variable") return "hole";
  if (unbound) return binders.length;
  return binders.includes(variable) ? binders.indexOf(variable) : { leaf: label, isVariable: true };
}

/** Converts a tree of rules back to a form. `constantOf` gives the label for each name and copied span. */
export function treeOf(root: Expression, variables: VariableNames, constantOf: (node: Expression) => string): Tree {
  let declared = 0;
  const visit = (node: Expression, scope: readonly string[], above: string): Tree => {
    const { kind, head, args } = node.rule;
    if (kind === "name" || kind === "span") return leaf(constantOf(node));
    if (kind === "list") return { label: head, children: node.children.map((child) => visit(child, scope, above)) };
    const inner =
      args[0] === "declaration" ? [variables.choose({ head, above, scope, declared: declared++ }), ...scope] : scope;
    let holes = 0;
    const children = args.map((arg) => {
      if (arg === "hole") return visit(node.children[holes++], inner, head);
      return leaf(typeof arg === "object" ? arg.leaf : inner[arg === "declaration" ? 0 : arg]);
    });
    const [first] = args;
    if (typeof first === "object" && first.isOperator)
      return { label: first.leaf, children: children.with(0, leaf(head)) };
    return { label: head, children };
  };
  return visit(root, [], "");
}
