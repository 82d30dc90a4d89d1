/** The accuracy of the English syntax model, and its speed beside spaCy's. */
import { join } from "node:path";
import { evaluate, type Scores, treebankText } from "@espalier/syntax";
import { loadSyntaxParser, readTreebank } from "@espalier/syntax/node";
import type { Sentence } from "@espalier/trees";
import { Option, program } from "commander";
import { median } from "simple-statistics";
import { PROGRAM, runNode, runPeer } from "./program.ts";
import { medianMs, printTable } from "./report.ts";

const RUNS = 3;
const SHOWN = ["tokens", "sentences", "words", "upos", "ufeats", "lemmas", "uas", "las", "mlas", "blex"] as const;

const { data, model, python, only } = program
  .requiredOption("--data <dir>", "the folder of data sets")
  .option("--model <file>", "another model than the one that ships")
  .option("--python <path>", "a Python with spaCy and en_core_web_sm")
  .addOption(new Option("--only <part>").choices(["accuracy", "speed"]))
  .parse()
  .opts();

const parser = await loadSyntaxParser(model);
const treebanks = {
  "EWT dev": await readTreebank([join(data, "treebanks/ud-english-ewt/en_ewt-ud-dev.conllu.gz")]),
  "GUM dev": await readTreebank([join(data, "coreference/gum/dev.conllu.gz")]),
};
if (only !== "speed") reportAccuracy();
if (only !== "accuracy") await reportSpeed();

function reportAccuracy(): void {
  const row = (name: string, scores: Scores) => [name, ...SHOWN.map((measure) => scores[measure].toFixed(2))];
  const questions = Object.values(treebanks)
    .flat()
    .filter(
      ({ words }) => words.at(-1)?.form === "?" && words.length > 1 && words.every(({ head }) => head < words.length),
    );
  printTable(
    ["Input", ...SHOWN],
    [
      ...Object.entries(treebanks).flatMap(([name, gold]) => [
        row(`${name}, raw text`, evaluate(parser, gold, "text")),
        row(`${name}, gold words`, evaluate(parser, gold, "words")),
      ]),
      row(`Their ${questions.length} questions, gold words`, evaluate(parser, questions, "words")),
      row("The same in lower case, without the mark", evaluate(parser, questions.map(typedInHaste), "words")),
    ],
  );
}

function typedInHaste(question: Sentence): Sentence {
  const words = question.words.slice(0, -1).map((word) => ({ ...word, form: word.form.toLowerCase() }));
  return { ...question, words };
}

async function reportSpeed(): Promise<void> {
  const rows = [];
  for (const [name, gold] of Object.entries(treebanks)) {
    const text = treebankText(gold);
    const words = gold.flatMap((sentence) => sentence.words).length;
    const ours = (1000 * words) / (await medianMs(RUNS, () => parser.parse(text)));
    const theirs = python ? words / spacySeconds(text.split("\n\n")) : Number.NaN;
    rows.push([name, Math.round(ours), Math.round(theirs), (ours / theirs).toFixed(2)]);
  }
  printTable(["Words a second, one core", "Espalier", "spaCy", "Ratio"], rows);

  const input = "Which planet has the most moons?";
  const ms = await medianMs(9, () => runNode([PROGRAM, "syntax", "parse"], { input }));
  console.log(`\nOne sentence through the CLI: ${Math.round(ms)} ms.`);
}

function spacySeconds(paragraphs: readonly string[]): number {
  const { result } = runPeer<{ seconds: number[] }>(python, "spacy_speed.py", [`${RUNS}`], JSON.stringify(paragraphs));
  return median(result.seconds);
}
