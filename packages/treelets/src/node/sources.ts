import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError, type Place, splitLines } from "@espalier/io";
import { displayName, extensionOf, readLineBatches, readText } from "@espalier/io/node";
import { formatOfExtension, type LineParser, TREE_FORMATS, type TreeFormat } from "@espalier/trees";
import { readBatches } from "@espalier/trees/node";
import { ParallelTreebank } from "../rules/parallel-treebank.ts";
import type { AnyTree, Kind } from "../store/kinds.ts";
import { MemoryIndexer, type Treebank } from "../store/treebank.ts";

/** A file, or standard input, and a way to get trees from it. */
export interface TreeSource {
  readonly path: string;
  readonly kind: Kind;
  /** How it is read. An index takes a file in again if this has changed. */
  readonly format: string;
  read(): AsyncIterable<readonly AnyTree[]>;
}

export const formatOfFile = (path: string): TreeFormat | undefined => formatOfExtension(extensionOf(path));

export function treeFile(path: string, format = formatOfFile(path)): TreeSource {
  const file = displayName(path);
  if (!format) {
    throw new InputError("the format of this input is not known.", {
      file,
      remedy: `Name it: ${Object.keys(TREE_FORMATS).join(", ")}.`,
    });
  }
  const { kind, Parser } = TREE_FORMATS[format];
  return { path, kind, format, read: () => readBatches(path, new Parser({ file }) as LineParser<AnyTree>) };
}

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

/** Indexes one source in memory. */
export async function loadTreebank(source: TreeSource): Promise<Treebank> {
  const indexer = new MemoryIndexer(source.kind, { file: displayName(source.path) });
  for await (const trees of source.read()) indexer.add(trees);
  return indexer.finish();
}

/** Joins two treebanks by a file of Pharaoh alignments. */
export async function alignTreebanks(
  source: Treebank,
  target: Treebank,
  alignmentsPath: string,
): Promise<ParallelTreebank> {
  const batches: string[][] = [];
  for await (const lines of readLineBatches(alignmentsPath)) batches.push(lines);
  return new ParallelTreebank(source, target, batches.flat(), displayName(alignmentsPath));
}

/** The requests of a file, one a line. Blank lines and `%` comments are passed over. */
export async function readRequests(path: string): Promise<{ text: string; place: Place }[]> {
  const requests = splitLines(await readText(path)).map((text, at) => ({
    text,
    place: { file: displayName(path), line: at + 1 },
  }));
  return requests.filter(({ text }) => !/^\s*(%|$)/.test(text));
}
