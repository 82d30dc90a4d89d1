// What five lessons in a row cost a parser of the sample, on the sample's own held-out questions.
import { type Example, evaluate, train } from "@espalier/protoparser";
import { readEntities, readExamples, readSettings } from "@espalier/protoparser/node";
import { sampleFile } from "@espalier/sample";
import { Command } from "commander";
import { mean } from "simple-statistics";
import { printTable } from "./report.ts";

const FOLDS = 6;

/** Each lesson, and a question that needs it. */
const LESSONS: readonly (readonly [lesson: string, check: string])[] = [
  [
    "What is the temperature of Mars?\t(temperature mars:planet)",
    "Which planet has the lowest temperature?\t(argmin $0 (planet $0) (temperature $0))",
  ],
  [
    "Which missions landed on Mars?\t(lambda $0 e (and (mission $0) (landed $0 mars:planet)))",
    "How many missions landed on Venus?\t(count $0 (and (mission $0) (landed $0 venus:planet)))",
  ],
  [
    "Which planets are habitable?\t(lambda $0 e (and (planet $0) (habitable $0)))",
    "How many moons are habitable?\t(count $0 (and (moon $0) (habitable $0)))",
  ],
  [
    "Which moons encircle Mars?\t(lambda $0 e (and (moon $0) (orbits $0 mars:planet)))",
    "How many moons encircle Saturn?\t(count $0 (and (moon $0) (orbits $0 saturn:planet)))",
  ],
  [
    "What is the density of Titan?\t(density titan:moon)",
    "Which moon has the highest density?\t(argmax $0 (moon $0) (density $0))",
  ],
];

const flags = new Command("lessons")
  .option("--folds <n>", `how many of the ${FOLDS} folds to run`, Number, FOLDS)
  .option("--settings <file>", "changes to the recipe")
  .parse()
  .opts<{ folds: number; settings?: string }>();

function exampleOf(line: string): Example {
  const [utterance, form] = line.split("\t");
  return { utterance, form };
}

const examples = await readExamples(sampleFile("examples.tsv"));
const entities = await readEntities(sampleFile("entities.tsv"));
const settings = flags.settings === undefined ? {} : await readSettings(flags.settings);
const checks = LESSONS.map(([, check]) => exampleOf(check));
const runs: number[][] = [];
for (let fold = 0; fold < flags.folds; fold++) {
  const held = examples.filter((_, index) => index % FOLDS === fold);
  const rest = examples.filter((example) => !held.includes(example));
  let parser = await train(rest, { entities, settings });
  const scores = [evaluate(parser, held).equivalent];
  for (const [lesson] of LESSONS) {
    parser = await parser.teach([exampleOf(lesson)]);
    scores.push(evaluate(parser, held).equivalent);
  }
  runs.push([...scores, evaluate(parser, checks).equivalent]);
  console.error(runs[fold].join(" "));
}
printTable(
  ["Before", ...LESSONS.map((_, index) => `After ${index + 1}`), "Lessons applied, at the end"],
  [runs[0].map((_, column) => mean(runs.map((run) => run[column])).toFixed(1))],
);
