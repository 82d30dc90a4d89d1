// Builds the vectors and the ranker that ship. Each step leaves a file, and is skipped if that file is there.
import { join } from "node:path";
import { Ranker, type Supervised, trainRanker } from "@espalier/coref";
import { loadResolver, readLexicon } from "@espalier/coref/node";
import type { DcsVectors } from "@espalier/dcs";
import { loadVectors, trainVectors } from "@espalier/dcs/node";
import { readBytes } from "@espalier/io/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { program } from "commander";
import {
  annotatedPronouns,
  cached,
  linkNovels,
  parseGlosses,
  vectorCorpus,
  WORDNET,
} from "./pronoun-models/corpora.ts";

const { data, glove, out, threads } = program
  .requiredOption("--data <dir>", "the data sets")
  .requiredOption("--glove <file>", "GloVe vectors as text, commonest word first")
  .option("--out <dir>", "where the models and the steps towards them go", "out/pronoun-models")
  .option("--threads <n>", "for training the vectors", Number, 1)
  .parse()
  .opts();

const parser = await loadSyntaxParser();
let pronouns: Supervised[] | undefined;

async function ranker(lexicon: Ranker["lexicon"], vectors?: DcsVectors): Promise<Uint8Array> {
  pronouns ??= await annotatedPronouns(data, parser);
  return (await trainRanker(pronouns, { lexicon, vectors })).toBytes();
}

async function vectors(matrices: boolean): Promise<Uint8Array> {
  const trained = await trainVectors(vectorCorpus(data, out), { matrices, threads, startVectors: glove });
  console.error(`${trained.paths} paths in ${trained.seconds.toFixed(0)} s`);
  return trained.vectors.toBytes();
}

const plain = await cached(join(out, "ranker-without-vectors.safetensors"), async () =>
  ranker(await readLexicon(WORDNET, glove)),
);
await cached(join(out, "links.json"), async () => linkNovels(data, await loadResolver({ model: plain, dcs: false })));
await cached(join(out, "glosses.conllu"), () => parseGlosses(parser));
const dcs = await cached(join(out, "vectors.safetensors"), () => vectors(true));
await cached(join(out, "vectors-without-matrices.safetensors"), () => vectors(false));
const final = await cached(join(out, "ranker.safetensors"), async () =>
  ranker(Ranker.fromBytes(await readBytes(plain)).lexicon, await loadVectors(dcs)),
);
console.log(`Copy ${dcs} to packages/dcs/models/english.safetensors,`);
console.log(`and ${final} to packages/coref/models/english.safetensors.`);
