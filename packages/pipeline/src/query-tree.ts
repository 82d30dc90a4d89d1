import { InputError } from "@espalier/io";
import type { SyntaxParser } from "@espalier/syntax";
import type { AnyTree, Kind } from "@espalier/treelets";
import { parseConllu, parsePenn } from "@espalier/trees";

/** Parses typed text into a single tree, to look up in a treebank index of the given kind. */
export async function queryTreeOf(text: string, kind: Kind, syntax: () => Promise<SyntaxParser>): Promise<AnyTree> {
  if (kind !== "dependency" && !text.trimStart().startsWith("(")) {
    const remedy = "Give one in brackets, such as (NP (DT the) (NN moon)).";
    throw new InputError("this index has no dependency trees, so a query must already be a tree.", { remedy });
  }
  const read = async (): Promise<AnyTree[]> => {
    if (kind !== "dependency") return parsePenn(text);
    return /^1\t/m.test(text) ? parseConllu(text) : (await syntax()).parse(text);
  };
  const trees = await read();
  if (trees.length === 1) return trees[0];
  throw new InputError(`this is ${trees.length} sentences.`, { remedy: "Give one at a time." });
}
