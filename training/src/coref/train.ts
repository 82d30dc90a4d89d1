// Builds the resolver's models.
import { join } from "node:path";
import { Resolver, trainContextRanker, trainLinker, trainRanker } from "@espalier/coref";
import { loadRanker, readLexicon } from "@espalier/coref/node";
import { loadVectors } from "@espalier/dcs/node";
import { englishEncoder } from "@espalier/encoder";
import { writeAtomically } from "@espalier/io/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import type { Progress } from "@espalier/tensor";
import { WORDNET } from "../dcs/corpus.ts";
import { annotatedChains, annotatedPronouns, type Folders, supervisedBy, writtenPassages } from "./corpora.ts";

export interface ResolverRecipe extends Folders {
  readonly glove?: string;
  readonly out: string;
}

/** The heads that follow coreference are in the middle layers, and each further layer costs time. */
export const ENCODER_LAYERS = 5;

export async function trainResolver({ glove, out, ...folders }: ResolverRecipe): Promise<void> {
  const save = async (name: string, model: { toBytes(): Uint8Array }) => {
    await writeAtomically(join(out, `${name}.safetensors`), model.toBytes());
    console.error(`${name}: ${process.uptime().toFixed(0)} s`);
  };
  const [parser, vectors] = await Promise.all([loadSyntaxParser(), loadVectors()]);
  const lexicon = glove ? await readLexicon(WORDNET, glove) : (await loadRanker()).lexicon;
  const pronouns = await annotatedPronouns(folders, parser);
  const ranker = await trainRanker(pronouns, { lexicon, vectors });
  await save("english", ranker);
  // Many of these need meaning. They make the fast ranker worse, since they teach it to distrust position.
  const passages = await writtenPassages(folders.written, parser);
  const chains = await annotatedChains(folders.data, passages, parser);
  const linker = await trainLinker(chains, new Resolver(ranker, vectors));
  await save("linker", linker);
  const onProgress = ({ done, total }: Progress) => {
    if (done % 100 === 0) console.error(`context: step ${done} of ${total}`);
  };
  const options = { encoder: await englishEncoder(), layers: ENCODER_LAYERS, onProgress };
  await save(
    "context",
    await trainContextRanker(
      [...pronouns, ...supervisedBy(passages, 1.5)],
      new Resolver(ranker, vectors, linker),
      options,
    ),
  );
}
