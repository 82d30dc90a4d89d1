import { InputError, type Place } from "@espalier/io";
import { displayName } from "@espalier/io/node";
import type { Sentence } from "@espalier/trees";
import { readConllu } from "@espalier/trees/node";

/** All sentences of some CoNLL-U files, for training or scoring. */
export async function readTreebank(paths: readonly string[]): Promise<(Sentence & Place)[]> {
  const sentences: (Sentence & Place)[] = [];
  for (const path of paths) {
    const file = displayName(path);
    const before = sentences.length;
    for await (const sentence of readConllu(path)) sentences.push({ ...sentence, file });
    if (sentences.length > before) continue;
    throw new InputError("this file has no trees.", { file, remedy: "Give a treebank in CoNLL-U." });
  }
  return sentences;
}
