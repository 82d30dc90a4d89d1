// Finds what a question about one source means, with the help of the lessons that it has been taught.
import type { Encoder } from "@espalier/encoder";
import { InputError } from "@espalier/io";
import type { Tree } from "@espalier/lf";
import { type Earlier, encodeQuestions, type NameCache, type PretrainedParser } from "@espalier/protoparser/pretrained";
import { type Schema, type Source, ValueIndex } from "@espalier/schema";
import { formulasOf } from "@espalier/sql";
import { tokenise } from "@espalier/text";
import { type Ranking, rank } from "./candidates.ts";
import { NOTATION } from "./grounding.ts";
import { type Lesson, nameTaught, wordingOf } from "./lessons.ts";
import { Lexicon, type LexiconSources, type Utterance } from "./lexicon.ts";
import { likestLesson } from "./like-lessons.ts";
import { sampleRanges } from "./number-ranges.ts";
import { withSlotFilled } from "./slots.ts";

export interface Models {
  readonly parser: PretrainedParser;
  readonly encoder: Encoder;
}

export interface InterpreterOptions {
  /** As `YYYY-MM-DD`, for "last month". By default it is the local date when a question is asked. */
  readonly today?: string;
  /** For ablations: whether lessons give names to predicates, and whether the parser is shown the likest one. */
  readonly prototypes?: boolean;
  readonly precedents?: boolean;
}

export interface Interpretation extends Ranking {
  readonly utterance: Utterance;
  /** The lesson that the parser was shown, or that has this very question. */
  readonly lesson?: Lesson;
}

interface LinkedLesson extends Earlier {
  readonly lesson: Lesson;
}

export const MAX_QUESTION_WORDS = 100;

export class Interpreter {
  readonly #values: ValueIndex;
  readonly #names: NameCache = new Map();
  /** By their wording, so that a later lesson replaces an earlier. */
  #lessons = new Map<string, Lesson>();
  #known?: Promise<{ schema: Schema; lexicon: Lexicon; linked: LinkedLesson[] }>;
  /** The names of the tables and columns that `#known` was made for. */
  #layout = "";
  #ranges: LexiconSources["ranges"];
  readonly #linked = new WeakMap<Lesson, LinkedLesson & { name?: [string, string] }>();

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

  /** Reads all the values now, so that no answer depends on how far that has come. */
  ready(): Promise<void> {
    return this.#values.ready();
  }

  async interpret(text: string, last?: Earlier): Promise<Interpretation> {
    const { parser } = this.models;
    const { lexicon, linked } = await this.#current();
    const utterance = await this.#read(text, lexicon);
    const taught = this.#taught(utterance, last);
    if (taught) {
      const candidate = { form: taught.form, confidence: 1, signals: {}, unused: [], values: [] };
      return { utterance, lesson: taught.lesson, candidates: [candidate], none: 0 };
    }
    const lesson =
      this.options.precedents === false ? undefined : likestLesson(utterance, linked, (word) => parser.knows(word));
    const setting = {
      parser,
      lexicon,
      today: this.options.today,
      formulaOf: await formulasOf(lexicon.schema),
      last,
      lesson,
    };
    return { ...rank(utterance, setting), utterance, lesson: lesson?.lesson };
  }

  /** Links a question's words. Rejects with an `InputError` if it is empty or too long. */
  async read(text: string): Promise<Utterance> {
    return this.#read(text, (await this.#current()).lexicon);
  }

  /** The lesson for this very question, or one in SQL that differs from it only in a value. */
  #taught(utterance: Utterance, last?: Earlier): { lesson: Lesson; form: Tree } | undefined {
    const { text } = utterance;
    const same = (last && this.#lessons.get(wordingOf(text, last.form))) ?? this.#lessons.get(wordingOf(text));
    if (same) return { lesson: same, form: NOTATION.read(same.form) };
    for (const lesson of this.lessons.reverse()) {
      const form =
        !lesson.after &&
        lesson.form.startsWith("(sql") &&
        withSlotFilled(NOTATION.read(lesson.form), lesson.utterance, utterance);
      if (form) return { lesson, form };
    }
    return undefined;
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
      const form: Tree = NOTATION.read(lesson.form);
      // A follow-up's tree holds what its words do not say, and SQL has no parts to keep.
      if (lesson.after || form.label === "sql") continue;
      if (layout !== this.#layout || !this.#linked.has(lesson)) {
        const question = await this.#read(lesson.utterance, plain);
        const name = nameTaught({ question, form }, question, plain, (word) => parser.knows(word));
        this.#linked.set(lesson, { lesson, question, form, name });
      }
      linked.push(this.#linked.get(lesson) as LinkedLesson & { name?: [string, string] });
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
