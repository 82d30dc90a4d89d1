import { describe, expect, it } from "vitest";
import { train } from "../parser.ts";
import { evaluate } from "./evaluate.ts";
import { suggest } from "./suggest.ts";

const [states, cities] = [
  ["texas", "ohio", "iowa"],
  ["boston", "denver", "dallas"],
];
const examples = [
  ...states.flatMap((state) => [
    [`how big is ${state}`, `(size ${state}:s)`],
    [`cities in ${state}`, `(lambda $0 (and (city $0) (in $0 ${state}:s)))`],
  ]),
  ...cities.map((city) => [`flights to ${city}`, `(lambda $0 (and (flight $0) (to $0 ${city}:c)))`]),
].map(([utterance, form]) => ({ utterance, form }));

const settings = { training: { minUpdates: 120, maxUpdates: 120, batch: 8 } };
const parser = await train(examples, { settings });

describe.each([
  ["with", parser],
  ["without", await train(examples, { settings, encoder: "none" })],
])("a parser %s an encoder", (_, parser) => {
  it("abstains on nonsense", () => expect(parser.parse("qzxv blorf").form).toBeNull());

  it.each([
    ["?", "empty"],
    ["cities in texas ".repeat(50), "too-long"],
    ["cities in narnia", "unknown-word"],
  ])("gives the cause of abstaining, case %#", (utterance, cause) => {
    expect(parser.parse(utterance)).toMatchObject({ form: null, cause });
  });

  it("gives the same form and confidence whatever the case and punctuation", () => {
    const { form, confidence } = parser.parse("how big is texas");
    expect(form).toBe("(size texas:s)");
    expect(parser.parse("How big is Texas?")).toMatchObject({ form, confidence });
  });

  it("answers through courtesies that it has never met", () => {
    expect(parser.parse("Hello, could you kindly tell me how big is Texas? Thanks!").form).toBe("(size texas:s)");
  });

  it("does not make a yes-or-no question out of a courtesy", () => {
    expect(parser.parse("Is it possible to list cities in ohio").reason ?? "").not.toContain("yes or no");
  });

  it("finds two entities around a comma", () => {
    expect(parser.parse("flights to boston,denver").mentions.map(({ text }) => text)).toEqual(["boston", "denver"]);
  });

  it("abstains on an unknown name until it is listed", () => {
    expect(parser.parse("cities in narnia")).toMatchObject({ form: null, unknownWords: ["narnia"] });
    const listed = parser.withEntities([{ phrase: "Narnia", constant: "narnia:s" }]);
    expect(listed.parse("cities in narnia").form).toBe("(lambda $0 (and (city $0) (in $0 narnia:s)))");
  });
});

describe("a name that no example has", () => {
  const jobs = [
    ...["java", "perl", "cobol", "lisp"].map((skill) => [`jobs using ${skill}`, `(uses ${skill}:skill)`]),
    ...["Waco", "El Paso", "San Jose"].map((town) => [`jobs in ${town}`, `(in ${town.replace(" ", "_")}:town)`]),
  ].map(([utterance, form]) => ({ utterance, form }));
  const settings = { training: { minUpdates: 60, maxUpdates: 60, batch: 4 } };

  it("is typed by its context and spelled like its fellows, but only in the guess", async () => {
    const open = await train(jobs, { settings });
    const parse = open.parse("jobs in little rock");
    expect(parse).toMatchObject({ form: null, unknownWords: ["little rock"] });
    expect(parse.alternatives[0].form).toBe("(in Little_Rock:town)");
    expect(open.parse("jobs using Rust", { minConfidence: 0 }).form).toBe("(uses rust:skill)");
  }, 60_000);

  it("is not guessed where an entities file lists the type", async () => {
    const closed = await train(jobs, { settings, entities: [{ phrase: "Tulsa", constant: "Tulsa:town" }] });
    expect(closed.parse("jobs in little rock").unknownWords).toEqual(["little", "rock"]);
  }, 60_000);
});

describe("evaluate", () => {
  it("counts a predicate that training lacked as a miss, and tells exact from equivalent", () => {
    const report = evaluate(parser, [
      { utterance: "how big is ohio", form: "( size ohio:s )" },
      { utterance: "cities in ohio", form: "(lambda $1 (and (in $1 ohio:s) (city $1)))" },
      { utterance: "how big is iowa", form: "(area iowa:s)" },
      { utterance: "how big is texas", form: "(area texas:s)" },
    ]);
    expect(report).toMatchObject({ examples: 4, exact: 25, equivalent: 50 });
    expect(report.predicates.slice(0, 2)).toEqual([
      { predicate: "area", examples: 2, wrong: 2, missed: 2, spurious: 0 },
      { predicate: "size", examples: 1, wrong: 0, missed: 0, spurious: 2 },
    ]);
  });
});

describe("suggest", () => {
  it("picks one utterance for each gap that recurs, before a stray one or one that it knows", () => {
    const pool = [
      "how big is ohio",
      "zebra",
      ...["rivers in ohio", "Rivers in Texas?", "list rivers in iowa", "show the rivers in iowa"],
      ...["trains to boston", "any trains to denver", "trains to dallas please"],
    ];
    const picked = suggest(parser, pool, 2).map(({ unknownWords }) => unknownWords.find((word) => word.length > 4));
    expect(picked).toEqual(["rivers", "trains"]);
  });
});
