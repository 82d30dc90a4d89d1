import { createRequire } from "node:module";
import { join } from "node:path";
import { loadVectors } from "@espalier/dcs/node";
import { splitLines } from "@espalier/io";
import { readBytes, readText, writeAtomically } from "@espalier/io/node";
import { ContextRanker } from "../context/ranker.ts";
import { buildLexicon } from "../lexicon/build.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { Linker } from "../linker/linker.ts";
import { Ranker } from "../ranker/ranker.ts";
import { Resolver } from "../resolver.ts";

/** How many words to take from a vector file. It lists the commonest first, and rarer words have poor vectors. */
const LEXICON_WORDS = 90_000;

export interface ResolverFiles {
  /** The path of your own ranker. It resolves pronouns without the context ranker. */
  readonly model?: string;
  /** The path of the DCS vectors; by default, the bundled ones. `false` resolves without vectors. */
  readonly dcs?: string | false;
  /** For bulk work: no encoder, and names and noun phrases are grouped by their words alone. */
  readonly fast?: boolean;
}

const shipped = (name: string) => createRequire(import.meta.url).resolve(`@espalier/coref/models/${name}.safetensors`);

async function loadContextRanker(): Promise<ContextRanker> {
  const { englishEncoder } = await import("@espalier/encoder");
  const [bytes, encoder] = await Promise.all([readBytes(shipped("context")), englishEncoder()]);
  return ContextRanker.fromBytes(bytes, encoder);
}

export async function loadResolver({ model, dcs, fast }: ResolverFiles = {}): Promise<Resolver> {
  const parts = await Promise.all([
    loadRanker(model),
    dcs === false ? undefined : loadVectors(dcs),
    fast ? undefined : readBytes(shipped("linker")).then((bytes) => Linker.fromBytes(bytes)),
    fast || model ? undefined : loadContextRanker(),
  ]);
  return new Resolver(...parts);
}

export async function loadRanker(path = shipped("english")): Promise<Ranker> {
  return Ranker.fromBytes(await readBytes(path), path);
}

export function saveRanker(ranker: Ranker, path: string): Promise<void> {
  return writeAtomically(path, ranker.toBytes());
}

/** Builds a lexicon from WordNet's `dict` folder, and lower-cased word vectors in GloVe's or word2vec's text format. */
export async function readLexicon(wordnetFolder: string, vectorFile: string): Promise<Lexicon> {
  const { readWordVectors } = await import("@espalier/tensor/node");
  const lines = async (name: string) => splitLines(await readText(join(wordnetFolder, name)));
  const wordnet = { nouns: await lines("data.noun"), senses: await lines("index.sense") };
  const kept = new Set<string>();
  const keep = (word: string) => /^\p{Ll}{2,}$/u.test(word) && kept.add(word).size <= LEXICON_WORDS;
  const { vectors } = await readWordVectors(vectorFile, keep);
  return buildLexicon(wordnet, vectors);
}
