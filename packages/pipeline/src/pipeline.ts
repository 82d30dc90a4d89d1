import type { Answerer, Dialogue, Turn } from "@espalier/dialogue";
import { Domain, type PronounModels, TrainedDialogue } from "@espalier/dialogue/trained";
import { InputError } from "@espalier/io";
import type { Notation } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import type { Source, Table } from "@espalier/schema";
import type { Answer, Database, QueryLimits } from "@espalier/sql";

export interface PipelineParts extends PronounModels {
  readonly parser: Parser;
  /** Lambda calculus is answered from a database, and query trees from a source. With neither, there are only forms. */
  readonly database?: Database;
  readonly source?: Source;
  readonly minConfidence?: number;
}

/** From English to forms, precedents and answers, with a trained parser. The models for pronouns load when one is met. */
export class Pipeline implements Answerer {
  #parser: Parser;
  /** The domain for one version of the database. */
  #renewal?: { readonly version: string | undefined; readonly domain: Domain };

  constructor(private readonly parts: PipelineParts) {
    this.#parser = parts.parser;
  }

  get parser(): Parser {
    return this.#parser;
  }

  /** Open dialogues go on with the new parser. */
  set parser(parser: Parser) {
    this.#parser = parser;
    this.#renewal = undefined;
  }

  get notation(): Notation {
    return this.#parser.notation;
  }

  dialogue(): Dialogue {
    return new TrainedDialogue(() => this.currentDomain(), this.parts);
  }

  ask(text: string): Promise<Turn[]> {
    return this.dialogue().ask(text);
  }

  async answer(form: string, limits?: QueryLimits): Promise<Answer> {
    return (await this.currentDomain()).answer(this.notation.read(form), limits);
  }

  async tables(): Promise<readonly Table[]> {
    return (await this.parts.source?.schema())?.tables ?? [];
  }

  async suggestions(): Promise<string[]> {
    return (await this.currentDomain()).suggestions();
  }

  /** Nothing that was read from the database outlives a change to it. */
  protected async currentDomain(): Promise<Domain> {
    const { database } = this.parts;
    try {
      const version = await database?.version?.();
      if (!this.#renewal || this.#renewal.version !== version)
        this.#renewal = { version, domain: new Domain(this.#parser, this.parts) };
      return this.#renewal.domain;
    } catch (error) {
      // The turn's own queries will meet the same fault, and give it as their reason.
      if (!(error instanceof InputError)) throw error;
      this.#renewal = undefined;
      return new Domain(this.#parser, this.parts);
    }
  }
}
