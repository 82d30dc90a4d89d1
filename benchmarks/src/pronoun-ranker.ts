// Builds the ranker that ships, for the vectors and with the lexicon that ship. `pronoun-models` builds those too.
import { trainRanker } from "@espalier/coref";
import { loadResolver, saveRanker } from "@espalier/coref/node";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { program } from "commander";
import { annotatedPronouns } from "./pronoun-models/corpora.ts";

const { data, out } = program
  .requiredOption("--data <dir>", "the data sets")
  .option("--out <file>", "where the ranker goes", "out/ranker.safetensors")
  .parse()
  .opts();

const { ranker, vectors } = await loadResolver();
const corpus = await annotatedPronouns(data, await loadSyntaxParser());
await saveRanker(await trainRanker(corpus, { lexicon: ranker.lexicon, vectors }), out);
console.log(`Copy ${out} to packages/coref/models/english.safetensors.`);
