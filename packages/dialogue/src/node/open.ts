// Opens an interpreter from files, and saves its lessons to a file.
import { InputError } from "@espalier/io";
import { Journal } from "@espalier/io/node";
import { readingOfQuery, readQuery, reasonFor, soundOutcomeOf } from "@espalier/sql";
import pLimit from "p-limit";
import { NOTATION } from "../shipped/grounding.ts";
import { Interpreter, type InterpreterOptions, MAX_QUESTION_WORDS, type Models } from "../shipped/interpreter.ts";
import type { Lesson, ListedLesson } from "../shipped/lessons/lesson.ts";
import { lessonFor } from "../shipped/lessons/teaching.ts";
import { answerForm, checkForm } from "../shipped/running.ts";
import { spelledOut } from "../shipped/shorthand.ts";
import type { DescribedSource, DescriptionEditor } from "./described-source.ts";
import { isOlderForm, isQueryTree, keyOf, type LessonRow, leftOut, readLessonRows } from "./lesson-rows.ts";
import { setupOf } from "./locate.ts";
import { loadModels } from "./models.ts";
import { type Setup, type SourceFiles, sourceOf } from "./setup.ts";

export interface OpenOptions extends SourceFiles, Pick<InterpreterOptions, "today"> {}

/** A row of a file of lessons, with the tree that it means or why it has none. */
interface Loaded {
  readonly row: LessonRow;
  readonly lesson?: Lesson;
  readonly problem?: string;
}

export class OpenInterpreter extends Interpreter {
  readonly description: DescriptionEditor;
  readonly #journal?: Journal;
  readonly #stopWatching: (() => void)[];
  readonly #inTurn = pLimit(1);
  /** Caches the lesson that each row resolved to, keyed by `keyOf`. */
  readonly #meanings = new Map<string, Lesson>();
  #unsaved: Lesson[] = [];
  readonly #warned = new Set<string>();

  constructor(
    source: DescribedSource,
    models: Models,
    private readonly setup: Setup,
    private readonly settings: OpenOptions,
  ) {
    super(source, models, { today: settings.today });
    this.description = {
      read: source.description.read,
      save: async (text, version) => {
        await source.description.save(text, version);
        // Resolve the lessons again, since the new description may hide a column or add a measure that they use.
        this.#meanings.clear();
        await this.reload();
      },
    };
    this.#journal = setup.lessons === undefined ? undefined : new Journal(setup.lessons);
    // Reload the lessons when their files change. If a file is invalid, as in mid-edit, the old lessons stay.
    this.#stopWatching = this.#paths.map((path) => new Journal(path).watch(() => void this.reload().catch(() => {})));
  }

  /**
   * The file that lessons are saved to. Undefined for a URL with no folder, whose lessons last only for the process.
   */
  get lessonsPath(): string | undefined {
    return this.#journal?.path;
  }

  get #paths(): string[] {
    return [this.setup.examples, this.setup.lessons].flatMap((path) => path ?? []);
  }

  /** Saves a lesson and applies it. A lesson that cannot be run is refused, and not written. */
  async teach(example: Lesson): Promise<Lesson> {
    const lesson = await this.#lessonOf(example);
    if (isQueryTree(example.form) || isOlderForm(example.form))
      await soundOutcomeOf(answerForm(NOTATION.read(lesson.form), this));
    if (this.#journal) await this.#journal.append(lesson);
    else this.#unsaved.push(lesson);
    await this.reload();
    return lesson;
  }

  /** All the lessons, oldest first, including those that were left out because of a problem. */
  async listLessons(): Promise<ListedLesson[]> {
    const [loaded, schema] = [await this.reload(), await this.source.schema()];
    return loaded.map(({ row, lesson, problem }) => ({
      ...row,
      reading: lesson ? readingOfQuery(readQuery(spelledOut(NOTATION.read(lesson.form), schema)), schema) : null,
      problem,
      canUndo: this.#unsaved.includes(row) || (row.file !== undefined && row.file === this.lessonsPath),
    }));
  }

  /** Undoes a lesson that `teach` saved, as `listLessons` gives it. */
  async forget(lesson: Lesson): Promise<void> {
    const isSame = (row: Lesson) => keyOf(row) === keyOf(lesson);
    const journal = this.#journal;
    await journal?.remove(async () => (await readLessonRows(journal.path)).map(isSame));
    this.#unsaved = this.#unsaved.filter((row) => !isSame(row));
    await this.reload();
  }

  /** Reads the files of lessons, and puts them in force. */
  reload(): Promise<Loaded[]> {
    return this.#inTurn(async () => {
      const written = await Promise.all(this.#paths.map(readLessonRows));
      const rows: LessonRow[] = [...(this.setup.taught ?? []), ...written.flat(), ...this.#unsaved];
      const found: Loaded[] = [];
      const inForce = () => found.flatMap(({ lesson }) => lesson ?? []);
      const before = this.lessons;
      for (const row of rows) {
        const key = keyOf(row);
        try {
          // A lesson that is given as a rewording is parsed with the lessons above it in force.
          if (!this.#meanings.has(key) && !isQueryTree(row.form)) this.lessons = [...before, ...inForce()];
          const lesson =
            this.#meanings.get(key) ?? (await this.#lessonOf({ ...row, form: this.setup.trees?.get(key) ?? row.form }));
          this.#meanings.set(key, lesson);
          found.push({ row, lesson });
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          this.#warn(leftOut(row, error));
          found.push({ row, problem: reasonFor(error) });
        }
      }
      this.lessons = inForce();
      return found;
    });
  }

  async close(): Promise<void> {
    for (const stop of this.#stopWatching) stop();
    await this.#inTurn(() => this.source.close());
  }

  /** Resolves a lesson's form to a query tree. A given tree is checked but not run, to keep start-up fast. */
  async #lessonOf({ utterance, form, after }: Lesson): Promise<Lesson> {
    const context = after === undefined ? {} : { after: NOTATION.print(NOTATION.read(after)) };
    // `read` rejects a question that is empty or too long. Such a lesson would otherwise make every question fail.
    if (utterance.trim() === "" || utterance.length > MAX_QUESTION_WORDS) await this.read(utterance);
    if (isOlderForm(form)) {
      const { treeOfOlderForm } = await import("../migration/index.ts");
      return { utterance, form: await treeOfOlderForm(form, this.source, this.setup.olderViews) };
    }
    if (!isQueryTree(form)) return { ...(await lessonFor(utterance, form, this)), ...context };
    await checkForm(form, this.source);
    return { utterance, form: NOTATION.print(NOTATION.read(form)), ...context };
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.settings.onWarning?.(message);
    this.#warned.add(message);
  }
}

/**
 * Opens an interpreter on a source, or on a folder that `init` made. `location` may be undefined if `options.model`
 * records the source.
 */
export async function openInterpreter(
  location: string | undefined,
  options: OpenOptions = {},
): Promise<OpenInterpreter> {
  return openWith(await setupOf(location, options), options);
}

export async function openWith(setup: Setup, options: OpenOptions): Promise<OpenInterpreter> {
  // The database's process starts, and its tables are sampled, while the models load.
  const opening = sourceOf(setup, options);
  let interpreter: OpenInterpreter | undefined;
  try {
    const [source, models] = await Promise.all([opening, loadModels(), opening.then((opened) => opened.schema())]);
    interpreter = new OpenInterpreter(source, models, setup, options);
    await interpreter.reload();
    return interpreter;
  } catch (error) {
    await (interpreter ?? (await opening.catch(() => undefined)))?.close();
    throw error;
  }
}
