/** Kinds of text that the English model must read rightly. None of these sentences is among its training data. */
import { sentenceText } from "@espalier/trees";
import { describe, expect, it } from "vitest";
import { loadSyntaxParser } from "./node/load.ts";

const parser = await loadSyntaxParser();
const textsOf = (text: string) => parser.parse(text).map(sentenceText);
const wordsOf = (text: string) => parser.parse(text).flatMap(({ words }) => words);

describe("sentences", () => {
  it.each([
    [["Lund et al. found no effect."]],
    [["The results are shown in Fig. 3 and Eq. 2."]],
    [["Peyton Manning won the game."]],
    [["Mrs. Long came.", "She left."]],
    [["The claim follows from Prop. 4 and Cor. 2.", "We omit the proof."]],
  ])("finds %j", (sentences) => {
    expect(textsOf(sentences.join(" "))).toEqual(sentences);
  });

  it.each(["Rail fares rise again", "Rail fares will rise again in the spring, ministers tell passengers"])(
    "keeps a headline, a byline and the story apart: %s",
    (headline) => {
      const lines = [headline, "By Jane Smith", "Tickets will cost four percent more from March."];
      expect(textsOf(lines.join("\n"))).toEqual(lines);
    },
  );

  it("joins wrapped lines, though they start with names", () => {
    const lines = [
      "The committee heard on Tuesday from the mayor and from",
      "Jane Smith, who had driven through the night to reach",
      "Boston in time for the vote.",
    ];
    expect(textsOf(lines.join("\n"))).toEqual([lines.join(" ")]);
  });
});

it.each([
  ["Ship part K204T today.", "Ship part K204T today ."],
  ["Learn html5/css3/python today.", "Learn html5 / css3 / python today ."],
  ["Jan-Erik Moen won.", "Jan-Erik Moen won ."],
  ["It follows from Prop. 4.", "It follows from Prop. 4 ."],
])("finds the words of %s", (text, words) => {
  expect(wordsOf(text).map(({ form }) => form)).toEqual(words.split(" "));
});

it.each([
  ["The advert misled buyers.", "misled", "mislead"],
  ["Her father forbade it.", "forbade", "forbid"],
  ["We swam to the shore.", "swam", "swim"],
  ["Both hypotheses failed.", "hypotheses", "hypothesis"],
  ["They sang the anthem.", "anthem", "anthem"],
])("lemmatises %s", (text, form, lemma) => {
  expect(wordsOf(text).find((word) => word.form === form)?.lemma).toBe(lemma);
  expect(wordsOf(form)[0].lemma).toBe(lemma);
});

// Model-labelled: each word's head and relation, without punctuation.
it.each([
  ["Which states border Texas?", "2det 3nsubj 0root 3obj"],
  ["Piet likes Greta.", "2nsubj 0root 2obj"],
  ["Greta admires him.", "2nsubj 0root 2obj"],
  ["Mia and Tom cooked.", "4nsubj 3cc 1conj 0root"],
  ["Jan-Erik Moen won.", "3nsubj 1flat 0root"],
  ["Mrs. Long came.", "2nmod:desc 3nsubj 0root"],
  ["Countess Ida of Varn is a painter.", "2nmod:desc 7nsubj 4case 2nmod 7cop 7det 0root"],
  ["Alice: I think his house is nice.", "0root 4nsubj 1parataxis 6nmod:poss 8nsubj 8cop 4ccomp"],
])("parses %s", (text, arcs) => {
  const words = wordsOf(text).filter(({ upos }) => upos !== "PUNCT");
  expect(words.map(({ head, deprel }) => head + deprel).join(" ")).toBe(arcs);
});

it("does not take a plural or a verb in -s for a possessive that lacks its apostrophe", () => {
  const [{ words }] = parser.parse("She lets the plumbers and bakers in.");
  expect(words.map(({ lemma }) => lemma)).toEqual(["she", "let", "the", "plumber", "and", "baker", "in", "."]);
});
