import { nodesOf } from "@espalier/lf";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { evaluate, load, train } from "./index.ts";
import { modelFromBytes } from "./model.ts";
import { RAINFALL, SMALL, TOWNS, within } from "./testing/towns.ts";

const formOf = (parser, utterance) => parser.parse(utterance, { minConfidence: 0 }).form;
const BRIEFLY = { teaching: { minUpdates: 1, maxUpdates: 1, rate: 1e-4 } };

describe("the default recipe", () => {
  let parser;
  let taught;
  beforeAll(async () => {
    parser = await train(TOWNS, { settings: SMALL });
    taught = await parser.teach([RAINFALL]);
  }, 120_000);

  it("parses a combination that no example has", () => {
    expect(formOf(parser, "which lake in Dorne has the highest depth")).toBe(
      `(argmax $0 ${within("lake", "Dorne")} (depth $0))`,
    );
  });

  it("copies a name that was added after training", () => {
    const extended = parser.withEntities([{ phrase: "North Fife", constant: "north_fife:region" }]);
    expect(formOf(extended, "How many hills are in North Fife?")).toBe(`(count $0 ${within("hill", "north_fife")})`);
  });

  it("uses a predicate from one example in the places of its siblings", () => {
    expect(formOf(taught, "What is the rainfall of Elgin?")).toBe("(rainfall elgin:region)");
    expect(formOf(taught, "Which town has the lowest rainfall?")).toBe("(argmin $0 (town $0) (rainfall $0))");
  });

  it("keeps what it knew, and leaves the parser that it was taught from alone", () => {
    expect(evaluate(taught, TOWNS).exact).toBe(100);
    expect(formOf(parser, RAINFALL.utterance)).not.toContain("rainfall");
  });

  it("can be saved, loaded and taught again", async () => {
    const loaded = await load(taught.save());
    expect(loaded.parse("what is the rainfall of Cavan")).toEqual(taught.parse("what is the rainfall of Cavan"));
    const twice = await loaded.teach([
      { utterance: "List the forests in Arden.", form: `(lambda $0 e ${within("forest", "Arden")})` },
    ]);
    expect(formOf(twice, "Which forest has the highest rainfall?")).toBe("(argmax $0 (forest $0) (rainfall $0))");
  }, 60_000);

  it("gives a taught utterance its newest form, and warns of the conflict", async () => {
    const warnings = [];
    const correction = {
      utterance: "what is the depth of arden",
      form: "(population arden:region)",
      file: "fix.tsv",
      line: 2,
    };
    const corrected = await parser.teach([correction], { settings: BRIEFLY, onWarning: (text) => warnings.push(text) });
    expect(corrected.parse("What is the depth of Arden?")).toMatchObject({ form: correction.form, confidence: 1 });
    expect(warnings).toEqual([expect.stringMatching(/^fix.tsv:2: .* no longer \(depth arden:region\)$/)]);
    expect(corrected.examples).toHaveLength(TOWNS.length);
  });

  it("finds the examples that share the largest piece of a form", () => {
    const [first] = parser.precedents("(count $1 (and (lake $1) (in $1 cavan:region)))");
    expect(first.utterance).toBe("How many lakes are in Cavan?");
  });

  it("refuses what it cannot learn from", async () => {
    await expect(train([])).rejects.toThrow("no examples");
    await expect(parser.teach([{ utterance: "?", form: "(a b)", file: "x.tsv", line: 3 }])).rejects.toThrow("x.tsv:3");
    const long = { ...RAINFALL, utterance: "lake ".repeat(10_000), line: 1, column: 50_002 };
    await expect(parser.teach([long])).rejects.toThrow("line 1: this utterance");
    await expect(parser.teach([RAINFALL], { settings: { decoderWidth: 8 } })).rejects.toThrow("cannot change");
  });
});

describe("the paper's recipe", () => {
  it("learns with episodes, and takes a new action from one example", async () => {
    const training = { epochs: 12, batch: 16, rate: 0.02, dropout: 0.1 };
    const settings = { ...SMALL, training, teaching: { epochs: 15, dropout: 0.1, rate: 0.004 } };
    const parser = await train(TOWNS, { recipe: "paper", settings });
    expect(evaluate(parser, TOWNS).exact).toBeGreaterThan(90);
    const taught = await load((await parser.teach([RAINFALL])).save());
    expect(formOf(taught, "the rainfall of Arden")).toBe(RAINFALL.form);
  }, 120_000);

  it.each([true, false])("teaches with frozenDecoder %s", async (frozenDecoder) => {
    const settings = { ...SMALL, frozenDecoder, episodes: false, training: { epochs: 1 }, teaching: { epochs: 2 } };
    const parser = await train(TOWNS.slice(0, 4), { recipe: "paper", settings });
    const [before, after] = [parser, await parser.teach([RAINFALL])].map((each) => modelFromBytes(each.save()).weights);
    const isKept = (name) => before[name].data.every((value, index) => value === after[name].data[index]);
    expect(isKept("decoder.recurrent")).toBe(frozenDecoder);
    expect(isKept("start.weight")).toBe(frozenDecoder);
    expect(isKept("forward.recurrent")).toBe(false);
  });

  it("binds variables where each atom has a GEN of its own", async () => {
    const examples = TOWNS.slice(0, 4);
    const settings = { ...SMALL, episodes: false, inlineAtoms: false, idiomThreshold: 50 };
    const training = { epochs: 80, rate: 0.02, dropout: 0 };
    const parser = await train(examples, { recipe: "paper", settings: { ...settings, training } });
    expect(evaluate(parser, examples).exact).toBe(100);
  }, 60_000);
});

describe.each(["default", "paper"])("a barely trained %s parser", (recipe) => {
  it("gives only well-formed forms with bound variables", async () => {
    const training = { minUpdates: 12, maxUpdates: 12, batch: 16, rate: 0.03 };
    const parser = await train(TOWNS, { recipe, settings: { ...SMALL, episodes: false, training } });
    const words = [...new Set(TOWNS.flatMap(({ utterance }) => utterance.split(" ")))];
    let parsed = 0;
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 8 }), (utterance) => {
        for (const { form } of parser.parse(utterance.join(" ")).alternatives) {
          expect(nodesOf(parser.notation.analyse(parser.notation.read(form))).filter(({ unbound }) => unbound)).toEqual(
            [],
          );
          parsed++;
        }
      }),
      { seed: 1, numRuns: 40 },
    );
    expect(parsed).toBeGreaterThan(10);
  }, 60_000);
});

it("quotes the whole utterance in TOP brackets", async () => {
  const examples = ["Rome", "New York", "Oslo", "San Jose", "Lima"].flatMap((city) => [
    { utterance: `weather in ${city}`, form: `[IN:WEATHER weather in [SL:PLACE ${city} ] ]` },
    { utterance: `drive to ${city} now`, form: `[IN:ROUTE drive to [SL:PLACE ${city} ] now ]` },
  ]);
  const parser = await train(examples, { settings: { ...SMALL, training: { ...SMALL.training, maxUpdates: 80 } } });
  expect(formOf(parser, "drive to Las Palmas now")).toBe("[IN:ROUTE drive to [SL:PLACE Las Palmas ] now ]");
}, 60_000);
