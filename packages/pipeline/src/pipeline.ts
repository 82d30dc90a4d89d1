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
  #domain: Domain;

  constructor(private readonly parts: PipelineParts) {
    this.#domain = new Domain(parts.parser, parts.database, parts.minConfidence);
  }

  get parser(): Parser {
    return this.#domain.parser;
  }

  /** Open dialogues go on with the new parser. */
  set parser(parser: Parser) {
    this.#domain = new Domain(parser, this.parts.database, this.parts.minConfidence);
  }

  /** A new conversation, whose pronouns look back at its own turns. */
  dialogue(): Dialogue {
    return new Dialogue(() => this.#domain, this.parts);
  }

  /** Answers each sentence of a text, as one dialogue. */
  ask(text: string): Promise<Turn[]> {
    return this.dialogue().ask(text);
  }
}
