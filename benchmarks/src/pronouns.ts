// Accuracy and speed of the resolver: whole, without DCS vectors, and fast.
import { join } from "node:path";
import {
  type Answer,
  ChainScorer,
  EntityScorer,
  entityMentions,
  NameScorer,
  type Replacement,
  replaceable,
} from "@espalier/coref";
import { loadResolver, readNameQuestions } from "@espalier/coref/node";
import { formatAccuracy } from "@espalier/dcs";
import { loadSyntaxParser } from "@espalier/syntax/node";
import { isOpenGenre, type Passage, readAll, readPassages } from "@espalier/training/coref";
import { type Document, readEntities } from "@espalier/trees";
import { Option, program } from "commander";
import { printFolds } from "./pronouns/folds.ts";
import { compromiseAnswers, ourAnswers } from "./pronouns/raw-text.ts";
import { readDpr, readWinogender, schemaAccuracy } from "./pronouns/schemas.ts";
import { printSpeed } from "./pronouns/speed.ts";
import { printTable } from "./report.ts";

const parts = { gum, genres, folds, chains, blind, gap, schemas, speed };
const { data, model, dcs, python, split, only } = program
  .requiredOption("--data <dir>", "the data sets")
  .option("--model <file>", "a ranker (default: the one that ships)")
  .option("--dcs <file>", "vectors (default: those that ship)")
  .option("--python <path>", "a Python with torch, to time a peer's encoder")
  .addOption(new Option("--split <name>", "of the written passages").choices(["dev", "test"]).default("test"))
  .addOption(new Option("--only <part...>", "the parts to run").choices(Object.keys(parts)).default(Object.keys(parts)))
  .parse()
  .opts();

const LABELS = ["default", "no vectors", "fast"];
const resolvers = await Promise.all(
  [{}, { dcs: false as const }, { fast: true }].map((own) => loadResolver({ model, dcs, ...own })),
);
const [whole, , fast] = resolvers;
const parser = await loadSyntaxParser();
const dev = await readAll(join(data, "coreference/gum/dev.conllu.gz"));
for (const part of only as (keyof typeof parts)[]) await parts[part]();

type System = (document: Document) => { answers: readonly Answer[]; replacements?: readonly Replacement[] };

function withMentions(document: Document): Passage {
  return { document, mentions: readEntities(document) };
}

function onGivenTrees(): [string, System][] {
  return resolvers.map((resolver, at) => [
    LABELS[at],
    (document) => {
      const answers = resolver.resolve(document);
      return { answers, replacements: replaceable(document, answers) };
    },
  ]);
}

function printScores(title: string, systems: readonly [string, System][], passages: readonly Passage[]): void {
  printTable(
    [title, "link", "he", "she", "it", "they", "noun", "replaced", "right"],
    systems.map(([name, system]) => {
      const scorer = new EntityScorer();
      for (const { document, mentions } of passages) {
        const { answers, replacements } = system(document);
        scorer.add(document, mentions, answers, replacements);
      }
      const { link, linkByFamily, noun, replacements, pronouns } = scorer.scores();
      const families = Object.values(linkByFamily).map(({ accuracy }) => accuracy.toFixed(1));
      const replaced = [`${replacements.items} of ${pronouns}`, formatAccuracy(replacements)];
      return [name, formatAccuracy(link), ...families, formatAccuracy(noun), ...replaced];
    }),
  );
}

function gum(): void {
  printScores("GUM dev, gold trees", onGivenTrees(), dev.map(withMentions));
  const systems: [string, System][] = [
    ["default", (document) => ourAnswers(document, parser, whole)],
    ["fast", (document) => ourAnswers(document, parser, fast)],
    ["compromise", (document) => ({ answers: compromiseAnswers(document) })],
  ];
  printScores("GUM dev, raw text", systems, dev.map(withMentions));
}

/** The genres of GUM train that the models that ship have not learned from. */
async function genres(): Promise<void> {
  const documents = (await readAll(join(data, "coreference/gum/train.conllu.gz"))).filter((each) => !isOpenGenre(each));
  printScores("Other genres, gold trees", onGivenTrees(), documents.map(withMentions));
}

async function folds(): Promise<void> {
  await printFolds(await readAll(join(data, "coreference/gum/train.conllu.gz")), whole);
}

async function chains(): Promise<void> {
  const documents = await readAll(join(data, "coreference/ontogum/dev.conllu.gz"));
  const systems = {
    "gold trees": (document: Document) => entityMentions(whole.chains(document)),
    "raw text": (document: Document) => ourAnswers(document, parser, whole).mentions,
    "raw text, fast": (document: Document) => ourAnswers(document, parser, fast).mentions,
  };
  printTable(
    ["OntoGUM dev", "MUC", "B³", "CEAF", "CoNLL"],
    Object.entries(systems).map(([name, system]) => {
      const scorer = new ChainScorer();
      for (const document of documents) scorer.add(readEntities(document), system(document));
      const { muc, bCubed, ceaf, conll } = scorer.scores();
      return [name, ...[muc.f1, bCubed.f1, ceaf.f1, conll].map((value) => value.toFixed(1))];
    }),
  );
}

async function blind(): Promise<void> {
  for (const name of ["verbs", "twins", "modern"].map((set) => `${set}-${split}`)) {
    const path = join(import.meta.dirname, `../data/pronouns/${name}.txt`);
    printScores(name, onGivenTrees(), await readPassages(path, (text) => parser.parse(text)));
  }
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

function speed(): Promise<void> {
  return printSpeed({ data, python, parser, dev, resolvers: { default: whole, fast } });
}
