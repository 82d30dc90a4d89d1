// The oracle for the compiler: it reads a form directly, and tries every value for every variable.
import { nodesOf, notationFrom, type Term } from "@espalier/lf";

type Value = string | number;
type Scope = ReadonlyMap<number, Value>;

/** Rows for each predicate. `name_N` overrides `name` for N columns. */
export type Facts = Readonly<Record<string, readonly (readonly (Value | null)[])[]>>;

const notation = notationFrom({ name: "lambda" });
const headOf = ({ label }: Term) => (label.includes(":") ? label.slice(0, label.indexOf(":")) : label);
const operandsOf = (term: Term) => term.children.filter(({ role }) => role !== "declaration" && role !== "keyword");
const distinct = <T>(values: readonly T[]) => [...new Set(values)];
const sum = (values: readonly Value[]) => values.reduce<number>((total, value) => total + Number(value), 0);
const combinations = (lists: readonly (readonly Value[])[]): Value[][] =>
  lists.reduce<Value[][]>((rows, list) => rows.flatMap((row) => list.map((value) => [...row, value])), [[]]);

const COMPARISONS: Record<string, (a: Value, b: Value) => boolean> = {
  "=": (a, b) => a === b,
  equals: (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  ">": (a, b) => a > b,
  "<=": (a, b) => a <= b,
  ">=": (a, b) => a >= b,
};

const TOTALS: Record<string, (values: Value[]) => Value> = {
  sum,
  avg: (values) => sum(values) / values.length,
  min: (values) => Math.min(...values.map(Number)),
  max: (values) => Math.max(...values.map(Number)),
};

/** Gives a function from a form to its distinct values; a condition gives `true` or `false`. */
export function interpreterOf(facts: Facts): (form: string) => (Value | boolean)[] {
  const domain = distinct(Object.values(facts).flat(2)).filter((value) => value !== null);
  const tables = new Map<string, Map<string, Value[]>>();

  /** The last columns of the rows that begin with `args`. */
  const apply = (predicate: string, args: readonly Value[]): Value[] => {
    const key = `${predicate}_${args.length + 1}`;
    if (!tables.has(key)) {
      const table = new Map<string, Value[]>();
      for (const row of facts[key] ?? facts[predicate]) {
        const [front, last] = [JSON.stringify(row.slice(0, -1)), row.at(-1) ?? null];
        if (last !== null) table.set(front, distinct([...(table.get(front) ?? []), last]));
      }
      tables.set(key, table);
    }
    return tables.get(key)?.get(JSON.stringify(args)) ?? [];
  };

  const holds = (term: Term, scope: Scope): boolean => {
    const [head, parts] = [headOf(term), term.children];
    if (head === "and") return parts.every((part) => holds(part, scope));
    if (head === "or") return parts.some((part) => holds(part, scope));
    if (head === "not") return !holds(parts[0], scope);
    if (head === "exists") return values(term, scope).length > 0;
    return combinations(parts.map((part) => values(part, scope))).some(
      (args) => COMPARISONS[head]?.(args[0], args[1]) ?? apply(head, args.slice(0, -1)).includes(args[args.length - 1]),
    );
  };

  const memos = new WeakMap<Term, { used: number[]; results: Map<string, Value[]> }>();
  const values = (term: Term, scope: Scope): Value[] => {
    if (term.role === "variable") return [scope.get(term.variable as number) as Value];
    const memo = memos.get(term) ?? {
      used: nodesOf(term).flatMap(({ variable }) => variable ?? []),
      results: new Map(),
    };
    memos.set(term, memo);
    const key = JSON.stringify(memo.used.map((id) => scope.get(id)));
    if (!memo.results.has(key)) memo.results.set(key, distinct(evaluate(term, scope)));
    return memo.results.get(key);
  };

  const evaluate = (term: Term, scope: Scope): Value[] => {
    const head = headOf(term);
    if (term.role === "constant") return [/^-?[\d.]+$/.test(head) ? Number(head) : head];
    const operands = operandsOf(term);
    const takesSet = ["exists", "the", "count", "argmax", "argmin", ...Object.keys(TOTALS)].includes(head);
    if (term.role !== "binder" && !takesSet) {
      return combinations(operands.map((arg) => values(arg, scope))).flatMap((args) => apply(head, args));
    }
    const limit = head === "top" || head === "bottom" ? Number(operands.shift()?.label) : 1;
    const [body, measure] = operands;
    const given = (binder: Term, thing: Value) => new Map(scope).set(binder.children[0].variable as number, thing);
    // If the body starts with a one-place predicate, try only its members, so that nested variables stay fast.
    const first = headOf(body) === "and" ? body.children[0] : body;
    const isOwnKind =
      first.role === "predicate" &&
      first.children.length === 1 &&
      first.children[0].variable === term.children[0].variable;
    const candidates = term.role === "binder" && isOwnKind ? apply(headOf(first), []) : domain;
    const things =
      term.role === "binder" ? candidates.filter((it) => holds(body, given(term, it))) : values(body, scope);
    if (head === "count") return [things.length];
    if (!measure) return head in TOTALS && things.length > 0 ? [TOTALS[head](things)] : things;

    const pairs = things.flatMap((thing) => {
      const [binder, key] = term.role === "binder" ? [term, measure] : [measure, operandsOf(measure)[0]];
      return values(key, given(binder, thing)).map((value) => ({ thing, value }));
    });
    if (head in TOTALS) return pairs.length > 0 ? [TOTALS[head](pairs.map(({ value }) => value))] : [];
    if (head === "select") return pairs.map(({ value }) => value);
    const beats = COMPARISONS[head === "argmax" || head === "top" ? ">" : "<"];
    const ahead = (value: Value) => pairs.filter((other) => beats(other.value, value)).length;
    return pairs.filter(({ value }) => ahead(value) < limit).map(({ thing }) => thing);
  };

  return (form) => {
    const term = notation.analyse(notation.read(form));
    const head = headOf(term);
    const isCondition =
      ["and", "or", "not", "exists"].includes(head) || head in COMPARISONS || term.label.endsWith(",t>>");
    return isCondition ? [holds(term, new Map())] : values(term, new Map());
  };
}
