import { dot, gaussian, Random, zeros } from "@espalier/tensor";
import { expect, it } from "vitest";
import { cosine } from "./evaluation/ratings.ts";
import { neighbours, word2vecText } from "./explore.ts";
import { closeTo, inner, plus, rowsOf, rowTimes } from "./testing/matrices.ts";
import { clause } from "./testing/sentences.ts";
import { dcsNodes, phrase } from "./tree.ts";
import { DcsVectors } from "./vectors.ts";

const SIZE = 5;
const words = ["john/NOUN", "kill/VERB", "bob/NOUN", "give up/VERB", "*UNKNOWN*/NOUN"];
const fields = ["ARG", "SUBJ", "COMP", "*UNKNOWN*"];
const vocabulary = { words, fields, wordCounts: words.map(() => 1), fieldCounts: fields.map(() => 1) };
const random = new Random(1);
const [query, answer, matrices] = [words.length, words.length, 2 * fields.length * SIZE].map((rows) =>
  gaussian(rows, SIZE, 0.5, random),
);
const vectors = new DcsVectors(vocabulary, { query, answer, matrices });

const [vJohn, vKill, vBob, , vUnknown] = rowsOf(query.data, SIZE, 0, words.length);
const [uJohn, uKill] = rowsOf(answer.data, SIZE, 0, words.length);
const [mArg, nArg, mSubj, nSubj, , nComp, mUnknown] = Array.from({ length: 8 }, (_, at) =>
  rowsOf(matrices.data, SIZE, at * SIZE),
);
const [, john] = dcsNodes(clause("john", "kill", "bob"));

it('composes John in "John killed Bob" as the paper does', () => {
  const expected = plus(vJohn, rowTimes(plus(vKill, rowTimes(vBob, mArg, nComp)), mSubj, nArg));
  expect([...vectors.query(john)]).toEqual(closeTo(expect, expected));
});

it("stops at the depth that it is given", () => {
  expect([...vectors.query(john, { depth: 0 })]).toEqual(closeTo(expect, vJohn));
  expect([...vectors.query(john, { depth: 1 })]).toEqual(closeTo(expect, plus(vJohn, rowTimes(vKill, mSubj, nArg))));
  expect(cosine(vectors.slot(john, { depth: 0 }), new Float32Array(rowTimes(vKill, mSubj, nArg)))).toBeCloseTo(1, 5);
});

it("scores a filler's context as the path on to that context", () => {
  const expected = inner(vBob, uJohn) + inner(rowTimes(vBob, mArg, nSubj), uKill);
  expect(dot(new Float32Array(vBob), vectors.answer(john, { depth: 1 }))).toBeCloseTo(expected, 4);
});

it("stands in for unknown words and fields", () => {
  const node = phrase("john/NOUN", ["ARG", "athwart", phrase("zebu/NOUN")]);
  expect([...vectors.query(node)]).toEqual(closeTo(expect, plus(vJohn, rowTimes(vUnknown, mUnknown, nArg))));
});

it("tells killer from victim only with matrices", () => {
  const victim = dcsNodes(clause("bob", "kill", "john"))[3];
  const ablated = new DcsVectors(vocabulary, { query, answer, matrices: zeros(0, SIZE) });
  expect(ablated.answer(john)).toEqual(ablated.answer(victim));
  expect(vectors.answer(john)).not.toEqual(vectors.answer(victim));
});

it("survives its file, and refuses a damaged one", () => {
  const bytes = vectors.toBytes();
  expect(cosine(DcsVectors.fromBytes(bytes).query(john), vectors.query(john))).toBeGreaterThan(0.999);
  expect(() => DcsVectors.fromBytes(bytes.slice(0, -9), "a.safetensors")).toThrow(/^a\.safetensors: .*damaged/);
});

it("lists as neighbours only other known words of the same class", () => {
  expect(neighbours(vectors, phrase("john/NOUN")).map(({ word }) => word)).toEqual(["bob/NOUN"]);
});

it("exports word2vec text, with one token for each word", () => {
  const [header, ...lines] = word2vecText(vectors).trimEnd().split("\n");
  expect(header).toBe("5 5");
  expect(lines[3]).toMatch(/^give_up\/VERB( \S+){5}$/);
  expect(lines[0].split(" ").slice(1).map(Number)).toEqual(vJohn.map((value) => expect.closeTo(value, 3)));
});
