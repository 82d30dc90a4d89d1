// Queries run in a process of their own, because killing it is the one way to stop SQLite in mid-query.
import { InputError, type InputErrorDetails } from "@espalier/io";
import type { Query } from "../../relations/database.ts";
import type { Connection, Source } from "./connection.ts";
import { Reopening } from "./reopening.ts";
import { startWatchdog } from "./watchdog.ts";

export type Task =
  | { readonly kind: "relations" | "tables" }
  | { readonly kind: "rows"; readonly query: Query; readonly maxRows: number };

export interface Request {
  readonly source: Source;
  readonly task: Task;
}

/** An error's class does not survive the trip between processes, so it travels as data. */
export type Reply =
  | { readonly kind: "result"; readonly result: unknown }
  | { readonly kind: "refusal"; readonly problem: string; readonly details: InputErrorDetails }
  | { readonly kind: "bug"; readonly stack?: string };

const send = (message: Reply | "started") => process.send?.(message);
let file: Reopening | undefined;

function perform(task: Task, connection: Connection): unknown {
  if (task.kind !== "rows") return task.kind === "tables" ? connection.tables() : connection.relations;
  send("started");
  return connection.rows(task.query, task.maxRows);
}

startWatchdog();
process.on("message", ({ source, task }: Request) => {
  try {
    file ??= new Reopening(source);
    send({ kind: "result", result: file.use((connection) => perform(task, connection)) });
  } catch (error) {
    if (error instanceof InputError) send({ kind: "refusal", problem: error.problem, details: error.details });
    else send({ kind: "bug", stack: (error as Error).stack });
  }
});
