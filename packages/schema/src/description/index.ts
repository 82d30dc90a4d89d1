// Proposes a description file. The YAML library loads only when one is read or written.

import type { Source } from "../source.ts";
import type { DescriptionText } from "./description.ts";
import { guessesOf } from "./guesses.ts";
import type { Addition } from "./propose.ts";

export interface Proposal {
  readonly text: string;
  /** The guesses and the source's notes, as English sentences for the user to check. */
  readonly guesses: readonly string[];
}

/**
 * Proposes a description file for a source. To update an existing file and keep its edits, open the source with that
 * file and pass its text.
 */
export async function proposeDescription(source: Source, existingText = ""): Promise<Proposal> {
  // Scan the ambiguous columns in full, since the other rows often settle what the sample leaves open.
  const doubtful = (await source.schema()).tables.flatMap(({ name: table, columns }) =>
    columns.filter(({ ambiguity }) => ambiguity).map(({ name: column }) => ({ table, column })),
  );
  const [schema, { proposedText }] = await Promise.all([source.schema(doubtful), import("./propose.ts")]);
  return {
    text: proposedText(schema, { text: existingText }),
    guesses: [...(source.notes?.() ?? []), ...schema.tables.flatMap(guessesOf)],
  };
}

export type { Addition };

/** Returns the description file's text with `additions` added. Existing settings and comments are kept. */
export async function addToDescription(additions: readonly Addition[], existing: DescriptionText): Promise<string> {
  return (await import("./propose.ts")).textWith(additions, existing);
}
