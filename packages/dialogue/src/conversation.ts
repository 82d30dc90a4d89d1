// A run of questions about one source, in which each may build on the one before.
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Earlier } from "@espalier/protoparser/pretrained";
import { answerQuery, type QueryAnswer, readingOfQuery, readQuery } from "@espalier/sql";
import { fold, isPleasantry, isPunctuation, tokenise } from "@espalier/text";
import { doubtAbout, MIN_CONFIDENCE, reasonFor } from "./doubts.ts";
import { NOTATION } from "./grounding.ts";
import type { Interpretation, Interpreter } from "./interpreter.ts";
import type { Lesson } from "./lessons.ts";
import { withAllColumns } from "./shorthand.ts";
import { lessonFor } from "./teaching.ts";

/** Another thing that a question may mean. */
export interface Choice {
  readonly form: string;
  readonly reading: string;
  readonly confidence: number;
}

export interface Reply extends Partial<Pick<QueryAnswer, "reading" | "sql" | "parameters" | "columns" | "notes">> {
  readonly text: string;
  /** Null if it abstains. */
  readonly form: string | null;
  readonly confidence: number;
  readonly answer: QueryAnswer["rows"] | null;
  /** Why there is no answer. */
  readonly reason?: string;
  /** The readings that compete, best first, other than one that was answered. */
  readonly choices: readonly Choice[];
  /** The lesson that was most like the question. */
  readonly lesson?: Lesson;
}

const LEAST_CHOICE = 0.12;
const MAX_CHOICES = 3;

const reasonOf = (error: unknown) => {
  if (error instanceof InputError) return reasonFor(error);
  throw error;
};

/** "Thanks." is no question that failed, so the next one may still follow the last answer. */
const isCourtesy = (text: string) => {
  const words = tokenise(text).flatMap((token) => (isPunctuation(token.text) ? [] : fold(token.text)));
  return words.some(isPleasantry) && words.every((word) => isPleasantry(word) || word === "you");
};

export class Conversation {
  /** Unset after a question that failed, so that no follow-up is taken to be about an older one. */
  last?: Earlier;
  /** The latest question, and the turn that it was asked after. */
  #asked?: { readonly text: string; readonly after?: Earlier };

  constructor(
    readonly interpreter: Interpreter,
    private readonly minConfidence = MIN_CONFIDENCE,
  ) {}

  /** A question that cannot be answered does not end the conversation, so its fault becomes the reply's reason. */
  async ask(text: string): Promise<Reply> {
    const { last } = this;
    if (isCourtesy(text))
      return { text, form: null, confidence: 0, answer: null, reason: "That asks nothing.", choices: [] };
    this.last = undefined;
    this.#asked = { text, after: last };
    try {
      return await this.#replyTo(text, await this.interpreter.interpret(text, last));
    } catch (error) {
      return { text, form: null, confidence: 0, answer: null, reason: reasonOf(error), choices: [] };
    }
  }

  /**
   * A lesson for the latest question, from SQL, a query tree or other words. Once the interpreter has it, `again` gives
   * the new answer. Rejects with an `InputError` if the meaning cannot be run, and then nothing changes.
   */
  async correction(meaning: string): Promise<{ lesson: Lesson; again(): Promise<Reply> }> {
    if (!this.#asked) throw new InputError("there is no question to correct.", { remedy: "Ask one first." });
    const { text, after } = this.#asked;
    const again = () => {
      this.last = after;
      return this.ask(text);
    };
    return { lesson: await lessonFor(text, meaning, this.interpreter, after), again };
  }

  async #replyTo(text: string, interpretation: Interpretation): Promise<Reply> {
    const { source, options } = this.interpreter;
    const { candidates, utterance, lesson } = interpretation;
    const schema = await source.schema();
    const whole = (form: Tree) => NOTATION.print(withAllColumns(form, schema));
    const doubt = doubtAbout(interpretation, this.minConfidence);
    const choices = candidates
      .filter(({ confidence }, place) => confidence >= LEAST_CHOICE && (doubt || place > 0))
      .slice(0, MAX_CHOICES)
      .map(({ form, confidence }) => ({
        form: whole(form),
        reading: readingOfQuery(readQuery(whole(form)), schema),
        confidence,
      }));
    const [best] = candidates;
    const common = { text, confidence: best?.confidence ?? 0, choices, lesson };
    if (doubt) return { ...common, form: null, answer: null, reason: doubt };
    const form = whole(best.form);
    try {
      const { rows, asked: _, ...details } = await answerQuery(withAllColumns(best.form, schema), source, options);
      this.last = { question: utterance, form: best.form };
      return { ...common, ...details, form, answer: rows };
    } catch (error) {
      return { ...common, form, answer: null, reason: reasonOf(error) };
    }
  }
}
