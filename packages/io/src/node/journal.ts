// A file of JSON lines that several processes add to, and that a person may edit.
import { existsSync, unwatchFile, watchFile } from "node:fs";
import { appendFile, readFile, truncate } from "node:fs/promises";
import { InputError } from "../input-error.ts";
import { isReadOnlyFault } from "./file-error.ts";
import { jsonRecords } from "./json-records.ts";
import { withLock } from "./lock.ts";
import { readText } from "./read.ts";
import { writeAtomically } from "./write.ts";

const WATCH_INTERVAL_MS = 1000;

export class Journal {
  /** The last queued write. Each write waits for the one before, so this process's changes keep their order. */
  #writing: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {}

  /** The file's text, or "" if the file does not exist yet. */
  async text(): Promise<string> {
    return existsSync(this.path) ? readText(this.path) : "";
  }

  /** Appends a record as one line, and resolves once it is on the disk. */
  append(record: object): Promise<void> {
    return this.#change(() => this.#append(`${JSON.stringify(record)}\n`));
  }

  /** Deletes records. `read` is called with the file locked, and returns a flag for each record: true to delete it. */
  remove(read: () => Promise<readonly boolean[]>): Promise<void> {
    return this.#change(async () => {
      const isUnwanted = await read();
      if (!isUnwanted.includes(true)) return;
      const kept = [...jsonRecords(await this.text(), this.path)].filter((_, at) => !isUnwanted[at]);
      await writeAtomically(this.path, kept.map(({ fields }) => `${JSON.stringify(fields)}\n`).join(""));
    });
  }

  /** Calls `onChange` when any process changes the file. Returns a function that stops watching. */
  watch(onChange: () => void): () => void {
    // Polling works on network file systems too, and on a file that is not there yet.
    watchFile(this.path, { interval: WATCH_INTERVAL_MS, persistent: false }, onChange);
    return () => unwatchFile(this.path, onChange);
  }

  #change(write: () => Promise<void>): Promise<void> {
    const written = this.#writing.then(() => withLock(this.path, write));
    this.#writing = written.catch(() => {});
    return written.catch((error) => {
      if (!isReadOnlyFault(error)) throw error;
      const remedy = "Make the file and its folder writable, or use a copy in a folder that is.";
      throw new InputError("this was not saved, since the file is read-only.", { file: this.path, remedy });
    });
  }

  /** Appends a line instead of rewriting the file, so that no other process's line is lost if the lock expires. */
  async #append(line: string): Promise<void> {
    const text = await this.text();
    // Convert the file to plain UTF-8 first, if an editor has saved it in another encoding.
    if (text !== "" && text !== (await readFile(this.path, "utf8"))) await writeAtomically(this.path, text);
    const added = text === "" || text.endsWith("\n") ? line : `\n${line}`;
    await appendFile(this.path, added, { flush: true }).catch(async (error) => {
      await truncate(this.path, Buffer.byteLength(text)).catch(() => {});
      throw error;
    });
  }
}
