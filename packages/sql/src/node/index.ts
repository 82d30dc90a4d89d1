export { type DatabaseOptions, type OpenDatabase, openDatabase, openSource } from "@espalier/schema/node";
