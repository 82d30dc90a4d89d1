import {
  type Answerer,
  answerForm,
  type Dialogue,
  NOTATION,
  SourceDialogue,
  type SourceDialogueParts,
  suggestQuestions,
  type Turn,
} from "@espalier/dialogue";
import type { Schema, Table } from "@espalier/schema";
import type { Answer, QueryLimits } from "@espalier/sql";

/** Turns English into query trees and answers with the shipped parser. */
export class SourcePipeline implements Answerer {
  readonly notation = NOTATION;
  #suggested?: { readonly schema: Schema; readonly questions: Promise<string[]> };

  constructor(private readonly parts: SourceDialogueParts) {}

  dialogue(): Dialogue {
    return new SourceDialogue(this.parts);
  }

  ask(text: string): Promise<Turn[]> {
    return this.dialogue().ask(text);
  }

  async answer(form: string, limits?: QueryLimits): Promise<Answer> {
    return answerForm(NOTATION.read(form), this.parts.interpreter, limits);
  }

  async tables(): Promise<readonly Table[]> {
    return (await this.parts.interpreter.source.schema()).tables;
  }

  async suggestions(): Promise<string[]> {
    const { interpreter } = this.parts;
    const schema = await interpreter.source.schema();
    if (this.#suggested?.schema !== schema) this.#suggested = { schema, questions: suggestQuestions(interpreter) };
    return this.#suggested.questions;
  }
}
