// Accuracy and speed of the pronoun resolver, with and without DCS vectors, beside compromise.
import { join } from "node:path";
import {
  type Answer,
  EntityScorer,
  NameScorer,
  type Replacement,
  type Resolution,
  Resolver,
  replaceable,
} from "@espalier/coref";
import { loadResolver, readNameQuestions } from "@espalier/coref/node";
import { accuracyOf, formatAccuracy } from "@espalier/dcs";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { isOpenGenre, readAll } from "@espalier/training/coref";
import { type Document, readEntities, type Sentence } from "@espalier/trees";
import { readConlluBatches } from "@espalier/trees/node";
import { Option, program } from "commander";
import { compromiseAnswers, ourAnswers, rawText } from "./pronouns/raw-text.ts";
import { readDpr, readWinogender, schemaAccuracy } from "./pronouns/schemas.ts";
import { medianMs, printTable } from "./report.ts";

const parts = { gum, genres, gap, schemas, speed };
const { data, model, dcs, only } = program
  .requiredOption("--data <dir>", "the data sets")
  .option("--model <file>", "a ranker (default: the one that ships)")
  .option("--dcs <file>", "vectors (default: those that ship)")
  .addOption(new Option("--only <part...>", "the parts to run").choices(Object.keys(parts)).default(Object.keys(parts)))
  .parse()
  .opts();

const resolver = await loadResolver({ model, dcs });
const resolvers = [resolver, new Resolver(resolver.ranker)];
const LABELS = ["Espalier", "Espalier, no vectors"];
const parser = await loadSyntaxParser();
const dev = await readAll(join(data, "coreference/gum/dev.conllu.gz"));
for (const part of only as (keyof typeof parts)[]) await parts[part]();

type System = (document: Document, index: number) => [Answer[], Replacement[]?];

function score(system: System, documents = dev) {
  const scorer = new EntityScorer();
  for (const document of documents)
    scorer.add(document, readEntities(document), ...system(document, dev.indexOf(document)));
  return scorer.scores();
}

function printScores(title: string, systems: Record<string, System>, documents: Document[]): void {
  printTable(
    [title, "link", "he", "she", "it", "they", "noun", "replacements right", "replaced"],
    Object.entries(systems).map(([name, system]) => {
      const { link, linkByFamily, noun, replacements, pronouns } = score(system, documents);
      const families = Object.values(linkByFamily).map(({ accuracy }) => accuracy.toFixed(1));
      const replaced = [formatAccuracy(replacements), `${replacements.items} of ${pronouns}`];
      return [name, formatAccuracy(link), ...families, formatAccuracy(noun), ...replaced];
    }),
  );
}

/** The genres of GUM train that the ranker that ships has not learned from. */
async function genres(): Promise<void> {
  const documents = (await readAll(join(data, "coreference/gum/train.conllu.gz"))).filter((each) => !isOpenGenre(each));
  const systems = resolvers.map((each, at): [string, System] => [
    LABELS[at],
    (document) => {
      const resolutions = each.resolve(document);
      return [resolutions, replaceable(document, resolutions)];
    },
  ]);
  printScores("Other genres, gold trees", Object.fromEntries(systems), documents);
}

function gum(): void {
  const resolved = resolvers.map((each) => dev.map((document) => each.resolve(document)));
  const onGoldTrees =
    (resolutions: Resolution[][], least?: number): System =>
    (document, index) => [resolutions[index], replaceable(document, resolutions[index], least)];
  const systems: Record<string, System> = {
    [`${LABELS[0]}, gold trees`]: onGoldTrees(resolved[0]),
    [`${LABELS[1]}, gold trees`]: onGoldTrees(resolved[1]),
    [`${LABELS[0]}, raw text`]: (document) => {
      const { answers, replacements } = ourAnswers(document, parser, resolver);
      return [answers, replacements];
    },
    "compromise, raw text": (document) => [compromiseAnswers(document)],
  };
  printScores("GUM dev", systems, dev);

  for (const measure of ["link", "noun"] as const) {
    const gains = dev.map((document) => {
      const [a, b] = resolved.map((resolutions) => score(onGoldTrees(resolutions), [document])[measure]);
      return { right: ((a.accuracy - b.accuracy) * a.items) / 100, total: a.items };
    });
    console.log(`The vectors add to ${measure} accuracy, on the same resamples: ${formatAccuracy(accuracyOf(gains))}`);
  }

  printTable(
    ["confidence", "replaceable pronouns", "right"],
    [0, 0.2, 0.4, 0.6, 0.8].map((low) => {
      const inBand = ({ confidence }: Resolution) => confidence >= low && (confidence < low + 0.2 || low === 0.8);
      const { replacements } = score(
        onGoldTrees(
          resolved[0].map((all) => all.filter(inBand)),
          0,
        ),
      );
      return [`${low.toFixed(1)}-${(low + 0.2).toFixed(1)}`, replacements.items, replacements.accuracy.toFixed(1)];
    }),
  );
}

async function gap(): Promise<void> {
  const scorers = resolvers.map(() => new NameScorer());
  for (const question of await readNameQuestions(join(data, "coreference/gap/gap-validation.tsv"))) {
    const document = { sentences: parser.parse(question.text) };
    for (const [at, scorer] of scorers.entries()) scorer.add(question, document, resolvers[at].resolve(document));
  }
  printTable(
    ["GAP validation", "F1", "masculine", "feminine", "ratio"],
    scorers.map((scorer, at) => {
      const { f1, masculine, feminine, bias } = scorer.scores();
      return [LABELS[at], ...[f1, masculine, feminine].map((value) => value.toFixed(1)), bias.toFixed(2)];
    }),
  );
}

async function schemas(): Promise<void> {
  const sets = {
    DPR: await readDpr(data),
    "Winogender, he": await readWinogender(data, "male"),
    "Winogender, she": await readWinogender(data, "female"),
    "Winogender, they": await readWinogender(data, "neutral"),
  };
  printTable(
    ["set", "items", ...LABELS],
    Object.entries(sets).map(([name, questions]) => [
      name,
      questions.length,
      ...schemaAccuracy(questions, parser, resolvers).map((accuracy) => accuracy.toFixed(1)),
    ]),
  );
}

async function speed(): Promise<void> {
  const wordsOf = (sentences: readonly Sentence[]) => sentences.reduce((sum, { words }) => sum + words.length, 0);
  const rows: (string | number)[][] = [];
  const time = async (
    name: string,
    documents: readonly Document[],
    runs: number,
    work: (document: Document) => unknown,
  ) => {
    const words = wordsOf(documents.flatMap(({ sentences }) => sentences));
    const ms = await medianMs(runs, () => documents.forEach(work));
    rows.push([name, words, Math.round(ms), Math.round((1000 * words) / ms)]);
  };
  await time("GUM dev, given trees", dev, 7, (document) => resolver.resolve(document));
  const novels: Sentence[] = [];
  for await (const batch of readConlluBatches(join(data, "treebanks/novels/part2.conllu.gz"))) {
    if (novels.push(...batch) > 16_000) break;
  }
  for (const length of [1000, 4000, 16_000]) {
    const document = { sentences: novels.slice(0, length) };
    await time("novels as one document, given trees", [document], length < 16_000 ? 3 : 1, () =>
      resolver.resolve(document),
    );
  }
  await time("GUM dev, raw text", dev, 1, (document) =>
    resolver.resolve({ sentences: parser.parse(rawText(document).text) }),
  );
  await time("GUM dev, raw text, compromise", dev, 1, compromiseAnswers);
  printTable(["input", "words", "ms", "words/s"], rows);
}
