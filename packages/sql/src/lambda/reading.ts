// Describes a lambda-calculus question in English.
import type { Catalog } from "@espalier/schema";
import { inflect, listOf, pluralOf, templateOf, withArticle, wordsOf } from "../english/wording.ts";
import { builtInOf } from "./built-ins.ts";
import { kindsOf } from "./kinds.ts";
import {
  type Aggregate,
  type Atom,
  type Constant,
  conjunctsOf,
  type Expression,
  type Formula,
  freeVariables,
  isVariable,
  type Part,
  partsOf,
  type Question,
  type Selection,
  type Things,
} from "./question.ts";

export interface ReadingOptions {
  readonly catalog?: Catalog;
  /** Gives the English for a constant. By default, its name is used. */
  readonly nameOf?: (constant: Constant) => string | undefined;
}

/** The question in plain English, so that someone who knows no lambda calculus can check that it was understood. */
export function readingOf(question: Question, options: ReadingOptions = {}): string {
  const reader = new Reader(options);
  return question.kind === "whether" ? `whether ${reader.clause(question.formula)}` : reader.phrase(question);
}

/** A heading for each column of the question's answer. */
export function columnsOf(question: Question, options: ReadingOptions = {}): string[] {
  return question.kind === "whether" ? ["yes or no"] : new Reader(options).headings(question);
}

/** The variable that a relative clause describes, and whether its noun is plural. */
interface Topic {
  readonly id: number;
  readonly plural: boolean;
}

const AGGREGATE_WORDS = { sum: "total", avg: "average", min: "smallest", max: "largest" } as const;

class Reader {
  /** What each variable is called where a clause has to name it. */
  readonly #references = new Map<number, string>();
  readonly #nounsInUse: string[] = [];

  constructor(private readonly options: ReadingOptions) {}

  phrase(expression: Expression): string {
    switch (expression.kind) {
      case "constant":
        return this.options.nameOf?.(expression) ?? expression.name.replaceAll("_", " ");
      case "variable":
        return this.#references.get(expression.id) ?? "something";
      case "apply": {
        const args = listOf(expression.args.map((arg) => this.phrase(arg)));
        return `the ${this.#noun(expression.predicate, expression.args.length + 1)} of ${args}`;
      }
      case "total":
        return `the ${this.#total(expression)}`;
      case "selection":
        return this.#selection(expression);
    }
  }

  /** A heading for each column. Headings are short, but two that would be the same get fuller descriptions. */
  headings(question: Expression): string[] {
    if (question.kind !== "selection") return [this.#heading(question, question)];
    const { columns, variables } = question;
    if (variables.length > 0) this.#describe(question, false);
    const short = columns.map((column) => this.#heading(column, question));
    const isShared = (heading: string) => short.indexOf(heading) !== short.lastIndexOf(heading);
    return short.map((heading, at) => (isShared(heading) ? this.#measure(columns[at], variables[0]) : heading));
  }

  #heading(column: Expression, within: Expression): string {
    switch (column.kind) {
      case "constant":
        return "value";
      case "apply":
        return this.#noun(column.predicate, column.args.length + 1);
      case "selection":
        return this.#heading(column.columns[0], column);
      case "total": {
        if (column.total !== "count") return `${AGGREGATE_WORDS[column.total]} ${this.#heading(column.of, column)}`;
        return `number of ${pluralOf(this.#heading(column.of, column))}`;
      }
      case "variable": {
        const { where } = within as Things;
        const { noun } = this.#describe({ variables: [column.id], where }, false);
        const { catalog } = this.options;
        // If no predicate gives the variable a noun, use the name of a view's column that it fills: "discoverer".
        const kinds = noun === "thing" && catalog ? kindsOf(column, within, catalog).kinds.map(wordsOf) : [];
        return kinds.find((kind) => !/^(?:id|key|value|c\d+)$/.test(kind))?.replace(/ id$/, "") ?? noun;
      }
    }
  }

  /** English for a formula: a relative clause about `topic` or, if there is no topic, a sentence. */
  clause(formula: Formula, topic?: Topic, negated = false): string {
    if (formula.kind === "atom") return this.#atom(formula, topic, negated);
    if (formula.kind === "not") return this.clause(formula.part, topic, !negated);
    if (formula.kind === "exists") return this.#existential(formula, topic, negated);
    if (formula.parts.length === 1) return this.clause(formula.parts[0], topic, negated);
    const clauses = formula.parts.map((part) => {
      const clause = this.clause(part, topic, negated);
      const branches = part.kind === "not" ? part.part : part;
      return "parts" in branches && branches.parts.length > 1 ? `(${clause})` : clause;
    });
    // Negation turns "and" into "or". A comma shows where a nested relative clause ends.
    const word = (formula.kind === "and") === negated ? "or" : "and";
    return clauses.reduce((text, next) => `${text}${/. (?:that|whose) /.test(text) ? "," : ""} ${word} ${next}`);
  }

  #atom({ predicate, args }: Atom, topic: Topic | undefined, negated: boolean): string {
    const worded = this.#template(predicate, args.length) ?? `{1} counts as ${this.#noun(predicate, 1)}`;
    // Avoid repeating the noun: write "has this town", not "has town this town".
    const isNamedValue = args[1]?.kind === "variable" && this.phrase(args[1]) === `this ${this.#noun(predicate, 2)}`;
    const template = isNamedValue && worded === `{1} has ${this.#noun(predicate, 2)} {2}` ? "{1} has {2}" : worded;
    const fill = (text: string) => text.replace(/\{(\d+)\}/g, (_, place) => this.phrase(args[place - 1] ?? args[0]));
    const prefix = topic ? "such that " : "";
    if (!template.startsWith("{1} ")) return `${prefix}${negated ? "it is false that " : ""}${fill(template)}`;

    const [subject, verbPhrase] = [args[0], template.slice("{1} ".length)];
    const singular = inflect(verbPhrase, { negated });
    if (topic) {
      if (isVariable(subject, topic.id)) return `that ${fill(inflect(verbPhrase, { plural: topic.plural, negated }))}`;
      const measure = this.#measureOf(subject, topic.id);
      if (measure) return `whose ${measure} ${fill(singular)}`;
      const [, front, last] = /^(.*) \{(\d+)\}$/.exec(singular) ?? [];
      if (last && isVariable(args[Number(last) - 1], topic.id)) return `that ${this.#subject(subject, front, fill)}`;
    }
    return prefix + this.#subject(subject, singular, fill);
  }

  #subject(subject: Expression, verbPhrase: string, fill: (text: string) => string): string {
    const phrase = this.phrase(subject);
    const isPlural = subject.kind === "selection" && !subject.singular;
    const described = / (?:that|whose) /.test(phrase) ? `(${phrase})` : phrase;
    return `${isPlural ? "one of " : ""}${described} ${fill(verbPhrase)}`;
  }

  /**
   * English for `exists`: "that orbit a gas giant" if one atom links it to the topic, and else "for which there is a
   * gas giant that ...".
   */
  #existential(things: Things, topic: Topic | undefined, negated: boolean): string {
    const [id] = things.variables;
    const conjuncts = conjunctsOf(things.where);
    const [tie, ...otherTies] = conjuncts.filter((part) => topic && freeVariables(part).includes(topic.id));
    const quantified = (phrase: string) => (negated ? `no ${phrase}` : withArticle(phrase));
    if (tie?.kind === "atom" && otherTies.length === 0 && things.variables.length === 1 && namesOnce(tie, id)) {
      const where: Formula = { kind: "and", parts: conjuncts.filter((part) => part !== tie) };
      this.#references.set(id, quantified(this.#describe({ variables: [id], where }, false).text));
      return this.clause(tie, topic);
    }
    return `${topic ? "for which " : ""}there is ${quantified(this.#describe(things, false).text)}`;
  }

  #total(total: Aggregate): string {
    const { text } = this.#describe(total, true);
    if (total.total === "count") return `number of ${text}`;
    const word = AGGREGATE_WORDS[total.total];
    if (isVariable(total.of, total.variables[0])) return `${word} of the ${text}`;
    return `${word} ${this.#measure(total.of, total.variables[0])} of the ${text}`;
  }

  #selection(selection: Selection): string {
    const { variables, order, columns, singular } = selection;
    if (variables.length === 0) return listOf(columns.map((column) => this.phrase(column)));
    const isRanked = order?.limit !== undefined;
    const { noun, clauses, text, among } = this.#describe(selection, isRanked || !singular);
    let things = among && !clauses ? among : `the ${text}`;
    if (order) {
      const measure = this.#measure(order.key, variables[0]);
      const extreme = order.descending ? "largest" : "smallest";
      const head = singular ? noun : `${order.limit} ${pluralOf(noun)}`;
      const scope = among ? ` among ${things}` : clauses && ` among those ${clauses}`;
      things = isRanked
        ? `the ${head} with the ${extreme} ${measure}${scope}`
        : `${things}, by ${measure}, ${extreme} first`;
    }
    const shown = columns.filter((column) => !isVariable(column, variables[0]));
    if (shown.length === 0) return things;
    const measures = listOf(shown.map((column) => this.#measure(column, variables[0])));
    if (shown.length < columns.length) return `${things}, ${singular ? "" : "each "}with its ${measures}`;
    return `the ${measures} of ${singular ? "" : "each of "}${things}`;
  }

  /** Splits the conditions on a variable into its noun, the set that it is taken from, and relative clauses. */
  #describe({ variables: [id, ...others], where }: Things, plural: boolean) {
    const conjuncts = conjunctsOf(where);
    const nouns = conjuncts.filter(
      (part): part is Atom =>
        part.kind === "atom" &&
        part.args.length === 1 &&
        isVariable(part.args[0], id) &&
        !this.#template(part.predicate, 1),
    );
    // Of several nouns, the head is the one that has a view of names, or else the last.
    const head = nouns.find(({ predicate }) => this.options.catalog?.namesOf(predicate)) ?? nouns.at(-1);
    const noun = head ? this.#noun(head.predicate, 1) : this.#valueNoun(id, where);
    for (const other of others) this.#references.set(other, `this ${this.#valueNoun(other, where)}`);
    const [membership, source] = sourceOf(conjuncts, id) ?? [];
    const rest = conjuncts.filter((part) => part !== head && part !== membership);

    const earlier = this.#nounsInUse.filter((other) => other === noun).length;
    this.#references.set(id, earlier === 0 ? `this ${noun}` : `this ${earlier === 1 ? "second" : "further"} ${noun}`);
    this.#nounsInUse.push(noun);
    const clauses = rest.length > 0 ? this.clause({ kind: "and", parts: rest }, { id, plural }) : "";
    this.#nounsInUse.pop();

    const among = source && this.phrase(source);
    const parts = [plural ? pluralOf(noun) : noun, clauses, among && `among ${among}`];
    return { noun, clauses, among, text: parts.filter(Boolean).join(" ") };
  }

  /** A noun for a variable that no one-place predicate describes: "town", if it is the town of something. */
  #valueNoun(id: number, where: Formula): string {
    const isValue = (part: Part): part is Atom =>
      part.kind === "atom" &&
      part.args.length === 2 &&
      isVariable(part.args[1], id) &&
      this.#template(part.predicate, 2) === `{1} has ${this.#noun(part.predicate, 2)} {2}`;
    const atom = partsOf(where).find(isValue);
    return atom ? this.#noun(atom.predicate, 2) : "thing";
  }

  #measure(expression: Expression, id: number): string {
    return this.#measureOf(expression, id) ?? this.phrase(expression).replace(/^(?:the|this) /, "");
  }

  /** English for a function of a variable: "radius" for its radius, and "planet's radius" for that of its planet. */
  #measureOf(expression: Expression, id: number): string | undefined {
    if (expression.kind === "total" && freeVariables(expression).includes(id)) return this.#total(expression);
    if (expression.kind !== "apply" || expression.args.length !== 1) return undefined;
    const noun = this.#noun(expression.predicate, 2);
    if (isVariable(expression.args[0], id)) return noun;
    const owner = expression.args[0].kind === "apply" ? this.#measureOf(expression.args[0], id) : undefined;
    return owner && `${owner}'s ${noun}`;
  }

  #noun(predicate: string, columns: number): string {
    const { catalog } = this.options;
    const relation = catalog?.find(predicate, columns);
    if (relation?.wording === undefined) return wordsOf(predicate);
    if (!relation.wording.includes("{")) return relation.wording;
    // A view that reads "{1} orbits {2}" has no noun of its own. As a function, it takes the name of its last column:
    // "the planet of".
    const kind = relation.columns[columns - 1];
    return columns > 1 && catalog?.find(kind, 1) ? this.#noun(kind, 1) : wordsOf(predicate);
  }

  #template(predicate: string, arity: number): string | undefined {
    const { catalog } = this.options;
    const builtIn = builtInOf(predicate, arity, catalog)?.wording;
    if (builtIn) return builtIn.slice(0, builtIn.indexOf(`{${arity}}`) + "{n}".length);
    return templateOf(predicate, arity, catalog?.find(predicate, arity)?.wording);
  }
}

/** Finds the conjunct that draws a variable from a set, as a follow-up question does. Returns it with that set. */
function sourceOf(conjuncts: readonly Formula[], id: number): [Formula, Selection] | undefined {
  for (const part of conjuncts) {
    if (part.kind !== "atom" || part.predicate !== "=" || !part.args.some((arg) => isVariable(arg, id))) continue;
    const set = part.args.find((arg) => arg.kind === "selection");
    if (set) return [part, set];
  }
  return undefined;
}

/** Whether an atom names a variable just once, directly or as the argument of functions. */
function namesOnce({ args }: Atom, id: number): boolean {
  const isOwner = (arg: Expression): boolean =>
    isVariable(arg, id) || (arg.kind === "apply" && arg.args.length === 1 && isOwner(arg.args[0]));
  const users = args.filter((arg) => freeVariables(arg).includes(id));
  return users.length === 1 && isOwner(users[0]);
}
