import { InputError } from "@espalier/io";
import type { Parser } from "@espalier/protoparser";
import type { Database } from "@espalier/sql";
import { Dialogue } from "./dialogue/dialogue.ts";
import type { Models } from "./dialogue/understood.ts";
import { Domain } from "./domain.ts";
import type { Turn } from "./turn.ts";

export interface PipelineParts extends Models {
  readonly parser: Parser;
  /** Without one, questions get forms but no answers. */
  readonly database?: Database;
  readonly minConfidence?: number;
}

/** The main job: from English to forms, precedents and answers. The models for pronouns load when one is first met. */
export class Pipeline {
  #parser: Parser;
  /** The domain for one version of the database. */
  #renewal?: { readonly version: string | undefined; readonly domain: Promise<Domain> };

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

  /** A new conversation, whose pronouns look back at its own turns. */
  dialogue(): Dialogue {
    return new Dialogue(() => this.#currentDomain(), this.parts);
  }

  /** Answers each sentence of a text, as one dialogue. */
  ask(text: string): Promise<Turn[]> {
    return this.dialogue().ask(text);
  }

  /** Nothing that was read from the database outlives a change to it. */
  async #currentDomain(): Promise<Domain> {
    const { database, minConfidence } = this.parts;
    try {
      const version = await database?.version?.();
      if (!this.#renewal || this.#renewal.version !== version)
        this.#renewal = { version, domain: Domain.open(this.#parser, database, minConfidence) };
      return await this.#renewal.domain;
    } catch (error) {
      // The turn's own queries will meet the same fault, and give it as their reason.
      if (!(error instanceof InputError)) throw error;
      this.#renewal = undefined;
      return new Domain(this.#parser, database, minConfidence);
    }
  }
}
