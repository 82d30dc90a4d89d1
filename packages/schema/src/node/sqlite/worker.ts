// Queries run in a process of their own, because killing it is the one way to stop SQLite in mid-query.
import { InputError, type InputErrorDetails } from "@espalier/io";
import workerpool from "workerpool";
import type { Query } from "../../relations/database.ts";
import { Connection, type Source } from "./connection.ts";
import { dieWithParent } from "./watchdog.ts";

/** An error's class does not survive the trip between processes, so a fault in the input travels as data. */
export type Reply<T> = { readonly result: T } | { readonly problem: string; readonly details: InputErrorDetails };

let connection: Connection | undefined;

function reply<T>(work: () => T): Reply<T> {
  try {
    return { result: work() };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.problem, details: error.details };
    throw error;
  }
}

function connect(source: Source): Connection {
  connection ??= new Connection(source);
  return connection;
}

const methods = {
  open: (source: Source) => reply(() => connect(source).relations),
  rows: (source: Source, query: Query, maxRows: number) =>
    reply(() => {
      const connected = connect(source);
      workerpool.workerEmit("started");
      return connected.rows(query, maxRows);
    }),
};

dieWithParent();
workerpool.worker(methods);
