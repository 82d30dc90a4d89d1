import type { Answerer, Lesson, ListedLesson } from "@espalier/dialogue";
import type { DescriptionEditor, SourceFiles } from "@espalier/dialogue/node";

export type { DescriptionDraft } from "@espalier/dialogue/node";

export interface PipelineFiles extends SourceFiles {
  /** A parser that you trained, or the model of a folder that `init` made. Without one, the shipped parser answers. */
  readonly model?: string;
  /** A source, or a folder that `init` made. */
  readonly db?: string;
  readonly minConfidence?: number;
  /** For a trained parser: names to add to those in the model. */
  readonly entities?: string;
  /** For a trained parser: the folder of the encoder that it was trained with, if that has moved. */
  readonly encoder?: string;
  /** For a trained parser: DCS vectors, in place of those that ship. */
  readonly dcs?: string;
}

/** A pipeline that was opened from files, and keeps its corrections in one. */
export interface OpenPipeline extends Answerer {
  /** What it answers from: the path of its source, a URL with no password, or else the path of its model. */
  readonly name: string;
  /** Undefined for a URL with no folder, whose corrections last only until `close`. */
  readonly correctionsPath?: string;
  /** What was left out of table files. */
  notes(): readonly string[];
  /** Reads and saves the description file. Only the shipped parser has one. */
  readonly description?: DescriptionEditor;
  /**
   * Refuses an example that cannot be run, and resolves when it is safe on the disk. `taught` does when the parser has
   * learned it too, and rejects unless its question then gets that meaning.
   */
  correct(example: Lesson): Promise<{ taught: Promise<void> }>;
  /** The saved examples, oldest first. */
  lessons(): Promise<ListedLesson[]>;
  /** Undoes one of those. It resolves when the parser has forgotten it too. */
  forget(lesson: Lesson): Promise<void>;
  close(): Promise<void>;
}
