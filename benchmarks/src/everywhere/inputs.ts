import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { formatConllu, type Sentence, sentenceText } from "@espalier/trees";
import { readConllu } from "@espalier/trees/node";

const USUAL = { sentences: 500, questions: 100, queries: 20 };

const cycle = <T>(items: readonly T[], count: number) =>
  Array.from({ length: count }, (_, at) => items[at % items.length]);

/** Writes the inputs of one size into a folder: EWT's first sentences, and the sample's questions and examples. */
export async function writeInputs(data: string, folder: string, scale: number): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  await writeSampleDatabase(join(folder, "solar.sqlite"));
  const write = (name: string, lines: readonly string[]) => writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  const rows = (name: string) => readFileSync(sampleFile(name), "utf8").trim().split("\n").slice(1);

  const sentences: Sentence[] = [];
  for await (const sentence of readConllu(join(data, "treebanks/ud-english-ewt/en_ewt-ud-train.conllu.gz"))) {
    if (sentences.push(sentence) === (USUAL.sentences + USUAL.queries) * scale) break;
  }
  const queries = sentences.splice(USUAL.sentences * scale);
  write("trees.conllu", [sentences.map(formatConllu).join("").trimEnd(), ""]);
  write("queries.conllu", [queries.map(formatConllu).join("").trimEnd(), ""]);
  write("text.txt", sentences.map(sentenceText));
  write("examples.tsv", cycle(rows("examples.tsv"), rows("examples.tsv").length * scale));
  write(
    "questions.txt",
    cycle(rows("dialogues-test.tsv"), USUAL.questions * scale).map((row) => row.split("\t")[1]),
  );
}
