// Lets one process at a time change a file or a folder.
import { setTimeout } from "node:timers/promises";
import { InputError } from "../input-error.ts";
import { explainFileError } from "./file-error.ts";

/** A lock not renewed for this long was left by a killed process. A live holder renews it twice in this time. */
const STALE_MS = 5000;
const PATIENCE_MS = 30_000;
const PAUSE_MS = 50;
const ignore = () => {};

/** Runs `work` while holding a lock, the folder `PATH.lock`. File system errors become `InputError`s about `path`. */
export async function withLock<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const { lock } = (await import("proper-lockfile")).default;
  // Keep SIGXFSZ ignored, so that an oversized write just fails. proper-lockfile would make the signal fatal.
  process.off("SIGXFSZ", ignore).on("SIGXFSZ", ignore);
  let release: (() => Promise<void>) | undefined;
  try {
    // Retry here, and only while the lock is held by another: the library would also retry on an unwritable folder.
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
