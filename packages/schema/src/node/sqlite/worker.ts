// Queries run in a process of their own, because killing it is the one way to stop SQLite in mid-query.
import { notifyPool, serveTasks } from "@espalier/io/processes";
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

let file: Reopening | undefined;

function perform(task: Task, connection: Connection): unknown {
  if (task.kind !== "rows") return task.kind === "tables" ? connection.tables() : connection.relations;
  notifyPool("started");
  return connection.rows(task.query, task.maxRows);
}

startWatchdog();
serveTasks(({ source, task }: Request) => {
  file ??= new Reopening(source);
  return file.use((connection) => perform(task, connection));
});
