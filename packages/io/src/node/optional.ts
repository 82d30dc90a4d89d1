import { InputError } from "../input-error.ts";

export interface OptionalPackage {
  readonly name: string;
  /** What needs the package, for the error message: "an index file", say. */
  readonly neededBy: string;
  readonly remedy: string;
}

/** Loads a native package that an install may have skipped or failed to build. */
export function loadOptional<Module>({ name, neededBy, remedy }: OptionalPackage, load: () => Module): Module {
  try {
    return load();
  } catch (cause) {
    const isMissing = (cause as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND";
    throw new InputError(`${neededBy} needs ${name}, which ${isMissing ? "is not installed" : "failed to load"}.`, {
      excerpt: isMissing ? undefined : String(cause).split("\n")[0],
      remedy,
      cause,
    });
  }
}

/** Loads better-sqlite3 and tests it on a database in memory, since its native binary loads only on the first open. */
export function loadSqlite<Sqlite extends new (path: string) => { close(): unknown }>(load: () => Sqlite): Sqlite {
  const remedy =
    'Run "npm install better-sqlite3@12". Where it has no binary for your machine, it needs a C++ compiler.';
  return loadOptional({ name: "better-sqlite3", neededBy: "a database or an index file", remedy }, () => {
    const Database = load();
    new Database(":memory:").close();
    return Database;
  });
}
