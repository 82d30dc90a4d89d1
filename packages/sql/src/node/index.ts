export { type DatabaseOptions, type OpenDatabase, openDatabase } from "@espalier/schema/node";
