// Accuracy, confidence and abstention on the standard splits, in every notation.
import { join } from "node:path";
import { writeAtomically } from "@espalier/io/node";
import type { Example } from "@espalier/lf";
import { evaluate, type Parser } from "@espalier/protoparser";
import { sentenceText } from "@espalier/trees";
import { readConllu } from "@espalier/trees/node";
import { Option } from "commander";
import { printTable } from "./report.ts";
import { CORPORA, loadSplit } from "./standard/corpora.ts";
import { commandWith, type Flags, parserFor } from "./standard/models.ts";

const flags = commandWith("standard", Object.keys(CORPORA))
  .addOption(new Option("--split <name>", "what to score").choices(["dev", "test"]).default("dev"))
  .parse()
  .opts<Flags & { split: "dev" | "test" }>();

const webText: string[] = [];
for await (const sentence of readConllu(join(flags.data, "treebanks/ud-english-ewt/en_ewt-ud-dev.conllu.gz")))
  webText.push(sentenceText(sentence));

const abstainsOn = (parser: Parser, texts: readonly string[]) =>
  (100 * texts.filter((text) => parser.parse(text, { nBest: 1 }).form === null).length) / texts.length;

const rows: (string | number)[][] = [];
for (const name of flags.sets) {
  const split = await loadSplit(flags.data, name, flags.split);
  const parser = await parserFor(name, split, flags);
  await score(name, parser, split.scored);
  const listed = CORPORA[name].listedNames?.(split.scored, parser);
  if (listed) await score(`${name}-listed`, parser.withEntities(listed), split.scored);
}

async function score(name: string, parser: Parser, examples: readonly Example[]): Promise<void> {
  const { outcomes, ...scores } = evaluate(parser, examples);
  const lines = outcomes.map((outcome) => `${JSON.stringify(outcome)}\n`);
  await writeAtomically(`${flags.out}/${name}.${flags.split}.jsonl`, lines.join(""));
  const { exact, equivalent, confident, confidentRight, abstained, calibrationError } = scores;
  const shares = [exact, equivalent, confident, confidentRight, abstained, calibrationError];
  const strays = name.startsWith("geo") ? abstainsOn(parser, webText).toFixed(1) : "";
  rows.push([name, scores.examples, ...shares.map((share) => share.toFixed(1)), strays]);
  console.error(rows.at(-1)?.join(" "));
}
printTable(
  [
    "Corpus",
    "Questions",
    "Exact",
    "Equivalent",
    "Confident",
    "Of those, right",
    "Abstained",
    "Calibration error",
    "EWT abstained",
  ],
  rows,
);
