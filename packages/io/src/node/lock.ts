// Lets one process at a time change a file or a folder.
import { setTimeout } from "node:timers/promises";
import { InputError } from "../input-error.ts";
import { explainFileError } from "./file-error.ts";

/** A holder renews its lock twice in this time, so an older one was left by a process that was killed. */
const STALE_MS = 5000;
const PATIENCE_MS = 30_000;
const PAUSE_MS = 50;
const ignore = () => {};

/** The lock is a folder `PATH.lock`. An error of the file system becomes an `InputError` about `path`. */
export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const { lock } = (await import("proper-lockfile")).default;
  // The library would otherwise let this signal end the process, where Node fails only the write that is too large.
  process.off("SIGXFSZ", ignore).on("SIGXFSZ", ignore);
  let release: (() => Promise<void>) | undefined;
  try {
    // The library's own retries would also wait on a folder that can never be written.
    for (const start = Date.now(); !release; ) {
      release = await lock(path, { realpath: false, stale: STALE_MS, onCompromised: ignore }).catch(async (error) => {
        if (error.code !== "ELOCKED") throw error;
        if (Date.now() - start < PATIENCE_MS) return setTimeout(PAUSE_MS * Math.random(), undefined);
        throw new InputError("another process keeps this locked.", {
          file: path,
          remedy: "Try again when it is done.",
        });
      });
    }
    return await work();
  } catch (error) {
    throw explainFileError(error, path);
  } finally {
    await release?.().catch(ignore);
  }
}
