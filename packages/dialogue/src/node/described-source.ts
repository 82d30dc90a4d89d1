// A source whose description can be edited while it is open.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { InputError } from "@espalier/io";
import { readText, withLock, writeAtomically } from "@espalier/io/node";
import { type Connection, proposeDescription, type Schema, type Source, sourceOver } from "@espalier/schema";
import { formulasOf } from "@espalier/sql";
import { nameOf } from "../shipped/shorthand.ts";

export interface DescriptionDraft {
  /** The description file's path. Undefined if edits last only as long as the process. */
  readonly file?: string;
  /** The file's current text or, if there is no file, what `init` would write. */
  readonly text: string;
  /** A hash of the stored text. Pass it to `save`, which uses it to detect someone else's edit. */
  readonly version: string;
}

export interface DescriptionEditor {
  read(): Promise<DescriptionDraft>;
  /**
   * Applies a new description and saves it. Rejects with an `InputError` if it is invalid, and then nothing changes.
   */
  save(text: string, version: string): Promise<void>;
}

export interface DescribedSource extends Source {
  readonly description: DescriptionEditor;
}

const versionOf = (text: string) => createHash("sha256").update(text).digest("base64url");

const shownIn = ({ tables }: Schema) =>
  tables.flatMap(({ name, columns }) => columns.map((column) => nameOf(name, column.name)));

/** Makes a source with an editable description. `file` is where it is saved, and `text` is its contents, if any. */
export function describedSource(connection: Connection, file?: string, text?: string): DescribedSource {
  const over = (own?: string) => sourceOver(connection, { description: own === undefined ? own : { text: own, file } });
  const first = over(text);
  let current = { source: first, text };
  const stored = async () => (file !== undefined && existsSync(file) ? readText(file) : (current.text ?? ""));

  async function check(source: Source): Promise<void> {
    const [schema, shown] = [await source.schema(), new Set(shownIn(await first.schema()))];
    // Refuse to reveal hidden columns, since someone who edits from a web page may have no right to read them.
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
