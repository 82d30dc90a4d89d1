// The GEN/REDUCE system, which builds a form bottom-up and left to right on a stack of finished subtrees.
import type { Tree } from "@espalier/trees";
import type { Idioms } from "./idioms.ts";
import type { Notation } from "./notation.ts";
import { fillTemplate, slotKind, templateOf } from "./template.ts";
import { leaf, mapLeaves, type Term, treeKey } from "./term.ts";

/** The label of a hole: a leaf of a REDUCE rule that is replaced by a subtree from the stack. */
export const HOLE = "<tree>";

/** An action of the transition system, as plain data. Two actions are the same exactly when their keys are. */
export type Action =
  /** Pushes a piece of template. */
  | { readonly kind: "gen"; readonly key: string; readonly unit: Tree }
  /** Pops `arity` subtrees into the holes of `rule`, and pushes the result. */
  | { readonly kind: "reduce"; readonly key: string; readonly rule: Tree; readonly arity: number }
  /** Ends the parse. In Prolog, which has a bare conjunction, several subtrees on the stack become conjuncts. */
  | { readonly kind: "finish"; readonly key: string };

export const FINISH: Action = { kind: "finish", key: "FINISH" };

/** An action, and what goes in its slots from left to right. */
export interface Step<Filler extends Pick<Tree, "label"> = Term> {
  readonly action: Action;
  readonly fillers: readonly Filler[];
}

export interface OracleOptions {
  readonly idioms?: Idioms;
  /** True (the default) keeps a node's leaf children inside its action. False gives each leaf a GEN of its own. */
  readonly inlineAtoms?: boolean;
}

/** The steps that build a form. */
export function oracle(term: Term, notation: Notation, options: OracleOptions = {}): Step[] {
  const { idioms, inlineAtoms = true } = options;
  const steps: Step[] = [];
  const isInline = (child: Term) => inlineAtoms && child.children.length === 0;
  const visit = (node: Term) => {
    const { template, fillers } = templateOf(node);
    const key = treeKey(template);
    if (node.children.every(isInline) || idioms?.has(key)) {
      steps.push({ action: { kind: "gen", key: `GEN ${key}`, unit: template }, fillers });
      return;
    }
    const popped = node.children.filter((child) => !isInline(child));
    popped.forEach(visit);
    const children = node.children.map((child, index) => (isInline(child) ? template.children[index] : leaf(HOLE)));
    const rule = { label: node.label, children };
    steps.push({
      action: { kind: "reduce", key: `REDUCE ${treeKey(rule)}`, rule, arity: popped.length },
      fillers: node.children.filter((_, index) => slotKind(children[index])),
    });
  };
  const isBare = term.label === notation.bareConjunction && term.children.length > 1;
  (isBare ? term.children : [term]).forEach(visit);
  return [...steps, { action: FINISH, fillers: [] }];
}

/** Whether an action can be taken with `depth` subtrees on the stack. */
export function isLegal(action: Action, depth: number, notation: Notation): boolean {
  if (action.kind === "finish") return depth === 1 || (depth > 1 && notation.bareConjunction !== undefined);
  return action.kind === "gen" || action.arity <= depth;
}

/** Runs the steps and returns the form that they build. The last step must be FINISH. */
export function replay(steps: readonly Step<Pick<Tree, "label">>[], notation: Notation): Tree {
  const stack: Tree[] = [];
  for (const { action, fillers } of steps) {
    if (!isLegal(action, stack.length, notation)) {
      throw new RangeError(`${action.key} cannot follow ${stack.length} subtrees.`);
    }
    const labels = fillers.map(({ label }) => label);
    if (action.kind === "gen") stack.push(fillTemplate(action.unit, labels));
    else if (action.kind === "reduce") {
      const popped = stack.splice(stack.length - action.arity);
      let next = 0;
      stack.push(mapLeaves(fillTemplate(action.rule, labels), (node) => (node.label === HOLE ? popped[next++] : node)));
    } else
      return stack.length > 1 && notation.bareConjunction
        ? { label: notation.bareConjunction, children: stack }
        : stack[0];
  }
  throw new RangeError("The steps do not finish.");
}
