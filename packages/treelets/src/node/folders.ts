import { statSync } from "node:fs";
import { InputError } from "@espalier/io";
import { extensionOf } from "@espalier/io/node";
import { TREE_FORMATS } from "@espalier/trees";
import { filesUnder } from "@espalier/trees/node";
import { formatOfFile } from "./sources.ts";

/**
 * Replaces each folder by the files in and below it, in order of name. It takes the files with an extension of
 * `format`, or by default of any tree format. If `format` is given and no file has such an extension, it takes all
 * files. Hidden files are always left out.
 */
export function expandFolders(paths: readonly string[], format?: string): { files: string[]; ignored: string[] } {
  const isWanted = (path: string) => {
    const named = formatOfFile(path) ?? (extensionOf(path) === "txt" ? "text" : extensionOf(path));
    return format ? named === format : Object.hasOwn(TREE_FORMATS, named);
  };
  const ignored: string[][] = [];
  const files = paths.flatMap((path) => {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
    const found = Array.from(filesUnder(path), (entry) => entry.path);
    if (!found.some(isWanted)) {
      if (format && found.length > 0) return found;
      throw new InputError("this folder has no files of trees.", {
        file: path,
        remedy: "Name the files themselves, or their format.",
      });
    }
    ignored.push(found.filter((file) => !isWanted(file)));
    return found.filter(isWanted);
  });
  return { files, ignored: ignored.flat() };
}
