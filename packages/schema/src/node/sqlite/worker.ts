// Queries run in a process of their own, because killing it is the one way to stop SQLite in mid-query.
import { InputError, type InputErrorDetails } from "@espalier/io";
import workerpool from "workerpool";
import type { Query } from "../../relations/database.ts";
import type { Connection, Source } from "./connection.ts";
import { Reopening } from "./reopening.ts";
import { startWatchdog } from "./watchdog.ts";

/** An error's class does not survive the trip between processes, so a fault in the input travels as data. */
export type Reply<T> = { readonly result: T } | { readonly problem: string; readonly details: InputErrorDetails };

let file: Reopening | undefined;

function reply<T>(source: Source, work: (connection: Connection) => T): Reply<T> {
  try {
    file ??= new Reopening(source);
    return { result: file.use(work) };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.problem, details: error.details };
    throw error;
  }
}

startWatchdog();
workerpool.worker({
  relations: (source: Source) => reply(source, (connection) => connection.relations),
  tables: (source: Source) => reply(source, (connection) => connection.tables()),
  rows: (source: Source, query: Query, maxRows: number) =>
    reply(source, (connection) => {
      workerpool.workerEmit("started");
      return connection.rows(query, maxRows);
    }),
});
