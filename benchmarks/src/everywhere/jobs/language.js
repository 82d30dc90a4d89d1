/** @import { Job } from "../job.ts" */
import { availableParallelism } from "node:os";
import { command, drain, linesOf, read, readTrees } from "./shared.js";

const OUT = "out/model.safetensors";
const SLOT = "She drank _.";

/** @param {string} text */
const parseEnglish = async (text) => (await (await import("@espalier/syntax/node")).loadSyntaxParser()).parse(text);

/** @param {string} text */
const parseText = async (text) => ({ text, sentences: await parseEnglish(text) });

/** @param {string} file */
const readDocuments = async (file) => (await import("@espalier/syntax/documents")).readDocuments(file);

/** @param {string[]} files */
const resolveFiles = async (...files) =>
  drain((await import("@espalier/pipeline/resolve")).resolveFiles(files, { output: "links" }));

async function openVectors() {
  const dcs = await import("@espalier/dcs");
  const vectors = await (await import("@espalier/dcs/node")).loadVectors();
  return { dcs, vectors, reader: new dcs.PhraseReader(vectors, parseEnglish, console.error) };
}

/** The commands that list words have no input that grows, so they list one for each filler. */
const limit = () => linesOf("fillers.txt").length;

/** @type {Record<string, Job>} */
export const LANGUAGE = {
  align: {
    cli: command("align sentences.txt sentences.txt"),
    async library() {
      const sentences = linesOf("sentences.txt").map((line) => line.split(" "));
      return [
        ...(await import("@espalier/text")).alignSentences(
          sentences.map((words) => ({ source: words, target: words })),
        ),
      ];
    },
  },
  "syntax parse": {
    cli: command("syntax parse texts"),
    library: async () => drain((await import("@espalier/syntax/node")).parseFiles(["texts"])),
  },
  "syntax train": {
    cli: command(`syntax train trees.conllu --epochs 1 --out ${OUT}`),
    library: async () => (await import("@espalier/syntax/train")).trainSyntax(await readTrees(), { epochs: 1 }),
  },
  "syntax eval": {
    cli: command("syntax eval trees.conllu"),
    async library() {
      const parser = await (await import("@espalier/syntax/node")).loadSyntaxParser();
      return (await import("@espalier/syntax")).evaluate(parser, await readTrees(), "text");
    },
  },
  "dcs train": {
    cli: command(`dcs train trees.conllu --out ${OUT}`),
    async library() {
      const { saveVectors, trainVectors } = await import("@espalier/dcs/node");
      await saveVectors((await trainVectors(await readDocuments("trees.conllu"))).vectors, OUT);
    },
  },
  "dcs eval": {
    cli: command("dcs eval entities.conllu --links gold"),
    async library() {
      const { evaluateVectors, loadVectors } = await import("@espalier/dcs/node");
      return evaluateVectors(await loadVectors(), { documents: await readDocuments("entities.conllu") });
    },
  },
  "dcs neighbours": {
    cli: { args: () => ["dcs", "neighbours", "house", `--limit=${limit()}`] },
    async library() {
      const { dcs, vectors, reader } = await openVectors();
      return dcs.neighbours(vectors, await reader.phrase("house"), { limit: limit() });
    },
  },
  "dcs fill": {
    cli: { args: () => ["dcs", "fill", SLOT, `--limit=${limit()}`] },
    async library() {
      const { dcs, vectors, reader } = await openVectors();
      return dcs.fillers(vectors, await reader.slot(SLOT), { limit: limit() });
    },
  },
  "dcs score": {
    cli: { args: () => ["dcs", "score", SLOT, ...linesOf("fillers.txt")] },
    async library() {
      const { dcs, vectors, reader } = await openVectors();
      const slot = await reader.slot(SLOT);
      for (const filler of linesOf("fillers.txt")) dcs.fit(vectors, slot, await reader.filler(filler));
    },
  },
  "dcs export": {
    cli: command("dcs export --model dcs.safetensors"),
    async library() {
      const vectors = await (await import("@espalier/dcs/node")).loadVectors("dcs.safetensors");
      return (await import("@espalier/dcs")).word2vecText(vectors, "query");
    },
  },
  "coref resolve": {
    cli: command("coref resolve text.txt"),
    library: () => resolveFiles("text.txt"),
    page: { flags: ["--db", "solar.sqlite"], use: (api) => api.post("text", { text: read("text.txt") }) },
  },
  "coref resolve: folder": {
    cli: command("coref resolve texts"),
    library: () => resolveFiles("texts"),
  },
  "coref train": {
    cli: command(`coref train entities.conllu --out ${OUT}`),
    async library() {
      const { trainRanker } = await import("@espalier/coref");
      const { loadResolver, onThreads, readSupervision, saveRanker } = await import("@espalier/coref/node");
      const { ranker, vectors } = await loadResolver({ fast: true });
      const corpus = await readSupervision(["entities.conllu"], parseText);
      await saveRanker(
        await trainRanker(corpus, { lexicon: ranker.lexicon, vectors, descend: onThreads(availableParallelism()) }),
        OUT,
      );
    },
  },
  "coref eval": {
    cli: command("coref eval entities.conllu"),
    async library() {
      const { evaluateFile, loadResolver } = await import("@espalier/coref/node");
      return evaluateFile(await loadResolver({}), "entities.conllu", parseText);
    },
  },
};
