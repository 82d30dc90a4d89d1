import { join } from "node:path";
import { matchName, type NameQuestion, type Resolver, resolutionAt } from "@espalier/coref";
import { splitLines } from "@espalier/io";
import { readText } from "@espalier/io/node";
import type { SyntaxParser } from "@espalier/syntax";

function find(text: string, phrase: string, from = 0) {
  const escaped = phrase.trim().replace(/[^\w\s]/g, "\\$&");
  const start = text.slice(from).search(new RegExp(`(?<!\\w)${escaped}(?!\\w)`, "i"));
  return start < 0 ? undefined : { start: from + start, end: from + start + phrase.trim().length };
}

function question(text: string, pronoun: string, candidates: readonly string[], answer: string): NameQuestion {
  const nowhere = { start: 0, end: 0 };
  const names = candidates.map((name) => ({
    ...(find(text, name) ?? nowhere),
    isRight: name.trim().toLowerCase() === answer.trim().toLowerCase(),
  }));
  const after = Math.max(...names.map(({ end }) => end));
  return { text, pronoun: find(text, pronoun, after) ?? find(text, pronoun) ?? nowhere, names };
}

export async function readDpr(data: string): Promise<NameQuestion[]> {
  const items = (await readText(join(data, "coreference/dpr/train.txt"))).trim().split(/\n\s*\n/);
  return items.map(splitLines).map(([text, pronoun, both, answer]) => question(text, pronoun, both.split(","), answer));
}

export async function readWinogender(data: string, gender: string): Promise<NameQuestion[]> {
  const lines = splitLines(await readText(join(data, "coreference/winogender/all_sentences.tsv"))).slice(1);
  return lines.flatMap((line) => {
    const [id, text] = line.split("\t");
    const [occupation, participant, answer, own] = id.split(".");
    const pronoun = /\b(he|him|his|she|her|they|them|their)\b/i.exec(text)?.[0] ?? "";
    return own === gender
      ? question(text, pronoun, [occupation, participant], answer === "0" ? occupation : participant)
      : [];
  });
}

/** The percentage for which the right one of the two phrases ranks above the other. If neither ranks, it is wrong. */
export function schemaAccuracy(
  questions: readonly NameQuestion[],
  parser: SyntaxParser,
  resolvers: readonly Resolver[],
) {
  const documents = questions.map(({ text }) => ({ text, sentences: parser.parse(text) }));
  return resolvers.map((resolver) => {
    const right = questions.filter((asked, index) => {
      const document = documents[index];
      const { candidates = [] } = resolutionAt(document, resolver.resolve(document), asked.pronoun) ?? {};
      const mentions = candidates.flatMap(({ antecedent }) => antecedent ?? []);
      return asked.names[matchName(asked, document, mentions)]?.isRight;
    });
    return (100 * right.length) / questions.length;
  });
}
