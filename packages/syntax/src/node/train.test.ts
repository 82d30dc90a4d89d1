import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { evaluate } from "../evaluate.ts";
import { SyntaxParser } from "../parser.ts";
import { tree } from "../testing/trees.ts";
import { trainSyntax } from "./train.ts";

const NOUNS = ["chat", "chien", "roi", "marché", "village"];
const french = NOUNS.flatMap((subject) =>
  NOUNS.flatMap((noun) => [
    tree(
      `Le/DET/2/det ${subject}/NOUN/3/nsubj parle/VERB/0/root de/ADP/6/case le/DET/6/det ${noun}/NOUN/3/obl +./PUNCT/3/punct`,
      [4, 5, "du"],
    ),
    tree(`L'/DET/2/det +ami/NOUN/3/nsubj voit/VERB/0/root le/DET/5/det ${noun}/NOUN/3/obj +./PUNCT/3/punct`),
  ]),
);
const small = { epochs: 30, width: 16 };

it("learns another language's tokens, contractions, sentences and trees", async () => {
  const parser = SyntaxParser.fromBytes(await trainSyntax(french, small));
  expect(evaluate(parser, french, "text")).toMatchObject({ tokens: 100, sentences: 100, lemmas: 100, las: 100 });

  const [{ words, spans }] = parser.parse("L'ami parle du roi.");
  expect(words.map(({ form }) => form)).toEqual(["L'", "ami", "parle", "de", "le", "roi", "."]);
  expect(spans?.slice(3, 5)).toEqual([
    { start: 12, end: 14 },
    { start: 12, end: 14 },
  ]);
});

it("gives the same model for the same seed, with pretrained vectors too", async () => {
  const vectors = join(mkdtempSync(join(tmpdir(), "syntax-")), "vectors.txt");
  writeFileSync(vectors, "chat 1 0 2\nreine 0.5 -1 0\n");
  const train = async (seed: number) => Buffer.from(await trainSyntax(french, { ...small, epochs: 2, vectors, seed }));
  const model = await train(1);
  expect(model.equals(await train(1))).toBe(true);
  expect(model.equals(await train(2))).toBe(false);
  expect(SyntaxParser.fromBytes(model).parseWords([["La", "reine"]])[0].words).toHaveLength(2);
});

it("refuses a treebank without dependencies", async () => {
  await expect(trainSyntax([tree("Oui/INTJ/0/root")])).rejects.toThrow(/no dependencies to learn from/);
});
