import { describe, expect, it } from "vitest";
import { workbench } from "../testing/program.ts";

const { espalier, write } = workbench();

describe("coref resolve", () => {
  const CASES = [
    "A monkey gets a banana, and eats it.",
    "Mia and Tom cooked. They ate.",
    "Who broke the vase? Was it the dog?",
    'Ola Berg, a pilot, said: "We are late." "I am sorry," he added.',
    "He left.",
  ];

  it("resolves each document on its own, and numbers sentences through them all", () => {
    const file = write("cases.jsonl", CASES.map((text, id) => JSON.stringify({ id, text })).join("\n"));
    const results = espalier(["coref", "resolve", file, "--json"]).json();
    expect(results.map(({ antecedent }) => antecedent?.text)).toEqual([
      "a banana",
      "Mia and Tom",
      undefined,
      "Ola Berg",
      undefined,
    ]);
    expect(results[1]).toMatchObject({
      pronoun: { sentence: 3, word: 1, text: "They", start: 20, end: 24 },
      link: { sentence: 2, word: 1, text: "Mia and Tom", start: 0, end: 11 },
    });
  });

  it("replaces pronouns, and leaves every other character alone", () => {
    const text = (first, second) => `🙂  Anna Berg runs a shop.\r\n\r\n\t${first} proud of ${second}   work.  `;
    const { stdout } = espalier(["coref", "resolve", "--output", "replaced"], text("She’s", "her"));
    expect(stdout).toBe(text("Anna Berg is", "Anna Berg’s"));
  });

  it.each([
    ["UTF-8", (text) => Buffer.from(text)],
    ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
  ])("gives %s back with its byte-order mark", (_, encode) => {
    const text = (subject) => encode(`\uFEFFAnna Berg runs a café.\r\n${subject} works hard.\r\n`);
    const { bytes } = espalier(["coref", "resolve", write("marked.txt", text("She")), "--output", "replaced"]);
    expect(bytes).toEqual(text("Anna Berg"));
  });

  it("replaces the text of a JSON line, and keeps the rest of the line", () => {
    const line = (subject) =>
      `{"id": 12345678901234567891, "old": {"text": "She"}, "kind": "text", "text": "Anna Berg sings. ${subject} works."}\n`;
    const { stdout } = espalier(["coref", "resolve", write("a.jsonl", line("She")), "--output", "replaced"]);
    expect(stdout).toBe(line("Anna Berg"));
  });

  it("writes each name as its place needs, and leaves the places that take none", () => {
    const changed = [
      ["Mrs. Alvarez cooked. She sang.", "Mrs. Alvarez cooked. Mrs. Alvarez sang."],
      ["Two women came. They sang.", "Two women came. The two women sang."],
      ["Residents are divided. Some of them left.", "Residents are divided. Some of the residents left."],
      ["Nora called her brother. He came.", "Nora called Nora's brother. Nora's brother came."],
      ["Sarah knows that the folder is hers.", "Sarah knows that the folder is Sarah's."],
      ["The **old** server failed. It was slow.", "The **old** server failed. The old server was slow."],
    ];
    const kept = [
      "A parser is here.\n\n```js\n// The parser reads a file and closes it.\n```",
      "The runner has a function. Call `it` first, and see example.com/it.",
      'Tom wrote a novel. The word "he" is a pronoun.',
      "The laptop went to IT.",
      "The box is heavy, isn't it?",
      "Many people think they know.",
      "The user may change his or her password.",
      "The user may change his / her password.",
      'Felix frowned. "He never told me."',
    ];
    const cases = [...changed, ...kept.map((text) => [text, text])];
    const file = write("places.jsonl", cases.map(([text]) => JSON.stringify({ text })).join("\n"));
    const results = espalier(["coref", "resolve", file, "--output", "replaced", "--min-confidence", "0"]).json();
    expect(results.map(({ text }) => text)).toEqual(cases.map(([, expected]) => expected));
  });

  it("flags text that is not English, and leaves it", () => {
    const text = "Yo he comprado un libro para mi hermana, y también he visto la película nueva.\n";
    const { stdout, stderr } = espalier(["coref", "resolve", "--output", "replaced", "--min-confidence", "0"], text);
    expect(stdout).toBe(text);
    expect(stderr).toMatch(/standard input:1: this sentence does not look like English/);
  });
});

describe("coref train and eval", () => {
  const TEXT = "Anna met Tom. She thanked him.";
  const { stdout: annotated } = espalier(["coref", "resolve", "--output", "conllu"], TEXT);

  it("train on the brackets that resolve writes, and score against them", () => {
    const file = write("gold.conllu", annotated.repeat(70));
    expect(espalier(["coref", "train", file, "--out", "ranker", "--epochs", "20", "--no-dcs"]).status).toBe(0);
    const [scores] = espalier(["coref", "eval", file, "--model", "ranker", "--json"]).json();
    expect(scores).toMatchObject({ link: { items: 140, accuracy: 100 } });
  });

  it("train on two threads", () => {
    const flags = ["--out", "shared", "--epochs", "10", "--no-dcs", "--threads", "2"];
    expect(espalier(["coref", "train", write("more.conllu", annotated.repeat(600)), ...flags]).status).toBe(0);
    const [scores] = espalier(["coref", "eval", write("one.conllu", annotated), "--model", "shared", "--json"]).json();
    expect(scores).toMatchObject({ link: { items: 2, accuracy: 100 } });
  });

  it("score a GAP table from raw text, and name the line of a wrong offset", () => {
    const header = "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL\n";
    const row = (offset) => `1\t${TEXT}\tShe\t${offset}\tAnna\t0\tTRUE\tTom\t9\tFALSE\t-\n`;
    expect(espalier(["coref", "eval", write("a.tsv", header + row(14)), "--json"]).json()).toMatchObject([{ f1: 100 }]);
    expect(espalier(["coref", "eval", write("b.tsv", header + row(3))])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^b\.tsv:2: /),
    });
  });
});

describe("dcs", () => {
  it("trains on text, and exports what it learned", () => {
    const file = write("corpus.txt", "The cat chased a mouse. The dog chewed a bone. ".repeat(30));
    const [result] = espalier(["dcs", "train", file, "--out", "small", "--dim", "8", "--epochs", "2", "--json"]).json();
    expect(result.paths).toBeGreaterThan(100);
    expect(espalier(["dcs", "export", "--model", "small"]).stdout).toMatch(/^\d+ 8\n(.*\n)*mouse\/NOUN( \S+){8}\n/);
    expect(espalier(["coref", "resolve", "--model", "small"], "It is.")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^small: this is a dcs model/),
    });
  });

  it("fills, compares and scores phrases", () => {
    const words = (args) =>
      espalier(["dcs", ...args, "--json"])
        .json()
        .map(({ word }) => word);
    expect(words(["fill", "They drank _.", "--limit", "30"])).toContain("beer/NOUN");
    expect(words(["neighbours", "a small boat"])).toContain("barge/NOUN");
    const [tea, chair] = espalier(["dcs", "score", "They drank _.", "hot tea", "chair", "--json"]).json();
    expect(tea.score).toBeGreaterThan(chair.score);
  });

  it("scores ratings", () => {
    const file = write("obj.tsv", "eat\tbread\t9\neat\tidea\t1\n");
    expect(espalier(["dcs", "eval", "--plausibility", file]).stdout).toMatch(/Spearman 1\.000/);
  });

  it.each([
    [["fill", "They drank."], /has 0 blanks/],
    [["neighbours", "qzxv"], /do not know "qzxv"/],
  ])("refuses %s", (args, message) => {
    expect(espalier(["dcs", ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });
});
