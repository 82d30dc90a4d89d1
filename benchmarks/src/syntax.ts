/** The accuracy of the English syntax model, and its speed beside spaCy's. */
import { join } from "node:path";
import { readText } from "@espalier/io/node";
import { evaluate, type Scores, treebankText } from "@espalier/syntax";
import { loadSyntaxParser, readTreebank } from "@espalier/syntax/node";
import { type Sentence, sentenceText } from "@espalier/trees";
import { Option, program } from "commander";
import { sum } from "simple-statistics";
import { PROGRAM, runNode, runPeer } from "./program.ts";
import { printTable } from "./report.ts";

const RUNS = 2;
const NOVEL_SENTENCES = 8000;
const PARAGRAPH_SENTENCES = 5;
const SHOWN = ["tokens", "sentences", "words", "upos", "ufeats", "lemmas", "uas", "las", "mlas", "blex"] as const;

const { data, model, python, only } = program
  .option("--data <dir>", "the folder of data sets")
  .option("--model <file>", "another model than the one that ships")
  .option("--python <path>", "a Python with spaCy and en_core_web_sm")
  .addOption(new Option("--only <part>").choices(["accuracy", "passages", "speed"]))
  .parse()
  .opts();

const parser = await loadSyntaxParser(model);
const runs = (part: string) => only === undefined || only === part;
if (data === undefined && only !== "passages") program.error("error: give --data, or --only passages");
const treebanks: Record<string, Sentence[]> =
  data === undefined
    ? {}
    : {
        "EWT dev": await readTreebank([join(data, "treebanks/ud-english-ewt/en_ewt-ud-dev.conllu.gz")]),
        "GUM dev": await readTreebank([join(data, "coreference/gum/dev.conllu.gz")]),
      };
if (runs("accuracy")) reportAccuracy();
if (runs("passages")) await reportPassages();
if (runs("speed")) await reportSpeed();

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

async function reportPassages(): Promise<void> {
  const lines = (await readText(join(import.meta.dirname, "../data/sentences/passages.jsonl"))).trim().split("\n");
  const unspaced = (sentence: string) => sentence.normalize().replace(/\s/g, "");
  const passages = lines.map((line) => {
    const { text, sentences }: { text: string; sentences: string[] } = JSON.parse(line);
    const found = parser.parse(text).map((sentence) => unspaced(sentenceText(sentence)));
    return { gold: sentences.length, right: sentences.filter((sentence) => found.includes(unspaced(sentence))).length };
  });
  const whole = passages.filter(({ gold, right }) => gold === right).length;
  const [right, gold] = [sum(passages.map(({ right }) => right)), sum(passages.map(({ gold }) => gold))];
  printTable(
    ["Passages split rightly", "Sentences found"],
    [[`${whole} of ${passages.length}`, `${right} of ${gold}`]],
  );
}

/** Each program starts afresh, and reads its text once on one thread. */
async function reportSpeed(): Promise<void> {
  const novels = await readTreebank([join(data, "treebanks/novels/part2.conllu.gz")]);
  const texts = { "EWT dev and GUM dev": Object.values(treebanks).flat(), Novels: novels.slice(0, NOVEL_SENTENCES) };
  const command = [PROGRAM, "syntax", "parse", "--threads", "1", ...(model ? ["--model", model] : [])];
  const rows = Object.entries(texts).map(([name, gold]) => {
    const input = treebankText(gold.map((sentence, at) => (name === "Novels" ? inParagraphs(sentence, at) : sentence)));
    const times = Array.from({ length: RUNS }, () => [runNode(command, { input }).cpuSeconds, spacySeconds(input)]);
    const [ours, theirs] = [0, 1].map((program) => Math.min(...times.map((pair) => pair[program])));
    return [
      name,
      sum(gold.map(({ words }) => words.length)),
      ours.toFixed(2),
      theirs.toFixed(2),
      (theirs / ours).toFixed(2),
    ];
  });
  printTable(["CPU seconds, with start-up", "Words", "Espalier", "spaCy", "Ratio"], rows);
}

/** spaCy takes a long text in pieces. */
function inParagraphs(sentence: Sentence, at: number): Sentence {
  return { ...sentence, comments: at % PARAGRAPH_SENTENCES === 0 ? ["# newpar"] : [] };
}

function spacySeconds(text: string): number {
  if (!python) return Number.NaN;
  return runPeer<{ seconds: number }>(python, "spacy_speed.py", [], JSON.stringify(text.split("\n\n"))).result.seconds;
}
