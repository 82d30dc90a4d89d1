import { InputError, type Place } from "@espalier/io";
import type { Tree } from "@espalier/trees";
import type { Notation } from "./notation.ts";
import { detectNotation } from "./notations/index.ts";

/** An utterance and the text of its logical form. An example that was read from a file has its file and line. */
export interface Example extends Pick<Place, "file" | "line"> {
  readonly utterance: string;
  readonly form: string;
  /** Where the form starts in its line. */
  readonly column?: number;
}

/** A phrase that names a constant. */
export interface Entity extends Pick<Place, "file" | "line"> {
  readonly phrase: string;
  readonly constant: string;
  /** The entity's value in a database. The default is the constant without its quotes and `:type`. */
  readonly value?: string;
  /** The entity's type, for a constant that has no `:type`. */
  readonly type?: string;
  /** For `withEntities`: always treat the phrase as this name, even if the examples use it as an ordinary word. */
  readonly neverWord?: boolean;
}

export interface ParsedExample extends Omit<Example, "form"> {
  readonly form: Tree;
}

/** The limit in characters. It is checked before tokenising, since tokenising a whole book would take gigabytes. */
export const MAX_UTTERANCE_LENGTH = 20_000;

/** Reads an example's form. An error names the example's file and line. */
export function parseExample(example: Example, notation: Notation): ParsedExample {
  const { file, line, column } = example;
  if (example.utterance.length > MAX_UTTERANCE_LENGTH) {
    const problem = `this utterance is longer than ${MAX_UTTERANCE_LENGTH} characters.`;
    throw new InputError(problem, { file, line, remedy: "Check that each line holds one example." });
  }
  try {
    return { ...example, form: notation.read(example.form) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The reader counts columns from the start of the form, and an editor from the start of the line.
    const inForm = error.details.column;
    const inLine = inForm && column && inForm + column - 1;
    throw error.at({ file, line, column: line ? inLine : inForm, excerpt: `${example.utterance}\t${example.form}` });
  }
}

/** Reads the examples' forms, by default in the notation that most of them are written in. */
export function parseExamples(
  examples: readonly Example[],
  notation = detectNotation(examples.map(({ form }) => form)),
): { notation: Notation; examples: ParsedExample[] } {
  return { notation, examples: examples.map((example) => parseExample(example, notation)) };
}
