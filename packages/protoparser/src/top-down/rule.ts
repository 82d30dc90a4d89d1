import type { Role } from "@espalier/lf";
import { cached } from "../tally.ts";

/**
 * One argument of a rule. A number is a bound variable, counted outwards from the nearest binder (a de Bruijn index). A
 * leaf with `isOperator` swaps places with the head when the form is written, as `call` does in `(call filter xs p)`.
 */
export type Argument =
  "hole" | "declaration" | number | { readonly leaf: string; readonly isVariable?: true; readonly isOperator?: true };

/** One top-down action. It makes a node, whose holes the following actions fill from left to right. */
export interface Rule {
  readonly key: string;
  /**
   * A `list` takes children until `close`. A `name` copies a word's constant, and its head is the name's type. A `span`
   * picks the first word of copied text and its one child picks the `last`; its head is the pattern for writing the
   * text.
   */
  readonly kind: "node" | "list" | "close" | "name" | "span" | "last";
  readonly head: string;
  readonly role: Role;
  readonly args: readonly Argument[];
}

export function ruleOf(kind: Rule["kind"], head: string, role: Role, args: readonly Argument[] = []): Rule {
  return { key: `${kind} ${head} ${shapeOf({ args })}`, kind, head, role, args };
}

export const CLOSE = ruleOf("close", "", "keyword");
export const LAST = ruleOf("last", "", "keyword");

export function shapeOf({ args }: Pick<Rule, "args">): string {
  return args.map((arg) => (typeof arg === "object" ? `"${arg.leaf}"` : arg)).join(" ");
}

/** A rule's symbol, ignoring its arguments: the head of a node or list, and otherwise a tag such as `<name city>`. */
export function symbolOf({ kind, head }: Rule): string {
  return kind === "node" || kind === "list" ? head : `<${kind} ${head}>`;
}

export const isConjunction = ({ kind, role }: Rule) => kind === "list" && role === "and";

/** Whether a rule's symbol is expressed by the meaning of words. Names, copied text and conjunctions are not. */
export const isLexical = (rule: Rule) => rule.kind === "node" || (rule.kind === "list" && !isConjunction(rule));

/** The place (argument position) of a form's root. */
export const ROOT = "";

/** The key of a place, which is one argument position of one predicate. */
export const placeOf = (head: string, argument: number) => `${head} ${argument}`;

const holesOf = cached(({ head, args }: Rule) =>
  args.flatMap((arg, index) => (arg === "hole" ? [placeOf(head, index)] : [])),
);

/**
 * The argument positions of a rule's children. A list's items share one, and conjuncts take their conjunction's `own`.
 */
export function placesOf(rule: Rule, own: string): readonly string[] {
  if (rule.kind === "list") return [isConjunction(rule) ? own : placeOf(rule.head, 0)];
  return holesOf(rule);
}

export const bindersIn = (rule: Rule) => (rule.args[0] === "declaration" ? 1 : 0);

/** How many binders must be around a rule for all its variables to be bound. */
export function bindersNeeded(rule: Rule): number {
  return Math.max(0, ...rule.args.map((arg) => (typeof arg === "number" ? arg + 1 - bindersIn(rule) : 0)));
}
