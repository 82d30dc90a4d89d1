import { access, constants, mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError } from "../input-error.ts";
import { explainFileError } from "./file-error.ts";

/**
 * Replaces a file in one step, so that an interruption leaves the earlier one whole. The write-file-atomic package
 * would not do: it ignores a short write, and so puts a truncated file in place when the disk fills.
 */
export async function writeAtomically(path: string, contents: string | Uint8Array): Promise<void> {
  const [target, earlier] = await Promise.all([realpath(path).catch(() => path), stat(path).catch(() => undefined)]);
  const draft = `${target}.${crypto.randomUUID()}.tmp`;
  try {
    await mkdir(dirname(target), { recursive: true });
    await writeFile(draft, contents, { flush: true, mode: earlier?.mode });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw explainFileError(error, path);
  }
}

/** Refuses, before long work starts, an output that cannot be written or that is one of the inputs. */
export async function checkOutput(path: string, inputs: readonly string[]): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await access(dirname(path), constants.W_OK);
  } catch (error) {
    throw explainFileError(error, path);
  }
  const [output, ...others] = await Promise.all([path, ...inputs].map((file) => stat(file).catch(() => undefined)));
  if (!output) return;
  if (!output.isFile()) throw new InputError("this is not a plain file.", { file: path, remedy: "Name a file." });
  if (others.some((input) => input?.ino === output.ino && input.dev === output.dev)) {
    throw new InputError("the output would overwrite an input.", { file: path, remedy: "Name another output file." });
  }
}
