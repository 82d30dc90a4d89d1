// All that differs for a parser that `init` made, whose forms are requests and not yet lambda calculus.
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Parse, Parser, Word } from "@espalier/protoparser";
import { Expander, isRequest } from "@espalier/schema/requests";
import type { Database } from "@espalier/sql";
import type { Understood } from "./dialogue/understood.ts";

const PRONOUN = /\b(?:[Ii]ts?|[Hh]e|[Hh]im|[Hh]is|[Ss]he|[Hh]ers?|[Tt]hey|[Tt]hem|[Tt]heirs?)\b/;
/** What stands between a column and the pronoun that it is asked of: "which town is it in". */
const ASKED_OF = /^\s+(?:does|do|did|is|are|was|were|has|have|of|for)\s+$/i;
const SHOWS =
  /^(?:(?:please|only|just|also|and),? )*(?:show|list|give|return|display|report|provide|output|include|tell me)\b/i;
/** Its answer has no rows to show columns of. */
const LONE_COUNT = /^how many(?!.*\b(?:each|every|per)\b)/i;
const SORTS = /^(?:please )?(?:sort|order) (?:them|by|it|the (?:results?|list|output|rows))\b/i;

/** What requests have no clause for, and the parser would pass over. */
const INEXPRESSIBLE =
  /\b(?:percentage|proportion|fraction|ratio|difference|median|today|yesterday|tomorrow|ago|(?:last|next|past) (?:\d+ )?(?:year|month|week|day)s?)\b/gi;

/** Such words are no obstacle where they name a column or a value, or where an example teaches the question. */
function refuseInexpressible({ utterance, mentions, confidence }: Parse): void {
  for (const { 0: words, index } of confidence === 1 ? [] : utterance.matchAll(INEXPRESSIBLE)) {
    if (mentions.some(({ start, end }) => start <= index && end >= index + words.length)) continue;
    throw new InputError(`a request has no way to say "${words}".`, { remedy: "Give a date, or add a view for it." });
  }
}

export class Requests {
  readonly #expander?: Expander;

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

  /** Ties a follow-up to the turn before it, and abstains on a request that the database gives no one meaning. */
  async understand(alone: Understood, last: Understood | undefined): Promise<Understood> {
    const understood = this.#withAntecedent(alone, last);
    const { form } = understood.parse;
    try {
      if (form === null) return understood;
      refuseInexpressible(understood.parse);
      await this.#expander?.expand(this.parser.notation.read(form));
      return understood;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const reason = `${error.problem} ${error.details.remedy}`;
      return { ...understood, parse: { ...understood.parse, form: null, confidence: 0, reason } };
    }
  }

  /** A pronoun with nothing before it that it could stand for means what the last turn was about. */
  #withAntecedent(alone: Understood, last: Understood | undefined): Understood {
    const { parse, resolved: text } = alone;
    const pronoun = PRONOUN.exec(text);
    if (!pronoun || parse.confidence === 1) return alone;
    const [first] = parse.mentions;
    if (first && first.start <= pronoun.index && !ASKED_OF.test(text.slice(first.end, pronoun.index))) return alone;

    const { notation } = this.parser;
    const earlier = last?.parse.form ? notation.read(last.parse.form) : undefined;
    if (!earlier || !isRequest(earlier)) {
      const reason = `"${pronoun[0]}" ${last ? "points at a question that was not answered" : "has no antecedent"}`;
      return { ...alone, parse: { ...parse, form: null, confidence: 0, reason, alternatives: [] }, isUnresolved: true };
    }
    const tied = (form: string) => {
      const request = notation.read(form);
      const clauses = request.label === "and" ? request.children : [request];
      return notation.print({ label: "and", children: [...clauses, { label: "among", children: [earlier] }] });
    };
    const alternatives = parse.alternatives.map((reading) => ({ ...reading, form: tied(reading.form) }));
    // Its form holds the earlier question, so its words alone can teach nothing.
    return { ...alone, parse: { ...parse, form: parse.form && tied(parse.form), alternatives }, isUnresolved: true };
  }
}
