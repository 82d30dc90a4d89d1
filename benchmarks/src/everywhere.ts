import { resolve } from "node:path";
import { sampleFile } from "@espalier/sample";
import { Command } from "commander";
import { writeInputs } from "./everywhere/inputs.ts";
import { PROGRAM, runNode } from "./program.ts";
import { printTable } from "./report.ts";

const { data, only } = new Command("everywhere")
  .description("time each command and main library call at a usual size and at ten times that, with peak memory")
  .requiredOption("--data <dir>")
  .option("--only <pattern>", "the rows to run; later ones read what earlier ones write", "")
  .parse()
  .opts();

const MODEL = "solar.safetensors";
const SEARCH = "pattern { V [upos=VERB]; V -[nsubj]-> S; V -[obj]-> O }";

const command = (line: string, ...more: string[]) => [PROGRAM, ...line.split(" "), ...more];

/** A program of a few lines, in a process of its own, as a user of the unbundled package would write it. */
function library(entries: readonly string[], code: string): string[] {
  const exported = entries.map((entry) => `...(await import("${import.meta.resolve(`@espalier/${entry}`)}"))`);
  const imports = `const m = { ${exported} }; const { readFileSync } = await import("node:fs");`;
  return ["--input-type=module", "--eval", `${imports} const read = (file) => readFileSync(file, "utf8"); ${code}`];
}

const CASES: Record<string, string[]> = {
  "Node alone (baseline)": ["--eval", ""],
  "`--help`": command("--help"),
  "`lf check`": command("lf check examples.tsv"),
  "`lf template`": command("lf template examples.tsv"),
  "`lf normalise`": command("lf normalise examples.tsv"),
  "`parser train`": command(`parser train examples.tsv --out ${MODEL} --entities`, sampleFile("entities.tsv")),
  "`parser teach`": command(`parser teach --out taught.safetensors ${MODEL}`, sampleFile("teach-temperature.tsv")),
  "`parser parse`": command(`parser parse ${MODEL} questions.txt`),
  "`parser eval`": command(`parser eval ${MODEL} examples.tsv`),
  "`parser suggest`": command(`parser suggest ${MODEL} questions.txt`),
  "`run`": command(`run questions.txt --model ${MODEL} --db solar.sqlite --views`, sampleFile("views.sql")),
  "`init`": command("init shop.sqlite --out shop"),
  "`serve`, and the questions through its API": [
    "--import",
    import.meta.resolve("./everywhere/client.js"),
    ...command(`serve --port 0 --model ${MODEL} --db solar.sqlite --views`, sampleFile("views.sql")),
  ],
  "`align`": command("align text.txt text.txt"),
  "`syntax parse`": command("syntax parse text.txt"),
  "`syntax eval`": command("syntax eval trees.conllu"),
  "`syntax train`, 1 epoch": command("syntax train trees.conllu --epochs 1 --out syntax.safetensors"),
  "`treelets index`": command("treelets index trees.conllu --out trees.db"),
  "`treelets search`": command("treelets search trees.db --count", SEARCH),
  "`treelets retrieve`": command("treelets retrieve trees.db queries.conllu"),
  "`treelets similar`": command("treelets similar trees.db queries.conllu"),
  "`treelets frequent`": command("treelets frequent trees.db"),
  "`treelets rules`": command("treelets rules trees.db queries.conllu --target trees.db --alignments itself.align"),
  "`dcs train`": command("dcs train trees.conllu --out dcs.safetensors"),
  "`dcs neighbours`": command("dcs neighbours house"),
  "`dcs fill`": command("dcs fill", "She drank _."),
  "`dcs score`": command("dcs score", "She drank _.", "tea", "a chair"),
  "`dcs eval`": command("dcs eval entities.conllu --links gold"),
  "`dcs export`": command("dcs export --model dcs.safetensors"),
  "`coref train`": command("coref train entities.conllu --out coref.safetensors"),
  "`coref eval`": command("coref eval entities.conllu"),
  "`coref resolve`, trees": command("coref resolve trees.conllu"),
  "`coref resolve`, text": command("coref resolve text.txt"),
  "`parser.parse`": library(
    ["protoparser/node"],
    `const p = await m.loadParser("${MODEL}"); read("questions.txt").split("\\n").map((q) => p.parse(q));`,
  ),
  "`syntax.parse`": library(["syntax/node"], '(await m.loadSyntaxParser()).parse(read("text.txt"));'),
  "`parseConllu`": library(["trees"], 'm.parseConllu(read("trees.conllu"));'),
  "`countMatches`": library(
    ["treelets/search", "treelets/sqlite"],
    `m.countMatches(m.openIndex("trees.db"), "${SEARCH}");`,
  ),
  "`retrieve`": library(
    ["treelets", "treelets/sqlite", "trees"],
    'const bank = m.openIndex("trees.db"); m.parseConllu(read("queries.conllu")).map((tree) => m.retrieve(bank, tree));',
  ),
  "`resolver.resolve`": library(
    ["coref/node", "trees"],
    '(await m.loadResolver()).resolve({ sentences: m.parseConllu(read("trees.conllu")) });',
  ),
  "`pipeline.ask`": library(
    ["pipeline/node"],
    `await (await m.openPipeline({ model: "${MODEL}" })).ask(read("questions.txt"));`,
  ),
};

function measure(args: readonly string[], cwd: string): string[] {
  const { wallMs, megabytes } = runNode(args, { cwd });
  return [(wallMs / 1000).toFixed(2), megabytes.toFixed(0)];
}

const folders = [1, 10].map((scale) => ({ scale, folder: resolve(`out/everywhere/${scale}`) }));
if (!only) for (const { scale, folder } of folders) await writeInputs(data, folder, scale);
const cases = Object.entries(CASES).filter(([name]) => new RegExp(only).test(name));
printTable(
  ["", "Usual, s", "MB", "Ten times, s", "MB"],
  cases.map(([name, args]) => [name, ...folders.flatMap(({ folder }) => measure(args, folder))]),
);
