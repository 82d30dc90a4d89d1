import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "@espalier/io";
import { extensionOf } from "@espalier/io/node";
import { TREE_FORMATS } from "@espalier/trees";
import { formatOfFile } from "./sources.ts";

/**
 * Replaces each folder by the files in it and below it, in order of name: those whose extension names `format`,
 * or by default any tree format. If none does and `format` is given, all are taken. Hidden ones never are.
 */
export function expandFolders(paths: readonly string[], format?: string): { files: string[]; ignored: string[] } {
  const isWanted = (path: string) => {
    const named = formatOfFile(path) ?? (extensionOf(path) === "txt" ? "text" : extensionOf(path));
    return format ? named === format : Object.hasOwn(TREE_FORMATS, named);
  };
  const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();
  // A link can lead back to a folder that has been listed.
  const listed = new Set<string>();
  const contents = (path: string): string[] => {
    if (!isFolder(path)) return [path];
    if (listed.has(realpathSync(path))) return [];
    listed.add(realpathSync(path));
    const names = readdirSync(path).filter((name) => !name.startsWith("."));
    return names.sort().flatMap((name) => contents(join(path, name)));
  };
  const ignored: string[][] = [];
  const files = paths.flatMap((path) => {
    if (!isFolder(path)) return [path];
    listed.clear();
    const found = contents(path);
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
