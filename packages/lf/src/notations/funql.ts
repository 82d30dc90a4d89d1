// FunQL: nested function calls, without variables.
import type { Dialect } from "../notation.ts";
import type { Role, Term } from "../term.ts";
import { analyseTerm } from "./prolog.ts";
import { printTerm, readTerm, spellAtom } from "./prolog-syntax.ts";
import { spacingOf, splitSymbol } from "./symbols.ts";

const SET_OPERATORS: ReadonlyMap<string, Role> = new Map([
  ["intersection", "and"],
  ["intersect", "and"],
  ["union", "or"],
]);

function withSetOperators(term: Term): Term {
  if (term.children.length === 0) return term;
  return { ...term, role: SET_OPERATORS.get(term.label) ?? term.role, children: term.children.map(withSetOperators) };
}

export const funql: Dialect = {
  claims: (text) => /^[^\s()[\]]+\s*\(/.test(text),
  learn: (texts) => ({ name: "funql", ...spacingOf(texts) }),
  create: (spec) => ({
    spec,
    read: readTerm,
    print: (form) => printTerm(form, spec.spaced),
    analyse: (form) => withSetOperators(analyseTerm(form, () => false)),
    symbol: splitSymbol,
    constant: spellAtom,
  }),
};
