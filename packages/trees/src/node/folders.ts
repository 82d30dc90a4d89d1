import { existsSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { explainFileError } from "@espalier/io/node";

function explaining<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw explainFileError(error, path);
  }
}

export const statOf = (path: string): Stats => explaining(path, () => statSync(path));

/**
 * Lists the files in a folder and its subfolders, in order of name, except hidden ones. Links are followed, but no
 * folder is listed twice. `isFile` is false for a broken link, a pipe or a device.
 */
export function* filesUnder(folder: string, listed = new Set<string>()): Generator<{ path: string; isFile: boolean }> {
  if (listed.has(realpathSync(folder))) return;
  listed.add(realpathSync(folder));
  for (const name of explaining(folder, () => readdirSync(folder)).sort()) {
    if (name.startsWith(".")) continue;
    const path = join(folder, name);
    const stats = existsSync(path) ? statOf(path) : undefined;
    if (stats?.isDirectory()) yield* filesUnder(path, listed);
    else yield { path, isFile: stats?.isFile() ?? false };
  }
}
