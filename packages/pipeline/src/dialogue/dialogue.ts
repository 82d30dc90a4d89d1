import { InputError, splitLines } from "@espalier/io";
import { type Example, leaf } from "@espalier/lf";
import type { Parse, Parser } from "@espalier/protoparser";
import type { NamedThing } from "@espalier/sql";
import { type Sentence, sentenceText } from "@espalier/trees";
import type { Domain } from "../domain.ts";
import type { Reading, Turn } from "../turn.ts";
import { amended } from "./amendment.ts";
import { Memory, type Models, type Said, type Understood } from "./memory.ts";
import { splitLine } from "./sentences.ts";
import { replaceNode } from "./splice.ts";

type Doubt = Pick<Turn, "reason" | "choices" | "nearMatches">;

/** The confidence at which a reading without the database's names is trusted over an abstention with them. */
const PLAIN_ENOUGH = 0.7;

interface Last {
  readonly said: Said;
  readonly understood: Understood;
  readonly parser: Parser;
  readonly original?: Understood;
}

export interface Correction {
  readonly turn: Turn;
  /** What would teach the parser the same. There is none where the words depend on an earlier turn. */
  readonly example?: Example;
}

/** One conversation. Await each call before the next, since a turn builds on those before it. */
export class Dialogue {
  #memory: Memory;
  #last?: Last;

  constructor(
    private readonly domain: () => Domain,
    private readonly models: Models,
  ) {
    this.#memory = new Memory(models);
  }

  /** Answers each sentence. A line break ends a sentence, and a blank line starts the conversation anew. */
  async ask(text: string): Promise<Turn[]> {
    const turns: Turn[] = [];
    for (const line of splitLines(text)) {
      if (line.trim() === "") this.restart();
      const { parser, requests } = this.domain();
      const sentences = await splitLine(line, parser, this.models.syntax);
      for (const sentence of requests?.questionsOf(sentences) ?? sentences) {
        turns.push(await this.#turn({ text: sentence }));
      }
    }
    return turns;
  }

  /** Answers a sentence that already has its tree. */
  askTree(sentence: Sentence): Promise<Turn> {
    return this.#turn({ text: sentenceText(sentence), sentence });
  }

  restart(): void {
    this.#memory = new Memory(this.models);
    this.#last = undefined;
  }

  /** Gives the last turn another form. */
  async amend(form: string): Promise<Correction> {
    const { notation } = this.domain().parser;
    const tree = notation.read(form);
    const { said, understood, parser } = this.#retract();
    const turn = await this.#conclude(said, amended(said, understood, tree, parser), parser, {});
    return { turn, example: exampleOf(understood, notation.print(tree)) };
  }

  /** Answers `text` in place of the last turn, which it says in other words. */
  async reword(text: string): Promise<Correction> {
    const last = this.#retract();
    const turn = await this.#turn({ text });
    // Another try at rewording still corrects the words that were first used.
    const original = last.original ?? last.understood;
    this.#last &&= { ...this.#last, original };
    return { turn, example: turn.form === null ? undefined : exampleOf(original, turn.form) };
  }

  #retract(): Last {
    const last = this.#last;
    if (!last) throw new InputError("there is no question to correct.", { remedy: "Ask one first." });
    this.#memory.forgetLast();
    this.#last = undefined;
    return last;
  }

  /** A name that cannot be looked up, as when that passes the time limit, costs one turn and not the whole dialogue. */
  async #turn(said: Said): Promise<Turn> {
    try {
      return await this.#lookUpAndAnswer(said);
    } catch (error) {
      // A fault that names a file, such as a damaged model, would only come again.
      if (!(error instanceof InputError) || error.details.file !== undefined) throw error;
      const { parser } = this.domain();
      const parse = { ...parser.parse(said.text), form: null, confidence: 0, alternatives: [] };
      const reason = `its names could not be looked up: ${error.problem} ${error.details.remedy}`;
      return this.#conclude(said, { parse, resolved: said.text, inherited: [], isUnresolved: true }, parser, {
        reason,
      });
    }
  }

  async #lookUpAndAnswer(said: Said): Promise<Turn> {
    const domain = this.domain();
    const read = async (thorough: boolean) => {
      const things = await domain.names.find(said.text, thorough);
      const entities = domain.names.entitiesFor(things);
      const parser = entities.length > 0 ? domain.parser.withEntities(entities) : domain.parser;
      return { things, parser, understood: await this.#memory.understand(said, domain.setting(parser)) };
    };
    let { things, parser, understood } = await read(false);
    // A thorough search reads whole tables, so it waits for a word that nothing else explains.
    if (domain.database && understood.parse.unknownWords.length > 0) {
      const names = await domain.names.find(said.text, true);
      if (names.length > things.length) ({ things, parser, understood } = await read(true));
    }
    // A row may be called "High Point" without spoiling "the high point of Ohio".
    if (understood.parse.form === null && parser !== domain.parser) {
      const plain = await this.#memory.understand(said, domain.setting(domain.parser));
      const { form, unknownWords, confidence } = plain.parse;
      if (form !== null && unknownWords.length === 0 && confidence >= PLAIN_ENOUGH)
        [parser, understood] = [domain.parser, plain];
    }
    const doubt = await this.#checkNames(understood.parse, parser, things);
    const parse = doubt.reason ? { ...understood.parse, form: null } : understood.parse;
    return this.#conclude(said, { ...understood, parse }, parser, doubt);
  }

  /** A name must mean exactly one thing in the database; otherwise any answer would only look right. */
  async #checkNames(parse: Parse, parser: Parser, things: readonly NamedThing[]): Promise<Doubt> {
    const { names } = this.domain();
    const [best] = parse.alternatives;
    for (const mention of best ? parse.mentions.filter(({ constant }) => constant !== null) : []) {
      const meanings = await names.meanings(mention, parser, things);
      if (meanings.length === 1) continue;
      if (meanings.length === 0) {
        return { reason: `"${mention.text}" is not in the database`, nearMatches: await names.near([mention.text]) };
      }
      const { notation } = parser;
      const choices = meanings.map(async ({ constant, description }) => {
        const form = replaceNode(notation.read(best.form), ({ label }) => label === mention.constant, leaf(constant));
        return {
          ...(await this.#reading({ form: notation.print(form), confidence: 1 / meanings.length })),
          description,
        };
      });
      return { reason: `"${mention.text}" names several things`, choices: await Promise.all(choices) };
    }
    const nearMatches = parse.form === null ? await names.near(parse.unknownWords.slice(0, 4)) : [];
    return nearMatches.length > 0 ? { nearMatches } : {};
  }

  async #conclude(said: Said, understood: Understood, parser: Parser, doubt: Doubt): Promise<Turn> {
    const domain = this.domain();
    const { form, confidence, reason, unknownWords, alternatives, links } = understood.parse;
    const tree = form === null ? undefined : parser.notation.read(form);
    this.#memory.remember(said, understood, parser);
    this.#last = { said, understood, parser };
    return {
      text: said.text,
      resolved: understood.resolved,
      form,
      confidence,
      reading: tree ? await domain.readingOf(tree) : null,
      ...(reason && { reason }),
      ...doubt,
      ...(await domain.answer(tree)),
      precedents: form === null ? [] : domain.parser.precedents(form),
      alternatives: await Promise.all(alternatives.map((alternative) => this.#reading(alternative))),
      unknownWords,
      links,
    };
  }

  async #reading({ form, confidence }: Omit<Reading, "reading">): Promise<Reading> {
    const domain = this.domain();
    return { form, confidence, reading: await domain.readingOf(domain.parser.notation.read(form)) };
  }
}

function exampleOf({ resolved, isUnresolved }: Understood, form: string): Example | undefined {
  return isUnresolved ? undefined : { utterance: resolved, form };
}
