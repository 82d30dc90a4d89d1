import type { Answerer, Dialogue, Turn } from "@espalier/dialogue";
import { Domain, type PronounModels, TrainedDialogue } from "@espalier/dialogue/trained";
import { InputError } from "@espalier/io";
import type { Notation } from "@espalier/lf";
import type { Parser } from "@espalier/protoparser";
import type { Source, Table } from "@espalier/schema";
import type { Answer, Database, QueryLimits } from "@espalier/sql";

export interface PipelineParts extends PronounModels {
  readonly parser: Parser;
  /**
   * The data for lambda calculus, as `source` is for query trees. With neither, questions are parsed but not answered.
   */
  readonly database?: Database;
  readonly source?: Source;
  readonly minConfidence?: number;
}

/** Turns English into forms, precedents and answers with a trained parser. Pronoun models load on first use. */
export class Pipeline implements Answerer {
  #parser: Parser;
  /** The cached `Domain`, and the version of the database that it was made for. */
  #renewal?: { readonly version: string | undefined; readonly domain: Domain };

  constructor(private readonly parts: PipelineParts) {
    this.#parser = parts.parser;
  }

  get parser(): Parser {
    return this.#parser;
  }

  /** Replaces the parser. Dialogues that are already open switch to the new one. */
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

  /** The `Domain` for the database as it is now. It is rebuilt after any change, so that no cached data goes stale. */
  protected async currentDomain(): Promise<Domain> {
    const { database } = this.parts;
    try {
      const version = await database?.version?.();
      if (!this.#renewal || this.#renewal.version !== version)
        this.#renewal = { version, domain: new Domain(this.#parser, this.parts) };
      return this.#renewal.domain;
    } catch (error) {
      // If the database is unreadable, carry on: the turn's own queries will fail too, and report the error.
      if (!(error instanceof InputError)) throw error;
      this.#renewal = undefined;
      return new Domain(this.#parser, this.parts);
    }
  }
}
