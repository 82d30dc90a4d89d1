import { InputError } from "@espalier/io";
import { displayName, extensionOf } from "@espalier/io/node";
import { formatOfExtension, type LineParser, TREE_FORMATS, type TreeFormat } from "@espalier/trees";
import { readBatches } from "@espalier/trees/node";
import type { AnyTree, Kind } from "../store/kinds.ts";
import { MemoryIndexer, type Treebank } from "../store/treebank.ts";

/** A file, or standard input, and a way to get trees from it. */
export interface TreeSource {
  readonly path: string;
  readonly kind: Kind;
  /** Names the way in which the file is read, such as `conllu`. If it changes, the file is indexed again. */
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

/** Indexes one source in memory. */
export async function loadTreebank(source: TreeSource): Promise<Treebank> {
  const indexer = new MemoryIndexer(source.kind, { file: displayName(source.path) });
  for await (const trees of source.read()) indexer.add(trees);
  return indexer.finish();
}
