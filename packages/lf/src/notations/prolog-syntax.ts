// Prolog terms, which the Prolog and FunQL notations share.
import type { Tree } from "@espalier/trees";
import { leaf } from "../term.ts";
import { Scanner } from "./scanner.ts";
import { quote } from "./symbols.ts";

const TOKEN = /\\\+|[(),;[\]]|[<>=\\][<>=\\:]*|'(?:[^'\\]|\\.|'')*'|"(?:[^"\\]|\\.)*"|[^\s(),;[\]<>=\\'"]+|['"]/gs;
const PUNCTUATION = /^[(),;[\]<>=\\]/;
const COMPARISON = /^[<>=\\][<>=\\:]*$/;

export const AND = ",";
export const OR = ";";
export const NOT = "\\+";
/** The label of redundant parentheses. They stay in the tree, so that a form prints as it was written. */
export const PARENTHESES = "()";
export const FULL_STOP = ".";
const LIST = "[]";

/** How loosely each operator binds. An operand that is looser than its place allows needs parentheses. */
const Priority = { atom: 0, comparison: 1, not: 2, and: 3, or: 4 } as const;

function priorityOf({ label, children }: Tree): number {
  if (children.length === 0) return Priority.atom;
  if (label === OR) return Priority.or;
  if (label === AND) return Priority.and;
  if (label === NOT) return Priority.not;
  return COMPARISON.test(label) ? Priority.comparison : Priority.atom;
}

/** Removes an operand's parentheses if precedence requires them, since the printer adds those itself. */
function operand(tree: Tree, limit: number): Tree {
  const [inner] = tree.children;
  return tree.label === PARENTHESES && priorityOf(inner) > limit ? inner : tree;
}

export function readTerm(text: string): Tree {
  const scanner = new Scanner(text, TOKEN, { hasStrings: true });

  const series = (separator: string, read: () => Tree): Tree[] => {
    const items = [read()];
    while (scanner.accept(separator)) items.push(read());
    return items;
  };
  const infix = (label: string, limit: number, read: () => Tree): Tree => {
    const items = series(label, read);
    return items.length === 1 ? items[0] : { label, children: items.map((item) => operand(item, limit)) };
  };
  const disjunction = (): Tree => infix(OR, Priority.and, () => infix(AND, Priority.not, negation));
  const negation = (): Tree => {
    if (scanner.accept(NOT)) return { label: NOT, children: [operand(scanner.nested(negation), Priority.not)] };
    const left = primary();
    if (!COMPARISON.test(scanner.peek() ?? "")) return left;
    return { label: scanner.take(), children: [left, primary()].map((side) => operand(side, Priority.atom)) };
  };
  const enclosed = (open: string, close: string, read: () => Tree[]): Tree[] => {
    const children = scanner.nested(read);
    scanner.close(open, close);
    return children;
  };
  const items = () => series(AND, () => operand(negation(), Priority.not));
  const primary = (): Tree => {
    if (scanner.accept("(")) return { label: PARENTHESES, children: enclosed("(", ")", () => [disjunction()]) };
    if (scanner.accept("[")) return { label: LIST, children: scanner.accept("]") ? [] : enclosed("[", "]", items) };
    const label = scanner.atom(PUNCTUATION);
    if (!scanner.accept("(")) return leaf(label);
    return scanner.accept(")") ? leaf(`${label}()`) : { label, children: enclosed("(", ")", items) };
  };

  const term = disjunction();
  const form = scanner.accept(FULL_STOP) ? { label: FULL_STOP, children: [term] } : term;
  scanner.end();
  return form;
}

export function printTerm(form: Tree, spaced = false): string {
  const pad = spaced ? " " : "";
  const enclose = (text: string, open = "(", close = ")") => `${open}${pad}${text}${pad}${close}`;
  const print = (tree: Tree, limit: number): string => {
    const { label, children } = tree;
    if (children.length === 0) return label;
    if (priorityOf(tree) > limit) return enclose(print(tree, Priority.or));
    const join = (separator: string, inner: number) => children.map((child) => print(child, inner)).join(separator);
    if (label === OR) return join(pad + OR + pad, Priority.and);
    if (label === AND) return join(pad + AND + pad, Priority.not);
    if (label === NOT) return NOT + pad + join("", Priority.not);
    if (label === PARENTHESES) return enclose(join("", Priority.or));
    if (label === FULL_STOP) return join("", Priority.or).replace(/[^)\]]$/, "$& ") + FULL_STOP;
    if (COMPARISON.test(label)) return join(` ${label} `, Priority.atom);
    const items = join(pad + AND + pad, Priority.not);
    return label === LIST ? enclose(items, "[", "]") : label + pad + enclose(items);
  };
  return print(form, Priority.or);
}

export function spellAtom(text: string): string {
  return text.match(TOKEN)?.[0] === text && !PUNCTUATION.test(text) && !/^['"]$/.test(text) ? text : quote(text, "'");
}
