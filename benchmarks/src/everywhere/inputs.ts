// The inputs of one size: the start of EWT and GUM, the sample, and made-up databases.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { sampleFile, writeSampleDatabase } from "@espalier/sample";
import { formatConllu, parseConllu, type Sentence, sentenceText } from "@espalier/trees";
import Sqlite from "better-sqlite3";
import { createTables, TOWNS } from "../databases/made-up.ts";
import { PROGRAM, runNode } from "../program.ts";

const USUAL = {
  shopQuestions: 10,
  rows: 50_000,
  tables: 20,
  examples: 334,
  trainingExamples: 100,
  lessons: 1,
  dialogueQuestions: 25,
  indexedSentences: 1250,
  sentences: 250,
  files: 10,
  characters: 9000,
  documents: 2,
  fillers: 10,
};
const QUERIES = 20;

type Sizes = typeof USUAL;
type Write = (name: string, lines: readonly string[]) => void;

const cycle = <T>(items: readonly T[], count: number) =>
  Array.from({ length: count }, (_, at) => items[at % items.length]);

export async function writeInputs(data: string, folder: string, scale: number): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "texts"), { recursive: true });
  const write: Write = (name, lines) => writeFileSync(join(folder, name), `${lines.join("\n")}\n`);
  const sizes = Object.fromEntries(Object.entries(USUAL).map(([name, size]) => [name, size * scale])) as Sizes;
  writeCorpora(data, sizes, write);
  writeDatabases(folder, sizes, write);
  await writeSample(folder, sizes, write);
  const espalier = (line: string, ...more: string[]) =>
    runNode([PROGRAM, ...line.split(" "), ...more], { cwd: folder });
  espalier("parser train --entities entities.tsv --out solar.safetensors", sampleFile("examples.tsv"));
  espalier("treelets index first.conllu second.conllu --out trees.db");
  espalier("dcs train trees.conllu --out dcs.safetensors");
}

function writeCorpora(data: string, sizes: Sizes, write: Write): void {
  const read = (file: string) => gunzipSync(readFileSync(join(data, file))).toString();
  const writeTrees = (name: string, trees: readonly Sentence[]) =>
    write(name, [trees.map(formatConllu).join("").trimEnd(), ""]);

  const treebank = parseConllu(read("treebanks/ud-english-ewt/en_ewt-ud-train.conllu.gz"));
  const indexed = treebank.slice(0, sizes.indexedSentences);
  writeTrees("first.conllu", indexed.slice(0, indexed.length / 2));
  writeTrees("second.conllu", indexed.slice(indexed.length / 2));
  writeTrees("queries.conllu", treebank.slice(-QUERIES));
  write(
    "itself.align",
    indexed.map(({ words }) => words.map((_, at) => `${at}-${at}`).join(" ")),
  );

  const trees = treebank.slice(0, sizes.sentences);
  const sentences = trees.map(sentenceText);
  writeTrees("trees.conllu", trees);
  write("sentences.txt", sentences);
  write("text.txt", [sentences.join(" ").slice(0, sizes.characters)]);
  const perFile = sizes.sentences / sizes.files;
  for (let at = 0; at < sizes.files; at++) write(`texts/${at}.txt`, sentences.slice(at * perFile, (at + 1) * perFile));
  write("fillers.txt", cycle(["tea", "a chair", "cold water", "the old house", "wine"], sizes.fillers));

  const documents = read("coreference/gum/train.conllu.gz").split(/^(?=# newdoc)/m);
  write("entities.conllu", [documents.slice(0, sizes.documents).join("").trimEnd(), ""]);
}

function writeDatabases(folder: string, sizes: Sizes, write: Write): void {
  const create = (name: string, tables: readonly number[]) => {
    const sqlite = new Sqlite(join(folder, name));
    const nouns = sqlite.transaction(() => createTables(sqlite, tables))();
    return { sqlite, nouns };
  };
  create("wide.sqlite", new Array(sizes.tables).fill(100)).sqlite.close();

  const { sqlite: long } = create("long.sqlite", [sizes.rows]);
  const select = long.prepare<[], unknown[]>("SELECT * FROM river_shop").raw();
  write("river_shop.csv", [select.columns().map(({ name }) => name), ...select.all()].map(String));
  long.close();

  const { sqlite: shop, nouns } = create("shop.sqlite", new Array(5).fill(1000));
  shop.close();
  const wordings = [
    (things: string, at: number) => `How many ${things} have a price over ${at}?`,
    (things: string, at: number) => `What are the ${at} heaviest ${things} in ${TOWNS[at % TOWNS.length]}?`,
    (things: string, at: number) => `What is the average price of ${things} by town, for weights under ${at}?`,
    (things: string, at: number) => `List the names of ${things} that opened in 2021 with a weight of ${at}`,
  ];
  write(
    "shop-questions.txt",
    cycle(wordings, sizes.shopQuestions).map((word, at) => word(`${nouns[at % nouns.length]}s`, at + 2)),
  );
}

async function writeSample(folder: string, sizes: Sizes, write: Write): Promise<void> {
  const rows = (name: string) => readFileSync(sampleFile(name), "utf8").trim().split("\n").slice(1);
  await writeSampleDatabase(join(folder, "solar.sqlite"));
  for (const name of ["views.sql", "entities.tsv"]) copyFileSync(sampleFile(name), join(folder, name));
  write("examples.tsv", cycle(rows("examples.tsv"), sizes.examples));
  write("training.tsv", cycle(rows("examples.tsv"), sizes.trainingExamples));
  write("lessons.tsv", cycle(rows("teach-temperature.tsv"), sizes.lessons));
  write(
    "questions.txt",
    cycle(rows("dialogues-test.tsv"), sizes.dialogueQuestions).map((row) => row.split("\t")[1]),
  );
}
