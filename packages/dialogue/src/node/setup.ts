// The files that go with a source: its description, views and lessons.
import { existsSync } from "node:fs";
import { currentPath, readText } from "@espalier/io/node";
import { type ConnectOptions, connect } from "@espalier/schema/node";
import { type DescribedSource, describedSource } from "./described-source.ts";
import type { LessonRow } from "./lesson-rows.ts";

export interface SourceFiles extends Omit<ConnectOptions, "views"> {
  /** The path of `model.safetensors` in a folder that `init` made. The folder's other files are then used too. */
  readonly model?: string;
  /** The path of a description file. By default it is in the folder, or else beside the source. */
  readonly description?: string;
  /** The path of a file of `CREATE VIEW` statements, whose views count as tables. */
  readonly views?: string;
  /** The JSON Lines file that keeps lessons. By default it is in the folder, or else beside the source. */
  readonly lessons?: string;
  /** Called for each lesson that cannot be used, and when a folder is migrated. */
  readonly onWarning?: (message: string) => void;
}

export interface FileText {
  readonly text: string;
  readonly file: string;
}

export interface Setup {
  readonly location: string;
  readonly encoding?: string;
  readonly description?: FileText;
  /** Where the description would be saved, if there is none yet. */
  readonly descriptionPath?: string;
  readonly views?: FileText;
  /** The path of the lessons that the user writes by hand. `lessons` is the path of those that the program saves. */
  readonly examples?: string;
  readonly lessons?: string;
  /** Lessons that the model file holds. */
  readonly taught?: readonly LessonRow[];
  /** The trees that `init` found for examples, by `keyOf`. */
  readonly trees?: ReadonlyMap<string, string>;
  /** The views of release 0.1, which its forms refer to. */
  readonly olderViews?: string;
}

export async function readNamed(file: string | undefined): Promise<FileText | undefined> {
  return file === undefined ? undefined : { file, text: await readText(await currentPath(file)) };
}

export async function readIfThere(file: string): Promise<FileText | undefined> {
  return existsSync(await currentPath(file)) ? readNamed(file) : undefined;
}

export async function sourceOf(setup: Setup, options: SourceFiles): Promise<DescribedSource> {
  const { location, encoding, description, descriptionPath, views } = setup;
  const connection = await connect(location, { ...options, encoding, views });
  return describedSource(connection, description?.file ?? descriptionPath, description?.text);
}
