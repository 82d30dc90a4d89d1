import type { ParserContext } from "../system.ts";
import { cached, getOrCreate } from "../tally.ts";
import type { Frontier, TopDownKnowledge } from "./inputs.ts";
import { bindersIn, bindersNeeded, placesOf, ROOT, type Rule } from "./rule.ts";
import { ArgumentTypes, fillerOf } from "./types.ts";

/** The unfilled holes of a partial form, as a linked list, next first. It is immutable, so a beam's parses share it. */
export interface Agenda extends Frontier {
  /** In a list, how many more items it needs before it may close. */
  readonly missing: number;
  /** Whether this hole is for the last word of a copied span. */
  readonly endsSpan: boolean;
  readonly rest: Agenda | undefined;
}

export const WHOLE_FORM: Agenda = { place: ROOT, depth: 0, missing: 1, endsSpan: false, rest: undefined };

/** Says which rules may come next, so that every form is well formed and well typed, with its variables bound. */
export class Grammar {
  readonly rules: readonly Rule[];
  readonly #types: ArgumentTypes;
  readonly #legal = new Map<string, number[]>();

  constructor(
    private readonly language: ParserContext,
    knowledge: TopDownKnowledge,
  ) {
    this.rules = knowledge.rules;
    this.#types = new ArgumentTypes(knowledge.types);
  }

  /** The indices of the rules that may fill the agenda's next hole. */
  legal(agenda: Agenda): readonly number[] {
    const { place, depth, list, missing, endsSpan } = agenda;
    return getOrCreate(this.#legal, `${place}\t${depth}\t${list}\t${missing > 0}\t${endsSpan}`, () =>
      [...this.rules.keys()].filter((index) => this.#allows(agenda, this.rules[index])),
    );
  }

  /** For each hole of a rule that only a name can fill, the name rules that can. */
  readonly namesNeeded = cached((rule: Rule): Rule[][] => {
    const fillers = (rule.kind === "node" ? placesOf(rule, ROOT) : []).map((place) =>
      this.legal({ ...WHOLE_FORM, place, depth: Infinity }).map((index) => this.rules[index]),
    );
    return fillers.filter((rules) => rules.every(({ kind }) => kind === "name"));
  });

  /** The holes that remain after `rule` is applied, or undefined if the form is complete. */
  after(agenda: Agenda, rule: Rule): Agenda | undefined {
    if (rule.kind === "close") return agenda.rest;
    const rest = agenda.list === undefined ? agenda.rest : { ...agenda, missing: agenda.missing - 1 };
    const list = rule.kind === "list" ? rule.head : undefined;
    const missing = list === undefined || this.language.notation.quotesUtterance ? 1 : 2;
    const depth = agenda.depth + bindersIn(rule);
    return placesOf(rule, agenda.place).reduceRight(
      (later: Agenda | undefined, place) => ({
        place,
        depth,
        list,
        missing,
        endsSpan: rule.kind === "span",
        rest: later,
      }),
      rest,
    );
  }

  #allows({ place, depth, list, missing, endsSpan }: Agenda, rule: Rule): boolean {
    if (endsSpan || rule.kind === "last") return endsSpan && rule.kind === "last";
    if (rule.kind === "close") return list !== undefined && missing <= 0;
    if (bindersNeeded(rule) > depth) return false;
    const isTyped = this.language.settings.types && this.#types.knowsPlace(place);
    return !isTyped || this.#types.fit(place, fillerOf(rule)) > 0;
  }
}
