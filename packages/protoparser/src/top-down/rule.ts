import type { Role } from "@espalier/lf";
import { cached } from "../tally.ts";

/**
 * An argument as a rule writes it. A number is a bound variable, counted outwards from the nearest binder. An
 * operator, such as `call`, is written in the head's place, and the head in its own.
 */
export type Argument =
  "hole" | "declaration" | number | { readonly leaf: string; readonly isVariable?: true; readonly isOperator?: true };

/** One top-down action. It makes a node, whose holes the following actions fill from left to right. */
export interface Rule {
  readonly key: string;
  /**
   * A `list` takes children until `close`. A `name` points at a word, and its head is the name's type. A `span` points
   * at the first word of a text that is copied, and its one child at the `last`; its head is the spelling.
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

/** What a rule means, whatever its arguments. */
export function symbolOf({ kind, head }: Rule): string {
  return kind === "node" || kind === "list" ? head : `<${kind} ${head}>`;
}

export const isConjunction = ({ kind, role }: Rule) => kind === "list" && role === "and";

/** Whether words give rise to it by their meaning, as opposed to being copied into it. */
export const isLexical = (rule: Rule) => rule.kind === "node" || (rule.kind === "list" && !isConjunction(rule));

/** Where a whole form goes. */
export const ROOT = "";

/** Names an argument of a predicate. */
export const placeOf = (head: string, argument: number) => `${head} ${argument}`;

const holesOf = cached(({ head, args }: Rule) =>
  args.flatMap((arg, index) => (arg === "hole" ? [placeOf(head, index)] : [])),
);

/** The places of a rule's children; a list has one for all. A conjunct is in the place of its conjunction. */
export function placesOf(rule: Rule, own: string): readonly string[] {
  if (rule.kind === "list") return [isConjunction(rule) ? own : placeOf(rule.head, 0)];
  return holesOf(rule);
}

export const bindersIn = (rule: Rule) => (rule.args[0] === "declaration" ? 1 : 0);

/** How many binders must be around a rule for all its variables to be bound. */
export function bindersNeeded(rule: Rule): number {
  return Math.max(0, ...rule.args.map((arg) => (typeof arg === "number" ? arg + 1 - bindersIn(rule) : 0)));
}
