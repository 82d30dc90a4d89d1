export * from "./connect.ts";
export * from "./open-source.ts";
export { SqliteConnection } from "./sqlite/connection.ts";
export * from "./sqlite/open.ts";
export { loadTableFiles, type TableFiles } from "./table-files/index.ts";
