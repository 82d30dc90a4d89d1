// Parses a request, which is release 0.1's list of clauses over a question's words, and resolves its verbs.
//   (and (show (who)) (of wrote) (is "salt roads":value))  ->  (and (show wrote) (is "salt roads":value))
import { InputError } from "@espalier/io";
import { notationFrom, type Tree } from "@espalier/lf";
import type { Schema, ValueMatch } from "@espalier/schema";
import { BODY, isPerson, meaningsOf, olderTypeOf } from "./words.ts";

export const LAMBDA = notationFrom({ name: "lambda" });

export interface Clause {
  /** The clause's operator. `(is V)` is stored as `=` with an empty `word`. */
  readonly label: string;
  /** The word for a table or column. A word that the question only implied keeps its brackets: `(age)`. */
  readonly word: string;
  readonly aggregate?: string;
  readonly isDistinct?: boolean;
  /** The values of a comparison, the nested request of `among`, or the number of `first`. */
  readonly operands: readonly Tree[];
  readonly parts: readonly Clause[];
}

export interface SourceFacts {
  readonly schema: Schema;
  /** For each text literal in the request, the columns that hold it. */
  readonly valueMatches: ReadonlyMap<string, readonly ValueMatch[]>;
}

export const COMPARISON = /^(?:[<>]=?|=|between|contains|starts_with|ends_with)$/;
export const ORDER = /^(?:highest|lowest|ascending|descending)$/;
export const AGGREGATE = /^(?:count|sum|avg|min|max)$/;

export function refuse(problem: string): never {
  throw new InputError(problem, { remedy: "Write its SQL in place of the form." });
}

const clausesOf = (form: Tree): readonly Tree[] => (form.label === "and" ? form.children.flatMap(clausesOf) : [form]);

export const isRequest = (form: Tree) =>
  clausesOf(form).some(({ label, children }) => label === "show" && children.length === 1);

export const textOf = ({ label }: Tree) => LAMBDA.symbol(label).name;
export const isNumber = ({ label }: Tree) => /^-?\d+(?:\.\d+)?$/.test(label);
export const flattened = (clause: Clause): Clause[] => [clause, ...clause.parts.flatMap(flattened)];

const clause = (label: string, rest: Partial<Clause>): Clause => ({
  word: "",
  operands: [],
  parts: [],
  ...rest,
  label,
});

function measureOf({ label, children }: Tree): Partial<Clause> {
  if (children.length === 0) return { word: LAMBDA.symbol(label).name };
  if (label === "()") return { word: `(${textOf(children[0])})` };
  const inner = measureOf(children[0]);
  if (children.length > 1 || inner.aggregate || (label !== "distinct" && !AGGREGATE.test(label)))
    refuse(`"${label}" stands where a table or a column should.`);
  return label === "distinct" ? { ...inner, isDistinct: true } : { ...inner, aggregate: label };
}

function clauseOf({ label, children }: Tree): Clause {
  const [first, ...rest] = children;
  const choices = (trees: readonly Tree[]) => trees.flatMap((tree) => (tree.label === "or" ? tree.children : tree));
  if (first && /^(?:and|or|not|both)$/.test(label)) return clause(label, { parts: children.map(clauseOf) });
  if (COMPARISON.test(label) && rest.length === (label === "between" ? 2 : 1)) {
    // Expand `that` into a nested request for the same measure: "older than Ann" compares with Ann's age.
    const show = { label: "show", children: [first] };
    const operands = choices(rest).map((tree) =>
      tree.label === "that" ? { label: "and", children: [show, ...tree.children] } : tree,
    );
    return clause(label, { ...measureOf(first), operands });
  }
  if (children.length === 1) {
    if (label === "is") return clause("=", { operands: choices(children) });
    if (label === "among" || (label === "first" && isNumber(first))) return clause(label, { operands: children });
    if (ORDER.test(label) || /^(?:show|each|of|about|has|missing)$/.test(label)) return clause(label, measureOf(first));
  }
  return refuse(`"${label === "()" && first ? first.label : label}" is no clause of a request.`);
}

/**
 * Rewrites a clause by what its word names. `(of active)` becomes `(has active)` for a flag, and `(missing book)`
 * becomes `(not (of book))` for a table.
 */
function settled(own: Clause, facts: SourceFacts, isDenied = false): Clause[] {
  const { label, word, operands } = own;
  const parts = own.parts
    .map((part) => settled(part, facts, isDenied || label === "not"))
    .flatMap((each) => (each.length > 1 && label !== "and" ? clause("and", { parts: each }) : each));
  const meanings = /^$|^\(/.test(word) ? [] : meaningsOf(word, facts.schema);
  const [best] = meanings;
  if (!best) return [{ ...own, parts }];
  if (label === "=") {
    // Split the clause if the value is not stored under its word: in "wrote Salt Roads", the value is not a writer.
    const held = operands.flatMap((operand) =>
      isNumber(operand) ? [] : (facts.valueMatches.get(textOf(operand)) ?? []),
    );
    const isOwn = meanings.some(({ table, member }) =>
      held.some(
        (place) => place.table === table.name && (!member || member.name === (place.column ?? table.shownBy[0])),
      ),
    );
    const isApart = held.length > 0 && !isOwn && (best.isVerb || /table|flag/.test(olderTypeOf(best)));
    if (isApart) return [...settled(clause("of", { word }), facts, isDenied), { ...own, word: "" }];
  }
  if (label === "missing" && !best.member) return [clause("not", { parts: [{ ...own, label: "of" }] })];
  if (label === "has" && !best.member) return [{ ...own, label: "of" }];
  const isHad = olderTypeOf(best) === "flag" || (label === "of" && best.member && (isDenied || best.isVerb));
  return [isHad && (label === "of" || label === "about") ? { ...own, label: "has" } : own];
}

export function readRequest(form: Tree, facts: SourceFacts): Clause[] {
  if (!isRequest(form)) refuse("this request shows nothing.");
  const bestOf = (own?: Clause) => (own?.word.match(/^[^(]/) ? meaningsOf(own.word, facts.schema)[0] : undefined);
  const request: Clause[] = [];
  for (const own of clausesOf(form).flatMap((tree) => settled(clauseOf(tree), facts))) {
    // In "earns over 50", the column that the verb names is the one to compare, so merge the two clauses.
    const verb = request.at(-1)?.label === "has" ? bestOf(request.at(-1)) : undefined;
    const fits = own.word === "(date)" ? /date|year/ : /^\((?:amount|money|count)\)$/.test(own.word) ? /number/ : /^$/;
    const isMeasure = verb && fits.test(olderTypeOf(verb)) && (COMPARISON.test(own.label) || ORDER.test(own.label));
    request.push(isMeasure ? { ...own, word: (request.pop() as Clause).word } : own);
  }

  const [shows, orders] = [/^show$/, ORDER].map((labels) => request.filter(({ label }) => labels.test(label)));
  if (!request.some(({ label }) => label === "each" || label === "first")) {
    const [first, ...rest] = shows;
    // "The highest price and its product" asks for the top row, and not for a maximum for each product.
    if (
      /min|max/.test(first.aggregate ?? "") &&
      rest.length > 0 &&
      !rest.some(({ aggregate }) => aggregate) &&
      orders.length === 0
    ) {
      const peak = { ...first, aggregate: undefined };
      request.splice(request.indexOf(first), 1, peak);
      request.push(clause(first.aggregate === "max" ? "highest" : "lowest", { word: "(shown)" }));
    }
    // A single aggregate cannot be sorted, so take "by status" as grouping by status.
    const key = orders.find(
      ({ label, word, aggregate }) => label.endsWith("ing") && !aggregate && !word.startsWith("("),
    );
    if (key && shows.every(({ aggregate, word }) => aggregate || word === "(count)"))
      request.splice(request.indexOf(key), 0, clause("each", { word: key.word }));
  }

  // Turn a verb into the thing to show: "who directed it" asks for the director. The verb is the second clause, or the
  // last one in "who does Ann report to".
  const [subject, second] = request;
  const verb = COMPARISON.test(second?.label) ? request[request.length - 1] : second;
  const [meant, shown] = [bestOf(verb), bestOf(subject)];
  if (subject.label !== "show" || subject.aggregate || !/^(?:of|has)$/.test(verb?.label) || !meant) return request;
  const { table, member, via, isVerb } = meant;
  const isAgent = member
    ? olderTypeOf(meant) === "text" && /(?:[eo]r|\bby)\b/.test(member.label)
    : via || (isVerb && (isPerson(table) || BODY.test(table.label)));
  const isAsked =
    subject.word === "(who)"
      ? isAgent && (isVerb || via?.table !== table)
      : isVerb && via?.table === table && shown?.table === table && !shown.member;
  return isAsked ? [{ ...verb, label: "show" }, ...request.slice(1).filter((own) => own !== verb)] : request;
}
