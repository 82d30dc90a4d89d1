// Finds what a question about one source means, with the help of the lessons that it has been taught.
import type { Encoder } from "@espalier/encoder";
import { InputError } from "@espalier/io";
import { type Earlier, encodeQuestions, type NameCache, type PretrainedParser } from "@espalier/protoparser/pretrained";
import { type Schema, type Source, ValueIndex } from "@espalier/schema";
import { formulasOf, localToday } from "@espalier/sql";
import { tokenise } from "@espalier/text";
import type { Ranking } from "./candidates.ts";
import { NOTATION } from "./grounding.ts";
import { type Lesson, nameTaught, wordingOf } from "./lessons/lesson.ts";
import { inParserStyle } from "./lessons/parser-style.ts";
import { rankWithLessons } from "./lessons/ranking.ts";
import type { Taught } from "./lessons/transfer.ts";
import { Lexicon, type LexiconSources, type Utterance } from "./lexicon.ts";
import { sampleRanges } from "./number-ranges.ts";

export interface Models {
  readonly parser: PretrainedParser;
  readonly encoder: Encoder;
}

export interface InterpreterOptions {
  /** As `YYYY-MM-DD`, for "last month". By default it is the local date when a question is asked. */
  readonly today?: string;
  /** For ablations: whether lessons give names to predicates, and whether the parser is shown the nearest one. */
  readonly prototypes?: boolean;
  readonly precedents?: boolean;
}

export interface Interpretation extends Ranking {
  readonly utterance: Utterance;
  /** The lesson that was shown to the parser, or the one whose question matches exactly. */
  readonly lesson?: Lesson;
}

interface LinkedLesson extends Taught {
  readonly lesson: Lesson;
  /** The new name that the lesson teaches for a table or column, if any. */
  readonly name?: [symbol: string, name: string];
}

export const MAX_QUESTION_WORDS = 100;

export class Interpreter {
  readonly #values: ValueIndex;
  readonly #names: NameCache = new Map();
  /** The lessons, keyed by wording, so that a later lesson on the same question replaces an earlier one. */
  #lessons = new Map<string, Lesson>();
  #known?: Promise<{ schema: Schema; lexicon: Lexicon; linked: LinkedLesson[] }>;
  /** The names of the tables and columns that `#known` was made for. */
  #layout = "";
  #ranges: LexiconSources["ranges"];
  readonly #linked = new WeakMap<Lesson, LinkedLesson>();

  constructor(
    readonly source: Source,
    private readonly models: Models,
    readonly options: InterpreterOptions = {},
  ) {
    if (models.parser.model.encoder !== models.encoder.checksum) {
      throw new InputError("this parser was trained with another encoder.", { remedy: "Use the encoder that ships." });
    }
    this.#values = new ValueIndex(source);
  }

  get lessons(): Lesson[] {
    return [...this.#lessons.values()];
  }

  set lessons(lessons: readonly Lesson[]) {
    this.#lessons = new Map(
      lessons.map((each) => [wordingOf(each.utterance, each.after ? NOTATION.read(each.after) : undefined), each]),
    );
    this.#known = undefined;
  }

  /** Waits until the source's values are indexed, so that answers do not depend on the progress of indexing. */
  ready(): Promise<void> {
    return this.#values.ready();
  }

  async interpret(text: string, last?: Earlier): Promise<Interpretation> {
    const { parser } = this.models;
    const { lexicon, linked } = await this.#current();
    const utterance = await this.#read(text, lexicon);
    const same = (last && this.#lessons.get(wordingOf(text, last.form))) ?? this.#lessons.get(wordingOf(text));
    if (same) {
      const candidate = { form: NOTATION.read(same.form), confidence: 1, signals: {}, unused: [], values: [] };
      return { utterance, lesson: same, candidates: [candidate], none: 0 };
    }
    const { today = localToday(), precedents = true } = this.options;
    const setting = { parser, lexicon, today, formulaOf: await formulasOf(lexicon.schema), last };
    const { lesson, ...ranking } = rankWithLessons(utterance, precedents ? linked : [], setting);
    return { ...ranking, utterance, lesson: lesson?.lesson };
  }

  /** Links a question's words to the schema and values. Rejects with an `InputError` if it is empty or too long. */
  async read(text: string): Promise<Utterance> {
    return this.#read(text, (await this.#current()).lexicon);
  }

  async #read(text: string, lexicon: Lexicon): Promise<Utterance> {
    const words = tokenise(text).map((token) => token.text);
    if (words.length === 0) throw new InputError("the question is empty.", { remedy: "Type one." });
    if (words.length > MAX_QUESTION_WORDS || !this.models.encoder.fits(words)) {
      throw new InputError(`the question is longer than ${MAX_QUESTION_WORDS} words.`, {
        remedy: "Ask a shorter one.",
      });
    }
    return lexicon.read(encodeQuestions(this.models.encoder, [text])[0]);
  }

  async #current() {
    const schema = await this.source.schema();
    if ((await this.#known?.catch(() => undefined))?.schema !== schema) this.#known = undefined;
    this.#known ??= this.#learn(schema);
    return this.#known;
  }

  async #learn(schema: Schema) {
    const { encoder, parser } = this.models;
    const layout = JSON.stringify(
      schema.tables.map(({ name, columns, measures }) => [name, [...columns, ...measures].map((own) => own.name)]),
    );
    if (layout !== this.#layout) this.#ranges = await sampleRanges(this.source, schema);
    const sources = { values: this.#values, ranges: this.#ranges, cache: this.#names };
    const plain = new Lexicon(schema, encoder, sources);
    const linked = [];
    for (const lesson of this.#lessons.values()) {
      // A lesson on a follow-up guides no other question, because much of its tree came from the turn before.
      if (lesson.after) continue;
      if (layout !== this.#layout || !this.#linked.has(lesson)) {
        const question = await this.#read(lesson.utterance, plain);
        const form = inParserStyle(NOTATION.read(lesson.form), plain, question, this.options.today ?? localToday());
        const name = nameTaught(form, question, plain, (word) => parser.knows(word));
        this.#linked.set(lesson, { lesson, question, form, name });
      }
      linked.push(this.#linked.get(lesson) as LinkedLesson);
    }
    this.#layout = layout;
    const names = this.options.prototypes === false ? [] : linked.flatMap(({ name }) => (name ? [name] : []));
    return {
      schema,
      linked,
      lexicon: names.length > 0 ? new Lexicon(schema, encoder, { ...sources, taught: names }) : plain,
    };
  }
}
