import { InputError } from "@espalier/io";
import type { SyntaxParser } from "@espalier/syntax";
import type { AnyTree, Kind } from "@espalier/treelets";
import { parseConllu, parsePenn } from "@espalier/trees";

/** The one tree that someone typed or pasted, to look up in an index of this kind. */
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
