// A taught example with one new word in it defines that word. The network would need many to learn it in every place.
import { type Entity, nodesOf, type Tree } from "@espalier/lf";
import { singular } from "../english/words.ts";
import { VALUE_TYPE } from "../world.ts";
import { apply, joined, valueConstant } from "./formulas.ts";
import { clausesOf, NOTATION } from "./request.ts";

export interface Lesson {
  /** The words of its question, each with the constants that it names. */
  readonly words: readonly { readonly text: string; readonly isNew: boolean; readonly constants: readonly string[] }[];
  readonly form: Tree;
}

const CONDITION = /^(?:is|of|has|missing|not|or|both|[<>]=?|=|between|contains|\w+_with)$/;
const BEFORE_NOUN = /^(?:the|all|of|an?|each|any|many|which|what|most|no)$/i;

export class Definitions {
  /** The new words, as names. One that stands for conditions passes for a value, which may stand wherever they do. */
  readonly entities: Entity[] = [];
  readonly #conditions = new Map<string, readonly Tree[]>();

  /** `types` has the type of each word for a table or column. A later lesson overrules an earlier. */
  constructor(
    lessons: readonly Lesson[],
    private readonly types: ReadonlyMap<string, string | undefined>,
  ) {
    for (const lesson of lessons) this.#learn(lesson);
  }

  /** The request with each defined word's conditions in its place. */
  spelledOut(form: Tree): Tree {
    const clauses = (clause: Tree): readonly Tree[] => {
      const { label, children } = clause;
      const meant = this.#conditions.get(children.at(-1)?.label ?? "");
      if (meant && label === "is") return meant;
      if (meant && label === "=") return [apply("of", children[0]), ...meant];
      if (label === "and") return children.flatMap(clauses);
      return [{ label, children: children.map((child) => joined("and", clauses(child))) }];
    };
    return joined("and", clauses(form));
  }

  #learn({ words, form }: Lesson): void {
    const [first, last] = [words.findIndex(({ isNew }) => isNew), words.findLastIndex(({ isNew }) => isNew)];
    const run = words.slice(first, last + 1).map(({ text }) => text.toLowerCase());
    const [before = "", after] = [words[first - 1]?.text, words[last + 1]?.text];
    // Comparatives and superlatives are the network's to learn.
    if (first < 0 || run.length > 3 || after === "than" || /^(?:most|least)$/.test(before)) return;
    const said = new Set(words.flatMap(({ isNew, constants }) => (isNew ? [] : constants)));
    const unsaidIn = (clause: Tree) => this.#namesIn(clause).filter((name) => !said.has(name));
    const clauses = clausesOf(form).filter((clause) => unsaidIn(clause).length > 0);
    const names = [...new Set(clauses.flatMap(unsaidIn))];
    const define = (constant: string, type: string) => {
      const phrases = new Set([run, run.with(-1, singular(run[run.length - 1]))].map((phrase) => phrase.join(" ")));
      this.entities.unshift(...[...phrases].map((phrase) => ({ phrase, constant, type, neverWord: true })));
    };
    if (clauses.length === 0 || run.some((word) => word.endsWith("est"))) return;

    const type = this.types.get(names[0]) ?? NOTATION.symbol(names[0]).type;
    const isNoun =
      type === VALUE_TYPE || (BEFORE_NOUN.test(before) && !["has", "missing", "not"].includes(clauses[0].label));
    if (names.length === 1 && type && isNoun && type !== "flag" && type !== "verb") {
      define(names[0], type);
      return;
    }

    // "The whales" are accounts, as well as being those of a certain size.
    const meant = clauses.map((clause) => {
      const [name, ...others] = this.#namesIn(clause);
      const isThing = clause.label === "show" && others.length === 0 && this.types.get(name) === "table";
      return isThing ? apply("of", apply(name)) : clause;
    });
    const isCondition = (clause: Tree) =>
      CONDITION.test(clause.label) && unsaidIn(clause).length === this.#namesIn(clause).length;
    const isVerb = meant.every(({ label }) => label === "of") && this.types.get(names[0]) === "table";
    if (!meant.every(isCondition) || isVerb || words.some(({ text }) => /^(?:not?|n't|never|without)$/i.test(text)))
      return;
    const constant = valueConstant(run.join(" "));
    this.#conditions.set(constant, meant);
    define(constant, VALUE_TYPE);
  }

  /** The tables, columns, values and numbers of a clause. */
  #namesIn(clause: Tree): string[] {
    const isName = (label: string) => this.types.has(label) || /^["\d-]|:/.test(label);
    return nodesOf(clause).flatMap(({ label, children }) => (children.length === 0 && isName(label) ? label : []));
  }
}
