// Lists in round brackets, which the lambda calculus and query trees are both written in.
import type { Tree } from "@espalier/trees";
import { leaf } from "../term.ts";
import { Scanner } from "./scanner.ts";

const BRACKET = /^[()]$/;

/** The label of a list that has no name at its head or nothing after it: `((f x) y)`, `(today)`. */
export const LIST = "()";

export const isAtom = (tree: Tree) => tree.children.length === 0;

type Regroup = (head: string, children: Tree[]) => Tree[];

/** Parses an s-expression. `regroup` may change the children of each list that has a name at its head. */
export function readSExpression(text: string, token: RegExp, regroup: Regroup = (_, children) => children): Tree {
  const scanner = new Scanner(text, token, { hasStrings: true });
  const read = (): Tree => {
    if (!scanner.accept("(")) return leaf(scanner.atom(BRACKET));
    const items: Tree[] = [];
    scanner.nested(() => {
      while (scanner.peek() !== undefined && scanner.peek() !== ")") items.push(read());
    });
    scanner.close("(", ")");
    const [head, ...rest] = items;
    if (rest.length === 0 || !isAtom(head) || head.label === LIST) return { label: LIST, children: items };
    return { label: head.label, children: regroup(head.label, rest) };
  };
  const form = read();
  scanner.end();
  return form;
}

export function printList(label: string, items: readonly string[], pad: string): string {
  return `(${pad}${(label === LIST ? items : [label, ...items]).join(" ")}${pad})`;
}
