import { parseExamples } from "@espalier/lf";
import { describe, expect, it } from "vitest";
import { Names } from "../../names/index.ts";
import { Judge } from "../index.ts";

const citiesIn = (state, extra = "") => `(lambda $0 (and (city $0) (in $0 ${state}:s)${extra}))`;
const { examples, notation } = parseExamples(
  ["texas", "ohio", "iowa", "utah"]
    .flatMap((state) => [
      [`cities in ${state}`, citiesIn(state)],
      ["list all the shows", "(lambda $0 (show $0))"],
      [`what is the area of ${state}`, `(area ${state}:s)`],
      [`what is the capital of ${state}`, `(capital ${state}:s)`],
      [`cities in ${state} with no more than 5 parks`, citiesIn(state, " (<= (parks $0) 5)")],
    ])
    .concat([
      ["ferry to ohio", "(lambda $0 (and (boat $0) (to $0 ohio:s)))"],
      ["is ohio big", "(big ohio:s)"],
      ["honestly what is the area of ohio", "(area ohio:s)"],
    ])
    .map(([utterance, form]) => ({ utterance, form })),
);
const names = Names.learn(examples, notation);
const pairs = examples.map(({ utterance, form }) => ({ words: names.read(utterance), term: notation.analyse(form) }));
const judge = new Judge(JSON.parse(JSON.stringify(Judge.learn(pairs, notation))), notation);

/** Judges an utterance as if the network had given these forms these probabilities. */
function judged(utterance, forms, options = {}, known = names) {
  const hypotheses = Object.entries(forms).map(([form, probability]) => {
    const score = Math.log(probability);
    return { tree: notation.read(form), score, rank: score, links: [] };
  });
  return judge.judge(utterance, known.read(utterance), hypotheses, options);
}

describe("abstaining, however sure the network is", () => {
  it.each([
    ["qzxv blorf", "(area texas:s)", /unknown words: "qzxv", "blorf"/],
    ["would you please", "(lambda $0 (city $0))", /none of these words/],
    ["cities in narnia", "(lambda $0 (city $0))", /unknown word: "narnia"/],
    ["what is the motto of texas", "(area texas:s)", /unknown word: "motto"/],
    ["Delete all cities in texas", citiesIn("texas"), /unknown word: "Delete"/],
    ["which cities in texas are coastal", citiesIn("texas"), /unknown word: "coastal"/],
    ["list the interesting cities in texas", citiesIn("texas"), /unknown word: "interesting"/],
    ["why are there cities in texas", citiesIn("texas"), /unknown word: "why"/],
    ["when is the capital of texas", "(capital texas:s)", /unknown word: "when"/],
    ["cities in texas that provide parks", citiesIn("texas", " (parks $0)"), /unknown word: "provide"/],
    ["capital cities in texas", citiesIn("texas"), /no use of "capital"/],
    ["ferries in texas", citiesIn("texas"), /no use of "ferries"/],
    ["cities that are not in texas", citiesIn("texas"), /no use of "not"/],
    ["cities in texas and ohio", citiesIn("texas"), /no use of "ohio"/],
    ["the 3 cities in texas", citiesIn("texas"), /no use of "3"/],
    ["cities in texas with no more than 7 parks", citiesIn("texas", " (> (parks $0) 7)"), /no use of "no"/],
    ["is texas the capital", "(lambda $0 (capital texas:s))", /yes or no/],
    ["what is the area of texas and what is the area of ohio", "(and (area texas:s) (area ohio:s))", /two things/],
    ["Texas?", citiesIn("texas"), /names something/],
  ])("case %#", (utterance, form, reason) => {
    expect(judged(utterance, { [form]: 0.99 })).toMatchObject({ form: null, reason: expect.stringMatching(reason) });
  });

  it("gives its best form all the same at a minimum confidence of 0", () => {
    const parse = judged("cities in narnia", { "(lambda $0 (city $0))": 0.99 }, { minConfidence: 0 });
    expect(parse).toMatchObject({ form: "(lambda $0 (city $0))", unknownWords: ["narnia"] });
  });

  it("abstains where no form was finished", () => {
    expect(judged("cities in texas", {}, { minConfidence: 0 })).toMatchObject({ form: null, confidence: 0 });
  });
});

describe("answering", () => {
  it.each([
    ["Could you kindly list the cities located in Texas?", citiesIn("texas")],
    ["cities in texas with no more than 7 parks", citiesIn("texas", " (<= (parks $0) 7)")],
    ["Good morning! I was wondering which cities exist in Texas, thanks a lot", citiesIn("texas")],
    ["which cities in texas do you know", citiesIn("texas")],
    ["honestly what is the capital of texas", "(capital texas:s)"],
    ["boats to texas", "(lambda $0 (and (boat $0) (to $0 texas:s)))"],
    ["is texas big", "(big texas:s)"],
    ["do you have cities in texas", citiesIn("texas")],
    ["cities which are in texas and which have parks", citiesIn("texas", " (parks $0)")],
    ["what shows are there", "(lambda $0 (show $0))"],
    ["cities not in texas", "(lambda $0 (and (city $0) (not (in $0 texas:s))))"],
  ])("%s", (utterance, form) => expect(judged(utterance, { [form]: 0.99 }).form).toBe(form));

  it("pools equivalent forms", () => {
    const reordered = "(lambda $1 (and (in $1 texas:s) (city $1)))";
    const split = judged("cities in texas", { [citiesIn("texas")]: 0.5, [reordered]: 0.45, "(capital texas:s)": 0.05 });
    const whole = judged("cities in texas", { [citiesIn("texas")]: 0.95, "(capital texas:s)": 0.05 });
    expect(split).toEqual(whole);
    expect(split.alternatives[0].confidence + split.alternatives[1].confidence).toBeLessThanOrEqual(1.001);
  });

  it("prefers a close rival that uses every name", () => {
    const parse = judged("cities in ohio", { "(lambda $0 (city $0))": 0.6, [citiesIn("ohio")]: 0.4 });
    expect(parse.mentions).toEqual([{ text: "ohio", start: 10, end: 14, candidates: ["ohio:s"], constant: "ohio:s" }]);
  });

  it("is at most half sure of a name that two things share", () => {
    const more = names.with(["georgia_us:s", "georgia_eu:s"].map((constant) => ({ phrase: "Georgia", constant })));
    expect(judged("cities in georgia", { [citiesIn("georgia_us")]: 0.99 }, {}, more).confidence).toBeLessThanOrEqual(
      0.5,
    );
  });
});

it("prefers a Prolog form that gives a name to the predicate of its type", () => {
  const goal = (predicate, name) => `answer(A,(${predicate}(A,B),const(B,${name})))`;
  const jobs = parseExamples([
    { utterance: "jobs using java", form: goal("language", "java") },
    { utterance: "jobs using unix", form: goal("platform", "unix") },
  ]);
  const { notation } = jobs;
  const names = Names.learn(jobs.examples, notation);
  const pairs = jobs.examples.map(({ utterance, form }) => ({
    words: names.read(utterance),
    term: notation.analyse(form),
  }));
  const hypotheses = ["language", "platform"].map((predicate, at) => {
    return { tree: notation.read(goal(predicate, "unix")), score: -at, rank: -at, links: [] };
  });
  const parse = new Judge(Judge.learn(pairs, notation), notation).judge("", names.read("jobs using unix"), hypotheses);
  expect(parse.alternatives[0].form).toBe(goal("platform", "unix"));
});
