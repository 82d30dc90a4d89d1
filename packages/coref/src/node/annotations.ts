import { formatAccuracy } from "@espalier/dcs";
import { InputError } from "@espalier/io";
import { displayName, extensionOf, readTable } from "@espalier/io/node";
import { type Document, readEntities } from "@espalier/trees";
import { readConlluDocuments } from "@espalier/trees/node";
import { ChainScorer, type ChainScores } from "../evaluation/chains.ts";
import { EntityScorer, type EntityScores } from "../evaluation/entities.ts";
import { type NameQuestion, NameScorer, type NameScores, supervisedByNames } from "../evaluation/names.ts";
import { entityMentions } from "../output/corefud.ts";
import { replaceable } from "../output/replaceable.ts";
import type { Resolver } from "../resolver.ts";
import { type Supervised, supervisedByEntities } from "../training/supervision.ts";

/** Parses a passage into a document with `spans`. This package has no parser of its own. */
export type ParseText = (text: string) => Document | Promise<Document>;

const COLUMNS = ["text", "pronoun", "pronoun offset", "a", "a offset", "a coref", "b", "b offset", "b coref"] as const;

const isTable = (path: string) => /^(tsv|csv|(nd)?jsonl?)$/.test(extensionOf(path));

const plainSpaces = (text: string) => text.replace(/\s/g, " ");

/** Reads a table with GAP's columns. */
export async function readNameQuestions(path: string): Promise<NameQuestion[]> {
  const rows = await readTable(path, { required: COLUMNS });
  return rows.map(({ file, line, cells }) => {
    const { text } = cells;
    const fault = (problem: string, remedy: string) => new InputError(problem, { file, line, remedy });
    const spanOf = (column: "pronoun" | "a" | "b") => {
      const [phrase, offset] = [cells[column], cells[`${column} offset`]];
      if (!/^\d+(\.0*)?$/.test(offset)) throw fault(`the offset "${offset}" is not a whole number.`, "Count from 0.");
      // GAP's offsets count code points, so convert them to UTF-16 units.
      const start = [...text].slice(0, Number(offset)).join("").length;
      const end = start + phrase.length;
      if (plainSpaces(text.slice(start, end)) === plainSpaces(phrase)) return { start, end };
      const remedy = "Count characters from 0, with no space before the text.";
      throw fault(`the text does not have "${phrase}" at offset ${offset}.`, remedy);
    };
    const names = (["a", "b"] as const).map((column) => {
      const label = cells[`${column} coref`];
      if (!/^(true|false|yes|no|1|0)$/i.test(label)) throw fault(`"${label}" is no answer.`, "Write TRUE or FALSE.");
      return { ...spanOf(column), isRight: /^[ty1]/i.test(label) };
    });
    return { text, pronoun: spanOf("pronoun"), names };
  });
}

/** Training data from CorefUD files, and from tables in GAP's format. */
export async function readSupervision(paths: readonly string[], parse: ParseText, { partial = false } = {}) {
  const files: Supervised[][] = [];
  for (const path of paths) files.push(await readSupervisedFile(path, parse, partial));
  return files.flat();
}

async function readSupervisedFile(path: string, parse: ParseText, partial: boolean): Promise<Supervised[]> {
  const corpus: Supervised[] = [];
  if (isTable(path)) {
    for (const question of await readNameQuestions(path)) {
      corpus.push(supervisedByNames(question, await parse(question.text)));
    }
  } else {
    for await (const document of readConlluDocuments(path)) {
      const mentions = readEntities(document, displayName(path));
      if (mentions.length > 0) corpus.push(supervisedByEntities(document, mentions, { partial }));
    }
  }
  if (corpus.length === 0) throw unannotated(path);
  return corpus;
}

export type Scores = (EntityScores & ChainScores) | NameScores;

/** Scores a resolver on a CorefUD file, with that file's trees, or on a table in GAP's format. */
export async function evaluateFile(
  resolver: Resolver,
  path: string,
  parse: ParseText,
  minConfidence?: number,
): Promise<Scores> {
  if (isTable(path)) {
    const scorer = new NameScorer();
    for (const question of await readNameQuestions(path)) {
      const document = await parse(question.text);
      scorer.add(question, document, resolver.resolve(document));
    }
    if (scorer.scores().questions === 0) throw unannotated(path);
    return scorer.scores();
  }
  const [scorer, chainScorer] = [new EntityScorer(), new ChainScorer()];
  for await (const document of readConlluDocuments(path)) {
    const [mentions, chains] = [readEntities(document, displayName(path)), resolver.chains(document)];
    scorer.add(document, mentions, chains.pronouns, replaceable(document, chains.pronouns, minConfidence));
    chainScorer.add(mentions, entityMentions(chains));
  }
  const scores = scorer.scores();
  if (scores.link.items === 0) throw unannotated(path);
  return { ...scores, ...chainScorer.scores() };
}

export function describeScores(scores: Scores): string {
  if ("f1" in scores) {
    const { f1, masculine, feminine, bias } = scores;
    return `F1 ${f1.toFixed(1)}; masculine ${masculine.toFixed(1)}, feminine ${feminine.toFixed(1)}, ratio ${bias.toFixed(2)}`;
  }
  const { link, linkByFamily, noun, replacements, pronouns } = scores;
  const families = Object.entries(linkByFamily).map(([family, accuracy]) => [`  ${family}`, accuracy] as const);
  const rows = [["link", link] as const, ...families, ["noun", noun] as const, ["replacements", replacements] as const];
  const { muc, bCubed, ceaf, conll } = scores;
  return [
    ...rows.map(([name, own]) => `${name.padEnd(14)}${formatAccuracy(own)} on ${own.items} of ${pronouns} pronouns`),
    ...Object.entries({ MUC: muc, "B³": bCubed, CEAF: ceaf }).map(
      ([name, { f1, recall, precision }]) =>
        `${name.padEnd(14)}${f1.toFixed(1)} (recall ${recall.toFixed(1)}, precision ${precision.toFixed(1)})`,
    ),
    `${"CoNLL".padEnd(14)}${conll.toFixed(1)}`,
  ].join("\n");
}

function unannotated(path: string): InputError {
  const remedy = "Give CoNLL-U with Entity= brackets in its MISC column, or a .tsv file with GAP's columns.";
  return new InputError("this file has no annotated pronoun.", { file: displayName(path), remedy });
}
