import { createRequire } from "node:module";
import { loadSqlite, readText, writeAtomically } from "@espalier/io/node";
import type Sqlite from "better-sqlite3";

/** The path of one of the sample's files, such as `examples.tsv`. */
export function sampleFile(name: string): string {
  return createRequire(import.meta.url).resolve(`@espalier/sample/solar-system/${name}`);
}

export async function writeSampleDatabase(path: string): Promise<void> {
  const Database = loadSqlite<typeof Sqlite>(() => createRequire(import.meta.url)("better-sqlite3"));
  const database = new Database().exec(await readText(sampleFile("database.sql")));
  await writeAtomically(path, database.serialize());
  database.close();
}
