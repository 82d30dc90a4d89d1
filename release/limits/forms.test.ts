import { beforeAll, describe, expect, it } from "vitest";
import { espalier, path, refused, repeated, storedModel, times, works, write } from "./harness.ts";

const SMALL = { wordWidth: 16, encoderWidth: 16, decoderWidth: 32, nodeWidth: 16 };
const updates = (count, more = {}) => ({ minUpdates: count, maxUpdates: count, batch: 2, synthesis: 0, ...more });

async function train(examples, settings, caps = {}) {
  const table = await write("examples.tsv", examples.map((cells) => `${cells.join("\t")}\n`).join(""));
  const flags = ["--settings", await write("settings.json", JSON.stringify(settings)), "--threads", "1"];
  return espalier(["parser", "train", table, "--out", "model.safetensors", ...flags], caps);
}

async function parse(input, model = "model.safetensors", flags = []) {
  const args = ["parser", "parse", model, "--json", "--min-confidence", "0", ...flags];
  return (await works(espalier(args, { input }))).json();
}

const template = (form) => espalier(["lf", "template", "--json"], { input: `Show these to me\t${form}\n` });

/** Distinct words of letters alone, which are neither numbers nor names. */
const words = (count, from = 0) =>
  times(count, (at) => `w${(from + at).toString(10).replace(/\d/g, (digit) => "bcdfghjklm"[digit])}o`);

const NOTATIONS = {
  lambda: ["(f ", ")"],
  FunQL: ["f(", ")"],
  TOP: ["[IN:F ", " ]"],
};

describe.each(Object.entries(NOTATIONS))("a form in %s", (_, [open, close]) => {
  const nested = (depth, leaf = "x") => open.repeat(depth) + leaf + close.repeat(depth);
  const leafFor = (length) => "x".repeat(length - open.length - close.length);

  it("keeps 20,000 characters", async () => {
    const [{ fillers }] = (await works(template(nested(1, leafFor(20_000))))).json();
    expect(fillers).toEqual([leafFor(20_000)]);
  });

  it("refuses 20 million characters", () => refused(template(nested(1, leafFor(2e7))), "longer than 20000 characters"));

  it("keeps 200 levels", async () => {
    const [shown] = (await works(template(nested(200)))).json();
    expect(shown.template).toBe(nested(200, "<entity>"));
    await works(espalier(["lf", "normalise"], { input: `Deep\t${nested(200)}\n` }));
  });

  it("refuses 2,000 levels", () => refused(template(nested(2000)), "nested more than 200 deep"));
});

describe("120 words in an example, and 150 nodes in its form", () => {
  const form = (nodes) => `(top ${times(nodes - 1, (at) => `k${at}`).join(" ")})`;
  const learn = (wordCount, nodes, count = 1) =>
    train(
      [
        ["Short", "(top k0)"],
        [
          words(120)
            .join(" ")
            .concat(" ")
            .repeat(Math.ceil(wordCount / 120)),
          form(nodes),
        ],
      ],
      { ...SMALL, training: updates(count, { rate: 0.02, dropout: 0 }) },
    );

  it("learns both, and gives the form back whole", async () => {
    await works(learn(120, 150, 150));
    expect((await parse(words(120).join(" ")))[0].form).toBe(form(150));
  });

  it.each([
    [3000, 2, "examples.tsv:2: this utterance has 3000 words"],
    [3e6, 2, "examples.tsv:2: this utterance is longer than 20000 characters"],
    [120, 3000, "examples.tsv:2: this form has 3000 nodes"],
  ])("refuses %i words with %i nodes", (wordCount, nodes, cause) => refused(learn(wordCount, nodes), cause));
});

describe("120 words and 20,000 characters in an utterance", () => {
  const model = storedModel("parser-default-1");

  it("parses 120 words in 20,000 characters, to the last", async () => {
    const [{ form, unknownWords }] = await parse(`${"moons ".repeat(119)}${"xyzzy".padStart(20_000 - 6 * 119)}`, model);
    expect([form, unknownWords]).toEqual([expect.any(String), ["xyzzy"]]);
  });

  it.each([
    [3000, "3000 words, and the limit is 120"],
    [3e6, "18000000 characters, and the limit is 20000"],
  ])("abstains on %i words, and goes on", async (count, reason) => {
    const [long, next] = await parse(`${"moons ".repeat(count)}\nList all the moons`, model);
    expect(long).toMatchObject({ form: null, reason: expect.stringContaining(reason) });
    expect(next.form).toBe("(lambda $0 e (moon $0))");
  });
});

describe("40 words of copied text", () => {
  const note = (count, from) => [`note ${words(count, from).join(" ")}`, `(note "${words(count, from).join(" ")}")`];
  beforeAll(() =>
    works(
      train(
        times(80, (at) => note(1 + (at % 40), 40 * at)),
        { ...SMALL, training: updates(300, { rate: 0.02 }) },
      ),
    ),
  );

  it("copies 40", async () => {
    const [utterance, form] = note(40, 5000);
    expect((await parse(utterance))[0].form).toBe(form);
  });

  it("abstains on 119, and never copies a part", async () => {
    const { stdout } = await works(espalier(["parser", "parse", "model.safetensors"], { input: note(119, 5000)[0] }));
    expect(stdout).toMatch(/^\(no parse: /);
  });
});

describe("the actions of decoding", () => {
  // Just below the limit is the form of 150 nodes above. A network that has learned next to nothing never ends a form.
  it("abstains where no form ends in time", async () => {
    const form = `${"(f ".repeat(149)}x${")".repeat(149)}`;
    await works(train([["deep", form]], { ...SMALL, beam: 1, training: updates(10, { rate: 0.02 }) }));
    expect(await parse("deep")).toMatchObject([
      { form: null, reason: expect.stringContaining("limit on a form's size") },
    ]);
  });
});

describe("the sizes in a settings file", () => {
  const examples = [
    ["List the moons", "(lambda $0 e (moon $0))"],
    ["List the planets", "(lambda $0 e (planet $0))"],
  ];
  const CASES = [
    ...Object.keys(SMALL).map((name) => [name, 2048, (value) => ({ [name]: value, training: updates(1) })]),
    ["batch", 2048, (batch) => ({ training: updates(1, { batch }) })],
    ["reservedActions", 1000, (reservedActions) => ({ reservedActions, training: updates(1) })],
    ["beam", 100, (beam) => ({ beam, training: updates(1) })],
  ];

  it.each(CASES)("trains and parses with a %s of %i", async (_, most, settings) => {
    await works(train(examples, { ...SMALL, ...settings(most) }, { megabytes: 2048, seconds: 20 }));
    const args = ["parser", "parse", "model.safetensors", "--json"];
    const parsed = await works(espalier(args, { input: examples[0][0], megabytes: 1536 }));
    expect(parsed.json()).toMatchObject([{ utterance: examples[0][0] }]);
  });

  it.each(CASES)("refuses a %s of 1,000 times %i", (name, most, settings) =>
    refused(train(examples, settings(1000 * most)), `settings.json:1: ${name}:`),
  );
});

describe("20 million pairs of words in `align`", () => {
  /** Words with the frequencies of a language: a few common ones, and a long tail. */
  const vocabulary = times(20_000, (at) => at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]));
  const text = (sentences, length) =>
    times(
      sentences,
      (line) =>
        `${times(length, (at) => vocabulary[Math.floor(20_000 ** ((((line * length + at) ** 2 * Math.SQRT2) % 997) / 997))]).join(" ")}\n`,
    ).join("");

  it.each([
    [50_000, 20],
    [200_000, 2],
  ])("aligns %i sentences of %i words", async (sentences, length) => {
    const file = await write("side.txt", text(sentences, length));
    const lines = (await works(espalier(["align", file, file], { megabytes: 2048, seconds: 90 }))).stdout
      .trimEnd()
      .split("\n");
    expect(lines).toHaveLength(sentences);
    expect(lines.at(-1)).toContain(`${length - 1}-${length - 1}`);
  });

  it("refuses ten times as many", async () => {
    const file = path(await write("side.txt", repeated(text(1, 20), 5e5 * text(1, 20).length)));
    await refused(espalier(["align", file, file]), "more than 20000000 pairs");
  });
});
