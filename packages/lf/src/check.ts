import { formatPlace, InputError } from "@espalier/io";
import { groupEquivalent } from "./equivalence.ts";
import { type Example, type ParsedExample, parseExample } from "./examples.ts";
import type { Notation } from "./notation.ts";
import { detectNotation } from "./notations/index.ts";
import { headOf, nodesOf, type Term } from "./term.ts";

export type ProblemKind = "malformed" | "unbound" | "conflict" | "arity" | "duplicate" | "sparse";

export interface Problem {
  readonly kind: ProblemKind;
  /** An error is certainly a mistake. A warning may be intentional. */
  readonly severity: "error" | "warning";
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly utterance: string;
  readonly message: string;
  readonly remedy: string;
}

/** An unusual use of a predicate is reported if it occurs at most `count` times, or `share` as often as the usual. */
const RARE = { count: 2, share: 0.02 };

/** How many different strings a slot must hold in the examples before a parser treats it as free text. */
export const LEAST_FREE_TEXTS = 3;
/** A predicate with fewer examples gets a warning: a parser could hardly tell its paraphrases from near misses. */
const LEAST_EXAMPLES = 3;

/** Finds the faults in a set of examples, in the order of the examples. */
export function checkExamples(examples: readonly Example[]): { notation: Notation; problems: Problem[] } {
  const notation = detectNotation(examples.map(({ form }) => form));
  const problems: Problem[] = [];
  const parsed = examples.flatMap((written, index) => {
    const example = { line: index + 1, ...written };
    try {
      return parseExample(example, notation);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { column, remedy } = error.details;
      problems.push({ ...problem("malformed", example, error.problem, remedy), column });
      return [];
    }
  });
  const terms = parsed.map(({ form }) => notation.analyse(form));
  const found = [
    ...problems,
    ...repeats(parsed, notation),
    ...terms.flatMap((term, index) => unboundVariables(term, parsed[index])),
    // Skip the arity check for notations such as TOP, in which a bracket may have any number of children.
    ...(notation.quotesUtterance ? [] : slips(terms, parsed)),
    ...sparseUses(terms, parsed, notation),
  ];
  return { notation, problems: found.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

function problem(kind: ProblemKind, example: Omit<Example, "form">, message: string, remedy: string): Problem {
  const { file, line, utterance } = example;
  const severity = ["arity", "duplicate", "sparse"].includes(kind) ? "warning" : "error";
  return { kind, severity, file, line, utterance, message, remedy };
}

const placeOf = ({ file, line }: ParsedExample) => formatPlace({ file, line });

function repeats(examples: readonly ParsedExample[], notation: Notation): Problem[] {
  const byUtterance = new Map<string, ParsedExample[]>();
  for (const example of examples) {
    const key = example.utterance
      .toLowerCase()
      .replace(/(?:[?!"\s]|[.,](?!\d))+/g, " ")
      .trim();
    if (!byUtterance.get(key)?.push(example)) byUtterance.set(key, [example]);
  }
  return [...byUtterance.values()]
    .filter((alike) => alike.length > 1)
    .flatMap((alike) =>
      groupEquivalent(alike, ({ form }) => form, notation).flatMap(([first, ...copies], index) => [
        ...(index === 0
          ? []
          : [
              problem(
                "conflict",
                first,
                `this utterance has another form at ${placeOf(alike[0])}.`,
                "Keep the right one.",
              ),
            ]),
        ...copies.map((copy) => problem("duplicate", copy, `this example repeats ${placeOf(first)}.`, "Remove one.")),
      ]),
    );
}

function unboundVariables(term: Term, example: ParsedExample): Problem[] {
  const labels = new Set(nodesOf(term).flatMap(({ unbound, label }) => (unbound ? label : [])));
  const remedy = "Put it inside a binder that declares it, or correct its name.";
  return [...labels].map((label) => problem("unbound", example, `nothing binds the variable ${label}.`, remedy));
}

/** Reports rare uses of a predicate that differ from its usual use, in arity or in whether they bind a variable. */
function slips(terms: readonly Term[], examples: readonly ParsedExample[]): Problem[] {
  const uses = new Map<string, { node: Term; example: ParsedExample }[]>();
  for (const [index, term] of terms.entries()) {
    for (const node of nodesOf(term)) {
      if (node.role !== "predicate" && node.role !== "binder" && node.role !== "not") continue;
      const use = { node, example: examples[index] };
      if (!uses.get(node.label)?.push(use)) uses.set(node.label, [use]);
    }
  }
  const shapeOf = ({ role, children }: Term) => `${role} ${children.length}`;
  return [...uses].flatMap(([label, all]) => {
    const counts = new Map<string, number>();
    for (const { node } of all) counts.set(shapeOf(node), (counts.get(shapeOf(node)) ?? 0) + 1);
    const count = (node: Term) => counts.get(shapeOf(node)) ?? 0;
    const usual = all.reduce((best, use) => (count(use.node) > count(best.node) ? use : best));
    const limit = Math.max(RARE.count, RARE.share * count(usual.node));
    return all
      .filter(({ node }) => shapeOf(node) !== shapeOf(usual.node) && count(node) <= limit)
      .map(({ node, example }) => {
        const elsewhere = `at ${placeOf(usual.example)}`;
        if (node.role === "binder" && usual.node.role !== "binder") {
          const message = `nothing binds the variable ${node.children[0].label}: ${label} is no binder ${elsewhere}.`;
          return problem("unbound", example, message, "Put it inside a binder that declares it.");
        }
        const describe = ({ role, children: { length } }: Term) =>
          `${role === "binder" ? "binds a variable and " : ""}has ${length} argument${length === 1 ? "" : "s"}`;
        const message = `${label} ${describe(node)} here, but ${describe(usual.node)} ${elsewhere}.`;
        return problem("arity", example, message, "Check its arguments and brackets.");
      });
  });
}

/** Reports predicates with too few examples, and slots with too few different strings to count as free text. */
function sparseUses(terms: readonly Term[], examples: readonly ParsedExample[], notation: Notation): Problem[] {
  type Uses = Map<string, { readonly first: ParsedExample; readonly distinct: Set<unknown> }>;
  const [predicates, slots]: Uses[] = [new Map(), new Map()];
  const note = (uses: Uses, name: string, example: ParsedExample, use: unknown) => {
    const known = uses.get(name) ?? { first: example, distinct: new Set() };
    known.distinct.add(use);
    uses.set(name, known);
  };
  for (const [index, term] of terms.entries()) {
    const example = examples[index];
    for (const node of nodesOf(term).filter(({ role }) => role === "predicate")) {
      const { label, children } = node;
      note(predicates, headOf(node), example, index);
      for (const [at, child] of children.entries()) {
        const isString = child.role === "constant" && child.label.startsWith('"') && !notation.quotesUtterance;
        const text = isString ? notation.symbol(child.label).name.toLowerCase() : "";
        if (/\p{L}/u.test(text) && example.utterance.toLowerCase().includes(text)) {
          note(slots, `argument ${at + 1} of ${label}`, example, text);
        }
      }
    }
  }
  const below = (uses: Uses, least: number, describe: (name: string, count: number) => string, remedy: string) =>
    [...uses].flatMap(([name, { first, distinct }]) =>
      distinct.size < least ? problem("sparse", first, describe(name, distinct.size), remedy) : [],
    );
  return [
    ...below(
      predicates,
      LEAST_EXAMPLES,
      (name, count) => `${name} is in only ${count} example${count === 1 ? "" : "s"}.`,
      `Give it at least ${LEAST_EXAMPLES}, in different words.`,
    ),
    ...below(
      slots,
      LEAST_FREE_TEXTS,
      (name, count) =>
        `${name} has only ${count === 1 ? "one string" : `${count} strings`}, so no other will be copied there.`,
      `If it is free text, give it at least ${LEAST_FREE_TEXTS} different ones.`,
    ),
  ];
}
