import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";

export interface Folders {
  readonly data: string;
  readonly out: string;
}

/** Unpacks a gzipped treebank into the output folder. */
export function unpack({ data, out }: Folders, treebank: string): string {
  const file = join(out, basename(treebank, ".gz"));
  mkdirSync(out, { recursive: true });
  writeFileSync(file, gunzipSync(readFileSync(join(data, "treebanks", treebank))));
  return file;
}
