// Makes the folder that holds a source's description, views and lessons. Nothing is trained.
import { existsSync, realpathSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import { checkOutput, currentPath, explainFileError, readBytes, replaceFiles } from "@espalier/io/node";
import { proposeDescription } from "@espalier/schema";
import { suggestQuestions } from "../../shipped/suggestions/suggestions.ts";
import { isQueryTree } from "../lesson-rows.ts";
import { modelIn, setupOf } from "../locate.ts";
import { openWith } from "../open.ts";
import { readIfThere, readNamed, type Setup, type SourceFiles } from "../setup.ts";
import { FILES, lessonsBeside, TEMPLATES } from "./files.ts";
import { folderModelOf, folderModelToBytes, remembered } from "./model.ts";

export interface InitOptions extends Omit<SourceFiles, "model" | "lessons"> {
  /** The source, which is only read. */
  readonly db: string;
  /** The folder to write to. */
  readonly out: string;
  /** `examples`, `seed`, `threads` and `onProgress` are accepted for compatibility, and have no effect. */
  readonly examples?: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

export interface Initialised {
  /** The source's path, or its URL with no password. */
  readonly source: string;
  readonly tables: number;
  readonly columns: number;
  /** The foreign keys that the database does not declare, and that were guessed. */
  readonly guessedKeys: readonly string[];
  /** Sentences that describe everything that was guessed or left out. */
  readonly guesses: readonly string[];
  /** The columns that are never read, as `table.column`. */
  readonly hidden: readonly string[];
  /** How many lessons are in force. */
  readonly examples: number;
  /** `model`, `views` and `description` are the paths of the folder's files. */
  readonly model: string;
  readonly views: string;
  readonly description: string;
  /** Example questions that the source can answer. */
  readonly questions: readonly string[];
}

/** Creates or updates a source's folder. After a failure, it has either all the new files or all the earlier ones. */
export async function init({ db, out, ...options }: InitOptions): Promise<Initialised> {
  const pathOf = (file: keyof typeof FILES) => join(out, FILES[file]);
  const setup = await setupFor(db, out, options);
  // The description is read before anything is proposed, so that an edit made meanwhile is set aside and not lost.
  const merged = setup.description?.file === pathOf("description") ? await bytesIfThere(pathOf("description")) : [];
  const interpreter = await openWith(setup, options);
  try {
    const { source } = interpreter;
    await mkdir(out, { recursive: true }).catch((error) => Promise.reject(explainFileError(error, out)));
    for (const file of ["model", "description"] as const) await checkOutput(pathOf(file), [setup.location]);
    const { text, guesses } = await proposeDescription(source, setup.description?.text);
    const trees = (await interpreter.reload()).flatMap(({ row: { utterance, form, after }, lesson }) =>
      !lesson || isQueryTree(form) ? [] : { utterance, form, after, tree: lesson.form },
    );
    const model = { source: remembered(source.name, out), encoding: setup.encoding, trees };
    const hasOwnViews = setup.views?.file === pathOf("views") && existsSync(pathOf("views"));
    const files = {
      [FILES.description]: text,
      [FILES.model]: folderModelToBytes(model),
      ...(!hasOwnViews && { [FILES.views]: setup.views?.text ?? TEMPLATES.views }),
      ...(!existsSync(pathOf("examples")) && { [FILES.examples]: TEMPLATES.examples }),
    };
    await replaceFiles(out, files, merged, (path, copy) =>
      options.onWarning?.(`The earlier ${path} is kept as ${copy}.`),
    );
    if (setup.lessons !== undefined && setup.lessons !== lessonsBeside(pathOf("model")))
      await copyFile(setup.lessons, lessonsBeside(pathOf("model")));

    const { tables } = await source.schema();
    return {
      source: source.name,
      tables: tables.length,
      columns: tables.flatMap(({ columns }) => columns).length,
      guessedKeys: tables.flatMap(({ name, foreignKeys }) =>
        foreignKeys.flatMap((key) =>
          key.isGuessed ? `${name}.${key.columns} -> ${key.parent}.${key.parentColumns}` : [],
        ),
      ),
      guesses,
      hidden: tables.flatMap(({ name, hidden }) => hidden.map((column) => `${name}.${column}`)),
      examples: interpreter.lessons.length,
      model: pathOf("model"),
      views: pathOf("views"),
      description: pathOf("description"),
      questions: await suggestQuestions(interpreter),
    };
  } finally {
    await interpreter.close();
  }
}

async function bytesIfThere(path: string): Promise<Uint8Array[]> {
  return existsSync(await currentPath(path)) ? [await readBytes(await currentPath(path))] : [];
}

async function setupFor(db: string, out: string, options: SourceFiles): Promise<Setup> {
  const found = await modelIn(out);
  // A model that is damaged, or of another kind, is set aside when the new one is written.
  const model = found && (await folderModelOf(found).catch(() => undefined)) && found;
  const setup = await setupOf(db, { ...options, model });
  if (existsSync(out) && existsSync(setup.location) && realpathSync(out) === realpathSync(setup.location)) {
    throw new InputError("this is the source itself.", { file: out, remedy: "Give --out a folder of its own." });
  }
  const lessons = lessonsBeside(join(out, FILES.model));
  const own = async (named: string | undefined, name: string) =>
    (await readNamed(named)) ?? readIfThere(join(out, name));
  return {
    ...setup,
    // A folder may have some of its files before the first `init`.
    description: setup.description ?? (await own(options.description, FILES.description)),
    views: setup.views ?? (await own(options.views, FILES.views)),
    examples: join(out, FILES.examples),
    // Lessons that were saved beside the source are copied into the folder, unless it has its own.
    lessons: !existsSync(lessons) && setup.lessons !== undefined && existsSync(setup.lessons) ? setup.lessons : lessons,
    trees: undefined,
  };
}
