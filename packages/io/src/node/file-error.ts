import { constants } from "node:os";
import { InputError } from "../input-error.ts";

const EXPLANATIONS: Readonly<Record<string, readonly [problem: string, remedy: string]>> = {
  ENOENT: ["there is no such file or folder.", "Check the path."],
  ENOTDIR: ["a part of this path is not a folder.", "Check the path."],
  EEXIST: ["a part of this path is not a folder.", "Check the path."],
  EISDIR: ["this is a folder.", "Name a file."],
  EACCES: ["permission is denied.", "Change the file's permissions, or name another."],
  EROFS: ["this file system is read-only.", "Write somewhere else."],
  ENOSPC: ["the disk is full.", "Free some space, or write somewhere else."],
  EDQUOT: ["your disk quota is used up.", "Free some space, or write somewhere else."],
  ERR_FS_FILE_TOO_LARGE: ["this file is larger than 2 GiB.", "Check that it is the right file."],
  Z_DATA_ERROR: ["this is not valid gzip data.", "Copy it again, or drop the .gz from its name."],
  Z_BUF_ERROR: ["this gzip file is cut short.", "Copy it again."],
};

/** Converts a file system error to an `InputError` if the user's path or file caused it. Returns others unchanged. */
export function explainFileError(error: unknown, file: string): unknown {
  const { code = "", errno = 0 } = error as NodeJS.ErrnoException;
  // Recognise a quota error by its number, since Node 20 has no code for it.
  const explanation = EXPLANATIONS[-errno === constants.errno.EDQUOT ? "EDQUOT" : code];
  return explanation ? new InputError(explanation[0], { file, remedy: explanation[1], cause: error }) : error;
}

/** Whether an error from `explainFileError` says that a file or its folder may not be written. */
export function isReadOnlyFault(error: unknown): boolean {
  return ["EACCES", "EPERM", "EROFS"].includes(((error as Error).cause as NodeJS.ErrnoException)?.code ?? "");
}
