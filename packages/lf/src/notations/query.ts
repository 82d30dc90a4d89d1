// Query trees: `(query (show customers) (where (= countries.name "Sweden")))`. `@espalier/sql` gives them their meaning.
import type { Tree } from "@espalier/trees";
import type { Dialect } from "../notation.ts";
import { leaf, type Term } from "../term.ts";
import { isAtom, LIST, printList, readSExpression } from "./s-expression.ts";
import { connectiveOf, quote, spacingOf, splitSymbol } from "./symbols.ts";

// A token is a bracket, a string with an optional type, or a name whose parts may be in backticks.
const TOKEN = /[()]|"(?:[^"\\]|\\.)*"(?::[^\s()"]+)?|(?:`[^`]*`|[^\s()"])+|"/gs;
const NUMBER = /^-?(?:\d+(?:\.\d+)?|\.\d+)(?:e[-+]?\d{1,3})?$/i;

// Matches the start of a query tree. A clause must follow, as a user's own predicate may be called "query" or "union".
const OPENING =
  /^(?:\(\s*(?:union|intersect|except)\s*)*\(\s*query\s*\(\s*(?:show|where|by|having|distinct|most|least|order|limit)\b|^\(\s*sql\s+"/;

/** What kind of literal a leaf of a query tree is. Any other leaf is a name or a keyword. */
export function literalType(label: string): "number" | "text" | "boolean" | undefined {
  if (label.startsWith('"')) return "text";
  if (label === "true" || label === "false") return "boolean";
  return NUMBER.test(label) ? "number" : undefined;
}

export const textLeaf = (text: string): Tree => leaf(quote(text, '"'));

/** Gives each node its role. Tables and columns count as keywords, so a template keeps them and hides only literals. */
function analyse(node: Tree): Term {
  const { label } = node;
  if (isAtom(node)) return { label, node, children: [], role: literalType(label) ? "constant" : "keyword" };
  const children = node.children.map(analyse);
  if (label === "sql") children[0] = { ...children[0], role: "keyword" };
  return { label, node, children, role: connectiveOf(label) ?? "predicate" };
}

function print(form: Tree, pad: string): string {
  if (isAtom(form) && form.label !== LIST) return form.label;
  const items = form.children.map((child) => print(child, pad));
  return printList(form.label, items, pad);
}

export const query: Dialect = {
  claims: (text) => OPENING.test(text),
  learn: (texts) => ({ name: "query", ...spacingOf(texts) }),
  create: (spec) => ({
    spec,
    read: (text) => readSExpression(text, TOKEN),
    print: (form) => print(form, spec.spaced ? " " : ""),
    analyse,
    symbol: splitSymbol,
    constant: (text) => (NUMBER.test(text) ? text : quote(text, '"')),
  }),
};
