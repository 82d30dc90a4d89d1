// A folder of files that were sent to a server to be asked about. Each has its lessons and its description beside it.
import { createWriteStream, existsSync } from "node:fs";
import { link, mkdir, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { InputError } from "@espalier/io";
import { explainFileError } from "@espalier/io/node";
import pLimit from "p-limit";
import { descriptionBeside, lessonsBeside } from "./folder/files.ts";

export const MAX_UPLOAD_BYTES = 100 * 2 ** 20;
export const MAX_UPLOADS = 20;
/** The file types that can be uploaded. No lessons or description file has one, so an upload cannot replace those. */
export const UPLOAD_EXTENSIONS = [".csv", ".tsv", ".txt", ".xlsx", ".sqlite", ".sqlite3", ".db"];

/** Whether a file name is safe on any system: not a path, not hidden, and short enough to take a suffix. */
const isPlainName = (name: string) => !/^\.|[\p{Cc}/\\:*?"<>|]/u.test(name) && Buffer.byteLength(name) <= 160;
const isReadable = (name: string) => UPLOAD_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));

const scratchBeside = (path: string) => `${path}.scratch`;

export class UploadTooLarge extends InputError {
  constructor() {
    const remedy = "Start the server on the file itself, which may be of any size: espalier serve --db FILE.";
    super(`this file is larger than ${MAX_UPLOAD_BYTES / 2 ** 20} MB.`, { remedy });
  }
}

async function* bounded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_UPLOAD_BYTES) throw new UploadTooLarge();
    yield chunk;
  }
  if (size === 0) throw new InputError("this file is empty.", { remedy: "Give one with a table in it." });
}

export class Uploads {
  readonly #inTurn = pLimit(1);

  /** The folder is created at the first upload, and only its owner can read it. */
  constructor(readonly folder: string) {}

  async names(): Promise<string[]> {
    const names = existsSync(this.folder) ? await readdir(this.folder) : [];
    return names.filter((name) => isPlainName(name) && isReadable(name)).sort();
  }

  /** The options for opening an uploaded file, which keep its working copy in the same folder. */
  filesOf(name: string): { db: string; scratch: string } {
    const db = this.#pathOf(name);
    return { db, scratch: scratchBeside(db) };
  }

  /** The path of an upload, after checking its name. Every path is made here, so none lies outside the folder. */
  #pathOf(name: string): string {
    if (!isPlainName(name)) {
      const remedy = 'Give it a shorter name that starts with no dot, and has none of / \\ : * ? " < > |.';
      throw new InputError("a file cannot be kept under this name.", { remedy });
    }
    if (isReadable(name)) return join(this.folder, name);
    throw new InputError(`${name} is no kind of file that can be added.`, {
      remedy: `Give one that ends in ${UPLOAD_EXTENSIONS.join(", ")}.`,
    });
  }

  /**
   * Stores an upload. It replaces any file of the same name, but keeps that file's lessons and description. If `check`
   * rejects, the upload is undone.
   */
  async add(name: string, contents: AsyncIterable<Uint8Array>, check: () => Promise<unknown>): Promise<void> {
    const path = this.#pathOf(name);
    const [draft, earlier] = [0, 1].map(() => join(this.folder, `.${crypto.randomUUID()}`));
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await pipeline(bounded(contents), createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true }));
      await this.#inTurn(async () => {
        const isNew = !existsSync(path);
        if (isNew && (await this.names()).length >= MAX_UPLOADS)
          throw new InputError(`there are ${MAX_UPLOADS} files already.`, { remedy: "Remove one first." });
        if (!isNew) await link(path, earlier);
        await rename(draft, path);
        await check().catch(async (error) => {
          await (isNew ? this.#delete(path) : rename(earlier, path));
          throw error;
        });
      });
    } catch (error) {
      throw explainFileError(error, path);
    } finally {
      await Promise.all([draft, earlier].map((file) => rm(file, { force: true })));
    }
  }

  /** Deletes an upload, with its lessons and its description. */
  remove(name: string): Promise<void> {
    return this.#inTurn(() => this.#delete(this.#pathOf(name)));
  }

  async #delete(path: string): Promise<void> {
    const files = [
      path,
      `${path}-wal`,
      `${path}-shm`,
      lessonsBeside(path),
      descriptionBeside(path),
      scratchBeside(path),
    ];
    await Promise.all(files.map((file) => rm(file, { force: true, recursive: true })));
  }
}
