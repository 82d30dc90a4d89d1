// Requests: forms without variables, whose clauses follow the words of a question. See docs/init.md.
import { InputError } from "@espalier/io";
import { type Notation, notationFrom, TOTALS, type Tree } from "@espalier/lf";
import { singular, splitWords } from "../english/words.ts";

export const NOTATION: Notation = notationFrom({ name: "lambda" });

const COMPARISONS = ["=", "<", "<=", ">", ">=", "between", "contains", "starts_with", "ends_with"] as const;

const OWN_CLAUSES = ["show", "is", "of", "about", "has", "missing", "each", "highest", "lowest"];

export const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

/** The numbers that are taken for years. */
export const YEARS = { first: 1850, last: 2049 };
export const isLikeYear = (value: unknown) =>
  Number.isInteger(value) && Number(value) >= YEARS.first && Number(value) <= YEARS.last;

/** Past this, the search for tables and columns would be slow, and the form no question that anyone asks. */
const MAX_NODES = 200;

/** A word for a table or a column. Each use of a word is a term of its own. */
export interface Term {
  readonly words: readonly string[];
  /** Whether the question only implies it, as "oldest" does `(age)`. */
  readonly isImplied: boolean;
  readonly isPlural?: boolean;
}

export interface Measure {
  readonly term: Term;
  readonly total?: (typeof TOTALS)[number];
  readonly isDistinct?: boolean;
}

export type Operand =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "text" | "date"; readonly value: string }
  | { readonly kind: "total"; readonly total: (typeof TOTALS)[number] }
  | { readonly kind: "request"; readonly request: Request };

export interface Comparison {
  readonly kind: "compare";
  readonly operator: (typeof COMPARISONS)[number];
  /** Its term has no words where the value alone says what is compared. */
  readonly measure: Measure;
  /** The two ends of `between`, and otherwise alternatives. */
  readonly operands: readonly Operand[];
}

export type Condition =
  | Comparison
  | { readonly kind: "of" | "about" | "has" | "missing"; readonly term: Term }
  | { readonly kind: "among"; readonly term: Term; readonly request: Request }
  | { readonly kind: "and" | "or" | "not" | "both"; readonly parts: readonly Condition[] };

export interface Ordering {
  readonly kind: "order";
  readonly measure: Measure;
  readonly isDescending: boolean;
  /** Whether only the first things are wanted. */
  readonly isExtreme: boolean;
}

export type Clause =
  | Condition
  | Ordering
  | { readonly kind: "show" | "each"; readonly measure: Measure }
  | { readonly kind: "first"; readonly count: number };

export type Request = readonly Clause[];

export const isCondition = (clause: Clause): clause is Condition =>
  !["show", "each", "order", "first"].includes(clause.kind);

export const clausesOf = (form: Tree): readonly Tree[] =>
  form.label === "and" ? form.children.flatMap(clausesOf) : [form];

/** Whether a form is a request, as opposed to ordinary lambda calculus. */
export function isRequest(form: Tree): boolean {
  return clausesOf(form).some(({ label, children }) => {
    if (label === "not" || label === "or" || label === "both") return children.some(isRequest);
    // Lambda calculus compares functions, and a request compares bare words.
    const comparesWord =
      COMPARISONS.some((each) => each === label) &&
      /^(?:\p{L}[^:]*|\(\))$/u.test(children[0]?.label ?? "") &&
      (children[0].label === "()" || children[0].children.length === 0);
    return comparesWord || (OWN_CLAUSES.includes(label) && children.length === 1);
  });
}

export function readRequest(form: Tree): Request {
  const size = ({ children }: Tree): number => children.reduce((sum, child) => sum + size(child), 1);
  if (size(form) > MAX_NODES)
    throw new InputError(`this request has over ${MAX_NODES} parts.`, { remedy: "Shorten it." });
  const request = clausesOf(form).map(readClause);
  if (request.some(({ kind }) => kind === "show")) return request;
  throw new InputError("this request shows nothing.", { remedy: "Ask for a table, a column or a count." });
}

function readClause(tree: Tree): Clause {
  const { label } = tree;
  switch (label) {
    case "show":
    case "each":
      return { kind: label, measure: readMeasure(only(tree)) };
    case "highest":
    case "lowest":
    case "descending":
    case "ascending": {
      const [isDescending, isExtreme] = [/^(?:high|desc)/.test(label), label.endsWith("est")];
      return { kind: "order", measure: readMeasure(only(tree)), isDescending, isExtreme };
    }
    case "first": {
      const count = Number(only(tree).label);
      if (Number.isSafeInteger(count) && count > 0) return { kind: "first", count };
      throw malformed(tree, "needs a whole number");
    }
    default:
      return readCondition(tree);
  }
}

/** The term of a clause that has no word for what it is about. */
export const unnamed = (): Term => ({ words: [], isImplied: true });

function readCondition(tree: Tree): Condition {
  const { label, children } = tree;
  if (label === "of" || label === "about" || label === "has" || label === "missing")
    return { kind: label, term: readTerm(only(tree)) };
  if (label === "among") return { kind: label, term: unnamed(), request: readRequest(only(tree)) };
  if (label === "is") {
    return { kind: "compare", operator: "=", measure: { term: unnamed() }, operands: readOperands(only(tree)) };
  }
  if ((label === "and" || label === "or" || label === "not" || label === "both") && children.length > 0) {
    return { kind: label, parts: children.map(readCondition) };
  }
  const operator = COMPARISONS.find((each) => each === label);
  if (!operator) throw malformed(tree, "is not a clause that can stand here");
  const [measure, ...rest] = children;
  if (rest.length !== (operator === "between" ? 2 : 1)) throw malformed(tree, "has the wrong number of parts");
  // In "older than Ann", the same measure is taken of another thing.
  const ofOther = ({ children: clauses }: Tree): Operand => ({
    kind: "request",
    request: readRequest({ label: "and", children: [{ label: "show", children: [measure] }, ...clauses] }),
  });
  const operands = rest.flatMap((part) =>
    part.label === "that" && part.children.length > 0 ? ofOther(part) : readOperands(part),
  );
  if (operator === "between" && operands.length > 2) throw malformed(tree, "has more than two ends");
  return { kind: "compare", operator, measure: readMeasure(measure), operands };
}

function readMeasure(tree: Tree): Measure {
  const total = tree.children.length > 0 ? TOTALS.find((each) => each === tree.label) : undefined;
  if (!total && (tree.label !== "distinct" || tree.children.length === 0)) {
    const term = readTerm(tree);
    // `(count)` counts whatever rows the rest of the request is about.
    return isImplied(term, "count") ? { term, total: "count" } : { term };
  }
  const inner = readMeasure(only(tree));
  if (inner.total) throw malformed(tree, "is a total of totals, which a request cannot ask for");
  return total ? { ...inner, total } : { ...inner, isDistinct: true };
}

function readTerm(tree: Tree): Term {
  const implied = tree.label === "()" && tree.children.length === 1;
  const { label, children } = implied ? tree.children[0] : tree;
  const written = splitWords(NOTATION.symbol(label).name);
  const words = written.map(singular);
  if (children.length > 0 || words.length === 0) throw malformed(tree, "stands where a table or a column should");
  return { words, isImplied: implied, isPlural: words.join() !== written.join() };
}

export const isImplied = (term: Term, ...words: string[]) => term.isImplied && words.includes(term.words.join());

function readOperands(tree: Tree): Operand[] {
  const { label, children } = tree;
  if (children.length === 0) {
    const isNumber = /^-?[\d.]/.test(label) && Number.isFinite(Number(label));
    return [isNumber ? { kind: "number", value: Number(label) } : { kind: "text", value: NOTATION.symbol(label).name }];
  }
  if (label === "or") return children.flatMap(readOperands);
  if (label === "date") return [{ kind: "date", value: readDate(tree) }];
  // A total is that of the compared column, whether the question names it again or not.
  const total = TOTALS.find((each) => each !== "count" && each === (label === "()" ? children[0].label : label));
  if (total) return [{ kind: "total", total }];
  throw malformed(tree, "stands where a value should");
}

/** A month's name may stand anywhere. Without one, the year must come first, since "3/4/2020" is two dates. */
function readDate(tree: Tree): string {
  const labels = tree.children.map(({ label }) => label);
  const named = MONTHS.findIndex((month) => labels.includes(month)) + 1;
  const year = labels.find((label) => /^\d{4}$/.test(label));
  const rest = labels.filter((label) => label !== year && !MONTHS.includes(label)).map(Number);
  const [month, day = 1, ...extra] = named ? [named, ...rest] : rest;
  const isClear = year && (named || labels[0] === year) && extra.length === 0;
  if (!isClear || !(month >= 1 && month <= 12 && day >= 1 && day <= 31)) {
    throw new InputError("this date is unclear.", { excerpt: labels.join(" "), remedy: "Write it as 2024-05-31." });
  }
  return [year, month, day]
    .slice(0, labels.length)
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

function only(tree: Tree): Tree {
  if (tree.children.length === 1) return tree.children[0];
  throw malformed(tree, "takes exactly one part");
}

function malformed(tree: Tree, problem: string): InputError {
  const remedy = "See the clauses of a request in docs/init.md.";
  return new InputError(`"${tree.label}" ${problem}.`, { excerpt: NOTATION.print(tree), remedy });
}

/** A clause and all the clauses inside it, in the order of the question. */
export function flatten(clause: Clause): Clause[] {
  return "parts" in clause ? [clause, ...clause.parts.flatMap(flatten)] : [clause];
}

/** The requests directly inside one. */
export function innerRequests(request: Request): Request[] {
  const parts = request
    .flatMap(flatten)
    .flatMap((clause): readonly (Clause | Operand)[] => (clause.kind === "compare" ? clause.operands : [clause]));
  return parts.flatMap((part) => ("request" in part ? [part.request] : []));
}

export const termOf = (clause: Clause): Term | undefined =>
  "measure" in clause ? clause.measure.term : "term" in clause ? clause.term : undefined;
