// Reopens a SQLite connection when its file changes, since SQLite would go on reading a file that has been replaced.
import { InputError } from "@espalier/io";
import { stampOf } from "../file-version.ts";
import { SqliteConnection, type SqliteFile } from "./connection.ts";
import { fileFault, LOG_SUFFIX } from "./file.ts";

const ATTEMPTS = 5;
/**
 * An idle connection in WAL mode is closed after this long. It would keep a writer from deleting the log, which SQLite
 * would then apply to any file that replaces this one.
 */
const IDLE_MS = 1000;

export class ReopeningConnection {
  #open?: { readonly connection: SqliteConnection; readonly stamp: string };
  #idle?: NodeJS.Timeout;

  constructor(readonly source: SqliteFile) {}

  /** Runs `work`, and repeats it if the file changed meanwhile, since copying over the file takes no SQLite lock. */
  use<T>(work: (connection: SqliteConnection) => T): T {
    const { path } = this.source;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const before = stampOf(path).text;
      const isUnchanged = () => stampOf(path).text === before;
      try {
        const connection = this.#current();
        clearTimeout(this.#idle);
        if (connection.isInWalMode) this.#idle = setTimeout(() => this.close(), IDLE_MS).unref();
        const result = work(connection);
        // Accept a change in WAL mode: a checkpoint writes to the file, but does not alter what a reader sees.
        if (isUnchanged() || (connection.isInWalMode && stampOf(path, LOG_SUFFIX).hasLog)) return result;
      } catch (error) {
        if (isUnchanged()) throw fileFault(error, path) ?? error;
      }
    }
    throw new InputError("this file keeps changing while it is read.", { file: path, remedy: "Ask again." });
  }

  close(): void {
    this.#open?.connection.close();
    this.#open = undefined;
  }

  #current(): SqliteConnection {
    const stamp = stampOf(this.source.path, LOG_SUFFIX).text;
    if (this.#open?.stamp !== stamp) this.close();
    this.#open ??= { connection: new SqliteConnection(this.source), stamp };
    return this.#open.connection;
  }
}
