// Replaces several files of a folder atomically. They are written to a draft folder, and renaming that commits the
// change. If the writer dies after that, the next user of the folder finishes moving them into place.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, parse } from "node:path";
import { explainFileError } from "./file-error.ts";
import { withLock } from "./lock.ts";

export type Contents = string | Uint8Array;
type OnEdited = (path: string, copy: string) => void;

const [LOCK, DRAFT, READY, CHECKSUMS] = [".init", ".init-draft", ".init-ready", ".checksums"];

const checksumOf = (contents: Contents) => createHash("sha256").update(contents).digest("hex");

/**
 * Atomically replaces `files` in `folder`. An existing file that the user has edited is kept under another name and
 * reported to `onEdited`, unless its contents are among `merged`.
 */
export function replaceFiles(
  folder: string,
  files: Readonly<Record<string, Contents>>,
  merged: readonly Contents[],
  onEdited: OnEdited,
): Promise<void> {
  return withLock(join(folder, LOCK), async () => {
    const draft = join(folder, DRAFT);
    const checksums = `${[...Object.values(files), ...merged].map(checksumOf).join("\n")}\n`;
    try {
      await moveIntoPlace(folder, onEdited);
      await rm(draft, { recursive: true, force: true });
      await mkdir(draft);
      for (const [name, contents] of Object.entries({ ...files, [CHECKSUMS]: checksums })) {
        const earlier = await stat(join(folder, name)).catch(() => undefined);
        await writeFile(join(draft, name), contents, { flush: true, mode: earlier?.mode });
      }
      await rename(draft, join(folder, READY));
      await moveIntoPlace(folder, onEdited);
    } catch (error) {
      await rm(draft, { recursive: true, force: true }).catch(() => {});
      throw explainFileError(error, folder);
    }
  });
}

/**
 * Finishes any interrupted `replaceFiles`, and returns `path`. If that fails, returns the path of the pending new copy.
 */
export async function currentPath(path: string): Promise<string> {
  const folder = dirname(path);
  if (!existsSync(join(folder, READY))) return path;
  await withLock(join(folder, LOCK), () => moveIntoPlace(folder)).catch(() => {});
  const waiting = join(folder, READY, basename(path));
  return existsSync(waiting) ? waiting : path;
}

async function moveIntoPlace(folder: string, onEdited?: OnEdited): Promise<void> {
  const ready = join(folder, READY);
  if (!existsSync(ready)) return;
  const records = [folder, ready].map((each) => readFile(join(each, CHECKSUMS), "utf8").catch(() => ""));
  const known = (await Promise.all(records)).join();
  // Move the checksum file last, since the old one is needed to tell which of the other files were edited.
  for (const name of (await readdir(ready)).sort((a, b) => Number(a === CHECKSUMS) - Number(b === CHECKSUMS))) {
    const path = join(folder, name);
    if (name !== CHECKSUMS && existsSync(path) && !known.includes(checksumOf(await readFile(path)))) {
      const copy = freePathBeside(path);
      await rename(path, copy);
      onEdited?.(path, copy);
    }
    await rename(join(ready, name), path);
  }
  await rmdir(ready);
}

function freePathBeside(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 1; ; copy++) {
    const candidate = join(dir, `${name}.edited-${copy}${ext}`);
    if (!existsSync(candidate)) return candidate;
  }
}
