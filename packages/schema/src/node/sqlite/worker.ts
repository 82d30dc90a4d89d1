// Queries run in a process of their own, because killing it is the one way to stop SQLite in mid-query.
import { notifyPool, serveTasks } from "@espalier/io/processes";
import type { Query } from "../../relations/database.ts";
import type { SqliteConnection, SqliteFile } from "./connection.ts";
import { ReopeningConnection } from "./reopening.ts";
import { startWatchdog } from "./watchdog.ts";

export type Task =
  | { readonly kind: "relations" | "tables" }
  | { readonly kind: "rows"; readonly query: Query; readonly maxRows: number };

export interface Request {
  readonly source: SqliteFile;
  readonly task: Task;
}

let file: ReopeningConnection | undefined;

function perform(task: Task, connection: SqliteConnection): unknown {
  if (task.kind !== "rows") return task.kind === "tables" ? connection.tables() : connection.relations;
  notifyPool("started");
  return connection.rows(task.query, task.maxRows);
}

startWatchdog();
serveTasks(({ source, task }: Request) => {
  file ??= new ReopeningConnection(source);
  return file.use((connection) => perform(task, connection));
});
