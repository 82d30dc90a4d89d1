export { isSqliteError, openReadOnly } from "./connection.ts";
export * from "./open.ts";
