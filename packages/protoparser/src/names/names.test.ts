import { parseExamples } from "@espalier/lf";
import { describe, expect, it } from "vitest";
import { Names } from "./index.ts";

function learn(pairs, entities = []) {
  const { examples, notation } = parseExamples(pairs.map(([utterance, form]) => ({ utterance, form })));
  const names = Names.learn(examples, notation, entities);
  return Names.fromJSON(JSON.parse(JSON.stringify(names)), notation);
}
const constants = (names, utterance) =>
  names
    .read(utterance)
    .flatMap((word) => (word.names.length > 0 ? word.names.map(({ constant }) => constant).join("|") : []));
const keys = (names, utterance) => names.read(utterance).map(({ key }) => key);

const flights = learn([
  ["Flights to Boston", "(to boston:ci)"],
  ["flights from Salt Lake City to Denver", "(and (from salt_lake_city:ci) (to denver:ci))"],
  ["flights to vegas", "(to las_vegas:ci)"],
  ["delta flights after 5pm", "(and (airline dl:al) (after 1700:ti))"],
  ["on delta before 9:30 am", "(and (airline dl:al) (before 930:ti))"],
  ["is delta cheap", "(cheap dl:al)"],
  ["flights on the third of may", "(and (day 3:dn) (month may:mn))"],
  ["may i see fares under 1,000 dollars", "(under 1000:do)"],
  ["may i see flights", "(flights all)"],
]);

describe("names", () => {
  it("ignores case, punctuation and inflection", () => {
    expect(keys(flights, "Flight to BOSTON?")).toEqual(keys(flights, "flights to denver"));
  });

  it("finds two names around a comma", () => {
    expect(constants(flights, "flights to boston,denver")).toEqual(["boston:ci", "denver:ci"]);
  });

  it("reads a long name as one word, with its offsets", () => {
    expect(flights.read("to Salt Lake City.")[1]).toMatchObject({
      key: "<name>",
      text: "Salt Lake City",
      start: 3,
      end: 17,
    });
  });

  it("learns short names, and names that share nothing with their constant", () => {
    expect(constants(flights, "Delta from Vegas to Las Vegas")).toEqual(["dl:al", "las_vegas:ci", "las_vegas:ci"]);
  });

  it("keeps the spelling of a name that is also a word, and does not insist on its use", () => {
    const [may, boston] = flights.read("may boston");
    expect([may.key, may.required, boston.required]).toEqual(["mai", undefined, true]);
  });

  it("takes new names without relearning, and leaves the old ones as they were", () => {
    const more = flights.with([{ phrase: "São Paulo", constant: "gru:ci" }]);
    expect(more.read("to sao paulo")[1]).toMatchObject({ key: "<name>", names: [{ constant: "gru:ci", type: "ci" }] });
    expect(constants(flights, "to sao paulo")).toEqual([]);
    expect(() => flights.with([{ phrase: "?", constant: "x", file: "e.tsv", line: 4 }])).toThrow(/e.tsv:4/);
  });

  it("offers one candidate for each type, and says when a phrase has rivals", () => {
    const entities = ["salem_or:ci", "salem_ma:ci", "salem:al"].map((constant) => ({ phrase: "Salem", constant }));
    expect(flights.with(entities).read("salem")[0].names).toEqual([
      { constant: "salem_or:ci", type: "ci", rivals: ["salem_ma:ci"] },
      { constant: "salem:al", type: "al" },
    ]);
  });

  it("types untyped constants by their places, and tells IBM from Dell", () => {
    const jobs = learn([
      ["jobs at ibm", "answer(A,(firm(A,B),const(B,IBM)))"],
      ["jobs at dell", "answer(A,(firm(A,B),const(B,Dell)))"],
      ["visual c++ jobs", "answer(A,(uses(A,B),const(B,'visual c++')))"],
    ]);
    expect(jobs.read("Dell, IBM, Visual C++").flatMap(({ names }) => names)).toEqual([
      { constant: "Dell", type: "firm" },
      { constant: "IBM", type: "firm" },
      { constant: "'visual c++'", type: "uses" },
    ]);
    expect(jobs.with([{ phrase: "acme", constant: "Acme Ltd", type: "firm" }]).read("acme")[0].names).toEqual([
      { constant: "'Acme Ltd'", type: "firm" },
    ]);
  });

  it("reads markers, unseen ones too", () => {
    const names = learn([["from ci0 to ci1", "(trip ci0 ci1)"]]);
    expect(names.read("ci3 al0").flatMap((word) => word.names)).toEqual([
      { constant: "ci3", type: "ci" },
      { constant: "al0", type: "al" },
    ]);
  });
});

describe("literals", () => {
  it("spells numbers, times and ordinals as the examples do", () => {
    expect(constants(flights, "on the twenty-first at 7:05 p.m. for two hundred")).toEqual([
      "21:dn",
      "1905:ti",
      "200:do",
    ]);
    const quoted = learn([["open at 9am", '(opens "09:00")']]);
    expect(constants(quoted, "open at noon or 6.30pm")).toEqual(['"12:00"', '"18:30"']);
  });

  it("reads a number apart from its unit", () => {
    expect(constants(learn([["over 5", "(over 5)"]]), "over 2,500km")).toEqual(["2500"]);
  });

  it("copies quoted text as a string", () => {
    const books = learn([['who wrote "Emma"', '(author "Emma")']]);
    expect(constants(books, "who wrote “The 39 Steps”?")).toEqual(['"The 39 Steps"']);
    expect(constants(books, "is 'Ann's Cat' one of Dickens' books")).toEqual(['"Ann\'s Cat"']);
  });
});

describe("free text", () => {
  it("is copied, where strings hardly ever recur", () => {
    const tasks = [..."abcdefghijklm"].map((letter) => `buy ${letter}${letter}`);
    const names = learn(tasks.map((task) => [`remind me to ${task}`, `(remind "${task}")`]));
    expect(names.spell(names.spellings[0], names.read("Feed Ann's cat"))).toBe('"feed ann\'s cat"');
    expect(constants(names, "buy aa")).toEqual([]);
  });

  it("keeps every token where forms quote their utterances", () => {
    const names = learn([["Play jazz", "[IN:PLAY Play [SL:GENRE jazz ] ]"]]);
    expect(names.spell(names.spellings[0], names.read("Don't stop at 4 : 30 ."))).toBe("Don't stop at 4 : 30 .");
  });
});
