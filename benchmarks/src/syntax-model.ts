/** Builds the English model that ships with @espalier/syntax. */
import { join } from "node:path";
import { writeAtomically } from "@espalier/io/node";
import { readTreebank } from "@espalier/syntax/node";
import { trainSyntax } from "@espalier/syntax/train";
import { Random } from "@espalier/tensor";
import { splitDocuments } from "@espalier/trees";
import { program } from "commander";
import { unseenInflections } from "./syntax-model/inflections.ts";
import { generateQuestions } from "./syntax-model/questions.ts";

/** The genres of GUM whose texts allow commercial use. */
const OPEN_GUM = /^GUM_(academic|bio|court|interview|news|voyage)_/;
const QUESTIONS = 2200;

const { data, out, ...options } = program
  .requiredOption("--data <dir>", "the folder of data sets")
  .requiredOption("--vectors <file>", "GloVe's 100-dimensional vectors, as text")
  .option("--out <file>", "where the model goes", "out/english.safetensors")
  .option("--epochs <n>", "passes over the data", Number)
  .parse()
  .opts();

const web = await readTreebank([join(data, "treebanks/ud-english-ewt/en_ewt-ud-train.conllu.gz")]);
const gum = splitDocuments(await readTreebank([join(data, "coreference/gum/train.conllu.gz")]))
  .filter(({ id = "" }) => OPEN_GUM.test(id))
  .flatMap(({ sentences }) => sentences);
const questions = generateQuestions(web, QUESTIONS, new Random(1));
for (const [name, sentences] of Object.entries({ web, gum, questions })) {
  console.error(`${name}: ${sentences.length} sentences, ${sentences.flatMap(({ words }) => words).length} words`);
}

const cpuSeconds = () => Math.round(process.cpuUsage().user / 1e6);
const model = await trainSyntax([...web, ...gum, ...questions], {
  ...options,
  lemmatised: await unseenInflections(join(data, "treebanks/novels/part1.conllu.gz"), [...web, ...gum]),
  onProgress: ({ done, total }) => done % 200 === 0 && console.error(`step ${done} of ${total}, ${cpuSeconds()} s`),
});
await writeAtomically(out, model);
console.log(`Wrote ${out}: ${(model.length / 1e6).toFixed(1)} MB, in ${cpuSeconds()} CPU seconds.`);
