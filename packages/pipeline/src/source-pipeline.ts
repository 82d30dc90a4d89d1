// The shipped parser as a pipeline: it splits text into sentences, and gives each reply the shape of a turn.
import { answerForm, Conversation, type Interpreter, NOTATION, type Reply, suggestQuestions } from "@espalier/dialogue";
import { InputError, splitLines } from "@espalier/io";
import type { Schema, Table } from "@espalier/schema";
import type { Answer, QueryLimits } from "@espalier/sql";
import { type Sentence, sentenceText } from "@espalier/trees";
import type { Answerer, Correction, Dialogue } from "./answerer.ts";
import { splitLine } from "./dialogue/sentences.ts";
import type { Models } from "./dialogue/understood.ts";
import type { PastTurn, Turn } from "./turn.ts";

export interface SourcePipelineParts extends Pick<Models, "syntax"> {
  readonly interpreter: Interpreter;
  readonly minConfidence?: number;
}

export class SourcePipeline implements Answerer {
  readonly notation = NOTATION;
  #suggested?: { readonly schema: Schema; readonly questions: Promise<string[]> };

  constructor(private readonly parts: SourcePipelineParts) {}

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

class SourceDialogue implements Dialogue {
  #conversation: Conversation;

  constructor(private readonly parts: SourcePipelineParts) {
    this.#conversation = new Conversation(parts.interpreter, parts.minConfidence);
  }

  async ask(text: string): Promise<Turn[]> {
    const turns: Turn[] = [];
    for (const line of splitLines(text)) {
      if (line.trim() === "") this.restart();
      for (const sentence of await splitLine(line, (words) => this.#namesIn(words), this.parts.syntax))
        turns.push(turnOf(await this.#conversation.ask(sentence)));
    }
    return turns;
  }

  async askTree(sentence: Sentence): Promise<Turn> {
    return turnOf(await this.#conversation.ask(sentenceText(sentence)));
  }

  restart(): void {
    this.#conversation = new Conversation(this.parts.interpreter, this.parts.minConfidence);
  }

  resume(turns: readonly PastTurn[]): Promise<void> {
    return this.#conversation.resume(turns);
  }

  /** It takes SQL, a query tree or other words, and rejects if they cannot be run. */
  async amend(meaning: string): Promise<Correction> {
    const { reply, lesson } = await this.#conversation.correct(meaning);
    return { turn: turnOf(reply), isApplied: true, example: lesson };
  }

  reword(text: string): Promise<Correction> {
    return this.amend(text);
  }

  /** A line that cannot be read is still split, and each sentence then gives its own reason. */
  async #namesIn(text: string) {
    try {
      return (await this.parts.interpreter.read(text)).named.filter(({ kind }) => kind === "exact");
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }
}

function turnOf({ lesson, ...reply }: Reply): Turn {
  const unanswered = { reading: null, sql: null, parameters: {}, notes: [], alternatives: [], unknownWords: [] };
  const precedents = lesson ? [{ utterance: lesson.utterance, form: lesson.form, shared: [] }] : [];
  return { ...unanswered, ...reply, resolved: reply.text, precedents, readAs: [], links: [] };
}
