// An interpreter that was opened from files, and keeps its lessons in one.
import { Journal } from "@espalier/io/node";
import type { Source } from "@espalier/schema";
import { draftQuery, formulasOf, readQuery } from "@espalier/sql";
import pLimit from "p-limit";
import { NOTATION } from "../grounding.ts";
import { Interpreter, type InterpreterOptions, MAX_QUESTION_WORDS, type Models } from "../interpreter.ts";
import type { Lesson } from "../lessons.ts";
import { spelledOut } from "../shorthand.ts";
import { lessonFor } from "../teaching.ts";
import { isOlderForm, isQueryTree, keyOf, type LessonRow, leftOut, readLessonRows } from "./lesson-rows.ts";
import { setupOf } from "./locate.ts";
import { loadModels } from "./models.ts";
import { type Setup, type SourceFiles, sourceOf } from "./setup.ts";

export interface OpenOptions extends SourceFiles, Pick<InterpreterOptions, "today"> {}

export class OpenInterpreter extends Interpreter {
  readonly #journal?: Journal;
  readonly #stopWatching: (() => void)[];
  readonly #inTurn = pLimit(1);
  /** What each row was found to mean, by `keyOf`. */
  readonly #meanings = new Map<string, Lesson>();
  readonly #unsaved: Lesson[] = [];
  readonly #warned = new Set<string>();

  constructor(
    source: Source,
    models: Models,
    private readonly setup: Setup,
    private readonly settings: OpenOptions,
  ) {
    super(source, models, { today: settings.today });
    this.#journal = setup.lessons === undefined ? undefined : new Journal(setup.lessons);
    // While a file is faulty, as in the middle of an edit, the lessons stay as they are.
    this.#stopWatching = this.#paths.map((path) => new Journal(path).watch(() => void this.reload().catch(() => {})));
  }

  /** Undefined for a URL with no folder, whose lessons last only as long as the process. */
  get lessonsPath(): string | undefined {
    return this.#journal?.path;
  }

  get #paths(): string[] {
    return [this.setup.examples, this.setup.lessons].flatMap((path) => path ?? []);
  }

  /** Resolves once the lesson is on the disk and in force. One that cannot be used is refused, and not written. */
  async teach(example: Lesson): Promise<Lesson> {
    const lesson = await this.#lessonOf(example);
    if (this.#journal) await this.#journal.append(lesson);
    else this.#unsaved.push(lesson);
    await this.reload();
    return lesson;
  }

  /** Reads the files of lessons, and gives each row that is in force with the tree that it means. */
  reload(): Promise<{ row: LessonRow; lesson: Lesson }[]> {
    return this.#inTurn(async () => {
      const written = await Promise.all(this.#paths.map(readLessonRows));
      const rows: LessonRow[] = [...(this.setup.taught ?? []), ...written.flat(), ...this.#unsaved];
      const found = [];
      const before = this.lessons;
      for (const row of rows) {
        const key = keyOf(row);
        try {
          // Other words may lean on the lessons above them.
          if (!this.#meanings.has(key) && !isQueryTree(row.form))
            this.lessons = [...before, ...found.map(({ lesson }) => lesson)];
          const lesson =
            this.#meanings.get(key) ?? (await this.#lessonOf({ ...row, form: this.setup.trees?.get(key) ?? row.form }));
          this.#meanings.set(key, lesson);
          found.push({ row, lesson });
        } catch (error) {
          this.#warn(leftOut(row, error));
        }
      }
      this.lessons = found.map(({ lesson }) => lesson);
      return found;
    });
  }

  async close(): Promise<void> {
    for (const stop of this.#stopWatching) stop();
    await this.#inTurn(() => this.source.close());
  }

  /** A tree is checked but not run, so that many lessons do not slow the start. */
  async #lessonOf({ utterance, form, after }: Lesson): Promise<Lesson> {
    const context = after === undefined ? {} : { after: NOTATION.print(NOTATION.read(after)) };
    // Reading refuses a question that is empty or too long, which would otherwise fail every other question.
    if (utterance.trim() === "" || utterance.length > MAX_QUESTION_WORDS) await this.read(utterance);
    if (isOlderForm(form)) {
      const { treeOfOlderForm } = await import("../migration/index.ts");
      return { utterance, form: await treeOfOlderForm(form, this.source, this.setup.olderViews) };
    }
    if (!isQueryTree(form)) return { ...(await lessonFor(utterance, form, this)), ...context };
    const [tree, schema] = [NOTATION.read(form), await this.source.schema()];
    const query = readQuery(spelledOut(tree, schema));
    if (query.kind !== "sql") draftQuery(query, schema, { formulaOf: await formulasOf(schema, form) });
    return { utterance, form: NOTATION.print(tree), ...context };
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.settings.onWarning?.(message);
    this.#warned.add(message);
  }
}

/** `location` is a source, or a folder that `init` made. It may be left out where `options.model` remembers one. */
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
