// Proposes a description file. The YAML library loads only when one is read or written.
import type { Source } from "../source.ts";
import { guessesOf } from "./guesses.ts";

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
