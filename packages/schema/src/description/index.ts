// Proposes a description file. The YAML library loads only when one is read or written.

import type { Source } from "../source.ts";
import type { DescriptionText } from "./description.ts";
import { guessesOf } from "./guesses.ts";
import type { Addition } from "./propose.ts";

export interface Proposal {
  readonly text: string;
  /** Sentences for the user to check. */
  readonly guesses: readonly string[];
}

/** If there is a description file already, open the source with it, and pass its text, whose edits are kept. */
export async function proposeDescription(source: Source, existingText = ""): Promise<Proposal> {
  // The rest of a column often settles what its sample leaves open.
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

/** The description with more settings. It keeps those that it has, and its comments. */
export async function addToDescription(additions: readonly Addition[], existing: DescriptionText): Promise<string> {
  return (await import("./propose.ts")).textWith(additions, existing);
}
