// Keeps a connection on the file that a path names now, since SQLite would go on reading one that has been replaced.
import { InputError } from "@espalier/io";
import { stampOf } from "../file-version.ts";
import { Connection, type Source } from "./connection.ts";
import { fileFault, LOG_SUFFIX } from "./file.ts";

const ATTEMPTS = 5;

export class Reopening {
  #open?: { readonly connection: Connection; readonly stamp: string };

  constructor(readonly source: Source) {}

  /** A copy over the file takes no lock, so work during which the file changed is done again. */
  use<T>(work: (connection: Connection) => T): T {
    const { path } = this.source;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const before = stampOf(path).text;
      const isUnchanged = () => stampOf(path).text === before;
      try {
        const connection = this.#current();
        const result = work(connection);
        if (isUnchanged() || (connection.readsSnapshots && stampOf(path, LOG_SUFFIX).hasLog)) return result;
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
