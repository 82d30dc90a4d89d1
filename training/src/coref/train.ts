// Builds the resolver's models.
import { join } from "node:path";
import { Resolver, trainLinker, trainRanker } from "@espalier/coref";
import { loadRanker, readLexicon } from "@espalier/coref/node";
import { loadVectors } from "@espalier/dcs/node";
import { writeAtomically } from "@espalier/io/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { WORDNET } from "../dcs/corpus.ts";
import { annotatedChains, annotatedPronouns, type Folders, writtenPassages } from "./corpora.ts";

export interface ResolverRecipe extends Folders {
  readonly glove?: string;
  readonly out: string;
}

export async function trainResolver({ glove, out, ...folders }: ResolverRecipe): Promise<void> {
  const save = async (name: string, model: { toBytes(): Uint8Array }) => {
    await writeAtomically(join(out, `${name}.safetensors`), model.toBytes());
    console.error(`${name}: ${process.uptime().toFixed(0)} s`);
  };
  const [parser, vectors] = await Promise.all([loadSyntaxParser(), loadVectors()]);
  const lexicon = glove ? await readLexicon(WORDNET, glove) : (await loadRanker()).lexicon;
  const passages = await writtenPassages(folders.written, parser);
  const pronouns = await annotatedPronouns(folders, passages, parser);
  const ranker = await trainRanker(pronouns, { lexicon, vectors });
  await save("english", ranker);
  const chains = await annotatedChains(folders.data, passages, parser);
  await save("linker", await trainLinker(chains, new Resolver(ranker, vectors)));
}
