// What the resolver's models learn from. All of it allows commercial use.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  type AnnotatedChains,
  type EntityType,
  type Supervised,
  supervisedByEntities,
  supervisedByNames,
} from "@espalier/coref";
import { readNameQuestions } from "@espalier/coref/node";
import type { SyntaxParser } from "@espalier/syntax";
import { type Document, type EntityMention, mentionHead, readEntities } from "@espalier/trees";
import { EWT, inParagraphs, openGum, readAll, reparsed } from "./documents.ts";
import { labelledPassages } from "./ewt-labels.ts";
import { type Passage, readPassages } from "./passages.ts";

export interface Folders {
  /** Holds the public corpora. */
  readonly data: string;
  /** Holds the model-written passages. */
  readonly written: string;
}

/** LitBank has most of the pronouns, and nearly all are "he" and "she" in old novels. The weights even that out. */
const WEIGHTS = { gum: 2, reparsedGum: 1, ewt: 2, litbank: 0.6, gap: 2, questions: 2.5 };

/** No corpus has follow-up questions. This file has one a line, and marks only what its pronouns need. */
const QUESTIONS = "questions.txt";

export async function writtenPassages(folder: string, parser: SyntaxParser): Promise<Passage[]> {
  const files = readdirSync(folder).filter((file) => file.endsWith(".txt") && file !== QUESTIONS);
  return (
    await Promise.all(files.map((file) => readPassages(join(folder, file), (text) => parser.parse(text))))
  ).flat();
}

/** As written, and again in lower case, as people often type. */
async function questions(folder: string, parser: SyntaxParser): Promise<Passage[]> {
  const read = (change: (text: string) => string) =>
    readPassages(join(folder, QUESTIONS), (text) => parser.parse(change(text), { lineBreaks: "sentence" }));
  return [...(await read((text) => text)), ...(await read((text) => text.toLowerCase()))];
}

export const supervisedBy = (passages: readonly Passage[], weight: number) =>
  passages.map(({ document, mentions }) => supervisedByEntities(document, mentions, { weight }));

export async function annotatedPronouns({ data, written }: Folders, parser: SyntaxParser): Promise<Supervised[]> {
  const supervised = (document: Document, weight: number, partial = false) =>
    supervisedByEntities(document, readEntities(document), { weight, partial });
  const gum = await openGum(data);
  const litbank = await readAll(join(data, "coreference/litbank/coref.conllu.gz"));
  const gap = await readNameQuestions(join(data, "coreference/gap/gap-development.tsv"));
  return [
    ...(await labelledPassages(join(written, "ewt.labels"), await readAll(join(data, EWT)), WEIGHTS.ewt)),
    ...gum.map((document) => supervised(document, WEIGHTS.gum)),
    ...gum.map((document) => supervised(reparsed(document, parser), WEIGHTS.reparsedGum)),
    ...litbank.map((document) => supervised(reparsed(document, parser), WEIGHTS.litbank, true)),
    ...gap.map((question) => supervisedByNames(question, { sentences: parser.parse(question.text) }, WEIGHTS.gap)),
    ...supervisedBy(await questions(written, parser), WEIGHTS.questions),
  ];
}

const TYPES: Readonly<Record<string, EntityType>> = { person: "person", organization: "organisation", place: "place" };

/** OntoGUM has no types, so each mention takes that of GUM's mention with the same head. */
function typedMentions(document: Document, gum: Document): EntityMention[] {
  const headOf = (mention: EntityMention) => JSON.stringify(mentionHead(gum, mention));
  const types = new Map(readEntities(gum).map((mention) => [headOf(mention), TYPES[mention.type] ?? "other"]));
  return readEntities(document).map((mention) => ({ ...mention, type: types.get(headOf(mention)) ?? "" }));
}

export async function annotatedChains(
  data: string,
  passages: readonly Passage[],
  parser: SyntaxParser,
): Promise<AnnotatedChains[]> {
  const gum = new Map((await openGum(data)).map((document) => [document.id, document]));
  const documents = await readAll(join(data, "coreference/ontogum/train-open-genres.conllu.gz"));
  return [
    ...documents.flatMap((document) => {
      const mentions = typedMentions(document, gum.get(document.id) ?? document);
      return [inParagraphs(document), reparsed(document, parser)].map((document) => ({
        document,
        mentions,
        weight: 1,
      }));
    }),
    ...passages.map((passage) => ({ ...passage, weight: 2.5 })),
  ];
}
