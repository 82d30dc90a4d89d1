import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { formatConllu, type Sentence, sentenceText } from "@espalier/trees";
import { readConllu } from "@espalier/trees/node";
import Sqlite from "better-sqlite3";
import { createTables } from "../databases/made-up.ts";

const USUAL = { sentences: 500, questions: 100, queries: 20, documents: 4, tables: 3, rows: 1000 };

const cycle = <T>(items: readonly T[], count: number) =>
  Array.from({ length: count }, (_, at) => items[at % items.length]);

/** Writes the inputs of one size into a folder: the start of EWT and GUM, the sample, and a made-up database. */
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
  write(
    "itself.align",
    sentences.map(({ words }) => words.map((_, at) => `${at}-${at}`).join(" ")),
  );
  const documents = gunzipSync(readFileSync(join(data, "coreference/gum/train.conllu.gz")))
    .toString()
    .split(/^(?=# newdoc)/m);
  write("entities.conllu", [
    documents
      .slice(0, USUAL.documents * scale)
      .join("")
      .trimEnd(),
    "",
  ]);
  const shop = new Sqlite(join(folder, "shop.sqlite"));
  createTables(shop, new Array(USUAL.tables * scale).fill(USUAL.rows));
  shop.close();
  write("examples.tsv", cycle(rows("examples.tsv"), rows("examples.tsv").length * scale));
  write(
    "questions.txt",
    cycle(rows("dialogues-test.tsv"), USUAL.questions * scale).map((row) => row.split("\t")[1]),
  );
}
