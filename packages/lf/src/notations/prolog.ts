// Prolog goals. Variables need no binder, and their scope is the whole form.
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/trees";
import type { Dialect } from "../notation.ts";
import { nodesOf, type Role, type Term } from "../term.ts";
import { AND, FULL_STOP, NOT, OR, PARENTHESES, printTerm, readTerm, spellAtom } from "./prolog-syntax.ts";
import { connectiveOf, quote, spacingOf, splitSymbol } from "./symbols.ts";

const OPERATORS: ReadonlyMap<string, Role> = new Map([
  [AND, "and"],
  [OR, "or"],
  [NOT, "not"],
  [PARENTHESES, "group"],
  [FULL_STOP, "group"],
]);

const PLAIN_VARIABLE = /^(?:\p{Lu}\d*|_.+)$/u;

/**
 * Finds the capitalised words that are used as variables, which are those that fill two different argument positions. A
 * capital alone is not enough, because corpora write names such as `IBM` without quotes.
 */
function joiningWords(form: Tree): string[] {
  const places = new Map<string, Set<string>>();
  for (const { label, children } of nodesOf(form)) {
    children.forEach((child, index) => {
      if (child.children.length > 0 || !/^\p{Lu}/u.test(child.label) || PLAIN_VARIABLE.test(child.label)) return;
      places.set(child.label, (places.get(child.label) ?? new Set()).add(`${label}/${index}`));
    });
  }
  return [...places].filter(([, found]) => found.size > 1).map(([word]) => word);
}

/** Labels each node of a Prolog term with its role: predicate, connective, variable, constant and so on. */
export function analyseTerm(form: Tree, isVariable: (label: string) => boolean): Term {
  const variables = new Map<string, number>();
  const visit = (node: Tree): Term => {
    const { label } = node;
    const children = node.children.map(visit);
    if (children.length > 0) {
      return { label, children, node, role: OPERATORS.get(label) ?? connectiveOf(label) ?? "predicate" };
    }
    if (!isVariable(label)) return { label, children, node, role: /^_$|[)\]]$/.test(label) ? "keyword" : "constant" };
    if (!variables.has(label)) variables.set(label, variables.size);
    return { label, children, node, role: "variable", variable: variables.get(label) };
  };
  return visit(form);
}

/** Parses the texts and skips malformed ones. Those are reported later, with line numbers, by `parseExample`. */
function readable(texts: readonly string[]): Tree[] {
  return texts.flatMap((text) => {
    try {
      return [readTerm(text)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

export const prolog: Dialect = {
  claims: (text) =>
    /^(?:\\\+|[^\s()[\]]+\s*\()/.test(text) &&
    readable([text]).some(
      (form) =>
        joiningWords(form).length > 0 ||
        nodesOf(form).some(({ label }) => PLAIN_VARIABLE.test(label) || [AND, OR, NOT].includes(label)),
    ),
  learn: (texts) => ({
    name: "prolog",
    ...spacingOf(texts),
    variables: [...new Set(readable(texts).flatMap(joiningWords))].sort(),
  }),
  create(spec) {
    const known = new Set(spec.variables);
    const isVariable = (label: string) => PLAIN_VARIABLE.test(label) || known.has(label);
    return {
      spec,
      bareConjunction: AND,
      read: readTerm,
      print: (form) => printTerm(form, spec.spaced),
      analyse(form) {
        const joining = joiningWords(form);
        return analyseTerm(form, (label) => isVariable(label) || joining.includes(label));
      },
      symbol: splitSymbol,
      constant: (text) => (isVariable(text) ? quote(text, "'") : spellAtom(text)),
    };
  },
};
