// All that differs for a parser that `init` made, whose forms are requests and not yet lambda calculus.
import { InputError } from "@espalier/io";
import type { Entity, Tree } from "@espalier/lf";
import type { Parse, Parser, Word } from "@espalier/protoparser";
import { type Definitions, Expander, isRequest, Rewording, VALUE_TYPE } from "@espalier/schema/requests";
import type { Database, NamedThing } from "@espalier/sql";
import { definitionsOf } from "./definitions.ts";
import type { Memory } from "./dialogue/memory.ts";
import { isSettled, parseAlone, pointersOf } from "./dialogue/reference.ts";
import { abstain, type Setting, type Understood } from "./dialogue/understood.ts";
import { isTypedAsName } from "./live-names.ts";
import { weighed } from "./weighing.ts";

/** What stands between a column and the pronoun that it is asked of: "which town is it in". */
const ASKED_OF = /^\s+(?:does|do|did|is|are|was|were|has|have|of|for)\s+$/i;
/** "Those who have no book" says for itself who they are. */
const DESCRIBED = /^\s+(?:who|whose|that|which|with|without|in|from|\w+(?:ing|ed))\b/i;
const SHOWS =
  /^(?:(?:please|only|just|also|and),? )*(?:show|list|give|return|display|report|provide|output|include|tell me)\b/i;
/** Its answer has no rows to show columns of. */
const LONE_COUNT = /^how many(?!.*\b(?:each|every|per)\b)/i;
const SORTS = /^(?:please )?(?:sort|order) (?:them|by|it|the (?:results?|list|output|rows))\b/i;

function withForms(understood: Understood, change: (form: string) => string): Understood {
  const { parse } = understood;
  const alternatives = parse.alternatives.map((reading) => ({ ...reading, form: change(reading.form) }));
  return { ...understood, parse: { ...parse, form: parse.form && change(parse.form), alternatives } };
}

export class Requests {
  readonly #expander?: Expander;
  #rewording?: Rewording;
  #definitions?: Definitions;

  private constructor(
    private readonly parser: Parser,
    database: Database | undefined,
  ) {
    this.#expander = database && new Expander(database);
  }

  static of(parser: Parser, database: Database | undefined): Requests | undefined {
    const { notation, examples } = parser;
    const applies = notation.spec.name === "lambda" && isRequest(notation.read(examples[0].form));
    return applies ? new Requests(parser, database) : undefined;
  }

  /** The names of the database's values, which the model does not hold. */
  async valueNames(): Promise<Entity[]> {
    return this.#expander?.valueNames(this.parser.names.entities) ?? [];
  }

  /** A user may have taught it ordinary forms too. */
  covers({ alternatives: [best] }: Parse): boolean {
    return !best || isRequest(this.parser.notation.read(best.form));
  }

  async expand(form: Tree): Promise<Tree> {
    if (this.#expander) return this.#expander.expand(form);
    if (!isRequest(form)) return form;
    throw new InputError("a request means nothing without its database.", { remedy: "Give one." });
  }

  /** "Which is the oldest? List the name and id." is one question: its second sentence brings no new thing. */
  questionsOf(sentences: readonly string[]): string[] {
    const namesIn = (text: string) => this.parser.names.read(text).flatMap(({ names }: Word) => names.slice(0, 1));
    const questions: string[] = [];
    for (const sentence of sentences) {
      const before = questions.at(-1) ?? "";
      const [earlier, names] = [namesIn(before), namesIn(sentence)];
      const isOld = (name: (typeof names)[number]) =>
        ["column", "measure", "time"].includes(name.type) ||
        earlier.some(({ constant }) => constant.includes(name.constant) || name.constant.includes(constant));
      const showsColumns = SHOWS.test(sentence) && names.some(({ type }) => type !== "table") && names.every(isOld);
      const continues = before !== "" && (SORTS.test(sentence) || (showsColumns && !LONE_COUNT.test(before)));
      questions.push(continues ? `${questions.pop()} ${sentence}` : sentence);
    }
    return questions;
  }

  /** The values that the database has among some phrases of a text. */
  async valuesAmong(phrases: readonly string[], text: string, thorough: boolean): Promise<NamedThing[]> {
    // A search reads every column of text, so it waits for a sign that the question names a value.
    const mayName = (word: Word) => isTypedAsName(word, text) || word.names.some(({ type }) => type === VALUE_TYPE);
    if (!this.#expander || !(thorough || this.parser.names.read(text).some(mayName))) return [];
    return this.#expander.valuesAmong(phrases);
  }

  /** Ties a follow-up to the turn before it, and abstains on a request that the database gives no one meaning. */
  async understand(typed: Understood, memory: Memory, setting: Setting): Promise<Understood> {
    const understood = this.#withAntecedent(this.#reworded(typed, setting), memory, setting);
    const expand = async (form: Tree) => this.#expander?.expand(form) ?? form;
    return { ...understood, parse: await weighed(understood.parse, expand, setting) };
  }

  /** Reads the question again, in words that the parser knows and with those that it was taught as names. */
  #reworded(typed: Understood, setting: Setting): Understood {
    if (isSettled(typed)) return typed;
    this.#rewording ??= new Rewording(this.parser.names.entities);
    this.#definitions ??= definitionsOf(this.parser);
    const [definitions, { notation }] = [this.#definitions, this.parser];
    const text = this.#rewording.of(typed.parse);
    const defined = definitions.entities.filter(({ phrase }) => text.toLowerCase().includes(phrase));
    if (defined.length === 0) return text === typed.resolved ? typed : parseAlone(text, setting);
    const alone = parseAlone(text, { ...setting, parser: setting.parser.withEntities(defined) });
    return withForms(alone, (form) => notation.print(definitions.spelledOut(notation.read(form))));
  }

  /** A pointer with nothing before it that it could stand for means what the last turn was about. */
  #withAntecedent(alone: Understood, memory: Memory, setting: Setting): Understood {
    const { parse, resolved: text } = alone;
    const { notation, names } = this.parser;
    const isTable = (word: string) => names.read(word)[0]?.names.some(({ type }) => type === "table") ?? false;
    const pointer = pointersOf(parse, memory, setting, isTable).find(
      ({ form, text: words, end }) =>
        form === "pronoun" || (form === "demonstrative" && (/\s/.test(words) || !DESCRIBED.test(text.slice(end)))),
    );
    if (!pointer || isSettled(alone)) return alone;
    const [first] = parse.mentions;
    if (first && first.start <= pointer.start && !ASKED_OF.test(text.slice(first.end, pointer.start))) return alone;

    const last = memory.turns.at(-1);
    const earlier = last?.parse.form ? notation.read(last.parse.form) : undefined;
    if (!earlier || !isRequest(earlier)) {
      const problem = last ? "points at a question that was not answered" : "has no antecedent";
      return abstain(alone, `"${pointer.text}" ${problem}`);
    }
    const tied = (form: string) => {
      const request = notation.read(form);
      const clauses = request.label === "and" ? request.children : [request];
      return notation.print({ label: "and", children: [...clauses, { label: "among", children: [earlier] }] });
    };
    // Its form holds the earlier question, so its words alone can teach nothing.
    return { ...withForms(alone, tied), isUnresolved: true };
  }
}
