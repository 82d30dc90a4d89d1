// Cuts an earlier query into the parts that a new one can keep: the last question's, or a lesson's.
//   (query (show customers) (where (and A B)) (limit 5))  ->  (show customers), customers, A, B, (limit 5)
import { literalType, nodesOf, type Tree } from "@espalier/lf";
import type { Category } from "./grammar.ts";
import type { LinkedQuestion } from "./links.ts";

export interface Earlier {
  readonly question: LinkedQuestion;
  readonly form: Tree;
  /** The parser's probability for this form and the earlier forms that it built on. Absent if a user gave the form. */
  readonly chance?: number;
}

export interface Part {
  readonly form: Tree;
  /** The name of the clause that the part came from, such as "where". */
  readonly clause: string;
  readonly fills: readonly Category[];
  readonly source: Earlier;
  readonly isLesson: boolean;
}

const MAX_PARTS = 20;

const LISTS: Readonly<Record<string, readonly Category[]>> = {
  show: ["shown", "value"],
  by: ["shown", "value"],
  where: ["condition"],
  having: ["condition"],
  order: ["sort"],
};

export const conjunctsOf = (form: Tree): readonly Tree[] =>
  form.label === "and" ? form.children.flatMap(conjunctsOf) : [form];

export function partsOf(source: Earlier | undefined, isLesson: boolean): Part[] {
  if (!source) return [];
  let query = source.form;
  while (query.label !== "query" && query.children.length > 0) [query] = query.children;
  const parts = query.children.flatMap((clause): Part[] => {
    const common = { clause: clause.label === "()" ? "distinct" : clause.label, source, isLesson };
    const fills = LISTS[clause.label];
    if (!fills) return [{ ...common, form: clause, fills: ["clause"] }];
    // A bare name fills no slot as a part. It is chosen as a predicate instead, so each sketch has one derivation.
    const members = clause.children
      .flatMap(conjunctsOf)
      .map((form) => ({ ...common, form, fills: form.children.length > 0 ? fills : [] }));
    return clause.label === "show" && !isLesson ? [{ ...common, form: clause, fills: ["shown"] }, ...members] : members;
  });
  return parts.slice(-MAX_PARTS);
}

export const literalsOf = (form: Tree): string[] =>
  nodesOf(form).flatMap(({ label, children }) =>
    children.length === 0 && literalType(label) ? label.replace(/^"|"$/g, "") : [],
  );
