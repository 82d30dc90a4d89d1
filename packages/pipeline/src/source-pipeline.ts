// The shipped parser as a pipeline: it splits text into sentences, and gives each reply the shape of a turn.
import {
  Conversation,
  type Interpreter,
  NOTATION,
  type Reply,
  suggestQuestions,
  withAllColumns,
} from "@espalier/dialogue";
import { InputError, splitLines } from "@espalier/io";
import { answerQuery } from "@espalier/sql";
import { type Sentence, sentenceText } from "@espalier/trees";
import type { Answerer, Correction, Dialogue } from "./answerer.ts";
import { splitLine } from "./dialogue/sentences.ts";
import type { Models } from "./dialogue/understood.ts";
import type { Turn } from "./turn.ts";

export interface SourcePipelineParts extends Pick<Models, "syntax"> {
  readonly interpreter: Interpreter;
  readonly minConfidence?: number;
}

export class SourcePipeline implements Answerer {
  readonly notation = NOTATION;
  #suggestions?: Promise<string[]>;

  constructor(private readonly parts: SourcePipelineParts) {}

  dialogue(): Dialogue {
    return new SourceDialogue(this.parts);
  }

  ask(text: string): Promise<Turn[]> {
    return this.dialogue().ask(text);
  }

  suggestions(): Promise<string[]> {
    this.#suggestions ??= suggestQuestions(this.parts.interpreter);
    return this.#suggestions;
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
        turns.push(this.#turnOf(await this.#conversation.ask(sentence)));
    }
    return turns;
  }

  async askTree(sentence: Sentence): Promise<Turn> {
    return this.#turnOf(await this.#conversation.ask(sentenceText(sentence)));
  }

  restart(): void {
    this.#conversation = new Conversation(this.parts.interpreter, this.parts.minConfidence);
  }

  /** It takes SQL, a query tree or other words. */
  async amend(meaning: string): Promise<Correction> {
    const { interpreter } = this.parts;
    const { source, options } = interpreter;
    const { lesson } = await this.#conversation.correction(meaning);
    const form = withAllColumns(NOTATION.read(lesson.form), await source.schema());
    const { rows, ...details } = await answerQuery(form, source, options);
    this.#conversation.last = { question: await interpreter.read(lesson.utterance), form: NOTATION.read(lesson.form) };
    const reply = {
      ...details,
      text: lesson.utterance,
      form: NOTATION.print(form),
      confidence: 1,
      answer: rows,
      choices: [],
    };
    return { turn: this.#turnOf(reply), example: lesson };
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

  #turnOf(reply: Reply): Turn {
    const { text, form, confidence, answer, reason, columns, choices, lesson } = reply;
    const { reading = null, sql = null, parameters = {}, notes = [] } = reply;
    return {
      text,
      resolved: text,
      form,
      confidence,
      reading,
      ...(reason && { reason }),
      sql,
      parameters,
      columns,
      answer,
      notes,
      precedents: lesson ? [{ utterance: lesson.utterance, form: lesson.form, shared: [] }] : [],
      alternatives: [...(form === null ? [] : [{ form, confidence, reading }]), ...choices],
      unknownWords: [],
      readAs: [],
      links: [],
    };
  }
}
