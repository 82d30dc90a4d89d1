import type { Answerer, Lesson, ListedLesson } from "@espalier/dialogue";
import type { DescriptionEditor, SourceFiles } from "@espalier/dialogue/node";

export type { DescriptionDraft } from "@espalier/dialogue/node";

export interface PipelineFiles extends SourceFiles {
  /** A parser that you trained, or the model of a folder that `init` made. Without one, the shipped parser answers. */
  readonly model?: string;
  /** A source, or a folder that `init` made. */
  readonly db?: string;
  readonly minConfidence?: number;
  /** For a trained parser: a file of names to add to those in the model. */
  readonly entities?: string;
  /** For a trained parser: the folder of the encoder that it was trained with, if that has moved. */
  readonly encoder?: string;
  /** For a trained parser: DCS vectors, in place of those that ship. */
  readonly dcs?: string;
}

/** A pipeline that was opened from files, and saves its corrections to a file. */
export interface OpenPipeline extends Answerer {
  /** What it answers from: the path of its source, a URL with no password, or else the path of its model. */
  readonly name: string;
  /** The file that corrections are saved to. Undefined for a URL with no folder, where they last only until `close`. */
  readonly correctionsPath?: string;
  /** Notes on anything that was left out when reading table files. */
  notes(): readonly string[];
  /** Reads and saves the description file. Only the shipped parser has one. */
  readonly description?: DescriptionEditor;
  /**
   * Saves a correction, and resolves when it is on the disk. An example that cannot be run is refused. `taught`
   * resolves once the parser has learned the example, and rejects if its question still gets another meaning.
   */
  correct(example: Lesson): Promise<{ taught: Promise<void> }>;
  /** The saved examples, oldest first. */
  lessons(): Promise<ListedLesson[]>;
  /** Removes a saved example, and resolves once the parser has forgotten it. */
  forget(lesson: Lesson): Promise<void>;
  close(): Promise<void>;
}
