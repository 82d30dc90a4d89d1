// A source whose description can be edited while it is open.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { InputError } from "@espalier/io";
import { readText, withLock, writeAtomically } from "@espalier/io/node";
import { type Connection, proposeDescription, type Schema, type Source, sourceOver } from "@espalier/schema";
import { formulasOf } from "@espalier/sql";
import { nameOf } from "../shipped/shorthand.ts";

export interface DescriptionDraft {
  /** Left out where an edit lasts only as long as the process. */
  readonly file?: string;
  /** The file as it stands or, where there is none, what `init` would write. */
  readonly text: string;
  /** Tells `save` which text the edit began from. */
  readonly version: string;
}

export interface DescriptionEditor {
  read(): Promise<DescriptionDraft>;
  /** Puts a text in force and on the disk. Rejects with an `InputError` if it is faulty, and then nothing changes. */
  save(text: string, version: string): Promise<void>;
}

export interface DescribedSource extends Source {
  readonly description: DescriptionEditor;
}

const versionOf = (text: string) => createHash("sha256").update(text).digest("base64url");

const shownIn = ({ tables }: Schema) =>
  tables.flatMap(({ name, columns }) => columns.map((column) => nameOf(name, column.name)));

/** `file` is where the description is kept, or would be. `text` is left out while there is none. */
export function describedSource(connection: Connection, file?: string, text?: string): DescribedSource {
  const over = (own?: string) => sourceOver(connection, { description: own === undefined ? own : { text: own, file } });
  const first = over(text);
  let current = { source: first, text };
  const stored = async () => (file !== undefined && existsSync(file) ? readText(file) : (current.text ?? ""));

  async function check(source: Source): Promise<void> {
    const [schema, shown] = [await source.schema(), new Set(shownIn(await first.schema()))];
    // Whoever may edit from a page need not be someone who may read the file system, or the secrets.
    const revealed = shownIn(schema).find((column) => !shown.has(column));
    if (revealed) {
      const remedy = "To show what is hidden, edit the description file itself, and start again.";
      throw new InputError(`this would show ${revealed}, which was hidden at the start.`, { remedy });
    }
    const formulaOf = await formulasOf(schema);
    for (const { name, measures } of schema.tables) for (const measure of measures) formulaOf?.(measure, name);
  }

  async function read(): Promise<DescriptionDraft> {
    const written = await stored();
    return { file, text: written || (await proposeDescription(current.source)).text, version: versionOf(written) };
  }

  async function save(edited: string, version: string): Promise<void> {
    const source = over(edited);
    await check(source);
    const replace = async () => {
      if (versionOf(await stored()) !== version) {
        const remedy = "Copy your changes, open it again, and put them back.";
        throw new InputError("the description was changed by someone else meanwhile.", { remedy });
      }
      if (file !== undefined) await writeAtomically(file, edited);
      current = { source, text: edited };
    };
    await (file === undefined ? replace() : withLock(file, replace));
  }

  return { ...first, schema: (used) => current.source.schema(used), description: { read, save } };
}
