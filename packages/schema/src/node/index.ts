export { readSchema } from "../predicates/node/inspect.ts";
export * from "./connect.ts";
export { Connection as SqliteConnection } from "./sqlite/connection.ts";
export * from "./sqlite/open.ts";
