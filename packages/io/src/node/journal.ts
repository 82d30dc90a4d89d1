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
  /** This process's lines are written in the order that they were given. */
  #writing: Promise<unknown> = Promise.resolve();

  constructor(readonly path: string) {}

  /** Empty if there is no file yet. */
  async text(): Promise<string> {
    return existsSync(this.path) ? readText(this.path) : "";
  }

  /** Resolves once the record is on the disk. */
  append(record: object): Promise<void> {
    return this.#change(() => this.#append(`${JSON.stringify(record)}\n`));
  }

  /** Deletes the records for which `read` gives true. The file is locked before `read` is called. */
  remove(read: () => Promise<readonly boolean[]>): Promise<void> {
    return this.#change(async () => {
      const isUnwanted = await read();
      if (!isUnwanted.includes(true)) return;
      const kept = [...jsonRecords(await this.text(), this.path)].filter((_, at) => !isUnwanted[at]);
      await writeAtomically(this.path, kept.map(({ fields }) => `${JSON.stringify(fields)}\n`).join(""));
    });
  }

  /** Calls `onChange` when any process changes the file, until the result is called. */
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

  /** It appends instead of rewriting, so that no other process's line is lost even if the lock expires meanwhile. */
  async #append(line: string): Promise<void> {
    const text = await this.text();
    // An editor may have saved it in another encoding.
    if (text !== "" && text !== (await readFile(this.path, "utf8"))) await writeAtomically(this.path, text);
    const added = text === "" || text.endsWith("\n") ? line : `\n${line}`;
    await appendFile(this.path, added, { flush: true }).catch(async (error) => {
      await truncate(this.path, Buffer.byteLength(text)).catch(() => {});
      throw error;
    });
  }
}
