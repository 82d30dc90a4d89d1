import { type Resolver, replaceable, replacePronouns } from "@espalier/coref";
import { loadResolver, type ResolverFiles } from "@espalier/coref/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { shownNodes, textOf } from "@espalier/treelets";
import type { Read } from "../api.ts";

let resolver: Resolver | undefined;

export async function read(text: string, files: ResolverFiles): Promise<Read> {
  resolver ??= await loadResolver(files);
  const document = { text, sentences: (await loadSyntaxParser()).parse(text) };
  const chains = resolver.chains(document);
  return {
    sentences: document.sentences.map((sentence) => ({
      text: textOf(sentence),
      drawing: shownNodes(sentence),
      spans: sentence.spans ?? [],
    })),
    ...chains,
    replaced: replacePronouns(document, chains.pronouns),
    replacements: replaceable(document, chains.pronouns).length,
    foreign: resolver.foreignSentences(document),
  };
}
