// Writes a tree of joins, and what is said of its nodes, as lambda calculus.
import { InputError } from "@espalier/io";
import { leaf, type Tree } from "@espalier/lf";
import { asciiLower } from "../english/words.ts";
import { VALUE_TYPE } from "../predicates/world.ts";
import { type Node, pathBetween, type Step } from "./joins.ts";

export const apply = (label: string, ...children: readonly Tree[]): Tree => ({ label, children });

export const joined = (label: "and" | "or", parts: readonly Tree[]) =>
  parts.length === 1 ? parts[0] : apply(label, ...parts);

/** Text is always quoted, so that it can pass for neither a number nor a variable. */
export const literal = (value: string | number) =>
  leaf(typeof value === "number" ? String(value) : `"${value.replace(/["\\]/g, "\\$&")}"`);

/** How a request writes a text of the database. */
export const valueConstant = (text: string) => `${literal(asciiLower(text)).label}:${VALUE_TYPE}`;

/** What is said of the things at a node. One without `write` only asks that there be such things. */
export type Fact =
  | { readonly node: Node; readonly write?: (thing: Tree) => Tree }
  | { readonly connective: "and" | "or" | "not"; readonly facts: readonly Fact[] };

export const nodesIn = (fact: Fact): Node[] => ("node" in fact ? [fact.node] : fact.facts.flatMap(nodesIn));

const MAX_VARIABLES = 100;

export class Formulas {
  #variables = 0;

  variable(): Tree {
    if (this.#variables < MAX_VARIABLES) return leaf(`$${this.#variables++}`);
    throw new InputError("this request joins too many tables.", { remedy: "Ask a simpler question." });
  }

  /** That `thing` is one of those at `node` of which the facts hold. A `bound` node has its thing already. */
  about(node: Node, thing: Tree, facts: readonly Fact[], bound?: Bound): Tree {
    return joined("and", [apply(node.kind.view, thing), ...this.#parts(node, thing, facts, bound)]);
  }

  #parts(node: Node, thing: Tree, facts: readonly Fact[], bound: Bound | undefined): Tree[] {
    const stepTo = (fact: Fact) => {
      const [step, ...others] = nodesIn(fact).map((each) => pathBetween(node, each)[0] as Step | undefined);
      return others.every((other) => other?.to === step?.to) ? step : undefined;
    };
    // A negation covers the joins that only it needs: "no song" is not "a song that is not".
    const isNegation = (fact: Fact): boolean =>
      "connective" in fact && (fact.connective === "not" || fact.facts.some(isNegation));
    const needed = new Set(facts.flatMap((fact) => (isNegation(fact) ? [] : (stepTo(fact)?.to ?? []))));
    const branches = new Map<Node, { step: Step; facts: Fact[] }>();
    const parts: Tree[] = [];
    for (const fact of facts) {
      const step = stepTo(fact);
      if (step && needed.has(step.to))
        branches.set(step.to, { step, facts: [...(branches.get(step.to)?.facts ?? []), fact] });
      else parts.push(...this.#here(node, thing, fact, bound));
    }
    for (const { step, facts: beyond } of branches.values()) {
      const link = (other: Tree) => apply(step.link.view, ...(step.isToOne ? [thing, other] : [other, thing]));
      if (step.to === bound?.node) parts.push(link(bound.thing), ...this.#parts(step.to, bound.thing, beyond, bound));
      else {
        const other = this.variable();
        const rest = this.#parts(step.to, other, beyond, bound);
        parts.push(apply("exists", other, apply("and", apply(step.to.kind.view, other), link(other), ...rest)));
      }
    }
    return parts;
  }

  #here(node: Node, thing: Tree, fact: Fact, bound: Bound | undefined): Tree[] {
    if ("node" in fact) return fact.write ? [fact.write(thing)] : [];
    const all = (facts: readonly Fact[]) => {
      const parts = this.#parts(node, thing, facts, bound);
      if (parts.length > 0) return joined("and", parts);
      throw new InputError("a condition in this request says nothing.", { remedy: "Name a column and a value." });
    };
    if (fact.connective === "or")
      return [
        joined(
          "or",
          fact.facts.map((each) => all([each])),
        ),
      ];
    return fact.connective === "not" ? [apply("not", all(fact.facts))] : this.#parts(node, thing, fact.facts, bound);
  }
}

export interface Bound {
  readonly node: Node;
  readonly thing: Tree;
}

/** The thing at `to` that belongs with a thing at `from`. Every step between them must lead to one. */
export function follow(thing: Tree, from: Node, to: Node): Tree {
  return pathBetween(from, to).reduce((inner, { link }) => apply(link.view, inner), thing);
}

export const determines = (from: Node, to: Node) => pathBetween(from, to).every(({ isToOne }) => isToOne);
