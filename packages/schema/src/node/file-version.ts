// Tells from the file system alone whether a database has changed.
// The files are never opened: closing one would release the locks that any other code in this process holds on it.
import { realpathSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { explainFileError } from "@espalier/io/node";

/** The resolution assumed for file times. Two writes within one such tick may get the same time. */
const TICK_MS = 12;

export interface Stamp {
  readonly text: string;
  readonly changedAtMs: number;
  readonly hasLog: boolean;
}

/**
 * Summarises a file's metadata, to detect changes. `log` is the suffix of the write-ahead log, if the engine has one.
 */
export function stampOf(path: string, log?: string): Stamp {
  try {
    const file = statSync(path);
    const found = log === undefined ? undefined : statSync(realpathSync(path) + log, { throwIfNoEntry: false });
    // An empty log is ignored, since a reader may create one. The stamp includes ctime, because a copy can preserve
    // mtime.
    const written = found?.size ? found : undefined;
    return {
      text: [file.ino, file.size, file.mtimeMs, file.ctimeMs, written?.size, written?.mtimeMs].join(":"),
      changedAtMs: Math.max(file.ctimeMs, written?.mtimeMs ?? 0),
      hasLog: written !== undefined,
    };
  } catch (error) {
    throw explainFileError(error, path);
  }
}

/**
 * Joins stamps into a version string. Waits until `TICK_MS` after the last write, so a later write always changes it.
 */
export async function versionOf(stamps: readonly Stamp[]): Promise<string> {
  const age = Date.now() - stamps.reduce((latest, { changedAtMs }) => Math.max(latest, changedAtMs), 0);
  if (Math.abs(age) < TICK_MS) await sleep(TICK_MS - age);
  return stamps.map(({ text }) => text).join(" ");
}
