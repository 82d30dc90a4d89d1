import { InputError } from "@espalier/io";
import { type Entity, leaf, mapLeaves, nodesOf, type Tree } from "@espalier/lf";
import { asciiLower } from "../english/words.ts";
import { sampleValues } from "../predicates/samples.ts";
import { ValueNames } from "../predicates/value-names.ts";
import { VALUE_TYPE, type World, worldOf } from "../predicates/world.ts";
import type { Database } from "../relations/database.ts";
import type { NamedThing } from "../relations/name-index.ts";
import { Formulas, literal, valueConstant } from "./formulas.ts";
import { ground } from "./ground.ts";
import { HolderIndex, type Holders } from "./holders.ts";
import { Query } from "./query.ts";
import { repaired } from "./repair.ts";
import { flatten, innerRequests, isLikeYear, isRequest, NOTATION, type Request, readRequest } from "./request.ts";
import { slotsOf } from "./slots.ts";

const REMEMBERED = 100;

/** Turns requests into lambda calculus over a database's views. */
export class Expander {
  readonly #world: World;
  readonly #index: HolderIndex;
  /** A turn expands each of its requests to weigh it, to word it and to answer it. Ages depend on the day. */
  readonly #expansions = new Map<string, Tree>();

  constructor(private readonly database: Database) {
    this.#world = worldOf(database.catalog);
    this.#index = new HolderIndex(this.#world, database);
  }

  /** Any other form only has its values spelt as they are stored. Rejects with an `InputError` where a request has no meaning, or several. */
  async expand(form: Tree): Promise<Tree> {
    if (!isRequest(form)) return this.#withStoredValues(form);
    if (this.#world.attributes.length === 0) {
      throw new InputError("no view describes a column.", { remedy: "Give the views file that init wrote." });
    }
    const request = readRequest(form);
    const holders = await this.#index.find(textsIn(request));
    const places = [...holders.values()].map((found) => [...found].map(([{ view }, spellings]) => [view, spellings]));
    const key = JSON.stringify([NOTATION.print(form), places, new Date().toDateString()]);
    if (this.#expansions.size > REMEMBERED) this.#expansions.clear();
    const expansion = this.#expansions.get(key) ?? this.#queryOf(request, holders, new Formulas()).form();
    this.#expansions.set(key, expansion);
    return expansion;
  }

  /** Names for the values that the start of each table has, other than those among the `known` names. */
  async valueNames(known: readonly Entity[]): Promise<Entity[]> {
    const phrasesOf = (isValue: boolean) =>
      new Set(known.flatMap(({ phrase, type }) => ((type === undefined) === isValue ? phrase.toLowerCase() : [])));
    const [values, others] = [phrasesOf(true), phrasesOf(false)];
    const texts = this.#world.attributes.filter(({ sort }) => sort === "text");
    const samples = await sampleValues(this.#world, this.database, texts);
    const { entities } = new ValueNames(this.#world, samples, (phrase) => others.has(phrase));
    return entities.filter(({ phrase }) => !values.has(phrase.toLowerCase()));
  }

  /** Whether any column has this text. */
  async holds(text: string): Promise<boolean> {
    return (await this.#index.find([text])).get(text)?.size !== 0;
  }

  /** Those of the phrases that some column has, as it spells them. */
  async valuesAmong(phrases: readonly string[]): Promise<NamedThing[]> {
    const holders = await this.#index.find(phrases);
    const names = new Set([...holders.values()].flatMap((spellings) => [...spellings.values()].flat()));
    return [...names].map((name) => ({ type: VALUE_TYPE, value: asciiLower(name), name }));
  }

  /** Writes "Sweden" as the constant that the parser copies, so that an example holds for other values too. */
  async withValuesAsNames(form: Tree): Promise<Tree> {
    const isText = ({ label }: Tree) => /^".*"$/s.test(label);
    const holders = await this.#index.find(nodesOf(form).filter(isText).map(textOf));
    return mapLeaves(form, (node) =>
      isText(node) && holders.get(textOf(node))?.size ? leaf(valueConstant(textOf(node))) : node,
    );
  }

  async #withStoredValues(form: Tree): Promise<Tree> {
    const isValue = ({ label }: Tree) => NOTATION.symbol(label).type === VALUE_TYPE;
    const holders = await this.#index.find(nodesOf(form).filter(isValue).map(textOf));
    const spelt = (node: Tree, parent?: Tree): Tree => {
      if (!isValue(node)) return { ...node, children: node.children.map((child) => spelt(child, node)) };
      if (parent && /^(?:contains|starts_with|ends_with)$/.test(parent.label)) return literal(textOf(node));
      const columns = [...(holders.get(textOf(node)) ?? [])];
      const beside = parent ? nodesOf(parent).map(({ label }) => label) : [];
      const [, spellings] = columns.find(([{ view }]) => beside.includes(view)) ?? columns[0] ?? [];
      if (spellings) return literal(spellings[0]);
      throw new InputError(`"${textOf(node)}" is not in the database.`, { remedy: "Check its spelling." });
    };
    return spelt(form);
  }

  #queryOf(given: Request, holders: Holders, formulas: Formulas): Query {
    const request = repaired(given, this.#world, holders);
    const inner = new Map(innerRequests(request).map((each) => [each, this.#queryOf(each, holders, formulas)]));
    const subjects = new Map(
      [...inner].map(([each, { subject }]) => [
        each,
        { kind: subject.node.kind, attribute: subject.attribute, cost: 0 },
      ]),
    );
    const grounding = ground(slotsOf(request, { world: this.#world, holders, subjects }));
    return new Query(request, grounding, { holders, formulas, inner });
  }
}

const textOf = ({ label }: Tree) => NOTATION.symbol(label).name;

function textsIn(request: Request): (string | number)[] {
  const operands = request
    .flatMap(flatten)
    .flatMap((clause) => (clause.kind === "compare" && clause.operator === "=" ? clause.operands : []));
  return [
    ...operands.flatMap((operand) =>
      operand.kind === "text" || (operand.kind === "number" && isLikeYear(operand.value)) ? operand.value : [],
    ),
    ...innerRequests(request).flatMap(textsIn),
  ];
}
