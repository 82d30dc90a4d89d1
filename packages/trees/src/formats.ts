import { ConlluParser } from "./conllu-read.ts";
import { EgretParser } from "./egret.ts";
import { PennParser } from "./penn.ts";

/** Each file format: what it holds, the extensions that name it, and its reader. */
export const TREE_FORMATS = {
  conllu: { kind: "dependency", extensions: ["conllu", "conll", "conllup", "cupt"], Parser: ConlluParser },
  penn: { kind: "constituent", extensions: ["ptb", "mrg", "penn", "tree", "trees"], Parser: PennParser },
  egret: { kind: "forest", extensions: ["egret", "forest"], Parser: EgretParser },
} as const;

export type TreeFormat = keyof typeof TREE_FORMATS;

export function formatOfExtension(extension: string): TreeFormat | undefined {
  return (Object.keys(TREE_FORMATS) as TreeFormat[]).find((format) =>
    TREE_FORMATS[format].extensions.some((known) => known === extension),
  );
}
