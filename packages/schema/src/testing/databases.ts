import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll } from "vitest";
// biome-ignore lint/style/noRestrictedImports: requests are tested by their answers, and `sql` depends on this package.
import { answer } from "../../../sql/src/answer.ts";
import { type DatabaseOptions, openDatabase } from "../node/sqlite/open.ts";
import { readSchema } from "../predicates/node/inspect.ts";
import { viewsOf } from "../predicates/views.ts";
import { Expander } from "../requests/expand.ts";
import { NOTATION } from "../requests/request.ts";

export const LIBRARY = readFileSync(join(import.meta.dirname, "../../fixtures/library.sql"), "utf8");

const folder = mkdtempSync(join(tmpdir(), "espalier-schema-"));
const opened: { close(): unknown }[] = [];
afterAll(async () => {
  await Promise.all(opened.map((each) => each.close()));
  rmSync(folder, { recursive: true });
});
let files = 0;

export function createDatabase(sql: string): string {
  const path = join(folder, `${files++}.sqlite`);
  new Sqlite(path).exec(`PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF; BEGIN; ${sql}; COMMIT`).close();
  return path;
}

/** A database with the views that `init` would write. */
export async function describedDatabase(sql: string, options: DatabaseOptions = {}) {
  const path = createDatabase(sql);
  const statements = viewsOf(readSchema(path)).map((view) => view.sql);
  writeFileSync(`${path}.sql`, statements.join("\n"));
  const [database, plain] = [await openDatabase(path, { ...options, views: `${path}.sql` }), new Sqlite(path)];
  opened.push(database, plain);
  const expander = new Expander(database);
  return {
    database,
    ask: async (request: string) => answer(await expander.expand(NOTATION.read(request)), database),
    select: (query: string) => plain.prepare(query).raw().all(),
  };
}

/** The Lehmer generator. */
export function seeded(seed: number) {
  let state = seed;
  return {
    next() {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    },
  };
}
