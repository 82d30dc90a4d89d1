import { commentValue, featureValue, formatConllu, parseConllu, type Sentence, sentenceText } from "@espalier/trees";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { MAX_TREE_WORDS } from "./annotator.ts";
import { loadSyntaxParser } from "./node/load.ts";
import type { TextOptions } from "./parser.ts";
import { MAX_SENTENCE_TOKENS } from "./segment/splitter.ts";
import { isTree } from "./testing/trees.ts";
import { startsParagraph, writtenTokens } from "./written-tokens.ts";

const parser = await loadSyntaxParser();
const formsOf = (sentences: Sentence[]) => sentences.flatMap(({ words }) => words.map(({ form }) => form));
const textsOf = (text: string, options?: TextOptions) => parser.parse(text, options).map(sentenceText);

function expectTree({ words }: Sentence) {
  expect(isTree(words.map(({ head }) => head))).toBe(true);
  expect(words.filter(({ deprel }) => deprel === "root")).toEqual(words.filter(({ head }) => head === 0));
}

describe("words", () => {
  it.each([
    ["I can't pay $5.50 (10%) to Dr. Lee.", "I ca n't pay $ 5.50 ( 10 % ) to Dr. Lee ."],
    ["“Don’t,” said Mia’s well-known aunt—twice…", "“ Do n’t , ” said Mia ’s well - known aunt — twice …"],
    [
      "See [this](https://a.org/b_(c)?d=1), or mail x.y@z.com.",
      "See [ this ] ( https://a.org/b_(c)?d=1 ) , or mail x.y@z.com .",
    ],
    ["So **bold**, _slanted_ and `snake_case`.", "So ** bold ** , _ slanted _ and ` snake_case ` ."],
    ["Mrs. Lee called Bob.", "Mrs. Lee called Bob ."],
    ["It orbits the Sun. So does Io.", "It orbits the Sun . So does Io ."],
    ["Nice👍🏽👨‍👩‍👧🇳🇴!", "Nice 👍🏽 👨‍👩‍👧 🇳🇴 !"],
    ["Привет, мир! 東京に行く。", "Привет , мир ! 東京に行く 。"],
  ])("splits %s", (text, words) => {
    expect(formsOf(parser.parse(text)).join(" ")).toBe(words);
  });

  it("tags and lemmatises", () => {
    const [{ words, multiwordTokens, spans }] = parser.parse("She won't say who fought the wolves.");
    expect(words.map(({ lemma }) => lemma).join(" ")).toBe("she will not say who fight the wolf .");
    expect(words.map(({ upos }) => upos).join(" ")).toBe("PRON AUX PART VERB PRON VERB DET NOUN PUNCT");
    expect(featureValue(words[7].feats, "Number")).toBe("Plur");
    expect(multiwordTokens).toMatchObject([{ first: 2, last: 3, form: "won't" }]);
    expect(spans?.slice(1, 3)).toEqual([
      { start: 4, end: 6 },
      { start: 6, end: 9 },
    ]);
  });
});

describe("sentences", () => {
  it("reads hard-wrapped prose as if it were not", () => {
    const wrapped = "Mr. Ames left the house at\r\nnoon. He came back again in\r\n1999. Nobody had missed him.";
    const sentences = ["Mr. Ames left the house at noon.", "He came back again in 1999.", "Nobody had missed him."];
    expect(textsOf(wrapped)).toEqual(sentences);
    expect(parser.parse(wrapped).map(({ line }) => line)).toEqual([1, 2, 3]);
  });

  it("keeps Markdown's headings and items apart", () => {
    const items = ["# Plans", "We need", "- milk", "- some fresh bread", "1. Go to the shop.", "2. Pay"];
    expect(textsOf(items.join("\n").replace("fresh ", "fresh\n  "))).toEqual(items);
  });

  it("can end a sentence at each line break, and marks where blank lines were", () => {
    const sentences = parser.parse("name the\nlargest planet\n \nIs it hot? How hot?", { lineBreaks: "sentence" });
    expect(sentences.map(sentenceText)).toEqual(["name the", "largest planet", "Is it hot?", "How hot?"]);
    expect(sentences.map(startsParagraph)).toEqual([true, false, true, false]);
    expect(sentences.map((sentence) => commentValue(sentence, "sent_id"))).toEqual(["1", "2", "3", "4"]);
  });

  it("finds none in blank text", () => {
    expect(["", " \n\t\n"].flatMap((text) => parser.parse(text))).toEqual([]);
  });

  it("gives every word of 10,000 without a full stop", () => {
    const words = Array.from({ length: 10_000 }, (_, at) => ["the", "dog", "saw", "a", "cat", "and"][at % 6]);
    const sentences = parser.parse(words.join(" "));
    expect(formsOf(sentences)).toEqual(words);
    for (const sentence of sentences) {
      expect(sentence.words.length).toBeLessThanOrEqual(MAX_SENTENCE_TOKENS);
      expectTree(sentence);
    }
  });
});

describe("questions", () => {
  // Model-labelled: each word's head and relation, without the question mark.
  it.each([
    ["Which planet has the most moons", "2det 3nsubj 0root 6det 6amod 3obj"],
    ["How many moons orbit it", "2advmod 3amod 4nsubj 0root 4obj"],
    ["Which planet is the largest", "2det 5nsubj 5cop 5det 0root"],
    ["What is the capital of Ohio", "0root 1cop 4det 1nsubj 6case 4nmod"],
    ["What is its population", "0root 1cop 4nmod:poss 1nsubj"],
    ["How many employees does it have", "2advmod 3amod 6obj 6aux 6nsubj 0root"],
    ["Who broke the vase", "2nsubj 0root 4det 2obj"],
    ["How long is the river", "2advmod 0root 2cop 5det 2nsubj"],
  ])("parses %s, however it is typed", (question, arcs) => {
    for (const text of [`${question}?`, question.toLowerCase()]) {
      const [{ words }] = parser.parse(text);
      const found = words.filter(({ form }) => form !== "?").map(({ head, deprel }) => head + deprel);
      expect(found.join(" "), text).toBe(arcs);
    }
  });
});

describe("given words", () => {
  it("keeps words, comments and MISC, and drops the enhanced graph", () => {
    const rows = [
      "1-2\tcannot\t_\t_\t_\t_\t_\t_\t_\t_",
      "1\tcan\t_\t_\t_\t_\t_\t_\t3:aux\tA=b",
      "2\tnot\t_\t_\t_\t_\t_\t_\t_\t_",
    ];
    const given = `# note\n${rows.join("\n")}\n2.1\tgo\t_\t_\t_\t_\t_\t_\t0:root\t_\n3\tgo\t_\t_\t_\t_\t_\t_\t_\t_\n`;
    const [sentence] = parser.annotate(parseConllu(given, { ignoreHeads: true }));
    expect(sentence).toMatchObject({ comments: ["# note"], multiwordTokens: [{ form: "cannot" }], emptyNodes: [] });
    expect(sentence.words[0]).toMatchObject({ form: "can", head: 3, deprel: "aux", deps: "_", misc: "A=b" });
  });

  it("makes one tree of a sentence of any length", () => {
    const [sentence] = parser.parseWords([new Array(2 * MAX_TREE_WORDS + 1).fill("word")]);
    expect(sentence.words.map(({ id }) => id)).toEqual(sentence.words.map((_, at) => at + 1));
    expectTree(sentence);
  });
});

it("gives any text trees whose offsets and spaces rebuild it", () => {
  const awkward = [
    " ",
    " ",
    "\n",
    "\r\n",
    "\n\n",
    "\t",
    "\u00a0",
    "\u200b",
    "\x1c",
    "- ",
    "1. ",
    "# ",
    "|",
    "_",
    "it's",
    "e\u0301",
  ];
  const piece = fc.oneof(
    fc.constantFrom(...awkward),
    fc.string({ maxLength: 5 }),
    fc.string({ unit: "binary", maxLength: 2 }),
  );
  const unescaped = (spaces = "") => JSON.parse(`"${spaces.replaceAll("\\s", " ")}"`);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = `${pieces.join("")}.\n`;
      let rebuilt = "";
      const sentences = parser.parse(text, { offsets: true });
      for (const sentence of parseConllu(sentences.map(formatConllu).join(""))) {
        expectTree(sentence);
        for (const { form, words, spaceAfter } of writtenTokens(sentence)) {
          const { misc } = sentence.multiwordTokens.find(({ first }) => first === words[0].id) ?? words[0];
          const [start, end] = String(featureValue(misc, "TokenRange")).split(":").map(Number);
          expect(text.slice(start, end).normalize()).toBe(form);
          rebuilt += unescaped(featureValue(misc, "SpacesBefore")) + text.slice(start, end);
          rebuilt += spaceAfter ? unescaped(featureValue(misc, "SpacesAfter") ?? " ") : "";
        }
      }
      expect(rebuilt).toBe(text);
    }),
    { seed: 1, numRuns: 200 },
  );
});
