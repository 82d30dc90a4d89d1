import { statSync } from "node:fs";
import { explainFileError } from "@espalier/io/node";
import type { FileRecord, IndexReader } from "./database.ts";

export interface IndexedFile {
  /** The file's name as it was given when it was indexed. */
  readonly file: string;
  readonly path?: string;
  readonly trees: number;
  readonly nodes: number;
  readonly state: "unchanged" | "changed" | "missing" | "piped";
}

/** An indexed file and the numbers of its trees, which are always consecutive: from `start` up to `end`. */
export interface FileRun extends FileRecord {
  readonly start: number;
  readonly end: number;
}

export const sizeOf = ({ start, end }: FileRun) => end - start;

export function runsOf(reader: IndexReader): FileRun[] {
  const runs = new Map(reader.fileRecords().map((file) => [file.id, { ...file, start: 0, end: 0 }]));
  let tree = 0;
  for (const record of reader.records()) {
    const { files } = reader.segment(record);
    for (let local = 0; local < files.length; local++, tree++) {
      const run = runs.get(files[local]);
      if (!run) continue;
      if (run.end === 0) run.start = tree;
      run.end = tree + 1;
    }
  }
  return [...runs.values()];
}

/** A file's inode, size and times, by which a later change to it is noticed. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join(" ");
  } catch (error) {
    throw explainFileError(error, path);
  }
}

export function stateOf({ path, stamp }: FileRecord): IndexedFile["state"] {
  if (path === null) return "piped";
  try {
    return stamp?.endsWith(` ${stampOf(path)}`) ? "unchanged" : "changed";
  } catch (error) {
    // A file that cannot be read, as for lack of permission, is not known to be missing.
    const { code = "" } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException;
    return ["ENOENT", "ENOTDIR"].includes(code) ? "missing" : "changed";
  }
}

/** Whether a file was plain text or JSON Lines, so that its trees and comments were made by the parser. */
export const isParsed = ({ stamp }: Pick<FileRecord, "stamp">) => /^(text|jsonl)\b/.test(stamp ?? "");
