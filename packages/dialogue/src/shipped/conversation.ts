// A run of questions about one source, in which each may build on the one before.
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import type { Earlier } from "@espalier/protoparser/pretrained";
import { type Outcome, outcomeOf, outcomeOfError, readingOfQuery, readQuery, soundOutcomeOf } from "@espalier/sql";
import { fold, isPleasantry, isPunctuation, tokenise } from "@espalier/text";
import { choiceOf, type Doubt, doubtOf, leading, type Reading } from "../competing.ts";
import type { PastTurn } from "../turn.ts";
import { doubtAbout, MIN_CONFIDENCE, unknownWordsIn, withEachValue } from "./doubts.ts";
import { NOTATION } from "./grounding.ts";
import type { Interpretation, Interpreter } from "./interpreter.ts";
import type { Lesson } from "./lessons/lesson.ts";
import { formMeant, lessonOf } from "./lessons/teaching.ts";
import { answerForm, checkForm } from "./running.ts";
import { withAllColumns, withStars } from "./shorthand.ts";
import { nearestQuestion } from "./suggestions/suggestions.ts";
import { unitClashIn } from "./units.ts";

export interface Reply extends Outcome, Doubt {
  readonly text: string;
  /** The query tree as text, or null if the parser abstains. */
  readonly form: string | null;
  readonly confidence: number;
  /** The best interpretations, each with its English paraphrase. The chosen one is included. */
  readonly alternatives?: readonly Reading[];
  /** For an abstention or a doubtful answer: the words that matched nothing in the data. */
  readonly unknownWords?: readonly string[];
  /** On abstaining: the most similar question that has an answer. */
  readonly nearest?: string;
  /** The lesson that was most like the question. */
  readonly lesson?: Lesson;
}

/** Whether a message is only a courtesy such as "Thanks". It is not a turn, so a follow-up can still come after it. */
const isCourtesy = (text: string) => {
  const words = tokenise(text).flatMap((token) => (isPunctuation(token.text) ? [] : fold(token.text)));
  return words.some(isPleasantry) && words.every((word) => isPleasantry(word) || word === "you");
};

export class Conversation {
  /** The last answered question. It is unset after a failure, so that a follow-up never builds on an older one. */
  last?: Earlier;
  /** The latest question, and the turn that it was asked after. */
  #asked?: { readonly text: string; readonly after?: Earlier };
  /**
   * The forms that were offered for an ambiguous name. Picking one is not learned as a lesson, since the name may mean
   * another thing next time.
   */
  #namesakes: readonly string[] = [];

  constructor(
    readonly interpreter: Interpreter,
    private readonly minConfidence = MIN_CONFIDENCE,
  ) {}

  /** Answers a question. A failure gives a reply with a `reason`, and does not end the conversation. */
  async ask(text: string): Promise<Reply> {
    const reply = await this.#replyTo(text);
    return reply.reason ? { ...reply, reason: reply.reason.replace(/^./, (first) => first.toUpperCase()) } : reply;
  }

  /**
   * Answers the latest question again from `meaning`, which is SQL, a query tree or a rewording, and returns the lesson
   * to store. Rejects with an `InputError` if the meaning cannot be run, and then nothing changes.
   */
  async correct(meaning: string): Promise<{ reply: Reply; lesson?: Lesson }> {
    if (!this.#asked) throw new InputError("there is no question to correct.", { remedy: "Ask one first." });
    const { text, after } = this.#asked;
    const question = await this.interpreter.read(text);
    const tree = await formMeant(text, meaning, this.interpreter, after);
    const outcome = await soundOutcomeOf(answerForm(tree, this.interpreter));
    this.last = { question, form: tree };
    const alternatives = await this.#readingsOf([{ form: tree, confidence: 1 }]);
    const [{ form }] = alternatives;
    const lesson = this.#namesakes.includes(form) ? undefined : lessonOf(text, tree, after);
    return { reply: { ...outcome, text, form, confidence: 1, alternatives }, lesson };
  }

  /**
   * Restores a conversation without running a query. Rejects if one of its last two turns no longer fits the source.
   */
  async resume(turns: readonly PastTurn[]): Promise<void> {
    // A follow-up needs the last turn, and a correction of that turn needs the one before.
    for (const { text, form } of turns.filter(({ text }) => !isCourtesy(text)).slice(-2)) {
      this.#begin(text);
      if (form === null) continue;
      const { source } = this.interpreter;
      await checkForm(form, source);
      const tree = withStars(NOTATION.read(form), await source.schema());
      this.last = { question: await this.interpreter.read(text), form: tree };
    }
  }

  async #replyTo(text: string): Promise<Reply> {
    const abstention = { text, form: null, confidence: 0 };
    if (isCourtesy(text)) return { ...abstention, answer: null, reason: "That asks nothing." };
    const after = this.#begin(text);
    try {
      const interpretation = await this.interpreter.interpret(text, after);
      const [best] = interpretation.candidates;
      const clash = best && this.minConfidence > 0 ? unitClashIn(best.form, interpretation.utterance) : undefined;
      if (clash) return { ...abstention, answer: null, reason: clash };
      const reason = doubtAbout(interpretation, this.minConfidence);
      const reply = await (reason ? this.#abstain(interpretation, reason) : this.#answer(interpretation));
      return {
        text,
        confidence: best?.confidence ?? 0,
        lesson: interpretation.lesson,
        ...reply,
      };
    } catch (error) {
      return { ...abstention, ...outcomeOfError(error) };
    }
  }

  #begin(text: string): Earlier | undefined {
    this.#asked = { text, after: this.last };
    this.#namesakes = [];
    this.last = undefined;
    return this.#asked.after;
  }

  async #answer(interpretation: Interpretation) {
    const [best] = interpretation.candidates;
    const [outcome, alternatives] = await Promise.all([
      outcomeOf(answerForm(best.form, this.interpreter)),
      this.#readingsOf(leading(interpretation.candidates)),
    ]);
    // An answer that is too long can still be narrowed by a follow-up.
    if (outcome.answer || outcome.rowCount)
      this.last = { question: interpretation.utterance, form: best.form, chance: best.chance };
    const doubt = doubtOf(alternatives.slice(1), best.confidence);
    const unknownWords = doubt.isDoubtful ? unknownWordsIn(interpretation) : [];
    return { ...outcome, ...doubt, form: alternatives[0].form, alternatives, unknownWords };
  }

  async #abstain(interpretation: Interpretation, reason: string) {
    const abstention = { form: null, answer: null, reason };
    const namesakes = await this.#readingsOf(await this.#withEachValue(interpretation));
    this.#namesakes = namesakes.map(({ form }) => form);
    if (namesakes.length > 0) return { ...abstention, choices: namesakes.map(choiceOf) };
    const alternatives = await this.#readingsOf(leading(interpretation.candidates));
    return {
      ...abstention,
      ...doubtOf(alternatives),
      alternatives,
      unknownWords: unknownWordsIn(interpretation),
      nearest: await nearestQuestion(interpretation, this.interpreter),
    };
  }

  async #withEachValue(interpretation: Interpretation) {
    const questions = withEachValue(interpretation);
    const candidates = [];
    for (const question of questions) {
      const [best] = (await this.interpreter.interpret(question, this.#asked?.after)).candidates;
      if (best) candidates.push({ form: best.form, confidence: best.confidence / questions.length });
    }
    return candidates;
  }

  async #readingsOf(candidates: readonly { form: Tree; confidence: number }[]): Promise<Reading[]> {
    const schema = await this.interpreter.source.schema();
    return candidates.map(({ form, confidence }) => {
      const whole = withAllColumns(form, schema);
      return { form: NOTATION.print(whole), reading: readingOfQuery(readQuery(whole), schema), confidence };
    });
  }
}
