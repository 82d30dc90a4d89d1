// A taught example with one new word in it defines that word. The network would need many to learn it in every place.
import { type Entity, nodesOf, type Tree } from "@espalier/lf";
import { inflected, singular } from "../english/words.ts";
import { VALUE_TYPE } from "../predicates/world.ts";
import { apply, joined, valueConstant } from "./formulas.ts";
import { clausesOf, NOTATION } from "./request.ts";

export interface Lesson {
  /** The words of its question, each with the constants that it names. */
  readonly words: readonly { readonly text: string; readonly isNew: boolean; readonly constants: readonly string[] }[];
  readonly form: Tree;
}

const CONDITION = /^(?:is|of|has|missing|not|or|both|[<>]=?|=|between|contains|\w+_with)$/;
const ORDER = /^(?:highest|lowest)$/;
const LONGEST_PHRASE = 3;
const isNegation = (word: string) => /^(?:not?|n't|never|without)$/i.test(word);
const BEFORE_NOUN = /^(?:the|all|of|an?|each|any|many|which|what|most|no)$/i;

export class Definitions {
  /** The new words, as names. One that stands for conditions or an order passes for a value, which may stand wherever they do. */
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
    const [newAt, last] = [words.findIndex(({ isNew }) => isNew), words.findLastIndex(({ isNew }) => isNew)];
    const first =
      /^(?:most|least)$/.test(words[newAt - 1]?.text) &&
      words[newAt - 2]?.text === "the" &&
      !words[newAt].text.endsWith("s")
        ? newAt - 1
        : newAt;
    const run = words.slice(first, last + 1).map(({ text }) => text.toLowerCase());
    // A comparative has a direction as well as a column, which is the network's to learn.
    if (first < 0 || run.length > LONGEST_PHRASE || words[last + 1]?.text === "than") return;

    const said = new Set(words.flatMap(({ isNew, constants }) => (isNew ? [] : constants)));
    const unsaidIn = (clause: Tree) => this.#namesIn(clause).filter((name) => !said.has(name));
    const clauses = clausesOf(form).filter((clause) => unsaidIn(clause).length > 0);
    const [name, ...others] = new Set(clauses.flatMap(unsaidIn));
    if (name === undefined) return;

    const type = this.types.get(name) ?? NOTATION.symbol(name).type;
    const isSuperlative = first < newAt || run[0].endsWith("est");
    const isNoun =
      type === "table"
        ? BEFORE_NOUN.test(words[first - 1]?.text ?? "")
        : type !== "flag" && type !== "verb" && !/^(?:has|missing|not)$/.test(clauses[0].label);
    if (type && others.length === 0 && !isSuperlative && (type === VALUE_TYPE || isNoun)) {
      this.#define(run, name, type);
      return;
    }

    // "The bargains" are books, as well as being cheap.
    const meant = clauses.map((clause) => {
      const isThing =
        clause.label === "show" && this.#namesIn(clause).every((each) => this.types.get(each) === "table");
      return isThing ? apply("of", apply(this.#namesIn(clause)[0])) : clause;
    });
    const isWhole = (clause: Tree) =>
      (isSuperlative ? ORDER : CONDITION).test(clause.label) &&
      unsaidIn(clause).length === this.#namesIn(clause).length;
    const isVerb = type === "table" && meant.every(({ label }) => label === "of");
    if (!meant.every(isWhole) || isVerb || words.some(({ text }) => isNegation(text))) return;
    const constant = valueConstant(run.join(" "));
    this.#conditions.set(constant, meant);
    this.#define(run, constant, VALUE_TYPE);
  }

  #define(words: readonly string[], constant: string, type: string): void {
    const phrases = new Set([words, inflected(words, singular)].map((phrase) => phrase.join(" ")));
    this.entities.unshift(...[...phrases].map((phrase) => ({ phrase, constant, type, neverWord: true })));
  }

  /** The tables, columns, values and numbers of a clause. */
  #namesIn(clause: Tree): string[] {
    const isName = (label: string) => this.types.has(label) || /^["\d-]|:/.test(label);
    return nodesOf(clause).flatMap(({ label, children }) => (children.length === 0 && isName(label) ? label : []));
  }
}
