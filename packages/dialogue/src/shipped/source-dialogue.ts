// Adapts a `Conversation` with the shipped parser to the `Dialogue` interface: it splits text into sentences, and
// returns turns.
import { InputError, splitLines } from "@espalier/io";
import type { SyntaxParser } from "@espalier/syntax";
import { type Sentence, sentenceText } from "@espalier/trees";
import type { Correction, Dialogue } from "../answerer.ts";
import { splitLine } from "../sentences.ts";
import type { PastTurn, Turn } from "../turn.ts";
import { Conversation, type Reply } from "./conversation.ts";
import type { Interpreter } from "./interpreter.ts";

export interface SourceDialogueParts {
  readonly interpreter: Interpreter;
  readonly minConfidence?: number;
  syntax(): Promise<SyntaxParser>;
}

export class SourceDialogue implements Dialogue {
  #conversation: Conversation;

  constructor(private readonly parts: SourceDialogueParts) {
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

  /** Corrects the last turn to `meaning`, which is SQL, a query tree or a rewording. Rejects if it cannot be run. */
  async amend(meaning: string): Promise<Correction> {
    const { reply, lesson } = await this.#conversation.correct(meaning);
    return { turn: turnOf(reply), isApplied: true, example: lesson };
  }

  reword(text: string): Promise<Correction> {
    return this.amend(text);
  }

  /**
   * The stored values that a text names exactly. For an invalid text it returns none, so that the text is still split
   * and each sentence reports its own error.
   */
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
