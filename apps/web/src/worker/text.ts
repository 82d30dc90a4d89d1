import type { Resolver } from "@espalier/coref";
import { loadResolver, type ResolverFiles } from "@espalier/coref/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { shownNodes, textOf } from "@espalier/treelets";
import type { Read } from "../api.ts";

let resolver: Resolver | undefined;

export async function read(text: string, files: ResolverFiles): Promise<Read> {
  resolver ??= await loadResolver(files);
  const document = { text, sentences: (await loadSyntaxParser()).parse(text) };
  return {
    sentences: document.sentences.map((sentence) => ({
      text: textOf(sentence),
      drawing: shownNodes(sentence),
      spans: sentence.spans ?? [],
    })),
    pronouns: resolver.resolve(document),
    foreign: resolver.foreignSentences(document),
  };
}
