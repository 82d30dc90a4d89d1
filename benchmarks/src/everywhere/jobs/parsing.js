/** @import { Job } from "../job.ts" */
import { command, linesOf } from "./shared.js";

const MODEL = "solar.safetensors";
const OUT = "out/parser.safetensors";

const readExamples = async (file = "examples.tsv") => (await import("@espalier/lf/node")).readExamples(file);
const loadParser = async () => (await import("@espalier/protoparser/node")).loadParser(MODEL);

/** @type {Record<string, Job>} */
export const PARSING = {
  "lf check": {
    cli: command("lf check examples.tsv"),
    library: async () => (await import("@espalier/lf")).checkExamples(await readExamples()),
  },
  "lf template": {
    cli: command("lf template examples.tsv"),
    async library() {
      const { parseExamples, showTemplates } = await import("@espalier/lf");
      const { examples, notation } = parseExamples(await readExamples());
      return [...showTemplates(examples, notation)];
    },
  },
  "lf normalise": {
    cli: command("lf normalise examples.tsv"),
    async library() {
      const { normaliseTemplates, parseExamples } = await import("@espalier/lf");
      const { examples, notation } = parseExamples(await readExamples());
      return [...normaliseTemplates(examples, notation, 0)];
    },
  },
  "parser train": {
    cli: command(`parser train training.tsv --entities entities.tsv --out ${OUT}`),
    async library() {
      const { train } = await import("@espalier/protoparser");
      const { onThreads, readEntities, saveParser } = await import("@espalier/protoparser/node");
      const options = { entities: await readEntities("entities.tsv"), optimiser: onThreads() };
      await saveParser(await train(await readExamples("training.tsv"), options), OUT);
    },
  },
  "parser teach": {
    cli: command(`parser teach ${MODEL} lessons.tsv --out ${OUT}`),
    async library() {
      const { onThreads, saveParser } = await import("@espalier/protoparser/node");
      const parser = await loadParser();
      await saveParser(await parser.teach(await readExamples("lessons.tsv"), { optimiser: onThreads() }), OUT);
    },
  },
  "parser parse": {
    cli: command(`parser parse ${MODEL} questions.txt`),
    async library() {
      const parser = await loadParser();
      return linesOf("questions.txt").map((question) => parser.parse(question));
    },
  },
  "parser eval": {
    cli: command(`parser eval ${MODEL} training.tsv`),
    library: async () =>
      (await import("@espalier/protoparser")).evaluate(await loadParser(), await readExamples("training.tsv")),
  },
  "parser suggest": {
    cli: command(`parser suggest ${MODEL} questions.txt`),
    library: async () =>
      (await import("@espalier/protoparser")).suggest(await loadParser(), linesOf("questions.txt"), 10),
  },
};
