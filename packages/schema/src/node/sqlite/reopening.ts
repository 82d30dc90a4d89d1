// Keeps a connection on the file that a path names now, since SQLite would go on reading one that has been replaced.
import { InputError } from "@espalier/io";
import { stampOf } from "../file-version.ts";
import { Connection, type Source } from "./connection.ts";
import { fileFault, LOG_SUFFIX } from "./file.ts";

const ATTEMPTS = 5;
/** An open reader stops a writer from removing its log, which would then be applied to any file put in this one's place. */
const IDLE_MS = 1000;

export class Reopening {
  #open?: { readonly connection: Connection; readonly stamp: string };
  #idle?: NodeJS.Timeout;

  constructor(readonly source: Source) {}

  /** A copy over the file takes no lock, so work during which the file changed is done again. */
  use<T>(work: (connection: Connection) => T): T {
    const { path } = this.source;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const before = stampOf(path).text;
      const isUnchanged = () => stampOf(path).text === before;
      try {
        const connection = this.#current();
        clearTimeout(this.#idle);
        if (connection.isInWalMode) this.#idle = setTimeout(() => this.close(), IDLE_MS).unref();
        const result = work(connection);
        // A checkpoint changes the file too, but leaves alone what a reader sees.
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

  #current(): Connection {
    const stamp = stampOf(this.source.path, LOG_SUFFIX).text;
    if (this.#open?.stamp !== stamp) this.close();
    this.#open ??= { connection: new Connection(this.source), stamp };
    return this.#open.connection;
  }
}
