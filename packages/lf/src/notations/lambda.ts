// The lambda calculus, plain or typed.
import type { Tree } from "@espalier/trees";
import type { Dialect } from "../notation.ts";
import { OPERATORS } from "../operators.ts";
import { leaf, nodesOf, type Role, type Term } from "../term.ts";
import { isAtom, LIST, printList, readSExpression } from "./s-expression.ts";
import { connectiveOf, operatorName, quote, spacingOf, splitSymbol } from "./symbols.ts";

const TOKEN = /[()]|(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\()]|\\.)*'(?=[\s():]|$))(?::[^\s()"]+)?|[^\s()"]+|"/gs;
const SIGIL = /^(?:\$\d{1,2}|[$?][\p{L}_][\p{L}\d_]*|\?\d+)$/u;

/** Splits a typed declaration `$0:e` into the leaves `$0` and `:e`, so that a variable has one label everywhere. */
function splitDeclaration(head: string, children: Tree[]): Tree[] {
  const [first, ...body] = children;
  const { name, type } = splitSymbol(first.label);
  if (type === undefined || !isAtom(first) || !first.label.startsWith(name)) return children;
  const split = [leaf(name), leaf(`:${type}`), ...body];
  return body.length > 0 && declares({ label: head, children: split }, new Map()) ? split : children;
}

function declares({ label, children: [first, ...body] }: Tree, scope: ReadonlyMap<string, number>): boolean {
  if (body.length === 0 || !isAtom(first) || !/^[$?\p{L}_]/u.test(first.label)) return false;
  const operator = OPERATORS.get(operatorName(label));
  if (operator?.kind === "lambda") return true;
  const compounds = body.filter((child) => !isAtom(child));
  const recurs = () => compounds.flatMap(nodesOf).some((node) => isAtom(node) && node.label === first.label);
  // The usual quantifiers bind any name, even one that is bound already. A head like "top" may be a user's predicate,
  // and binds only what looks like a new variable.
  const isUsual = operator !== undefined && (operator.kind !== "selection" || operator.singular);
  if (isUsual) return (SIGIL.test(first.label) && !scope.has(first.label)) || recurs();
  return !scope.has(first.label) && (SIGIL.test(first.label) || /^[u-z]$/.test(first.label)) && recurs();
}

function analyse(form: Tree): Term {
  const unbound = new Map<string, number>();
  let variables = 0;
  const as = (role: Role, node: Tree, children: Term[] = []): Term => ({ label: node.label, children, role, node });

  const visitAtom = (node: Tree, scope: ReadonlyMap<string, number>): Term => {
    const { label } = node;
    if (scope.has(label)) return { ...as("variable", node), variable: scope.get(label) };
    if (!SIGIL.test(label)) return as(label === LIST ? "keyword" : "constant", node);
    if (!unbound.has(label)) unbound.set(label, variables++);
    return { ...as("variable", node), variable: unbound.get(label), unbound: true };
  };

  const visit = (node: Tree, scope: ReadonlyMap<string, number>): Term => {
    if (isAtom(node)) return visitAtom(node, scope);
    if (node.label === LIST || !declares(node, scope)) {
      const children = node.children.map((child) => visit(child, scope));
      if (node.label === LIST && children[0].role === "constant") children[0] = as("keyword", node.children[0]);
      return as(connectiveOf(node.label) ?? "predicate", node, children);
    }
    const [declared, ...body] = node.children;
    const declaration = { ...as("declaration", declared), variable: variables++ };
    const inner = new Map(scope).set(declared.label, declaration.variable);
    const isTyped = body.length > 1 && isAtom(body[0]) && /^(?::.+|\p{L}+|<.+>)$/u.test(body[0].label);
    const rest = body.map((child, index) =>
      index === 0 && isTyped && !inner.has(child.label) ? as("keyword", child) : visit(child, inner),
    );
    return as("binder", node, [declaration, ...rest]);
  };
  return visit(form, new Map());
}

function print(form: Tree, pad: string): string {
  if (isAtom(form)) return form.label;
  const items = form.children.map((child) => print(child, pad));
  const hasSplitType = items[1]?.startsWith(":") && items.length > 2 && /^[$?\p{L}_]/u.test(items[0]);
  if (hasSplitType && declares(form, new Map())) items.splice(0, 2, items[0] + items[1]);
  return printList(form.label, items, pad);
}

export const lambda: Dialect = {
  claims: (text) => text.startsWith("("),
  learn: (texts) => ({ name: "lambda", ...spacingOf(texts) }),
  create: (spec) => ({
    spec,
    read: (text) => readSExpression(text, TOKEN, splitDeclaration),
    print: (form) => print(form, spec.spaced ? " " : ""),
    analyse,
    symbol: splitSymbol,
    constant: (text) => (text.match(TOKEN)?.[0] === text && !/^[()"]$/.test(text) ? text : quote(text, '"')),
  }),
};
